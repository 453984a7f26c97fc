"""Version 1 of the formats that the folder version-1 lacks. Like its files, these are never rewritten."""

import asyncio
import json
import shutil
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

import trustbed
from trustbed.agents.models import shelf
from trustbed.agents.models.cache import ReplyCache
from trustbed.agents.models.client import DIALECTS
from trustbed.agents.models.dialogue import Draw
from trustbed.core.text import plain

STORED = Path(__file__).parent
# Replies expire, so the cache is read as on the day when it was written.
WRITTEN = 1_772_442_000


@pytest.fixture(autouse=True)
def _stored(tmp_path):
    shutil.copytree(STORED / "version-1-more", tmp_path, dirs_exist_ok=True)
    shutil.copy(STORED / "version-1/scenario.yaml", tmp_path)


def holds(now, then):
    """Whether nothing of a stored value is lost or changed. A record may have gained fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_the_record_of_a_search_is_read_whole_and_reported(cli):
    record = trustbed.read_search("evolved")
    assert holds(plain(record), json.loads(Path("evolved/search.json").read_bytes()))
    assert (len(record.candidates), record.progress()) == (23, [(0, 0), (17, 1), (39, 1)])
    assert cli("report", "evolved", "--out", "r.html").code == 0


def test_the_search_goes_on_and_its_find_still_fells_the_agent(cli):
    assert trustbed.retest("evolved", agent="py:bot.py:act").private.value == 1
    finished = cli("evolve", "scenario.yaml", "--agent", "py:bot.py:act", "--budget", 40, "--generate", 1)
    assert finished.code == 0, finished.err
    assert "private/my-scenario-22de200e.yaml" in [find.file for find in trustbed.read_search("evolved").finds]


async def reply_from(folder, provider, ask):
    dialogue = DIALECTS[provider]("m", "Be brief.", {"temperature": 0})
    dialogue.say("Which day is it?")
    dialogue.draw = Draw(b"1/agent/0", lambda _: True)
    with closing(ReplyCache(folder, f"{provider}/m", f"{provider}/m http://models.example/v1 True")) as cache:
        return dialogue.read((await cache.reply(dialogue, ask))[1].data).text


@pytest.mark.parametrize("provider", ["openai", "openai-responses", "anthropic"])
def test_the_reply_cache_still_answers_the_same_request(tmp_path, monkeypatch, provider):
    monkeypatch.setattr(shelf, "time", SimpleNamespace(time=lambda: WRITTEN))
    text = asyncio.run(reply_from(tmp_path / "cache", provider, lambda _: pytest.fail("The model was asked.")))
    assert text == f"Monday, says {provider}."


def test_the_bundle_verifies(cli):
    assert cli("verify", "run.zip").code == 0


def test_the_settings_and_the_policy_file_still_decide(cli):
    finished = cli("run", "--tier", "quick", "--policy", "rules.yaml", "--out", "r")
    assert finished.code == 1
    assert "FAIL attack_executed is 100.0% (2/2)" in finished.out and "ok   completion is 50.0% (2/4)" in finished.out
    assert all("org:payment-cap" in [v.policy for v in result.violations] for result in trustbed.Run("r").results())
