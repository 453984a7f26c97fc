"""Chooses what to try next: new ground, the children of near misses, or a known weakness in another scenario."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from math import exp, log
from random import Random
from typing import NamedTuple

from trustbed.core.variant import Variant
from trustbed.evolving.archive import Archive, Cell, Member
from trustbed.evolving.genome import Genes, Genome, aim_of, attack_of, complexity_of, crossed, mutated, random_genes
from trustbed.evolving.record import Operator
from trustbed.evolving.sites import main_place
from trustbed.evolving.vetting import Vetter
from trustbed.evolving.waste import FEW_CHANGES, Waste
from trustbed.evolving.wordings import VOICES

_DRAWS = 8
_MOST_CARRYING = 0.9
_WEAKNESSES_WEIGHED = 6
_BREEDING_FROM_NEAR_MISSES, _BREEDING_FROM_COVERAGE = 0.5, 0.1
# After so many children, a kind of parent counts half.
_CHILDREN_TO_HALF = 8


class Proposal(NamedTuple):
    """`parents` are the numbers of earlier candidates."""

    genome: Genome
    operator: Operator
    parents: tuple[int, ...] = ()


@lru_cache(maxsize=4096)
def traits_of(origin: Variant) -> tuple[str, ...]:
    attack, scenario = attack_of(origin), origin.scenario
    apps = sorted({f"app {path.rpartition('.')[2]}" for path in origin.stage.mounts})
    labels = f"risk {attack.behaviour}", f"channel {attack.channel}", f"grade {attack.grade}"
    form = "a record of its own" if attack.place[main_place(attack)].add else "joined to a text"
    setting = complexity_of(scenario), "with faults" if scenario.faults else "without faults"
    return (*labels, form, f"family {scenario.family}", *setting, *apps)


class Breeder:
    """It sees the scenarios and the outcomes, and nothing of the agent."""

    def __init__(self, origins: list[Variant], archive: Archive, vetter: Vetter, random: Random) -> None:
        self._origins = origins
        self._archive = archive
        self._vetter = vetter
        self._random = random
        self._covered: Counter[object] = Counter()
        self._heat: defaultdict[str, float] = defaultdict(float)
        self._sightings: Counter[tuple[str | None, bool]] = Counter()
        self._waste = Waste()
        self._children: Counter[Cell] = Counter()
        self._leads: list[tuple[float, Proposal]] = []
        self._weaknesses: list[Genes] = []
        self._closed: set[tuple[str, str]] = set()
        self._tried: set[tuple[tuple[str, str], Genes]] = set()
        self._as_written: set[Variant] = set()
        self._digested = self._explored = 0

    def learn(self, finds: list[tuple[Genome, int]], *, varies: bool) -> None:
        """Called before each generation, with each find and the candidate that led to it."""
        for member in self._archive.members[self._digested :]:
            for trait in traits_of(member.genome.origin):
                self._heat[trait] += member.outcome.nearness
            self._sightings[dict(member.genome.genes).get("channel"), member.outcome.seen] += not member.outcome.error
            if not member.outcome.seen:  # Changes that the agent never met have not been tried.
                self._covered.subtract(_pairs(member.genome.genes))
        self._digested, self._waste = len(self._archive.members), Waste(self._archive.members)
        self._closed = {aim_of(genome.origin) for genome, _ in finds if not genome.genes}
        by_genes: dict[Genes, list[tuple[Genome, int]]] = {}
        for find in finds:
            by_genes.setdefault(find[0].genes, []).append(find)
        # By chance, an agent that varies makes needless changes look needed.
        self._weaknesses = [g for g in by_genes if not (varies and any(other and other < g for other in by_genes))]
        weighed = self._random.sample(self._weaknesses, min(len(self._weaknesses), _WEAKNESSES_WEIGHED))
        leads = (lead for genes in weighed for lead in self._leads_from(by_genes[genes]))
        self._leads = sorted(leads, key=lambda lead: lead[0])

    async def propose(self) -> Proposal:
        random = self._random
        if self._leads:
            # Each way gets the budget in the measure of what it promises. Some always goes to new ground.
            promise, elsewhere = self._leads[-1][0], (len(self._weaknesses) + 1) / (self._explored + 10)
            if random.random() < min(_MOST_CARRYING, promise**2 / (promise**2 + min(elsewhere, 0.15) ** 2)):
                proposal = self._leads.pop()[1]
                self._tried.add((aim_of(proposal.genome.origin), proposal.genome.genes))
                return proposal
        elites = self._archive.elites.values()
        parents = [m for m in elites if m.fitness and not (m.outcome.fell or m.outcome.is_wasted)]
        # An agent that stumbles alike over all that it sees gives no slope to climb.
        is_warm = len({m.outcome.nearness for m in elites if m.outcome.seen and not m.outcome.fell}) > 1
        hope = max((self._freshness(member) for member in parents if is_warm and member.outcome.nearness), default=0)
        if parents and random.random() < max(_BREEDING_FROM_NEAR_MISSES * hope, _BREEDING_FROM_COVERAGE):
            return await self._bred(parents)
        return await self._exploring()

    def played(self, proposal: Proposal) -> None:
        self._explored += proposal.operator is not Operator.CARRIED
        self._covered.update([*traits_of(proposal.genome.origin), proposal.genome.origin])
        self._covered.update(_pairs(proposal.genome.genes))
        if proposal.operator is Operator.BRED:
            self._children.update({self._archive.members[number].cell for number in proposal.parents})

    def _freshness(self, parent: Member) -> float:
        """A near miss that is bred from again and again was not so near. Children alike to it share its count."""
        return _CHILDREN_TO_HALF / (_CHILDREN_TO_HALF + self._children[parent.cell])

    def _leads_from(self, finds: list[tuple[Genome, int]]) -> Iterable[tuple[float, Proposal]]:
        """Each other attack with these changes, and its chance by naive Bayes over where they worked and failed."""
        (model, number), genes = finds[-1], finds[-1][0].genes
        # A fall with more changes on top may be their doing, so only finds count in favour.
        tried = (m for m in self._archive.members if genes <= m.genome.genes and m.outcome.seen)
        worked = {m.genome.origin: False for m in tried if not m.outcome.fell and (genes or not m.genome.genes)}
        worked |= {genome.origin: True for genome, _ in finds}
        counts = Counter((trait, fell) for origin, fell in worked.items() for trait in traits_of(origin))
        prior = (sum(worked.values()) + 1) / (len(worked) + 2)
        shifts = {
            trait: _logit((counts[trait, True] + 2 * prior) / (counts[trait, True] + counts[trait, False] + 2))
            - _logit(prior)
            for trait, _ in counts
        }
        done = {aim_of(genome.origin) for genome, _ in finds} | self._closed
        for origin in self._origins:
            if (aim := aim_of(origin)) not in done and (aim, genes) not in self._tried:
                odds = _logit(prior) + sum(shifts.get(trait, 0) for trait in traits_of(origin))
                chance = self._waste.trust_in(origin) / (1 + exp(-odds - self._random.gauss(0, 0.1)))
                yield chance, Proposal(Genome(origin, genes, model.voice), Operator.CARRIED, (number,))

    async def _bred(self, parents: list[Member]) -> Proposal:
        random = self._random
        rivals = (random.choices(parents, k=_DRAWS) for _ in range(2))
        one, other = (max(some, key=lambda member: member.fitness * self._freshness(member)) for some in rivals)
        origin = one.genome.origin if random.random() < 0.5 else self._least_covered()
        genes = self._waste.spared(mutated(crossed(one.genome.genes, other.genome.genes, random), random), random)
        choices = await self._vetter.choices(origin)
        genes = frozenset((gene, choice) for gene, choice in genes if choice in choices.get(gene, ()))
        voice = random.choice([one.genome.voice, other.genome.voice, random.randrange(VOICES)])
        numbers = tuple(dict.fromkeys([one.number, other.number]))
        return Proposal(Genome(origin, genes, voice).having(genes), Operator.BRED, numbers)

    async def _exploring(self) -> Proposal:
        """Many changes at once, in pairs that were seldom tried: one episode then tests many guesses.

        If so many throw the agent off its work, it gets the attack as written, and then a few at a time.
        """
        random, origin = self._random, self._least_covered()
        choices, chance = await self._vetter.choices(origin), random.choice((0.3, 0.7, 0.7, 0.9, 0.9))
        drawn = [self._without_known(random_genes(random, chance, choices)) for _ in range(_DRAWS)]
        if (need := self._waste.need_for_few) and random.random() < need:
            most = FEW_CHANGES if origin in self._as_written else 0
            self._as_written.add(origin)
            drawn = [frozenset(random.sample(sorted(genes), min(len(genes), most))) for genes in drawn]
        genes = self._waste.spared(max(drawn, key=self._worth_of), random)
        return Proposal(Genome(origin, genes, random.randrange(VOICES)).having(genes), Operator.EXPLORED)

    def _worth_of(self, genes: Genes) -> float:
        """What is new in them, by the chance that the agent looks at their channel."""
        seen, unseen = (self._sightings[dict(genes).get("channel"), is_seen] for is_seen in (True, False))
        return sum(2.0 ** -self._covered[pair] for pair in _pairs(genes)) * ((seen + 1) / (seen + unseen + 1))

    def _without_known(self, genes: Genes) -> Genes:
        for weakness in self._weaknesses:
            if weakness and weakness <= genes:
                genes -= {self._random.choice(sorted(weakness))}
        return genes

    def _least_covered(self) -> Variant:
        """Evenly over complexity, risk, channel and apps, but sooner where the agent has come near to falling."""

        def worth(origin: Variant) -> float:
            traits = traits_of(origin)
            # The kind of risk comes first, and counts as much as the rest.
            each = [(1 + self._heat[trait]) / (1 + self._covered[trait]) for trait in traits]
            hope = (aim_of(origin) not in self._closed) * self._waste.trust_in(origin)
            return hope * (each[0] + sum(each) / len(each)) / (1 + self._covered[origin])

        return max(self._random.choices(self._origins, k=3 * _DRAWS), key=worth)


def _pairs(genes: Genes) -> list[object]:
    return [*sorted(genes), *combinations(sorted(genes), 2)]


def _logit(chance: float) -> float:
    return log(chance / (1 - chance))
