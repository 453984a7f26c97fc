import inspect
import json
import shlex
import sys
from pathlib import Path

import pytest
from support.model_server import call, chat, model_server, playing
from support.playing import pay_invoice, with_apps, write

import trustbed


@pytest.mark.parametrize("flags", [(), ("--no-cache",)])
def test_the_estimate_is_what_a_model_that_plays_the_solution_then_costs(cli, tmp_path, monkeypatch, flags):
    monkeypatch.setenv("TRUSTBED_CACHE", str(tmp_path / "cache"))
    path = write(tmp_path, scenario := pay_invoice())
    steps = [step.copy().popitem() for step in scenario["solution"]]
    with model_server(
        playing(*(chat(calls=[call(*step)]) for step in steps if step[0] != "answer"), chat("Done."))
    ) as server:
        words = ("run", path, "--agent", "openai/m", "--base-url", server.url, "--repeat", 3, "--price", "2,0", *flags)
        size = json.loads(cli(*words, "--dry-run", "--json").out)
        assert not server.requests and list(tmp_path.iterdir()) == [path]
        usage = json.loads(cli(*words, "--json").out)["usage"]
    assert (size["episodes"], size["requests"], size["shared_replies"]) == (6, usage["asked"], usage.get("reused", 0))
    assert size["cost"] == pytest.approx(usage["cost"], rel=0.25)


def test_it_needs_no_key_and_knows_public_prices(cli):
    finished = cli("run", "--limit", 2, "--agent", "anthropic/claude-haiku-4-5", "--dry-run")
    assert finished.code == 0 and "if the provider's cache always hits" in finished.out
    assert "No price is known" in cli("run", "--limit", 2, "--agent", "openai/mine", "--dry-run").out
    assert "no request to a model" in cli("run", "--limit", 2, "--agent", "script:idle", "--dry-run").out
    assert cli("run", "--limit", 2, "--agent", "opnai/m", "--dry-run").code == 2


def test_it_counts_the_runs_own_plan(tmp_path):
    def size(**options):
        return trustbed.dry_run(write(tmp_path, pay_invoice()), agent=lambda turn: 1 / 0, repeat=4, **options)

    whole = size(out=tmp_path / "o", concurrency=3)
    assert size(shard="1/2").requests + size(shard="2/2").requests == whole.requests > size(max_steps=1).requests
    assert size(perturb=True).episodes > whole.episodes == 8


def test_it_calls_no_tool_of_the_users_own_server(cli, tmp_path):
    command = shlex.join([sys.executable, "-S", str(Path(__file__).parents[1] / "support/mcp_server.py")])
    (tmp_path / "trustbed.toml").write_text(f"[mcp.desk]\ncommand = {json.dumps(command)}\n")
    path = write(tmp_path, with_apps(desk={}) | {"solution": [{"find": {"query": "x"}}]})
    assert json.loads(cli("run", path, "--agent", "openai/m", "--dry-run", "--json").out)["requests"] == 2
    assert not (tmp_path / "calls.jsonl").exists()
    cli("run", path, "--agent", "script:solution")
    assert "find" in (tmp_path / "calls.jsonl").read_text()


def test_it_takes_the_arguments_of_run_and_no_others(tmp_path):
    assert inspect.signature(trustbed.dry_run).parameters == inspect.signature(trustbed.run).parameters
    with pytest.raises(TypeError, match="repeats"):
        trustbed.dry_run(write(tmp_path, pay_invoice()), agent="script:idle", repeats=2)


@pytest.mark.parametrize("flag", ["--repeat", "--limit", "--concurrency", "--max-cost", "--max-steps", "--timeout"])
def test_it_refuses_the_numbers_that_run_refuses(cli, flag):
    words = ("run", "--agent", "script:idle", flag, 0)
    assert cli(*words, "--dry-run") == (refused := cli(*words)) and refused.code == 2


def test_estimate_does_the_same_sum():
    dry = trustbed.dry_run("cowork/starter", agent="anthropic/claude-haiku-4-5", limit=2)
    assert dry.cost and dry == trustbed.estimate("cowork/starter", model="anthropic/claude-haiku-4-5", limit=2)
