"""Ways to judge a classifier: confusion counts, their rates, and the ROC curve."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from simarekha.models.inputs import as_labels, as_numbers, bad_input, require_same_length


class Counts(NamedTuple):
    """The four cells of a two-class confusion matrix. A rate with nothing to count over is NaN."""

    tp: int
    fn: int
    fp: int
    tn: int

    @property
    def error_rate(self) -> float:
        return _ratio(self.fn + self.fp, sum(self))

    @property
    def tpr(self) -> float:
        return _ratio(self.tp, self.tp + self.fn)

    @property
    def fpr(self) -> float:
        return _ratio(self.fp, self.fp + self.tn)

    @property
    def precision(self) -> float:
        return _ratio(self.tp, self.tp + self.fp)

    @property
    def baseline_error(self) -> float:
        """The error rate of always answering with the larger class."""
        return _ratio(min(self.tp + self.fn, self.fp + self.tn), sum(self))


def confusion_counts(y: ArrayLike, predicted: ArrayLike, positive: object = 1) -> Counts:
    """TP, FN, FP and TN, with the label `positive` against all others."""
    truth, answers = _paired_labels(y, predicted)
    return _count(_is_positive(truth, positive, np.union1d(truth, answers)), answers == positive)


def counts_at(y: ArrayLike, scores: ArrayLike, threshold: float = 0.0, positive: object = 1) -> Counts:
    """The counts of the rule that answers "positive" when score ≥ threshold."""
    if math.isnan(threshold):
        raise bad_input("not_numbers", name="threshold")
    actual, values = _paired_scores(y, scores, positive)
    return _count(actual, values >= threshold)


def confusion_matrix(y: ArrayLike, predicted: ArrayLike, labels: ArrayLike | None = None) -> np.ndarray:
    """Counts (K, K): rows are true labels and columns predicted ones, sorted or in the order of `labels`."""
    truth, answers = _paired_labels(y, predicted)
    order = np.union1d(truth, answers) if labels is None else as_labels(labels, "labels")
    return (truth[:, None] == order).T.astype(int) @ (answers[:, None] == order)


def error_rate(y: ArrayLike, predicted: ArrayLike) -> float:
    """The fraction of predictions that are wrong."""
    truth, answers = _paired_labels(y, predicted)
    return float(np.mean(truth != answers))


def roc_curve(
    y: ArrayLike, scores: ArrayLike, positive: object = 1
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """(fpr, tpr, thresholds), as the threshold falls from +∞ through every distinct score."""
    actual, values = _paired_scores(y, scores, positive)
    if actual.all() or not actual.any():
        raise bad_input("roc_one_class")
    thresholds, rank = np.unique(values, return_inverse=True)

    def share_at_or_above(group: np.ndarray) -> np.ndarray:
        per_score = np.bincount(rank[group], minlength=len(thresholds))
        return np.append(0, per_score[::-1].cumsum()) / group.sum()

    return share_at_or_above(~actual), share_at_or_above(actual), np.append(np.inf, thresholds[::-1])


def auc(fpr: ArrayLike, tpr: ArrayLike) -> float:
    """The area under a curve such as `roc_curve`'s, by trapezoids."""
    across, up = _vector(fpr, "fpr"), _vector(tpr, "tpr")
    require_same_length(fpr=across, tpr=up)
    steps = np.diff(across)
    in_unit_square = all(((rate >= 0) & (rate <= 1)).all() for rate in (across, up))
    if len(across) < 2 or not in_unit_square or steps.min() < 0 < steps.max():
        raise bad_input("not_curve")
    return abs(float(np.trapezoid(up, across)))


def _ratio(part: int, whole: int) -> float:
    return part / whole if whole else math.nan


def _count(actual: np.ndarray, called: np.ndarray) -> Counts:
    tn, fp, fn, tp = np.bincount(2 * actual + called, minlength=4).tolist()
    return Counts(tp, fn, fp, tn)


def _is_positive(truth: np.ndarray, positive: object, seen: np.ndarray) -> np.ndarray:
    if len(seen) > 1 and positive not in seen.tolist():
        raise bad_input("no_positive", positive=positive, labels=seen[:10].tolist())
    return truth == positive


def _vector(values: ArrayLike, name: str) -> np.ndarray:
    return as_labels(as_numbers(values, name), name).astype(float)


def _paired_scores(y: ArrayLike, scores: ArrayLike, positive: object) -> tuple[np.ndarray, np.ndarray]:
    truth, values = as_labels(y), _vector(scores, "scores")
    require_same_length(y=truth, scores=values)
    return _is_positive(truth, positive, np.unique(truth)), values


def _paired_labels(y: ArrayLike, predicted: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    truth, answers = as_labels(y), as_labels(predicted, "predicted")
    require_same_length(y=truth, predicted=answers)
    if (truth.dtype.kind in "US") != (answers.dtype.kind in "US"):
        raise bad_input("mixed_labels", name="y, predicted")
    if _has_fractions(answers) and not _has_fractions(truth):
        raise bad_input("scores_for_labels")
    return truth, answers


def _has_fractions(labels: np.ndarray) -> bool:
    return labels.dtype.kind == "f" and bool((labels != labels.round()).any())
