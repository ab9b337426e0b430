"""An exact solver for: minimise ½aᵀKa − targetᵀa, with low ≤ a ≤ high and Σa fixed.

Once it is known which entries of a rest on a bound, the others follow from linear equations.
`settle` corrects a guess at that; `interior_point` supplies good guesses when K is too ill-conditioned.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import scipy

from simarekha.models.algebra import add_to_diagonal, cholesky, cholesky_solve


class Problem(NamedTuple):
    K: np.ndarray
    target: np.ndarray
    low: np.ndarray
    high: np.ndarray
    total: float


def intercept_range(
    a: np.ndarray, residual: np.ndarray, low: np.ndarray, high: np.ndarray
) -> tuple[float, float]:
    """The KKT conditions ask for an intercept v with least ≤ v ≤ most. So a is optimal when least ≤ most."""
    return residual[a < high].max(initial=-np.inf), residual[a > low].min(initial=np.inf)


def minimise(problem: Problem, start: np.ndarray, tolerance: float) -> np.ndarray | None:
    """The solution, or None if rounding error hides it."""
    jitter = 1e-13 * problem.K.diagonal().max() + 1e-14 / (problem.high[0] - problem.low[0])
    solution = settle(problem, start, np.ones(len(start), dtype=bool), jitter, tolerance, rounds=12)
    if solution is not None:
        return solution
    for guess, free in interior_point(problem, jitter):
        solution = settle(problem, guess, free, jitter, tolerance, rounds=3)
        if solution is not None:
            return solution
    return None


def settle(
    problem: Problem, a: np.ndarray, free: np.ndarray, jitter: float, tolerance: float, rounds: int
) -> np.ndarray | None:
    """Solve for the free entries, fix those that cross a bound, free those that break KKT, and repeat."""
    K, target, low, high, total = problem
    a, changes = a.copy(), len(a) * 0.9
    for _ in range(rounds):
        rows = free.nonzero()[0]
        residual = target - K @ a
        if not len(rows):
            least, most = intercept_range(a, residual, low, high)
            balanced = abs(a.sum() - total) <= 1e-12 * np.abs(a).max()
            return a if balanced and least - most <= tolerance else None
        K_rows = K.take(rows, axis=0)
        factor = cholesky(add_to_diagonal(K_rows.take(rows, axis=1) + jitter * 1e12, jitter))
        if factor is None:
            return None
        for_residual, for_ones = cholesky_solve(factor, np.array([residual[rows], np.ones(len(rows))]).T).T
        v = (for_residual.sum() + a.sum() - total) / for_ones.sum()
        step = for_residual - v * for_ones
        step += (total - a.sum() - step.sum()) / len(rows)
        a[rows] += step
        residual -= step @ K_rows
        residual -= residual[rows].mean()
        if np.abs(residual[rows]).max() > max(tolerance, 1e-3):
            return None
        crossed = (a < low) | (a > high)
        pulled = ((residual > tolerance / 2) & (a < high)) | ((residual < -tolerance / 2) & (a > low))
        count = np.count_nonzero(crossed | pulled)
        if not count:
            return a
        if count > changes:
            return None
        changes = count + 2
        a, free = np.minimum(np.maximum(a, low), high), (free | pulled) & ~crossed
    return None


def interior_point(problem: Problem, jitter: float) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Newton steps on the KKT conditions from inside the bounds (Mehrotra's predictor and corrector).

    Yields ever better guesses at a, each with a mask of its entries that are off their bounds.
    """
    K, target, low, high, total = problem
    n = len(target)
    times_K, solver_for = _algebra_of(K, jitter)
    side, ones = np.array([[1.0], [-1.0]]), np.ones(n)
    a, v = (low + high) / 2, 0.0
    # Rows are the lower and the upper bound: the distance to each, and its Lagrange multiplier.
    slack = np.array([a - low, high - a])
    residual = target - times_K(a)
    force = np.maximum(-side * residual, 0) + 0.1 * np.abs(residual).mean() + 1
    earlier = None
    for _ in range(80):
        ratio, gap = force / slack, np.vdot(force, slack)
        solve = solver_for(ratio[0] + ratio[1] + jitter)
        if solve is None or gap < 1e-30 * (high[0] - low[0]):
            return
        residual, surplus = target - times_K(a) - v, a.sum() - total
        for_ones = solve(ones)
        weight = for_ones.sum()
        aim = np.zeros((2, n))
        for predicting in (True, False):
            for_residual = solve(residual + aim[0] - aim[1])
            v_step = (for_residual.sum() + surplus) / weight
            step = for_residual - v_step * for_ones
            slack_step = side * step
            force_step = aim - force - ratio * slack_step
            slack_rate, force_rate = slack_step / slack, force_step / force
            size = 0.995 / max(0.995, -slack_rate.min(), -force_rate.min())
            if predicting:
                shrink = np.vdot(slack + size * slack_step, force + size * force_step) / gap
                aim = shrink**3 * gap / (2 * n) / slack - slack_rate * force_step
        a, v = a + size * step, v + size * v_step
        slack, force = slack + size * slack_step, force + size * force_step
        resting = slack_rate < force_rate
        if earlier is not None and np.count_nonzero(resting != earlier) <= 1:
            yield np.where(resting[0], low, np.where(resting[1], high, a)), ~(resting[0] | resting[1])
        earlier = resting


Solver = Callable[[np.ndarray], np.ndarray]


def _algebra_of(K: np.ndarray, jitter: float) -> tuple[Solver, Callable[[np.ndarray], Solver | None]]:
    """Multiplication by K, and a maker of solvers for K + diag(d). Both are far cheaper when K has low rank."""
    factor, order, rank, _ = scipy.linalg.lapack.dpstrf(K.T, tol=jitter / 100, lower=True)

    def dense(diagonal: np.ndarray) -> Solver | None:
        factor = cholesky(add_to_diagonal(K.copy(), diagonal))
        return None if factor is None else lambda right: cholesky_solve(factor, right)

    if not 0 < rank < len(K) / 3:
        return K.dot, dense
    G = np.empty((rank, len(K)))
    G[:, order - 1] = np.triu(factor[:, :rank].T)

    def woodbury(diagonal: np.ndarray) -> Solver | None:
        scaled = G / diagonal
        factor = cholesky(add_to_diagonal(scaled @ G.T, 1.0))
        return (
            None
            if factor is None
            else lambda right: right / diagonal - cholesky_solve(factor, scaled @ right) @ scaled
        )

    return lambda a: G @ a @ G, woodbury
