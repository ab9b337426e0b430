"""Newton's method, damped so that every step goes downhill."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np
import scipy

from simarekha.models.algebra import add_to_diagonal, cholesky, cholesky_solve

LinearMap = Callable[[np.ndarray], np.ndarray]


class Objective(Protocol):
    def loss(self, theta: np.ndarray) -> float: ...

    def gradient_and_step(self, theta: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The gradient g and the Newton step −H⁻¹g."""


class Descent(NamedTuple):
    theta: np.ndarray
    last_step: np.ndarray
    steps: int
    converged: bool


def damped_newton(objective: Objective, theta: np.ndarray, tolerance: float, max_steps: int) -> Descent:
    """Take Newton steps from theta, halving each one until it lowers the loss enough."""
    loss = objective.loss(theta)
    for count in range(1, max_steps + 1):
        gradient, step = objective.gradient_and_step(theta)
        promised = -np.vdot(gradient, step)  # the fall in loss if the slope held for the whole step
        if promised <= tolerance:
            last = theta + step if objective.loss(theta + step) <= loss + tolerance else theta
            return Descent(last, step, count, converged=True)
        size = 1.0
        while not (new_loss := objective.loss(theta + size * step)) <= loss - 0.01 * size * promised:
            size /= 2
            if size < 1e-12:
                return Descent(theta, step, count, converged=False)
        theta, loss = theta + size * step, new_loss
    return Descent(theta, step, max_steps, converged=False)


def inverse_of(hessian: np.ndarray) -> LinearMap:
    """Multiplication by H⁻¹. A singular H gets the least addition to its diagonal that lets it be factored."""
    for share in 10.0 ** np.arange(-15, 1, 3):
        factor = cholesky(add_to_diagonal(hessian.copy(), share * (hessian.diagonal() + 1e-100)))
        if factor is not None:
            return lambda right: cholesky_solve(factor, right)
    raise np.linalg.LinAlgError("the Hessian is not positive semi-definite")


def conjugate_gradients(
    times: LinearMap, roughly_divide: LinearMap, right: np.ndarray, accuracy: float
) -> np.ndarray:
    """Solve Hx = right from products with H alone, until the residual is `accuracy` of what it was."""
    shape, size = right.shape, right.size

    def flattened(apply: LinearMap) -> "scipy.sparse.linalg.LinearOperator":
        return scipy.sparse.linalg.LinearOperator(
            (size, size), lambda x: apply(x.reshape(shape)).ravel(), dtype=float
        )

    solution, _ = scipy.sparse.linalg.cg(
        flattened(times), right.ravel(), rtol=accuracy, maxiter=250, M=flattened(roughly_divide)
    )
    return solution.reshape(shape)
