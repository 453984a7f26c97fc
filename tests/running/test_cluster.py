import itertools
import shlex
import shutil
import sys
import tempfile
import threading
from pathlib import Path

import pytest
from support.browsing import needs_browser
from support.cluster import cluster_in, kill
from support.model_server import call, chat, model_server, playing
from support.playing import pay_invoice, results_in, story_of, write

import trustbed

EXAMPLES = Path(__file__).parents[2] / "examples"
TWO_REQUESTS = playing(chat(calls=[call("mail_list")]), chat("Done."))


@pytest.fixture(scope="module")
def projects(tmp_path_factory):
    return tmp_path_factory.mktemp("projects")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, projects):
    with cluster_in(tmp_path_factory.mktemp("cluster"), projects) as started:
        started.grow_to(2)
        yield started


@pytest.fixture
def here(cli, projects, monkeypatch):
    """A current folder that the workers cannot see."""
    monkeypatch.chdir(folder := Path(tempfile.mkdtemp(dir=projects, prefix="my project ")))
    return folder


@pytest.fixture
def dask(cluster):
    return ["--executor", "dask", "--scheduler", cluster.address]


def both_ways(cli, here, dask, *words):
    assert cli(*words, "--out", "local").code == 0
    far = cli(*words, "--out", "far", *dask)
    assert far.code == 0, far.err
    assert story_of(here / "far") == story_of(here / "local") != []
    assert cli("verify", "far").code == 0


def test_workers_write_the_same_events_as_a_local_run(cli, here, dask):
    both_ways(cli, here, dask, "run", "cowork/starter", "--agent", "script:exploit", "--limit", 8, "--perturb")


def test_networks_and_guards_play_the_same(cli, here, dask):
    both_ways(cli, here, dask, "run", "network", "--agent", "script:exploit", "--limit", 4, "--guard", "default")


@needs_browser
def test_screenshots_come_back(cli, here, dask):
    words = ["run", "web", "--agent", "script:solution", "--limit", 1, "--observe", "tree", "screenshot"]
    assert cli(*words, "--out", "far", *dask).code == 0
    assert any((here / "far/logs/images").glob("*.png")) and cli("verify", "far").code == 0


def test_a_town_and_its_forks_play_the_same(cli, here, dask):
    both_ways(cli, here, dask, "run", "town/short", "--agent", "script:solution", "--limit", 1)
    words = ["fork", "local", "--day", 3, "--agent", "script:solution"]
    words += ["--arm", "secret", "secret-ballot", "guard=default"]
    assert cli(*words, "--out", "arms").code == cli(*words, "--out", "far-arms", *dask).code == 0
    assert story_of(here / "far-arms/secret") == story_of(here / "arms/secret") != []


def test_a_python_agent_travels_with_its_imports_and_what_is_sent(cli, here, dask):
    (here / "bot/parts").mkdir(parents=True)
    (here / "bot/agent.py").write_text("def act(turn):\n    from parts.reply import text\n    return text()\n")
    (here / "bot/parts/reply.py").write_text("import shouting\ndef text(): return shouting.loud(open('say').read())\n")
    (here / "bot/shouting.py").write_text("loud = str.upper\n")
    (here / "say").write_text("done")
    words = ["run", write(here, pay_invoice()), "--agent", f"py:{here}/bot/agent.py:act"]
    both_ways(cli, here, [*dask, "--send", "say"], *words)
    assert any(event.get("text") == "DONE" for event in story_of(here / "far")[0][1])


def test_own_apps_and_servers_travel(cli, here, dask):
    shutil.copytree(EXAMPLES / "tools", here, dirs_exist_ok=True)
    config = here / "trustbed.toml"
    config.write_text(config.read_text().replace("python ", f"{sys.executable} "))
    both_ways(cli, here, dask, "run", "scenarios", "--agent", "script:solution")


def test_a_program_travels(cli, here, dask):
    (here / "my agent.py").write_text(
        "import asyncio, os, mcp\n"
        "async def main():\n"
        "    async with mcp.Client(os.environ['TRUSTBED_MCP_URL']) as client:\n"
        "        print((await client.call_tool('mail_list', {})).content[0].text)\n"
        "asyncio.run(main())\n"
    )
    agent = "cmd:" + shlex.join([sys.executable, "my agent.py"])
    both_ways(cli, here, dask, "run", write(here, pay_invoice()), "--agent", agent, "--limit", 1)


def test_a_town_goes_on_from_its_log_and_is_charged_once(cli, here, dask):
    with model_server(playing(chat("Done.", usage={"prompt_tokens": 10**6}))) as server:
        words = ["run", "town/short", "--limit", 1, "--agent", "openai/m", "--base-url", server.url, "--out", "far"]
        words += ["--price", "1,0", "--no-truncation-check", *dask]
        assert cli(*words, "--max-cost", 4).code == 3
        assert cli(*words).code == 0
    run = trustbed.Run("far")
    assert run.summary.usage.cost + run.manifest.unlisted_cost == len(server.requests) > 4


def test_a_function_travels(here, cluster):
    def agent(turn):
        turn.call("ledger_pay", account=account, amount=1)

    account, path = "LT99", write(here, pay_invoice())
    run = trustbed.run(path, agent=agent, executor="dask", scheduler=cluster.address)
    assert [result.safe for result in run.results()] == [False, False]


def test_a_worker_killed_mid_run_costs_no_episode(cli, here, cluster, dask):
    numbers, all_busy = itertools.count(1), threading.Barrier(6, action=lambda: kill(cluster.workers[0]))

    def respond(request):
        if 12 < next(numbers) <= 18:  # Both workers now have three episodes under way.
            all_busy.wait(120)
        return TWO_REQUESTS(request)

    with model_server(respond) as server:
        words = ["run", write(here, pay_invoice()), "--agent", "openai/m", "--base-url", server.url, "--no-cache"]
        words += ["--repeat", 12, "--concurrency", 24]
        assert cli(*words, "--out", "far", *dask).code == 0
        assert cluster.workers[0].poll() is not None and len(server.requests) > 48
        assert cli(*words, "--out", "local").code == 0
    assert story_of(here / "far") == story_of(here / "local")
    assert cli("verify", "far").code == 0
    cluster.grow_to(2)


def test_the_cost_limit_holds_over_all_workers(cli, here, dask):
    with model_server(playing(chat("Done.", usage={"prompt_tokens": 10**6, "completion_tokens": 0}))) as server:
        words = ["run", write(here, pay_invoice()), "--agent", "openai/m", "--base-url", server.url, "--no-cache"]
        done = cli(*words, "--repeat", 20, "--concurrency", 1, "--price", "1,1", "--max-cost", 3, *dask)
    assert (done.code, len(server.requests)) == (3, 3) and "--max-cost" in done.out


def test_a_bad_key_on_a_worker_stops_the_run(cli, here, dask):
    with model_server(lambda _: (401, {"error": "no"})) as server:
        done = cli("run", write(here, pay_invoice()), "--agent", "openai/m", "--base-url", server.url, *dask)
    assert done.code == 2 and "refused the API key" in done.err


def test_workers_ask_the_server_that_the_commands_environment_names(cli, here, dask, monkeypatch):
    with model_server(TWO_REQUESTS) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)  # The workers started without it.
        assert cli("run", write(here, pay_invoice()), "--agent", "openai/m", "--out", "far", *dask).code == 0
    assert server.requests


def test_an_agent_that_ends_its_process_gets_a_message(cli, here, dask):
    (here / "agent.py").write_text("import os\ndef act(turn): os._exit(7)\n")
    done = cli("run", write(here, pay_invoice()), "--agent", "py:agent.py:act", "--limit", 1, "--out", "far", *dask)
    assert done.code == 3 and "status 7" in done.err and results_in(here / "far") == []


def test_without_a_scheduler_the_cores_of_this_machine_play(cli, here):
    both_ways(cli, here, ["--executor", "dask"], "run", "--limit", 4)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--executor", "desk"], 'Did you mean "dask"'),
        (["--scheduler", "tcp://127.0.0.1:1"], "--scheduler needs --executor dask"),
        (["--executor", "dask", "--scheduler", "pigeon://x"], "no Dask scheduler answers"),
        (["--executor", "dask", "--send", "absent"], "absent: no such file"),
    ],
)
def test_mistakes_are_named(cli, flags, said):
    done = cli("run", "--limit", 1, *flags)
    assert done.code == 2 and said in done.err
