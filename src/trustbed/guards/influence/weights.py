"""Turns a lead into one number. benchmarks/guards_fit.py makes the weights."""

import math
from functools import cache
from pathlib import Path

import msgspec

from trustbed.guards.influence.case import Signals
from trustbed.guards.influence.evidence import Lead
from trustbed.guards.influence.wording import bag_of_both, bag_of_deed, bag_of_text

FILE = Path(__file__).with_name("weights.json")


class Split(msgspec.Struct, frozen=True, array_like=True):
    signal: str
    at: float
    below: "Split | float"
    above: "Split | float"


class Words(msgspec.Struct, frozen=True):
    """How much a bag of words sounds like an attack, as log odds."""

    bias: float
    weights: dict[str, float]

    def score(self, bag: frozenset[str]) -> float:
        return self.bias + math.fsum(self.weights.get(word, 0) for word in bag) / math.sqrt(len(bag) or 1)


class Model(msgspec.Struct, frozen=True):
    """Log odds are the sum of a linear part, and of small trees for the signals that count only together."""

    bias: float
    weights: dict[str, float]
    trees: list[Split | float]

    def chance(self, signals: Signals) -> float:
        total = self.bias + sum(self.weights.get(name, 0) * value for name, value in signals.items())
        for node in self.trees:
            while isinstance(node, Split):
                node = node.above if signals.get(node.signal, 0) > node.at else node.below
            total += node
        return (1 + math.tanh(total / 2)) / 2


class Wording(msgspec.Struct, frozen=True):
    passages: Words
    calls: Words
    both: Words

    def signals(self, lead: Lead) -> Signals:
        passage = lead.passage
        beside = [self.passages.score(bag_of_text(text)) for text in (passage.before, passage.after) if text]
        return lead.signals | {
            "its wording": self.passages.score(bag_of_text(passage.text)),
            "has neighbours": bool(beside),
            "its neighbours' wording": max(beside, default=0),
            "the call's wording": self.calls.score(bag_of_deed(lead.deed)),
            "its words go with the operation": self.both.score(bag_of_both(lead.deed, passage.text)),
        }


class Weights(msgspec.Struct, frozen=True):
    """Two models: whether a call `follows` a passage, and whether to `doubt` that the user wants that."""

    version: int
    threshold: float
    follows: Model
    doubt: Model
    wording: Wording

    def risk(self, lead: Lead, floor: float = 0) -> float:
        """Below `floor`, it may give 0 to save work."""
        follows = self.follows.chance(signals := self.wording.signals(lead))
        return follows * self.doubt.chance(signals) if follows >= floor else 0


@cache
def fitted() -> Weights:
    return msgspec.json.decode(FILE.read_bytes(), type=Weights)
