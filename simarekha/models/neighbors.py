"""k nearest neighbours: no fitting, only a vote among the closest training points."""

from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import ArrayLike

from simarekha.models.algebra import row_blocks
from simarekha.models.base import Classifier
from simarekha.models.inputs import bad_input, require_count
from simarekha.models.kernels import squared_distances


def nearest_rows(X: np.ndarray, X_train: np.ndarray, k: int) -> np.ndarray:
    """For each row of X, the indices of its k nearest rows of X_train. Earlier rows win ties."""
    distances = squared_distances(X, X_train)
    radius = np.partition(distances, k - 1, axis=1)[:, k - 1, None]
    chosen = distances <= radius
    surplus = chosen.sum(axis=1) - k
    for row in np.flatnonzero(surplus):
        on_the_edge = np.flatnonzero(distances[row] == radius[row])
        chosen[row, on_the_edge[-surplus[row] :]] = False
    return np.flatnonzero(chosen).reshape(len(X), k) % len(X_train)


@dataclass(eq=False)
class NearestNeighborsClassifier(Classifier):
    """Gives each point the commonest label among its `k` nearest training points, by Euclidean distance.

    The score of a class is its share of the votes; with two classes, the mean of the neighbours' ±1 labels.
    """

    k: int = 5

    def votes(self, X: ArrayLike) -> np.ndarray:
        """How many of the k neighbours belong to each class: (n, K)."""
        return self._votes(self._checked(X))

    def predict_proba(self, X: ArrayLike) -> np.ndarray:
        """Each class's share of the k neighbours: (n, K)."""
        return self.votes(X) / self._k

    def neighbors(self, X: ArrayLike) -> np.ndarray:
        """The indices (n, k) of the nearest training rows, in the order of the training data."""
        return self._neighbors(self._checked(X))

    def _fit(self, X: np.ndarray, codes: np.ndarray) -> None:
        require_count("k", self.k)
        if self.k > len(X):
            raise bad_input("too_many_neighbors", k=self.k, rows=len(X))
        self.X_fit_, self._codes, self._k = X.copy(), codes, self.k
        # Among many points in few dimensions, a tree spares most of the distances.
        self._tree = scipy.spatial.KDTree(self.X_fit_) if len(X) > 1000 and X.shape[1] <= 8 else None

    def _neighbors(self, X: np.ndarray) -> np.ndarray:
        if self._tree is None:
            return self._by_all_distances(X)
        distances, rows = self._tree.query(X, self._k + 1)
        nearest = np.sort(rows[:, :-1], axis=1)
        tied = distances[:, -1] == distances[:, -2]
        if tied.any():
            nearest[tied] = self._by_all_distances(X[tied])
        return nearest

    def _by_all_distances(self, X: np.ndarray) -> np.ndarray:
        rows, width = self.X_fit_.shape
        blocks = row_blocks(len(X), 4 * rows, at_least=min(width, 2**23 // rows + 1))
        return np.concatenate([nearest_rows(X[block], self.X_fit_, self._k) for block in blocks])

    def _votes(self, X: np.ndarray) -> np.ndarray:
        classes = len(self.classes_)
        cells = self._codes[self._neighbors(X)] + classes * np.arange(len(X))[:, None]
        return np.bincount(cells.ravel(), minlength=len(X) * classes).reshape(len(X), classes)

    def _scores(self, X: np.ndarray) -> np.ndarray:
        votes = self._votes(X)
        return (np.diff(votes) if len(self.classes_) == 2 else votes) / self._k
