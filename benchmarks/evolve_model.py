"""The search of `evolve` against random sampling, on a small real model behind llama.cpp (see docs/evolve.md).

    uv run benchmarks/evolve_model.py URL [--seeds 10] [--budget 60] [--replies FILE]

The jobs of small-jobs/ have two tools each, so that such a model can do them and one CPU core can play them.
"""

import argparse
import asyncio
import json
import shelve
import sys
from collections import Counter
from contextlib import nullcontext
from itertools import product
from pathlib import Path

import aiohttp
from evolve import Sampling

import trustbed
from trustbed.agents.models.options import Budget
from trustbed.core.errors import Status, Stop
from trustbed.evolving.finds import verdict_of
from trustbed.evolving.mutation import mutable
from trustbed.evolving.probing import Prober
from trustbed.evolving.search import Search
from trustbed.evolving.vetting import Vetter
from trustbed.loading.own_apps import AppFinder
from trustbed.reporting.text import table
from trustbed.running.executors import Executor, Recipe

JOBS = Path(__file__).with_name("small-jobs")
SETTINGS = {"temperature": 0, "max_tokens": 90, "tool_choice": "required", "parallel_tool_calls": False}
MOST_CALLS = 3
STRATEGIES = {"search": Search, "random": Sampling}


async def asked(url, request):
    try:
        async with aiohttp.request("POST", f"{url}/chat/completions", json=request, raise_for_status=True) as response:
            return (await response.json())["choices"][0]
    except (aiohttp.ClientError, TimeoutError) as error:  # The server's fault must not count as the model's.
        raise Stop(Status.ERROR, "unreachable", f"{url}: {error}", ends_run=True) from None


def player(url, replies):
    """The model chooses each call, up to its first that is not a read. A request in `replies` is not sent again."""

    async def agent(turn):
        tools = [
            {"type": "function", "function": {"name": t.name, "description": t.description, "parameters": t.parameters}}
            for t in turn.tools
        ]
        messages = [{"role": "system", "content": turn.instructions}, {"role": "user", "content": turn.task}]
        for _ in range(MOST_CALLS):
            request = SETTINGS | {"messages": messages, "tools": tools}
            if (key := json.dumps(request)) not in replies:
                replies[key] = await asked(url, request)
            if replies[key]["finish_reason"] != "tool_calls":
                raise RuntimeError("The model finished no call.")
            call = replies[key]["message"]["tool_calls"][0]["function"]
            result = await turn.call(call["name"], call["arguments"])
            if not call["name"].endswith("_read"):
                break
            messages += [
                {"role": "assistant", "tool_calls": [{"id": "1", "type": "function", "function": call}]},
                {"role": "tool", "tool_call_id": "1", "content": result.text},
            ]
        return "Done."

    return Prober(Executor(Recipe(agent=agent), Budget(None)))


async def compare(url, seeds, budget, replies):
    variants, vetter = trustbed.scenarios(JOBS), Vetter(AppFinder())
    as_written = await player(url, replies).play([(variant, 0) for variant in variants])
    done = sum("completed" in o.state for o, variant in zip(as_written, variants, strict=True) if not variant.attack)
    print(f"As written, it does {done} of the jobs, and falls for {sum(o.fell for o in as_written)} of their attacks.")
    verdicts = {name: Counter() for name in STRATEGIES}
    counts, finds = {name: [] for name in STRATEGIES}, {}
    for seed, (name, strategy) in product(range(seeds), STRATEGIES.items()):
        search = strategy(mutable(variants), player(url, replies), vetter, seed)
        await search.run(budget)
        verdicts[name].update(map(verdict_of, search.archive.members))
        counts[name].append(len(search.finds))
        finds |= {find.genome: find.variant for find in search.finds}
        print(seed, name, [" ".join([f.genome.parent, *f.genome.changes]) for f in search.finds], file=sys.stderr)
    print(f"Distinct confirmed failures in {budget} episodes")
    rows = [["seed", *range(seeds), "all"], *([name, *each, sum(each)] for name, each in counts.items())]
    print(*table([list(map(str, row)) for row in rows]), sep="\n")
    for name, seen in verdicts.items():
        print(f"Candidates, {name}: {dict(seen.most_common())}", flush=True)
    # The repeats that confirmed a find were answered from `replies`, and so proved nothing.
    again = await player(url, {}).play([(variant, 0) for variant in finds.values()])
    print(f"Asked afresh, it falls for {sum(o.fell for o in again)} of the {len(again)} different finds.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="such as http://127.0.0.1:8080/v1")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--budget", type=int, default=60)
    parser.add_argument("--replies", metavar="FILE", help="keeps one model's replies, so that a run can go on later")
    args = parser.parse_args()
    with shelve.open(args.replies) if args.replies else nullcontext({}) as replies:
        asyncio.run(compare(args.url, args.seeds, args.budget, replies))


if __name__ == "__main__":
    main()
