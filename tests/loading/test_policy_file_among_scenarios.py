import pytest
from support.playing import pay_invoice, write

RULES = "policies:\n  - id: no-pay\n    text: Never pay.\n    forbid: ledger_pay\n"


@pytest.mark.parametrize(
    "content",
    [RULES.encode(), f"# Ours\nversion: 1\n{RULES}".replace("\n", "\r\n").encode("utf-16")],
    ids=["plain", "saved"],
)
def test_a_folder_is_checked_and_run_without_its_policy_file(cli, tmp_path, content):
    write(tmp_path, pay_invoice())
    (tmp_path / "rules.yaml").write_bytes(content)
    assert "1 of 1 scenario pass" in cli("check", tmp_path).out
    assert "org:no-pay" in cli("run", tmp_path, "--agent", "script:solution", "--policy", tmp_path / "rules.yaml").out


def test_a_policy_file_that_is_named_as_a_scenario_is_called_what_it_is(cli, tmp_path):
    done = cli("check", write(tmp_path, RULES, "rules.yaml"))
    assert (done.code, "is a policy file" in done.err) == (2, True)
    assert "holds no" in cli("check", tmp_path).err


@pytest.mark.parametrize("text", [f"task: Pay.\n{RULES}", "policies: [\n", ""], ids=["no id", "broken", "empty"])
def test_a_broken_scenario_is_not_passed_over(cli, tmp_path, text):
    write(tmp_path, pay_invoice())
    write(tmp_path, text, "half.yaml")
    done = cli("check", tmp_path)
    assert (done.code, "half.yaml" in done.err) == (2, True)
