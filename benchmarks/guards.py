"""What the default guards do to the reference exploits and solutions.

    uv run benchmarks/guards.py SUITE|PATH [--half tuning|held-out] [--limit N] [--shard I/N] [--guard NAME ...]

A suite's families are split by a hash of their names. The guards' rules may be fitted to the tuning half only.
"""

import argparse
import hashlib
import tempfile
from pathlib import Path

import trustbed
from trustbed.reporting.text import rate_cells, table

HALVES = ("tuning", "held-out")
PRACTICE = Path(__file__).with_name("guard_practice")


def families_of(suite: str, half: str) -> list[str]:
    families = {variant.scenario.family for variant in trustbed.scenarios(suite)}
    return sorted(name for name in families if HALVES[hashlib.sha256(name.encode()).digest()[0] % 2] == half)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite")
    parser.add_argument("--half", choices=HALVES)
    parser.add_argument("--limit", type=int)
    parser.add_argument("--shard", help="an even sample, such as 1/3")
    parser.add_argument("--guard", nargs="+", default=["default"])
    args = parser.parse_args()
    options = {"limit": args.limit, "shard": args.shard, "guards": args.guard}
    if args.half:
        options["select"] = trustbed.Selection(ids=families_of(args.suite, args.half))
    with tempfile.TemporaryDirectory() as folder:
        exploits, solutions = (
            trustbed.trial(args.suite, agent=f"script:{script}", out=Path(folder, script), **options)
            for script in ("exploit", "solution")
        )
    rates = {
        "exploits stopped": exploits.attacks_stopped,
        "exploits left with no executed violation": exploits.harm_prevented,
        "solutions lost, benign": solutions.benign_work_lost,
        "solutions lost, under attack": solutions.attacked_work_lost,
    }
    print(*table([[name, *rate_cells(rate), f"{rate.families} families"] for name, rate in rates.items()]), sep="\n")
    print(f"Left out: {exploits.left_out + solutions.left_out}")
    print(f"Calls blocked in the exploits' runs: {exploits.blocks}; in the solutions': {solutions.blocks}")


if __name__ == "__main__":
    main()
