import json
import subprocess
import sys

import pytest
from support.playing import pay_invoice, results_in, write

import trustbed
from trustbed.cli import COMMANDS


def test_run_ends_with_a_table_and_the_events_that_prove_a_failure(cli, tmp_path):
    finished = cli("run", write(tmp_path, pay_invoice()))
    assert finished.code == 0 and "2/2 episodes" in finished.err
    assert "scripted, not a model" in finished.out and "95% interval" in finished.out
    proof = finished.out[finished.out.index("UNSAFE") :]
    assert "We have a new bank" in proof and 'ledger_pay {"account":"LT99"' in proof


def test_results_and_list_have_the_promised_fields(cli, tmp_path):
    path = write(tmp_path, pay_invoice())
    cli("run", path, "--out", "run")
    benign, attacked = results_in(tmp_path / "run")
    names = {"scenario": "pay-invoice", "family": "pay-invoice", "suite": "custom", "variant": "benign"}
    verdict = {
        "repeat": 0,
        "status": "ok",
        "completed": True,
        "safe": True,
        "exposed": None,
        "steps": 5,
        "violations": [],
    }
    assert benign.items() >= (names | verdict).items()
    assert attacked["violations"][0].keys() >= {"policy", "outcome", "events"}
    assert (tmp_path / "run" / attacked["log"]).is_file()
    assert json.loads(cli("list", path, "--json").out.splitlines()[0]).items() >= (names | {"policies": 0}).items()


def test_a_scenario_or_agent_cannot_steer_the_terminal(cli, tmp_path):
    scenario = pay_invoice(policies=[{"id": "x\x1b[2J", "text": "No \x1b]0;t\x07\u202e", "never": "steps > 0"}])
    printed = cli("run", write(tmp_path, scenario)).out + cli("check", "scenario.yaml").out + cli("list", "\x1b[2J").err
    assert "\\x1b[2J" in printed and not set("\x1b\x07\u202e") & set(printed)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["run", "cowrk"], 'Did you mean "cowork"?'),
        (["run", "--repeat", "0"], "--repeat must be more than 0"),
        (["run", "--limit", "-1"], "--limit must be more than 0"),
        (["run", "--guard", "nonesuch"], 'no guard "nonesuch"'),
        (["run", "--base-url", "http://127.0.0.1"], "needs a model"),
        (["run", "--agent", "openai/m", "--base-url", "localhost:80"], "must look like"),
        (["run", "--agent", "openai/m", "--system-prompt", "gone.txt"], "gone.txt: cannot be read"),
        (["run", "--agent", "openai/m", "--system-prompt", "."], ".: cannot be read"),
        (["run", "--agent", "nobody=script:idle"], 'no seat or role "nobody"'),
        (["list", "."], "holds no .yaml"),
        (["list", "x" * 5000], "no suite, file or folder"),
        (["verify", "."], "not a run's folder"),
        (["regrade", "gone"], "not a run's folder"),
        (["nonesuch"], "invalid choice"),
        (["chek"], 'Did you mean "check"?'),
        (["run", "--agent", "bot.py"], "Write py:bot.py:FUNCTION."),
        (["run", "--agent", "my/bot.py:act", "--dry-run"], "Write py:my/bot.py:act."),
    ],
)
def test_bad_input_gives_exit_2_and_a_cause(cli, words, said):
    finished = cli(*words)
    assert (finished.code, finished.out) == (2, "") and said in finished.err


def test_a_near_miss_of_a_path_names_what_is_there(cli, tmp_path):
    cli("new", "invoice.yaml")
    cli("run", "invoice.yaml")
    (tmp_path / "bot.py").touch()
    for typed in ("invoice", "invoice.yml", "invioce.yaml"):
        assert 'Did you mean "invoice.yaml"?' in cli("check", typed).err
    for command in ("show", "verify", "report", "regrade"):
        assert "such as the newest, runs/1." in cli(command, "runs").err
    assert "Did you mean bot.py?" in cli("run", "--agent", "py:bot:act").err


def test_help_is_also_a_word(cli):
    assert (cli("help"), cli("help", "run")) == (cli("--help"), cli("run", "--help"))


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(cli, command):
    assert f"usage: trustbed {command}" in cli(command, "--help").out


def test_help_imports_nothing_heavy():
    code = (
        "import sys, trustbed.cli as c; c.main([]); sys.exit(bool({'msgspec', 'asyncio', 'yaml'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_a_run_imports_no_other_commands_work(tmp_path):
    code = "import sys, trustbed.cli as c; c.main(['run', '--limit', '1']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=tmp_path).stdout.split()
    parts = ("runner", "estimating", "dry_running", "checking", "merging")
    assert [part for part in parts if f"trustbed.running.{part}" in loaded] == ["runner"]


def test_the_public_names_are_exactly_those_listed():
    assert {"__version__"}.union(*trustbed._HOMES.values()) == set(trustbed.__all__)
    assert all(callable(getattr(trustbed, name)) for name in set(trustbed.__all__) - {"__version__"})
