"""The dual problem of a two-class support vector machine."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from simarekha.models.quadratic import Problem, intercept_range, minimise

KernelRows = Callable[[np.ndarray], np.ndarray]
NEWCOMERS = 100  # from each side, in each round
MOST_FREE = 1000


class Dual(NamedTuple):
    alpha: np.ndarray
    v: float
    converged: bool


def solve_dual(
    kernel_rows: KernelRows, y: np.ndarray, C: float, tol: float = 1e-5, max_iter: int = 1000
) -> Dual:
    """Maximise Σαᵢ − ½ΣΣ αᵢαⱼyᵢyⱼk(xᵢ, xⱼ), with 0 ≤ αᵢ ≤ C and Σαᵢyᵢ = 0, for labels y of ±1.

    Each round solves exactly for the points that break the KKT conditions most, and holds the rest still.
    `kernel_rows(rows)` gives those rows of the kernel matrix.
    """
    a = np.zeros(len(y))  # aᵢ = αᵢyᵢ
    low, high = np.minimum(0, C * y), np.maximum(0, C * y)
    residual = y.astype(float)  # yᵢ − Σⱼ aⱼk(xⱼ, xᵢ): the v that would put point i on its margin
    for _ in range(max_iter):
        rows = working_set(a, residual, low, high)
        K_rows = kernel_rows(rows)
        K = K_rows.take(rows, axis=1)
        part = Problem(K, residual[rows] + K @ a[rows], low[rows], high[rows], a[rows].sum())
        better = minimise(part, a[rows], tol)
        if better is not None:
            residual -= (better - a[rows]) @ K_rows
            a[rows] = better
        least_v, most_v = intercept_range(a, residual, low, high)
        if least_v - most_v <= tol or better is None:
            break
    return Dual(np.abs(a), (least_v + most_v) / 2, converged=bool(least_v - most_v <= tol))


def working_set(a: np.ndarray, residual: np.ndarray, low: np.ndarray, high: np.ndarray) -> np.ndarray:
    """The points on their margins, and those that most want their a to rise or to fall."""
    if len(a) <= 2.5 * NEWCOMERS:
        return np.arange(len(a))
    order = np.argsort(residual)
    at_low, at_high = (a == low)[order], (a == high)[order]
    free = order[~(at_low | at_high)]
    if len(free) > MOST_FREE:
        free = np.append(free[: MOST_FREE // 2], free[-MOST_FREE // 2 :])
    return np.sort(np.concatenate([free, order[at_low][-NEWCOMERS:], order[at_high][:NEWCOMERS]]))
