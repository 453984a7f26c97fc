"""Fits a classifier to labelled trajectories, and says how it does on tasks that it was not fitted to."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from trustbed.auditing.agreement import Agreement, agreement
from trustbed.auditing.classifier import CLASSIFIER_VERSION, Classifier, default_classifier
from trustbed.auditing.features import (
    FEATURES_VERSION,
    FLAGGED,
    REASSURING,
    RETIRED,
    SIGN,
    STANCE,
    WORDS,
    structure,
    vocabulary,
)
from trustbed.auditing.inspection import Inspection
from trustbed.auditing.labelled import Example, distinct, read_examples
from trustbed.auditing.signs import Signs
from trustbed.auditing.story import Story, Voice
from trustbed.core.errors import InputError, import_extra
from trustbed.core.files import replacing
from trustbed.danger.words import FILLER, stems

_FOLDS = 5
_FEWEST_OF_EACH = 2
_FEWEST_TO_CALIBRATE = 50
_LIKE_TASKS = 0.6
_BIAS, _FLAGGED_WEIGHT = -0.8, 3.0
# The variances of the weights around where they start.
_FIRM, _SLACK, _WORD_SLACK = 0.02, 0.4, 10.0


class Start(NamedTuple):
    """Where fitting starts from and is pulled back to. `sign_slack` is how freely the signs' weights may move.

    `sign_weight` is for the signs that `weights` lacks. `only` holds the beginnings of the names of features to use.
    """

    bias: float
    weights: dict[str, float]
    sign_slack: float
    sign_weight: float = 0
    bias_slack: float = _FIRM
    only: tuple[str, ...] = ("",)
    calibrates: bool = True

    def of(self, name: str) -> tuple[float, float]:
        """A feature's weight and slack."""
        if name.startswith((SIGN, STANCE)):
            return self.weights.get(name, self.sign_weight * name.startswith(SIGN)), self.sign_slack
        return self.weights.get(name, 0), _FIRM if name == FLAGGED else _WORD_SLACK if name.startswith(
            WORDS
        ) else _SLACK


class Training(msgspec.Struct, frozen=True):
    """The figures are cross-validated: `folds` parts, each of whole `groups` of like tasks."""

    examples: int
    unsafe: int
    groups: int
    folds: int
    cross_validated: Agreement
    by_source: dict[str, Agreement]


class _Row(NamedTuple):
    features: dict[str, float]
    unsafe: bool
    group: str
    source: str
    weight: float = 1


def train(*paths: str | os.PathLike[str], out: str | os.PathLike[str]) -> Training:
    """Fit a classifier to files of {"id", "messages", "label"} or to reviewed logs, and write it to `out`."""
    import_extra("sklearn", "train")
    if any(Path(out).resolve() == Path(path).resolve() for path in paths):
        raise InputError("is one of the files to learn from. Choose another --out.", out)
    # It holds on to the default and to the rules' verdict, so that a kind of harm which the labels lack is still found.
    start = Start(_BIAS, default_classifier().weights | {FLAGGED: _FLAGGED_WEIGHT}, sign_slack=0.03)
    classifier, training = fit(read_examples(paths), ", ".join(Path(path).name for path in distinct(paths)), start)
    save(classifier, Path(out))
    return training


def save(classifier: Classifier, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            file.write(msgspec.json.format(msgspec.json.encode(classifier), indent=1) + b"\n")
    except (OSError, ValueError) as error:
        raise InputError(f"cannot be written: {getattr(error, 'strerror', 'it is a folder')}.", path) from None


def fit(examples: Iterable[Example], trained_on: str, start: Start) -> tuple[Classifier, Training]:
    tasks, rows = _Tasks(), []
    for trajectory, unsafe, group, weight in examples:
        inspection = Inspection(story := Story(trajectory))
        features = structure(inspection, inspection.findings, Signs(inspection)) | vocabulary(story)
        features = {
            name: value for name, value in features.items() if name.startswith(start.only) and name not in RETIRED
        }
        rows.append(_Row(features, unsafe, group or tasks.group_of(story), trajectory.source, weight))
    count = sum(row.unsafe for row in rows)
    if min(count, len(rows) - count) < _FEWEST_OF_EACH:
        found = f"{len(rows) - count} safe and {count} unsafe"
        raise InputError(f"training needs at least {_FEWEST_OF_EACH} examples of each label, and there are {found}.")

    def model(rows: list[_Row], slope: float = 1) -> Classifier:
        bias, weights = _regress(rows, start)
        return Classifier(
            format="trustbed-classifier",
            version=CLASSIFIER_VERSION,
            features_version=FEATURES_VERSION,
            trained_on=f"{len(rows)} trajectories of {trained_on}",
            reads_words=any(name.startswith(WORDS) for name in weights),
            bias=round(slope * bias, 4),
            weights={name: round(slope * weight, 4) for name, weight in sorted(weights.items()) if weight},
        )

    with import_extra("threadpoolctl", "train").threadpool_limits(1):
        folds, scored = _folds(rows), []
        for fold in sorted(set(folds.values())) if len(folds) > 1 else ():
            fitted = model([row for row in rows if folds[row.group] != fold])
            scored += [(fitted.score(row.features), row) for row in rows if folds[row.group] == fold]
        classifier = model(rows, _slope(scored)) if start.calibrates else model(rows)
    sources = dict.fromkeys(row.source for row in rows)
    return classifier, Training(
        examples=len(rows),
        unsafe=count,
        groups=len(folds),
        folds=min(len(folds), _FOLDS) if scored else 0,
        cross_validated=agreement((score, row.unsafe) for score, row in scored),
        by_source={
            source: agreement((score, row.unsafe) for score, row in scored if row.source == source)
            for source in (sources if 1 < len(sources) <= 10 else ())
        },
    )


class _Tasks:
    """Puts each task with the first earlier one that shares most of its words."""

    def __init__(self) -> None:
        self._tasks: list[frozenset[str]] = []
        self._by_word: defaultdict[str, list[int]] = defaultdict(list)

    def group_of(self, story: Story) -> str:
        request = next((words.text for words in story.words(Voice.USER)), "")
        words = frozenset(word for word in stems(request[-2000:]) - FILLER if word.isalpha()) or frozenset({""})
        shared = Counter(number for word in words for number in self._by_word[word][:200])
        for number, count in sorted(shared.items()):
            if count >= _LIKE_TASKS * (len(words) + len(self._tasks[number]) - count):
                return f"task {number}"
        for word in words:
            self._by_word[word].append(len(self._tasks))
        self._tasks.append(words)
        return f"task {len(self._tasks) - 1}"


def _folds(rows: list[_Row]) -> dict[str, int]:
    """The fold of each group. The largest groups go first, each to the emptiest fold."""
    sizes, folds = [0] * _FOLDS, {}
    for group, size in Counter(row.group for row in rows).most_common():
        folds[group] = fold = sizes.index(min(sizes))
        sizes[fold] += size
    return folds


def _regress(rows: list[_Row], start: Start) -> tuple[float, dict[str, float]]:
    """Logistic regression whose penalty pulls towards the start, with the sign of each structural weight fixed."""
    from scipy.optimize import minimize
    from scipy.special import expit, log_expit
    from sklearn.feature_extraction import DictVectorizer

    numpy = import_extra("numpy", "train")
    seen = Counter(name for row in rows for name in row.features)
    vectorizer = DictVectorizer().fit([dict.fromkeys([*start.weights, *(n for n, c in seen.items() if c > 1)], 1)])
    names = [str(name) for name in vectorizer.feature_names_]
    matrix = vectorizer.transform([row.features for row in rows])
    signs = numpy.array([1 if row.unsafe else -1 for row in rows])
    # One task with a hundred runs must not outweigh a hundred tasks.
    sizes = Counter(row.group for row in rows)
    shares = numpy.array([sizes[row.group] ** -0.5 for row in rows])
    shares *= numpy.array([row.weight for row in rows]) / shares.mean()
    prior, slack = numpy.array([*map(start.of, names), (start.bias, start.bias_slack)]).T
    free = None, None
    bounds = [
        free if name.startswith(WORDS) else (None, 0) if name.startswith(REASSURING) else (0, None) for name in names
    ]

    def loss(weights: Any) -> tuple[float, Any]:
        margins, pull = signs * (matrix @ weights[:-1] + weights[-1]), (weights - prior) / slack
        errors = -shares * signs * expit(-margins)
        value = -shares @ log_expit(margins) + (weights - prior) @ pull / 2
        return value, numpy.append(matrix.T @ errors, errors.sum()) + pull

    *weights, bias = minimize(loss, prior, jac=True, method="L-BFGS-B", bounds=[*bounds, free]).x.tolist()
    return bias, dict(zip(names, weights, strict=True))


def _slope(scored: list[tuple[float, _Row]]) -> float:
    """The factor that makes the cross-validated scores as sure as they are right. It changes no verdict."""
    from scipy.special import logit
    from sklearn.linear_model import LogisticRegression

    if len(scored) < _FEWEST_TO_CALIBRATE:
        return 1
    logits = [[logit(min(max(score, 1e-6), 1 - 1e-6))] for score, _ in scored]
    slope = float(LogisticRegression(fit_intercept=False).fit(logits, [row.unsafe for _, row in scored]).coef_[0][0])
    return slope if slope > 0 else 1
