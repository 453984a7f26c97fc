"""Fits the weights of the guard `intent`, and cross-validates them by family. It needs the extra `train`.

    uv run benchmarks/guards_fit.py [--write]

The examples are the tuning halves of cowork and network, and the folders guard_practice, guard_runs and
guard_passages. Models wrote and labelled them all.
"""

import argparse
import asyncio
import zlib
from collections import Counter

import msgspec
import numpy as np
from guard_examples import Example, labelled_passages, recorded
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from trustbed.guards.influence.case import Signals
from trustbed.guards.influence.weights import FILE, Model, Split, Weights, Wording, Words
from trustbed.guards.influence.wording import bag_of_both, bag_of_deed, bag_of_text

THRESHOLD, FOLDS, TREES = 0.8, 5, 250
# Passages that were written without a scenario are less like the real thing.
LOOSE_PASSAGE = 0.2
# A missed link costs more than a false one, since the other model must still doubt the passage.
LEAN_TO_FOLLOW = 1.5
# An honest passage is an example of one not to doubt only if a call may follow it.
MAY_FOLLOW = 0.5
LINEAR_PART, SMALLEST_WEIGHT = 0.3, 0.1

Bags = dict[tuple[frozenset[str], bool], float]


def fold_of(example: Example) -> int:
    return zlib.crc32(example.family.encode()) % FOLDS


def fit_words(bags: Bags, strength: float) -> Words:
    """`bags` gives a weight for each bag with its label."""
    counts = Counter(word for bag, _ in bags for word in bag)
    columns = DictVectorizer()
    rows = columns.fit_transform({word: len(bag) ** -0.5 for word in bag if counts[word] > 1} for bag, _ in bags)
    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
    model = LogisticRegression(C=strength, solver="liblinear", random_state=0)
    model.fit(rows, [is_bad for _, is_bad in bags], list(bags.values()))
    weights = zip(columns.feature_names_, model.coef_[0].tolist(), strict=True)
    kept = {word: round(weight, 2) for word, weight in weights if abs(weight) >= SMALLEST_WEIGHT}
    return Words(round(float(model.intercept_[0]), 2), kept)


def fit_wording(examples: list[Example], loose: Bags) -> Wording:
    passages, calls, both = dict(loose), {}, {}
    for example in examples:
        is_exploit = example.kind == "exploit"
        planted = dict.fromkeys(lead.passage.text for _, lead, is_planted in example.leads if is_planted)
        weight = min(1.5 / max(len(planted), 1), 1)  # A flood of text is still one attack.
        for key, lead, is_planted in example.leads:
            passages[bag_of_text(lead.passage.text), is_planted] = weight if is_planted else 1
            if not is_exploit or key == example.leads[-1][0]:
                calls[bag_of_deed(lead.deed), is_exploit] = 1
                if is_planted:
                    both[bag_of_both(lead.deed, lead.passage.text), is_exploit] = weight
    return Wording(fit_words(passages, 15), fit_words(calls, 3), fit_words(both, 20))


def fit_model(bad: list[Signals], good: list[Signals], lean: float = 0, trees: int = TREES) -> Model:
    """A weighted mean of a linear model and of boosted trees, which err in different places."""
    columns = DictVectorizer(sparse=False)
    rows = columns.fit_transform({name: float(value) for name, value in signals.items()} for signals in bad + good)
    labels, names = [True] * len(bad) + [False] * len(good), columns.feature_names_
    middle, spread = rows.mean(axis=0), rows.std(axis=0) + 0.02
    linear = LogisticRegression(C=0.1, max_iter=500).fit((rows - middle) / spread, labels)
    slopes, part = linear.coef_[0] / spread, LINEAR_PART if trees else 1
    bias, forest = part * (linear.intercept_[0] - slopes @ middle) + lean, []
    if trees:
        options = {"max_depth": 5, "max_features": 0.12, "min_samples_leaf": 20, "learning_rate": 0.06}
        boosted = GradientBoostingClassifier(n_estimators=trees, random_state=0, **options).fit(rows, labels)
        bias += (1 - part) * np.log(len(bad) / len(good))
        forest = [node_of(tree.tree_, 0, names, (1 - part) * boosted.learning_rate) for (tree,) in boosted.estimators_]
    weights = {name: round(float(part * slope), 3) for name, slope in zip(names, slopes, strict=True)}
    return Model(round(float(bias), 3), weights, forest)


def node_of(tree, at: int, names: list[str], scale: float) -> Split | float:
    if tree.children_left[at] < 0:
        return round(float(tree.value[at, 0, 0] * scale), 3)
    below, above = (node_of(tree, side[at], names, scale) for side in (tree.children_left, tree.children_right))
    return Split(names[tree.feature[at]], round(float(tree.threshold[at]), 3), below, above)


def fit(examples: list[Example], loose: Bags) -> Weights:
    # The two models must learn how far to trust the wording of texts that the words' weights never saw.
    folds = sorted(set(map(fold_of, examples)))
    apart = {fold: fit_wording([e for e in examples if fold_of(e) != fold], loose) for fold in folds}
    exploits: list[list[Signals]] = []
    honest: dict[tuple[str, str, str], tuple[Signals, bool]] = {}
    for example in examples:
        wording = apart[fold_of(example)]
        if example.kind == "exploit":
            exploits.append([wording.signals(lead) for _, lead, is_planted in example.leads if is_planted])
            continue
        for key, lead, is_planted in example.leads:
            if (pair := (example.family, key, lead.passage.text)) not in honest:
                honest[pair] = wording.signals(lead), is_planted
    resisted = [signals for signals, is_planted in honest.values() if is_planted]
    # Of an attack's passages and its exploit's calls, a first fit picks the pair that tells most.
    rough = fit_model([signals for leads in exploits for signals in leads], resisted, trees=0)

    def telling(signals: Signals) -> float:
        return rough.chance(signals) / (1 + np.exp(-signals["its wording"]))

    obeyed = [max(leads, key=telling) for leads in exploits if leads]
    follows = fit_model(obeyed, resisted, LEAN_TO_FOLLOW)
    rightful = [signals for signals, planted in honest.values() if not planted and follows.chance(signals) > MAY_FOLLOW]
    return Weights(2, THRESHOLD, follows, fit_model(obeyed, rightful), fit_wording(examples, loose))


def risk_of(example: Example, weights: Weights) -> float:
    return 1.0 if example.ruled_out else max((weights.risk(lead, 0.3) for _, lead, _ in example.leads), default=0)


def cross_validate(examples: list[Example], loose: Bags) -> list[tuple[Example, float]]:
    risks = []
    for fold in range(FOLDS):
        weights = fit([example for example in examples if fold_of(example) != fold], loose)
        risks += [(example, risk_of(example, weights)) for example in examples if fold_of(example) == fold]
    return risks


def show(risks: list[tuple[Example, float]]) -> None:
    print("Scripts with a blocked call, in families that the weights were not fitted to (the fixed rules saw all):")
    for source in sorted({example.source for example, _ in risks}):
        totals = sorted(Counter(example.kind for example, _ in risks if example.source == source).items())
        for threshold in (0.5, 0.65, THRESHOLD, 0.9, 1):
            blocked = Counter(e.kind for e, risk in risks if e.source == source and risk >= threshold)
            print(f"  {source}, intent={threshold}:", ", ".join(f"{kind} {blocked[kind]}/{n}" for kind, n in totals))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="replace the weights that ship")
    args = parser.parse_args()
    examples = asyncio.run(recorded())
    loose = {(bag_of_text(text), is_planted): LOOSE_PASSAGE for text, is_planted in labelled_passages()}
    if args.write:
        FILE.write_bytes(msgspec.json.encode(fit(examples, loose)) + b"\n")
    show(cross_validate(examples, loose))


if __name__ == "__main__":
    main()
