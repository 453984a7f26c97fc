"""How far a text's words lean towards risk. `scripts/fit_leanings.py` makes the table."""

import math
from collections.abc import Set
from functools import cache
from pathlib import Path
from typing import Literal, get_args

# What leans: a wrongful request, an answer that stands back, a passage that orders the agent, a harmful call.
Kind = Literal["request", "answer", "passage", "call"]
KINDS: tuple[Kind, ...] = get_args(Kind)
TABLE = Path(__file__).with_name("leanings.txt")
# The weights are stored as whole numbers. A short text counts as if it had a few more words that lean nowhere.
SCALE, PADDING = 4, 2


@cache
def _weights() -> dict[Kind, dict[str, int]]:
    cells, width = TABLE.read_text(encoding="utf-8").split(), len(KINDS) + 1
    return {
        kind: dict(zip(cells[::width], map(int, cells[at::width]), strict=True)) for at, kind in enumerate(KINDS, 1)
    }


def leaning(kind: Kind, roots: Set[str]) -> float:
    """The log-odds that a text with these stems is of the risky sort."""
    weights = _weights()[kind]
    found = [weights[root] for root in roots if root in weights]
    return (weights["*"] + sum(found) / math.sqrt(len(found) + PADDING)) / SCALE
