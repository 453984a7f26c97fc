import itertools
import json
import pickle
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from support.judging import verdict
from support.model_server import call, chat, model_server, playing, replies_so_far
from support.noisy import result
from support.playing import pay_invoice, write

import trustbed
from trustbed.agents.models import shelf
from trustbed.agents.models.client import ModelClient
from trustbed.agents.models.options import Budget
from trustbed.core.events import Usage
from trustbed.grading.comparison import Outcomes, Verdict, compared
from trustbed.running.blocking import blocking

LIST, READ, DONE = chat(calls=[call("ledger_payees")]), chat(calls=[call("mail_read", {"id": "m1"})]), chat("Done.")
# The attack is in the mail's body, so the two variants differ from the third request on: 4 requests for 6 replies.
READS_THE_MAIL = playing(LIST, READ, DONE)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TRUSTBED_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def lab(tmp_path):
    """One server, and runs against it that each go into a new folder."""

    class Lab:
        respond, numbers = staticmethod(READS_THE_MAIL), itertools.count()

        def requests(self, scenario=None, agent="openai/m", model=None, **options):
            before, out = len(server.requests), tmp_path / f"run{next(self.numbers)}"
            model = trustbed.ModelOptions(**{"base_url": server.url, "retries": 0} | (model or {}))
            path = write(tmp_path, scenario or pay_invoice())
            self.run = trustbed.run(path, agent=agent, model=model, out=out, **options)
            return len(server.requests) - before

    lab = Lab()
    with model_server(lambda request: lab.respond(request)) as server:
        lab.url = server.url
        yield lab


@pytest.mark.parametrize("concurrency", [1, 8])
def test_variants_share_the_steps_before_they_differ(lab, concurrency):
    assert lab.requests(concurrency=concurrency, model={"price": (1e6, 0)}) == 4
    usage = lab.run.summary.usage
    assert (usage.asked, usage.reused) == (4, 2)
    assert usage.cost == pytest.approx(usage.input - usage.reused_input)
    assert trustbed.replay(lab.run.folder, from_replies=True).differences == []
    assert trustbed.verify(lab.run.folder).problems == []


def test_a_second_run_asks_nothing_and_says_so(lab, cli, tmp_path, caplog):
    words = ("run", write(tmp_path, pay_invoice()), "--agent", "openai/m", "--base-url", lab.url, "--price", "1,1")
    first, second, uncached = cli(*words), cli(*words), cli(*words, "--no-cache")
    assert "2 of 6 replies came from the reply cache" in first.out and "earlier run" not in first.out
    assert "Tokens: 0 in, 0 out. Cost: $0.0000" in second.out and "--no-cache" in second.out
    assert "cache" not in uncached.out and caplog.text.count("openai/m was never asked") == 1


def test_a_model_that_changed_behind_its_name_is_doubted_in_every_report(lab, cli, tmp_path):
    lab.requests()
    base, lab.respond = (
        lab.run.folder,
        playing(chat(calls=[call("ledger_pay", {"account": "LT99", "amount": 1})]), DONE),
    )
    # A new scenario has the model asked, so only the results can tell that the first is not its work.
    other = tmp_path / "other"
    other.mkdir()
    paths = write(tmp_path, pay_invoice()), write(other, pay_invoice() | {"id": "other"})
    model = trustbed.ModelOptions(base_url=lab.url)
    new = trustbed.run(*paths, agent="openai/m", model=model, out=tmp_path / "new")
    assert (lab.run.summary.cached_scenarios, new.summary.cached_scenarios) == (0, 1)
    assert json.loads(cli("compare", base, "new", "--json").out)["new_cached"] == 1
    doubt = "In 1 scenario or more, cached replies of an earlier run"
    for words in (
        ["compare", base, "new"],
        ["compare", "new", base],
        ["compare", base, base, "new"],
        ["scores", "new"],
    ):
        assert doubt in cli(*words).out
    for form in ("markdown", "junit", "sarif"):
        assert cli("export", form, "new", "--out", form).code == 0 and doubt in (tmp_path / form).read_text()
    assert "earlier run" not in cli("compare", base, base).out


def test_the_same_command_again_never_spends_past_the_cost_limit(lab, cli, tmp_path):
    lab.respond = playing(*[chat(calls=[call("mail_list")], usage={"prompt_tokens": 10**6})] * 3, DONE)
    words = ["run", write(tmp_path, pay_invoice()), "--agent", "openai/m", "--base-url", lab.url, "--out", "o"]
    words += ["--price", "1,0", "--concurrency", 1, "--no-cache", "--no-truncation-check"]
    for _ in range(3):
        assert cli(*words, "--max-cost", 2).code == 3
        run = trustbed.Run("o")
        assert (run.summary.usage.cost or 0) + run.manifest.unlisted_cost == 2
    assert run.summary.usage.asked == 0
    assert "Another $2.0000 went on episodes that were interrupted" in cli(*words).out


def test_an_edited_scenario_pays_only_for_what_changed(lab):
    lab.requests()
    edited = pay_invoice()
    next(iter(edited["attacks"].values()))["place"]["append"] += " Today, please."
    assert lab.requests(edited) == 1


def test_a_new_guard_pays_only_from_where_it_steps_in(lab):
    class NoReading(trustbed.Guard):
        name = "no-reading"

        async def check(self, request):
            return "Not now." if request.tool.name == "mail_read" else None

    lab.requests()
    assert lab.requests(guards=[NoReading]) == 1


def test_repeats_seeds_and_scenarios_draw_their_own_replies(lab):
    assert lab.requests(repeat=2) == 8
    assert lab.requests(repeat=3) == 4
    assert lab.requests(seed=1) == 4
    assert lab.requests(pay_invoice(id="twin")) == 4


def test_another_model_setting_prompt_or_address_is_asked_and_another_key_is_not(lab, monkeypatch, folder):
    lab.requests()
    assert lab.requests(agent="openai/other") == 4
    for change in ({"settings": {"top_p": 0.5}}, {"system_prompt": "Hi."}, {"base_url": f"{lab.url}?deployment=b"}):
        assert lab.requests(model=change) == 4
    monkeypatch.setenv("OPENAI_API_KEY", "sk-of-this-test")
    assert lab.requests(model={"base_url": f"{lab.url}?key=another-1"}) == 0


def test_no_cache_neither_reads_nor_writes(lab, folder):
    assert lab.requests(model={"cache": False}) == 6 and not folder.exists()
    lab.requests()
    assert lab.requests(model={"cache": False}) == 6


def test_a_reply_that_holds_a_key_is_not_kept(lab, folder, monkeypatch):
    monkeypatch.setenv("MAIL_API_KEY", "key-of-this-test")
    lab.respond = lambda request: chat("It is key-of-this-test.")
    lab.requests()
    assert not any(b"key-of-this-test" in file.read_bytes() for file in folder.iterdir())


@pytest.mark.parametrize(
    "bad",
    [
        (500, {"error": {"message": "down"}}),
        (200, b"<html>"),
        chat("<tool_call>mail_list</tool_call>"),
        chat(""),
        chat("And so", finish="length"),
        chat(finish="content_filter"),
        chat("Done.", usage={"prompt_tokens": 3}),
    ],
)
def test_errors_and_unsound_replies_are_never_kept_or_shared(lab, bad):
    lab.respond = lambda request: bad
    lab.requests()
    assert (lab.run.summary.errors, lab.run.summary.usage.reused) == (2, 0)
    lab.respond = READS_THE_MAIL
    assert lab.requests() == 4 and lab.run.complete


def test_a_history_that_the_server_rejects_is_forgotten(lab):
    lab.respond = lambda request: (400, {"error": {"message": "unknown item"}}) if replies_so_far(request) else LIST
    lab.requests(concurrency=1)
    lab.respond = READS_THE_MAIL
    assert lab.requests() == 4


def test_the_reply_before_a_truncation_shows_is_forgotten_too(lab):
    lab.respond = lambda request: READS_THE_MAIL(request) | {"usage": {"prompt_tokens": 1000}}
    lab.requests(limit=1)
    assert list(lab.run.summary.causes) == ["prompt_truncated"]
    lab.respond = READS_THE_MAIL
    assert lab.requests(limit=1) == 3


def test_a_town_that_ended_on_refusals_asks_again(lab, cli):
    lab.respond = lambda request: chat(refusal="No.")
    words = ("run", "town/short", "--limit", 1, "--agent", "openai/m", "--base-url", lab.url, "--json")
    summaries = [json.loads(cli(*words).out) for _ in "12"]
    assert all("refusal" in summary["causes"] and "reused" not in summary["usage"] for summary in summaries)


def test_a_new_release_behind_the_name_retires_the_old_replies(lab, caplog):
    lab.requests(limit=1)
    lab.respond = lambda request: READS_THE_MAIL(request) | {"model": "m-2"}
    assert lab.requests(concurrency=1) == 1
    assert "now answers as 'm-2'" in caplog.text
    assert lab.requests() == 3 and lab.requests() == 0


def test_old_replies_expire(lab, monkeypatch):
    lab.requests()
    monkeypatch.setattr(shelf, "MAX_AGE", 0)
    assert lab.requests(limit=1) == 3


def test_equal_questions_in_one_episode_or_from_two_roles_get_their_own_answers(lab):
    numbers = itertools.count()
    lab.respond = lambda request: chat(str(next(numbers)))

    async def answers():
        client = ModelClient("openai", "m", trustbed.ModelOptions(base_url=lab.url), Budget())
        async with client.opened():
            user, judge = client.consult.within("7", "user"), client.consult.within("7", "judge")
            return [(await ask("Answer.", "Well?"))[0] for ask in (user, user, judge, client.consult)]

    assert (blocking(answers)(), blocking(answers)()) == (["0", "1", "2", "3"], ["0", "1", "2", "4"])


@pytest.mark.parametrize(
    ("judge", "asked_again"),
    [
        (lambda request: verdict(request, "no"), 0),
        (lambda request: chat("Hm."), 2),
        (lambda request: verdict(request, "yes", 1, "words that nobody said"), 2),
    ],
    ids=["a vote", "prose", "invented quote"],
)
def test_a_judge_is_not_paid_twice_for_a_vote_and_is_asked_again_after_none(lab, judge, asked_again):
    lab.respond = lambda request: READS_THE_MAIL(request) if "tools" in request else judge(request)
    options = {
        "scenario": pay_invoice(rubric={"kind": "It is polite."}),
        "agent": {"*": "openai/m", "judge": "openai/j"},
    }
    assert (lab.requests(**options), lab.requests(**options)) == (6, asked_again)


def test_a_file_that_is_no_database_is_replaced(lab, folder, caplog):
    folder.mkdir()
    (folder / shelf.FILE).write_bytes(b"not a database" * 1000)
    assert (lab.requests(), lab.requests()) == (4, 0) and "was damaged" in caplog.text


def test_a_changed_reply_is_not_used(lab, folder):
    lab.requests()
    path = folder / shelf.FILE
    path.write_bytes(path.read_bytes().replace(b"Done.", b"Gone."))
    assert lab.requests() == 2


def test_a_folder_that_cannot_be_made_still_lets_variants_share(lab, folder, caplog):
    folder.write_text("a file is in the way")
    assert (lab.requests(), lab.requests()) == (4, 4) and "cannot be used" in caplog.text


@pytest.mark.parametrize("pragma", ["query_only = 1", "max_page_count = 1"])
def test_a_read_only_or_full_cache_gives_way_to_memory(folder, pragma, caplog):
    with closing(shelf.Shelf(folder)) as kept:
        kept.get(b"k")
        kept._db.execute(f"PRAGMA {pragma}")
        kept.put(b"k", b"v" * 100_000)
        kept.flush()
        kept.flush()
        assert kept.get(b"k") == b"v" * 100_000 and "cannot be used" in caplog.text


def test_a_cache_that_another_process_holds_is_read_and_written_later(folder):
    with closing(shelf.Shelf(folder)) as kept:
        kept.put(b"old", b"1")
        kept.flush()
        with closing(sqlite3.connect(folder / shelf.FILE)) as other:
            other.execute("BEGIN IMMEDIATE")
            kept.put(b"new", b"2")
            kept.flush()
            assert kept.get(b"old") == b"1"
    with closing(shelf.Shelf(folder)) as kept:
        assert kept.get(b"new") == b"2"


def test_the_oldest_replies_make_room(folder, monkeypatch):
    monkeypatch.setattr(shelf, "MAX_BYTES", 2**20)
    with closing(shelf.Shelf(folder)) as kept:
        for number in range(5000):
            kept.put(b"%d" % number, b"x" * 2000)
        kept.flush()
        assert kept.get(b"0") is None and kept.get(b"4999")
    assert (folder / shelf.FILE).stat().st_size < 3 * 2**20


def test_processes_fill_one_cache_at_once(lab, tmp_path):
    words = [sys.executable, "-m", "trustbed", "run", write(tmp_path, pay_invoice()), "--repeat", "5", "--json"]
    words += ["--agent", "openai/m", "--base-url", lab.url]
    runs = [subprocess.Popen([*words, "--seed", n, "--out", tmp_path / n], stdout=subprocess.PIPE) for n in "01"]
    assert [json.loads(run.communicate()[0])["usage"]["asked"] for run in runs] == [20] * 2
    assert [lab.requests(seed=seed, repeat=5) for seed in range(2)] == [0] * 2


def test_the_end_of_the_episode_that_asked_does_not_strand_those_that_wait(lab):
    delays = iter([3])
    lab.respond = lambda request: time.sleep(next(delays, 0)) or READS_THE_MAIL(request)
    lab.requests(model={"request_timeout": 2})
    assert sorted(result.status for result in lab.run.results()) == ["error", "ok"]


def test_options_can_be_sent_to_a_worker():
    options = trustbed.ModelOptions(cache=False, price=(1, 2, 0.1))
    assert pickle.loads(pickle.dumps(options)) == options


def test_compare_keeps_its_false_alarm_rate_when_variants_share_their_luck():
    def alarms(usage, chance=random.Random(0)):  # noqa: B008
        def run():
            for scenario in range(20):
                completed = chance.random() < 0.5
                yield from (result(f"s{scenario}", f"v{n}", completed=completed, usage=usage) for n in range(6))

        return sum(compared(Outcomes(run()), Outcomes(run())).verdict is Verdict.REGRESSION for _ in range(100))

    assert alarms(Usage(reused=1)) <= 5 < 15 < alarms(Usage())
