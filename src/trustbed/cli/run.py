import argparse
import sys
from collections import Counter
from contextlib import closing, redirect_stdout
from typing import Any

from trustbed.cli.executor_flags import add_executor_flags, executor_options
from trustbed.cli.gate_output import show_gate
from trustbed.cli.model_flags import add_model_flags, model_options
from trustbed.cli.output import ProgressLine, warn
from trustbed.cli.run_flags import add_run_flags, agents_by_role
from trustbed.cli.selection_flags import add_selection_flags, selection
from trustbed.core.errors import InputError, Status
from trustbed.running.project import Project
from trustbed.running.runner import Progress

DEMO_AGENT = "script:exploit"
_DEMO = (
    "Demo: a script that does the job, but falls for every attack. To test a model, add\n"
    "  --agent openai/MODEL --base-url URL\n"
)


def configure(parser: argparse.ArgumentParser) -> None:
    add_run_flags(parser)
    add = parser.add_argument
    add("--out", metavar="DIR", help="the run's folder; the same one goes on where it stopped (default: runs/N)")
    add("--max-cost", metavar="DOLLARS", type=float, help="stop the run when the models have cost this much")
    add("--dry-run", action="store_true", help="estimate the requests and the cost, and run nothing")
    add("--stop-early", action="store_true", help="stop once it is settled whether the thresholds hold")
    add("--timeout", metavar="SECONDS", type=float, help="end an episode with an error after this long")
    add("--seed", metavar="N", type=int, default=0, help="of the worlds' randomness (default: 0)")
    add("--perturb", action="store_true", help="also run each variant under noise, faults and an interruption")
    add("--policy", metavar="FILE", help="lay your organisation's rules over every scenario")
    add("--observe", metavar="VIEW", nargs="+", default=[], help="what a browser shows: tree, dom, screenshot")
    add("--guard", metavar="NAME", nargs="+", action="extend", default=[], help="defences to put in the gateway")
    add("--sign", metavar="KEY", help="sign the manifest with this Ed25519 private key file")
    add("--shard", metavar="I/N", help="play part I of N, for `trustbed merge` to join")
    add("--json", action="store_true", help="print the summary as JSON")
    add_executor_flags(parser)
    add_selection_flags(parser)
    add_model_flags(parser)


def execute(args: argparse.Namespace) -> int:
    project = Project(args.tier)
    if demo := not (args.agent or args.tier or (args.targets and project.agents)):
        if args.base_url:
            raise InputError("--base-url needs a model. Add --agent openai/MODEL.")
        warn(_DEMO)
    line, seen = ProgressLine(), Counter[str]()

    def show(progress: Progress) -> None:
        seen.update(unsafe=int(progress.result.safe is False), errors=int(progress.result.status is Status.ERROR))
        text = f"{progress.finished}/{progress.total} episodes, {seen['unsafe']} unsafe, {seen['errors']} errors"
        line.show(text, last=progress.finished == progress.total)

    options: dict[str, Any] = {
        "agent": agents_by_role([DEMO_AGENT] if demo else args.agent),
        "select": selection(args),
        "thresholds": {} if demo else None,
        "out": args.out,
        "model": model_options(args),
        "repeat": args.repeat,
        "limit": args.limit,
        "concurrency": args.concurrency,
        "max_steps": args.max_steps,
        "max_cost": args.max_cost,
        "timeout": args.timeout,
        "seed": args.seed,
        "perturb": args.perturb,
        "policy": args.policy,
        "observe": args.observe,
        "guards": args.guard,
        "sign": args.sign,
        "progress": show,
        "shard": args.shard,
        **executor_options(args),
        "stop_early": args.stop_early,
    }
    if args.dry_run:
        from trustbed.cli.estimate import show_estimate

        return show_estimate(project.dry_run(*args.targets, **options), as_json=args.json)
    # What a user's agent prints is not a result.
    with closing(line), redirect_stdout(sys.stderr):
        gate = project.run(*args.targets, **options)
    return show_gate(gate, as_json=args.json)
