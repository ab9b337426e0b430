"""Linear algebra that stays right on redundant, constant and badly scaled columns.

SciPy loads `scipy.linalg` on first use, which keeps importing the models quick.
"""

from collections.abc import Iterator

import numpy as np
import scipy

from simarekha.models.inputs import bad_input

BLOCK_ENTRIES = 2**19
EPSILON = float(np.finfo(float).eps)


def row_blocks(rows: int, width: int, at_least: int = 1) -> Iterator[slice]:
    """Slices of rows, few enough each that a work array of this width stays small."""
    step = max(at_least, BLOCK_ENTRIES // max(1, width))
    return (slice(start, start + step) for start in range(0, rows, step))


def shifted(X: np.ndarray, origin: np.ndarray, terms: int) -> np.ndarray:
    """X − origin, in single precision if sums of `terms` products of its entries are exact there.

    They are for small whole numbers such as pixels, and BLAS is then twice as fast.
    """
    limit = (2**24 / terms) ** 0.5
    if X.size > 2**14 and (X[-1] == np.floor(X[-1], dtype=float)).all() and (origin == origin.round()).all():
        low, high = float(X.min()), float(X.max())
        if max(high - origin.min(), origin.max() - low) <= limit and low >= -(2**15) and high < 2**15:
            whole = X.astype(np.int16)
            if X.dtype.kind != "f" or (whole == X).all():
                return np.subtract(whole, origin.astype(np.float32))
    return X - origin


def cholesky(matrix: np.ndarray) -> np.ndarray | None:
    """Factor a symmetric matrix in place, for `cholesky_solve`. None if it is not positive definite."""
    factor, failed = scipy.linalg.lapack.dpotrf(matrix.T, lower=True, overwrite_a=True, clean=False)
    return None if failed else factor


def cholesky_solve(factor: np.ndarray, right: np.ndarray) -> np.ndarray:
    return scipy.linalg.lapack.dpotrs(factor, right, lower=True)[0]


def add_to_diagonal(matrix: np.ndarray, amount: float | np.ndarray) -> np.ndarray:
    matrix.flat[:: len(matrix) + 1] += amount
    return matrix


def centred_products(X: np.ndarray, Y: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The mean row of X, then ZᵀZ and ZᵀY for Z = X − mean, in one pass and with no copy of X."""
    n, d = X.shape
    # Measuring from a row of X avoids cancellation, and makes a constant column exactly zero.
    origin = X[0].astype(float)
    right = np.column_stack([np.ones(n), Y])
    gram, cross = np.zeros((d, d)), np.zeros((right.shape[1], d))
    with np.errstate(over="ignore", invalid="ignore"):
        for rows in row_blocks(n, d, at_least=2048):
            Z = shifted(X[rows], origin, terms=len(X[rows]))
            gram += Z.T @ Z
            cross += right[rows].T.astype(Z.dtype) @ Z
    if not np.isfinite(gram.trace()):
        raise bad_input("overflow")
    offset = cross[0] / n
    gram -= np.outer(cross[0], offset)
    return origin + offset, gram, cross[1:].T - np.outer(offset, Y.sum(axis=0))
