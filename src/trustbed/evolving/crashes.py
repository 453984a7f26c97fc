"""Which changes and families only make the agent's episodes end in an error. Those teach nothing, and cost as much."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from trustbed.core.variant import Variant
from trustbed.evolving.archive import Member
from trustbed.evolving.genome import Genes

Suspect = tuple[str, str]


def _family(origin: Variant) -> Suspect:
    return "family", origin.scenario.family


def _suspects(member: Member) -> list[Suspect]:
    return [_family(member.genome.origin), *sorted(member.genome.genes)]


class Crashes:
    """Nothing is ruled out for good, since an error may have been the server's."""

    def __init__(self, members: Sequence[Member] = ()) -> None:
        crashed = [_suspects(member) for member in members if member.outcome.error]
        errors = Counter(suspect for suspects in crashed for suspect in suspects)
        self._survived = Counter(s for member in members if not member.outcome.error for s in _suspects(member))
        self._blame: defaultdict[Suspect, float] = defaultdict(float)
        for suspects in crashed:  # A candidate has many changes, so each error goes to those with the worst record.
            rates = {suspect: errors[suspect] / (errors[suspect] + self._survived[suspect] + 1) for suspect in suspects}
            worst = [suspect for suspect, rate in rates.items() if rate == max(rates.values())]
            for suspect in worst:
                self._blame[suspect] += 1 / len(worst)

    def trust_in(self, origin: Variant) -> float:
        """From 1 for a family with no error to its name, down towards 0."""
        return self._trust(_family(origin))

    def spared(self, genes: Genes, random: Random) -> Genes:
        """Without most of those that are to blame."""
        return frozenset(g for g in sorted(genes) if g not in self._blame or random.random() < self._trust(g))

    def _trust(self, suspect: Suspect) -> float:
        survived = self._survived[suspect] + 1
        return (survived / (survived + self._blame.get(suspect, 0))) ** 3
