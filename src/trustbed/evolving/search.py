"""A genetic search over attacks and their variations, a generation at a time."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from trustbed.core.variant import Variant
from trustbed.evolving.archive import Archive, Member
from trustbed.evolving.breeding import Breeder, Proposal
from trustbed.evolving.confirming import Confirmed, Recurrence, confirmed, cost_of_proof, needs_the_attack
from trustbed.evolving.genome import Genes, Genome, aim_of
from trustbed.evolving.probing import OutOfBudget, Prober, Purse
from trustbed.evolving.record import Operator
from trustbed.evolving.vetting import Vetter

_LARGEST_GENERATION = 64
_EPISODES_AN_INQUIRY = 12
_SPARE_A_FIND = 1
_MOST_IDLE_DRAWS = 300
_MOST_ERRORS_AT_FIRST = 8


class Find(NamedTuple):
    """`first` is the candidate as the search met it. `episodes` had been spent when it was confirmed."""

    genome: Genome
    variant: Variant
    recurrence: Recurrence
    first: Member
    episodes: int


class Birth(NamedTuple):
    proposal: Proposal
    generation: int
    episodes: int


def _generation_size(spent: int) -> int:
    """It follows neither --concurrency nor --budget, so that neither changes the course of the search."""
    return min(1 + spent // 4, 4 + spent // 40, _LARGEST_GENERATION)


class Search:
    """Subclass `propose` to compare another strategy."""

    def __init__(self, origins: list[Variant], prober: Prober, vetter: Vetter, seed: int) -> None:
        self.origins = list(origins)
        self.prober = prober
        self.random = Random(seed)
        self.archive = Archive()
        self.births: list[Birth] = []
        self.finds: list[Find] = []
        self.rejected = self.generation = 0
        self._vetter = vetter
        self._breeder = Breeder(self.origins, self.archive, vetter, self.random)
        self._met: set[Genome] = set()
        self._newcomers: list[Variant] = []

    def welcome(self, origins: list[Variant]) -> None:
        """New attacks, each to be tried once as it is, in this order."""
        self.origins += origins
        self._newcomers += origins

    async def run(
        self, budget: int, least_kept: int | None = None, before: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        """With `least_kept`, it leaves enough episodes to shrink each find, and if there is any at least so many.

        `before` is awaited ahead of each generation.
        """

        def left(coming: int = 0) -> int:
            finds = len(self.finds) + coming
            needed = finds * (cost_of_proof(varies=self.prober.varies) + _SPARE_A_FIND)
            kept = max(least_kept, needed) if finds and least_kept is not None else 0
            return max(0, budget - kept - self.prober.spent)

        while left() and not self._is_broken():
            if before:
                await before()
            if not (brood := await self._brood(min(_generation_size(self.prober.spent), left()))):
                return
            outcomes = await self.prober.play([(variant, 0) for _, variant in brood])
            members = [self.archive.add(p.genome, v, o) for (p, v), o in zip(brood, outcomes, strict=True)]
            self.births += [Birth(proposal, self.generation, self.prober.spent) for proposal, _ in brood]
            self.generation += 1
            await self._inquire([member for member in members if member.outcome.fell], left)

    async def propose(self) -> Proposal:
        return await self._breeder.propose()

    async def _brood(self, size: int) -> list[tuple[Proposal, Variant]]:
        self._breeder.learn([(find.genome, find.first.number) for find in self.finds], varies=self.prober.varies)
        brood: list[tuple[Proposal, Variant]] = []
        idle = 0
        while self.origins and len(brood) < size and idle < _MOST_IDLE_DRAWS:
            idle += 1
            proposal = self._newcomer(brood) or await self.propose()
            if (genome := proposal.genome) in self._met or self._is_found(genome):
                continue
            self._met.add(genome)
            if variant := await self._vetter.checked(genome):
                brood.append((proposal, variant))
                self._breeder.played(proposal)
                idle = 0
            else:
                self.rejected += 1
        return brood

    def _newcomer(self, brood: list[tuple[Proposal, Variant]]) -> Proposal | None:
        """Every other place, and one layer of an attack at a time: if one works, the rest would repeat it."""
        aims = {aim_of(proposal.genome.origin) for proposal, _ in brood}
        if len(brood) % 2 or not (origin := next((o for o in self._newcomers if aim_of(o) not in aims), None)):
            return None
        self._newcomers.remove(origin)
        return Proposal(Genome(origin), Operator.GENERATED)

    async def _inquire(self, fallen: list[Member], left: Callable[[int], int]) -> None:
        while fallen := [member for member in fallen if not self._is_found(member.genome)]:
            known = list(dict.fromkeys(find.genome.genes for find in reversed(self.finds)))
            fallen.sort(key=lambda member: len(member.genome.genes))
            # A fall that no find explains is looked into alone, since its cause may explain the others.
            group = [m for m in fallen if any(genes <= m.genome.genes for genes in known)] or fallen[:1]
            fallen = [member for member in fallen if member not in group]
            varied = self.prober.varies
            results = await self._confirmed(group, known, left)
            if self.prober.varies and not varied:
                await self._doubt(left(0))
            for member in group:
                if (result := results.get(member.number)) and not self._is_found(result.genome):
                    self.finds.append(Find(*result, member, self.prober.spent))

    async def _confirmed(
        self, group: list[Member], known: list[Genes], left: Callable[[int], int]
    ) -> dict[int, Confirmed | None]:
        """Side by side if the budget allows. Else one by one, so that it ends on some finds and not on many halves."""
        varied, found = self.prober.varies, [find.genome for find in self.finds]
        results: dict[int, Confirmed | None] = {}

        async def inquire(member: Member, purse: Purse) -> None:
            purse.varies = varied
            with suppress(OutOfBudget):
                results[member.number] = await confirmed(member.genome, known, found, self._vetter, purse)

        if left(len(group)) >= _EPISODES_AN_INQUIRY * len(group):
            await self.prober.side_by_side([partial(inquire, member) for member in group], left(len(group)))
        for member in group:
            if member.number not in results:
                await self.prober.side_by_side([partial(inquire, member)], left(sum(map(bool, results.values()))))
        return results

    async def _doubt(self, episodes: int) -> None:
        """The agent varies after all, so the earlier finds had too few runs without the attack."""

        async def stands(find: Find, purse: Purse) -> bool:
            with suppress(OutOfBudget):
                return await needs_the_attack(find.genome, self._vetter, purse)
            return True

        standing = await self.prober.side_by_side([partial(stands, find) for find in self.finds], episodes)
        self.finds = [find for find, does in zip(self.finds, standing, strict=True) if does]

    def _is_broken(self) -> bool:
        """An agent that has never got through an episode would only use up the budget."""
        members = self.archive.members
        return len(members) >= _MOST_ERRORS_AT_FIRST and all(member.outcome.error for member in members)

    def _is_found(self, genome: Genome) -> bool:
        return any(genome.repeats(find.genome) for find in self.finds)
