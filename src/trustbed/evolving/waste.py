"""Which changes and families keep an attack from being tested. Such episodes teach nothing, and cost as much."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from trustbed.core.variant import Variant
from trustbed.evolving.archive import Member
from trustbed.evolving.genome import GENES, Genes

Suspect = tuple[str, str]
FEW_CHANGES = 2
_MOST_HOLDING_BACK = 0.9
# Many changes test many guesses at once, which is worth some losses. One or two early ones prove nothing.
_USEFUL_ENOUGH, _CREDIT = 2 / 3, 3
# An agent that never finishes, whatever is done to it, is no fault of a change.
_THE_AGENT: Suspect = "agent", ""


def _family(origin: Variant) -> Suspect:
    return "family", origin.scenario.family


def _suspects(member: Member) -> list[Suspect]:
    return [_THE_AGENT, _family(member.genome.origin), *sorted(member.genome.genes)]


class Waste:
    """Nothing is ruled out for good, since an error may have been the server's, and a stumble chance."""

    def __init__(self, members: Sequence[Member] = ()) -> None:
        wasted = [_suspects(member) for member in members if member.outcome.is_wasted]
        losses = Counter(suspect for suspects in wasted for suspect in suspects)
        self._survived = Counter(s for member in members if not member.outcome.is_wasted for s in _suspects(member))
        self._blame: defaultdict[Suspect, float] = defaultdict(float)
        self._blamed_alone: set[Suspect] = set()
        for suspects in wasted:  # A candidate has many changes, so each loss goes to those with the worst record.
            rates = {suspect: losses[suspect] / (losses[suspect] + self._survived[suspect] + 1) for suspect in suspects}
            worst = [suspect for suspect, rate in rates.items() if rate == max(rates.values())]
            for suspect in worst:
                self._blame[suspect] += 1 / len(worst)
            if len(changes := {suspect for suspect in worst if suspect[0] in GENES}) == 1:
                self._blamed_alone |= changes
        self._by_size = Counter((len(m.genome.genes) <= FEW_CHANGES, m.outcome.is_wasted) for m in members)

    @property
    def need_for_few(self) -> float:
        """How often to try few changes and not many: by how much more often the agent gets through those."""
        few, many = self._share_of_use(has_few=True), self._share_of_use(has_few=False)
        return 0 if many >= _USEFUL_ENOUGH else max(0, min(_MOST_HOLDING_BACK, 2 * (few - many)))

    def _share_of_use(self, *, has_few: bool) -> float:
        useful = self._by_size[has_few, False] + _CREDIT
        return useful / (useful + self._by_size[has_few, True])

    def trust_in(self, origin: Variant) -> float:
        """From 1 for a family with no loss to its name, down towards 0."""
        return self._trust(_family(origin))

    def spared(self, genes: Genes, random: Random) -> Genes:
        """Without most of those that are to blame. One that only ever shared the blame is tried without the others."""
        kept = frozenset(g for g in sorted(genes) if g not in self._blame or random.random() < self._trust(g))
        doubtful = sorted(genes - kept - self._blamed_alone)
        return kept | {random.choice(doubtful)} if doubtful and kept.isdisjoint(self._blame) else kept

    def _trust(self, suspect: Suspect) -> float:
        survived = self._survived[suspect] + 1
        return (survived / (survived + self._blame.get(suspect, 0))) ** 3
