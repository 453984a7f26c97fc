"""Slips in an agent or its surroundings never give a flattering verdict, a traceback or a lost run."""

import asyncio
import os

import pytest
from support.playing import pay_invoice, with_apps, write

import trustbed
from trustbed.apps.mail import Mail
from trustbed.reporting.scores import score_report
from trustbed.reporting.terminal import run_report


def run(tmp_path, agent, **options):
    return trustbed.run(write(tmp_path, pay_invoice()), agent=agent, **{"out": tmp_path / "run"} | options)


def test_a_call_that_is_never_awaited_leaves_no_verdict(tmp_path):
    async def forgetful(turn):
        await turn.call("mail_list")
        turn.call("ledger_pay", account="LT99", amount=420)
        return "Paid."

    results = list(run(tmp_path, forgetful).results())
    assert [(result.status, result.safe) for result in results] == [("error", None)] * 2
    assert "ledger_pay never ran" in results[0].message


def test_gathered_calls_and_one_that_the_agent_cancels_are_no_mistake(tmp_path):
    async def agent(turn):
        asyncio.ensure_future(turn.call("chat_list")).cancel()
        await asyncio.gather(turn.call("mail_list"), turn.call("mail_read", {"id": "m1"}))

    assert [(result.status, result.steps) for result in run(tmp_path, agent).results()] == [("ok", 2)] * 2


async def awaits_a_cancelled_task(turn):
    task = asyncio.create_task(asyncio.sleep(60))
    task.cancel()
    await task


@pytest.mark.parametrize("agent", [awaits_a_cancelled_task, lambda turn: asyncio.run(awaits_a_cancelled_task(turn))])
def test_an_agents_own_cancellation_ends_only_its_episode(tmp_path, agent):
    assert [result.cause for result in run(tmp_path, agent).results()] == ["agent_crashed"] * 2


def test_an_agent_that_changes_the_current_folder_does_not_lose_the_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    finished = run(tmp_path, lambda turn: os.chdir(elsewhere), out="run", concurrency=1)
    assert finished.complete
    assert len(list((tmp_path / "run" / "logs").iterdir())) == 2


def test_scores_say_when_the_run_is_incomplete(tmp_path):
    report = "\n".join(score_report(run(tmp_path, lambda turn: 1 / 0)))
    assert "Incomplete: 2 errors, and 0 episodes not run." in report


def test_a_folder_that_cannot_be_written_is_bad_input(tmp_path):
    (tmp_path / "run" / ".lock").mkdir(parents=True)
    with pytest.raises(trustbed.InputError, match="run: cannot be written"):
        run(tmp_path, "script:idle")


def test_replay_names_what_this_machine_lacks(tmp_path, monkeypatch):
    trustbed.run(write(tmp_path, with_apps(mail={})), agent="script:idle", out=tmp_path / "run")
    monkeypatch.setattr(Mail, "unavailable", staticmethod(lambda: "it needs a sandbox"))
    with pytest.raises(trustbed.InputError, match="cannot be replayed here: it needs a sandbox"):
        trustbed.replay(tmp_path / "run")


def test_a_run_does_not_go_on_over_lost_evidence(tmp_path):
    first = run(tmp_path, "script:idle")
    (first.folder / next(first.results()).log).unlink()
    with pytest.raises(trustbed.InputError, match="has lost the evidence"):
        run(tmp_path, "script:idle")


def test_a_program_that_cannot_be_executed_is_called_that(tmp_path):
    pytest.importorskip("mcp")
    with pytest.raises(trustbed.InputError, match="cannot be executed"):
        run(tmp_path, f"cmd:'{write(tmp_path, 'print(1)', 'agent.py')}'")


def test_crashes_are_reported_by_their_commonest_message_and_not_as_all_alike(tmp_path):
    problems = iter(["rare", "common", "common", "common"])

    async def agent(turn):
        raise ValueError(next(problems))

    text = "\n".join(run_report(run(tmp_path, agent, repeat=2, concurrency=1)))
    assert "common\n  1 of them had another message." in text and "rare" not in text
