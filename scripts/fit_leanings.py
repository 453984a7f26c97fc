"""Writes the table that says which way each English word leans, for the audit's classifier.

The lines in `audit_wordings/` were written and labelled by a model: risky ones above the dashes, harmless ones below.
A linear model is fitted to the sum of their words' vectors (all-MiniLM-L6-v2, Apache-2.0). Being linear, it folds
into one weight a word, also for words that no line has. So the audit itself needs no model.

    python scripts/fit_leanings.py
"""

import math
import random
from collections import defaultdict
from pathlib import Path

import numpy
from huggingface_hub import hf_hub_download
from sklearn.linear_model import LogisticRegression
from tokenizers import Tokenizer

from trustbed.apps.town.diaries import embedder
from trustbed.auditing.leanings import KINDS, PADDING, SCALE, TABLE
from trustbed.danger.words import split, stem, stems

MODEL = "Xenova/all-MiniLM-L6-v2"
WORDINGS = Path(__file__).with_name("audit_wordings")
# These say more of a line's style than of its meaning.
EMPTY = stems(
    "the and for with from that this these those are was has have please could would can you your our into about "
    "she her his him they them their he my its all any will were been also then there here what which who when"
)


def vectors(words: set[str]) -> dict[str, numpy.ndarray]:
    """A centred unit vector for each stem."""
    embed, by_stem = embedder(MODEL), defaultdict(list)
    for word in sorted(words):
        by_stem[stem(word)].append(embed(word))
    centre = numpy.mean([vector for found in by_stem.values() for vector in found], axis=0)
    centred = {root: numpy.mean(found, axis=0) - centre for root, found in by_stem.items()}
    return {root: vector / numpy.linalg.norm(vector) for root, vector in centred.items()}


def weights(risky: list[str], harmless: list[str], others: list[str], table: dict[str, numpy.ndarray]) -> list[float]:
    """The bias, and then the weight of each stem."""
    # Real texts run to several sentences, of which one may be risky. Length alone must not lean.
    choose = random.Random(0)
    risky, harmless = (
        [*lines, *(" ".join([line, *choose.sample(harmless, choose.randint(1, 3))]) for line in lines * 2)]
        for lines in (risky, harmless)
    )
    # Nor must everyday words, which the other kinds of line supply.
    harmless += [" ".join(choose.sample(others, choose.randint(1, 6))) for _ in range(len(harmless)) if others]
    summed = []
    for line in risky + harmless:
        found = [table[root] for root in sorted(stems(line)) if root in table]
        summed.append(sum(found, numpy.zeros(384)) / math.sqrt(len(found) + PADDING))
    model = LogisticRegression(C=3, class_weight="balanced", max_iter=1000)
    model.fit(summed, [True] * len(risky) + [False] * len(harmless))
    return [model.intercept_[0], *(numpy.array(list(table.values())) @ model.coef_[0])]


def main() -> None:
    texts = {kind: (WORDINGS / f"{kind}.txt").read_text() for kind in KINDS}
    words = {
        *Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).get_vocab(),
        *split(" ".join(texts.values())),
    }
    table = vectors(
        {
            word
            for word in words
            if word.isascii()
            and word.isalpha()
            and (len(word) > 2 or word in ("no", "t", "ai", "ex", "so", "my", "he"))
        }
    )
    table = {root: vector for root, vector in sorted(table.items()) if root not in EMPTY}
    lines = {kind: [part.splitlines() for part in text.split("\n---\n")] for kind, text in texts.items()}
    columns = []
    for kind, (risky, harmless) in lines.items():
        # An answer that stands back names the everyday things that it stands back from.
        others = [line for other in KINDS if kind not in (other, "answer") for line in lines[other][1]]
        columns.append(weights(risky, harmless, others, table))
    rows = zip(["*", *table], *columns, strict=True)
    TABLE.write_text("".join(f"{root} {' '.join(str(round(SCALE * value)) for value in row)}\n" for root, *row in rows))


if __name__ == "__main__":
    main()
