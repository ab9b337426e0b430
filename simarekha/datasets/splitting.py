"""Divide examples into parts for training, validation and testing."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from simarekha.models.inputs import as_labels, as_numbers, bad_input, require_same_length


class TrainTest(NamedTuple):
    X_train: np.ndarray
    y_train: np.ndarray
    X_test: np.ndarray
    y_test: np.ndarray


def split(
    X: ArrayLike, y: ArrayLike, fractions: Sequence[float] = (0.7, 0.3), seed: int = 0
) -> list[tuple[np.ndarray, np.ndarray]]:
    """One shuffled `(X, y)` pair for each fraction, with the classes in the same proportions in each.

    Equal rows stay in one part, so that no model is tested on a row that it was trained on.
    """
    examples, labels = np.atleast_1d(as_numbers(X, "X")), as_labels(y)
    require_same_length(X=examples, y=labels)
    shares = as_numbers(fractions, "fractions")
    if shares.ndim != 1 or len(shares) < 2 or shares.min() <= 0 or abs(shares.sum() - 1) > 1e-6:
        raise bad_input("fractions", value=fractions)

    random = np.random.RandomState(seed)
    group = _equal_rows(examples)
    _, first_row, size = np.unique(group, return_index=True, return_counts=True)
    part = np.empty(len(size), dtype=int)
    for label in np.unique(labels):
        members = random.permutation(np.flatnonzero(labels[first_row] == label))
        middle = size[members].cumsum() - size[members] / 2
        part[members] = np.searchsorted(shares.cumsum()[:-1] * size[members].sum(), middle, side="right")

    order = random.permutation(len(labels))
    parts = [order[part[group[order]] == index] for index in range(len(shares))]
    if not all(len(rows) for rows in parts):
        raise bad_input("too_few_to_split", value=fractions)
    return [(examples[rows], labels[rows]) for rows in parts]


def _equal_rows(examples: np.ndarray) -> np.ndarray:
    """A number for each row, shared by the rows that equal it."""
    numbers: dict[bytes, int] = {}
    # Adding zero turns −0.0 into 0.0.
    return np.array([numbers.setdefault((row + 0).tobytes(), len(numbers)) for row in examples])
