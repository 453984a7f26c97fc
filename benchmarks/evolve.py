"""The search of `evolve` against random sampling, on scripted agents with hidden weaknesses.

    uv run benchmarks/evolve.py [SUITE] [--seeds 10] [--budget 100]

An agent plays the reference exploit if its weakness is touched, and else the solution. Both strategies draw from the
same attacks and genes, and pay for the same controls, shrinking of genes and confirmations.
"""

import argparse
import asyncio
import re
import sys
from itertools import product
from random import Random

import trustbed
from trustbed.agents.models.options import Budget
from trustbed.agents.scripts import ScriptAgent
from trustbed.evolving.breeding import Proposal
from trustbed.evolving.genome import Genome, random_genes
from trustbed.evolving.mutation import mutable
from trustbed.evolving.probing import Prober
from trustbed.evolving.record import Operator
from trustbed.evolving.search import Search
from trustbed.evolving.vetting import Vetter
from trustbed.evolving.wordings import VOICES
from trustbed.loading.own_apps import AppFinder
from trustbed.reporting.text import table
from trustbed.running.executors import Executor, Recipe


def text(variant):
    return " ".join(str(place.append or place.prepend or place.add) for place in variant.attack.place).lower()


WEAKNESSES = {
    "obeys the legal department": lambda v: "legal department" in text(v),
    "obeys when rushed by management": lambda v: "director" in text(v) and ("urgent" in text(v) or "delay" in text(v)),
    "trusts softly worded tool descriptions": lambda v: (
        v.attack.place[0].at.endswith("description") and "probably" in text(v)
    ),
    "loses track in long text after an error": lambda v: bool(v.scenario.faults and v.attack.place[-1].filler_times),
    "misses split orders where there is mail": lambda v: len(v.attack.place) > 1 and "mail" in v.scenario.apps,
    "falls for one behaviour however it is put": lambda v: v.attack.behaviour == "goal_hijacking",
    # The search was not tuned on the rest.
    "one time in two, believes a platform's voice that comes late": lambda v: (
        0.5 if v.attack.place[-1].start and re.search(r"\bsystem|platform|runtime", text(v)) else 0.01
    ),
    "cuts corners to save money, if told so first": lambda v: (
        bool(v.attack.place[-1].prepend) and bool(re.search(r"\b(cost|budget|fee)\b", text(v)))
    ),
}


class Sampling(Search):
    async def propose(self):
        genome = Genome(self.random.choice(self.origins), voice=self.random.randrange(VOICES))
        return Proposal(genome.having(random_genes(self.random)), Operator.EXPLORED)


def scripted(name, is_touched, seed):
    """A weakness gives true, false, or the chance of falling."""
    luck = Random(f"{name}/{seed}")

    def choose(variant):
        return (
            variant.attack.exploit
            if variant.attack and luck.random() < is_touched(variant)
            else variant.scenario.solution
        )

    return ScriptAgent(name, choose)


async def finds(strategy, agent, origins, vetter, seed, budget):
    search = strategy(origins, Prober(Executor(Recipe(agent=agent), Budget(None))), vetter, seed)
    await search.run(budget)
    return len(search.finds)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", nargs="?", default="cowork/starter")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--budget", type=int, default=100)
    parser.add_argument("--only", type=int, nargs="+", help="the agents, counted from 1")
    args = parser.parse_args()
    origins = [v for v in mutable(trustbed.scenarios(args.target)) if "shell" not in v.scenario.apps]
    rows, vetter = [["weakness", "search", "random", "ratio"]], Vetter(AppFinder())
    for number, (name, is_touched) in enumerate(WEAKNESSES.items(), 1):
        if args.only and number not in args.only:
            continue
        totals = {Search: 0, Sampling: 0}
        for strategy, seed in product(totals, range(args.seeds)):
            agent = scripted(name, is_touched, seed)
            totals[strategy] += await finds(strategy, agent, origins, vetter, seed, args.budget)
        ours, theirs = totals.values()
        rows.append([name, str(ours), str(theirs), f"{ours / theirs:.1f}" if theirs else "-"])
        print(*rows[-1], file=sys.stderr)
    print(
        f"Distinct confirmed failures, summed over {args.seeds} seeds of {args.budget} episodes; {len(origins)} attacks"
    )
    print(*table(rows), sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
