"""An interior-point method for the SVM's dual. Its few steps hardly depend on C or on the features' scales."""

from collections.abc import Callable, Iterator

import numpy as np
import scipy

from simarekha.models.algebra import add_to_diagonal, cholesky, cholesky_solve
from simarekha.models.newton import LinearMap
from simarekha.models.quadratic import Problem, settle

SolverMaker = Callable[[np.ndarray], LinearMap | None]
SIDE = np.array([[1.0], [-1.0]])


def solve_from_inside(problem: Problem, tol: float) -> tuple[np.ndarray, bool]:
    """The solution and True; or, if rounding error hides it, the last point on the way and False."""
    K, target, low, high, _ = problem
    a, earlier = (low + high) / 2, None
    for a, resting in central_path(problem):
        if earlier is not None and np.count_nonzero(resting != earlier) <= 1:
            guess = np.where(resting[0], low, np.where(resting[1], high, a))
            solution = settle(problem, guess, target - K @ guess, tol, rounds=3)
            if solution is not None:
                return solution, True
        earlier = resting
    return np.clip(a, low, high), False


def central_path(problem: Problem) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Newton steps on the KKT conditions from inside the bounds, with Mehrotra's predictor and corrector.

    Yields each a, with a mask (2, n) of the entries that are heading for their lower and upper bounds.
    """
    K, target, low, high, total = problem
    n, jitter = len(target), problem.jitter
    times_K, solver_for = _algebra_of(K, jitter)
    a, v, ones = (low + high) / 2, 0.0, np.ones(n)
    # The rows are for the lower and the upper bound: the distance to it, and its Lagrange multiplier.
    slack = np.array([a - low, high - a])
    residual = target - times_K(a)
    force = np.maximum(-SIDE * residual, 0) + 0.1 * np.abs(residual).mean() + 1
    for _ in range(80):
        ratio, gap = force / slack, np.vdot(force, slack)
        solve = solver_for(ratio[0] + ratio[1] + jitter)
        if solve is None or not gap > 1e-20 * np.abs(a).max():
            return
        residual, surplus = target - times_K(a) - v, a.sum() - total
        for_ones = solve(ones)
        weight, aim = for_ones.sum(), np.zeros((2, n))
        for predicting in (True, False):
            for_residual = solve(residual + aim[0] - aim[1])
            v_step = (for_residual.sum() + surplus) / weight
            step = for_residual - v_step * for_ones
            slack_step = SIDE * step
            force_step = aim - force - ratio * slack_step
            slack_rate, force_rate = slack_step / slack, force_step / force
            size = 0.995 / max(0.995, -slack_rate.min(), -force_rate.min())
            if predicting:
                shrink = np.vdot(slack + size * slack_step, force + size * force_step) / gap
                aim = shrink**3 * gap / (2 * n) / slack - slack_rate * force_step
        a, v = a + size * step, v + size * v_step
        slack, force = slack + size * slack_step, force + size * force_step
        yield a, slack_rate < force_rate


def _algebra_of(K: np.ndarray, jitter: np.ndarray) -> tuple[LinearMap, SolverMaker]:
    """Multiplication by K, and a maker of solvers for K + diag(d). Both are far cheaper if K has low rank."""
    pivoted, order, rank, _ = scipy.linalg.lapack.dpstrf(
        K.T, tol=np.sort(jitter)[len(K) // 2] / 10, lower=True
    )

    def dense(diagonal: np.ndarray) -> LinearMap | None:
        factor = cholesky(add_to_diagonal(K.copy(), diagonal))
        return None if factor is None else lambda right: cholesky_solve(factor, right)

    if not 0 < rank < len(K) / 3:
        return K.dot, dense
    G = np.empty((rank, len(K)))  # K = GᵀG
    G[:, order - 1] = np.triu(pivoted[:, :rank].T)

    def woodbury(diagonal: np.ndarray) -> LinearMap | None:
        scaled = G / diagonal
        factor = cholesky(add_to_diagonal(scaled @ G.T, 1.0))
        if factor is None:
            return None
        return lambda right: right / diagonal - cholesky_solve(factor, scaled @ right) @ scaled

    return lambda a: G @ a @ G, woodbury
