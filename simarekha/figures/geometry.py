"""Exact shapes for linear boundaries. A box is (left, right, bottom, top)."""

import numpy as np
from numpy.typing import ArrayLike

Box = tuple[float, float, float, float]


def corners(box: Box) -> np.ndarray:
    left, right, bottom, top = box
    return np.array([[left, bottom], [right, bottom], [right, top], [left, top]], dtype=float)


def box_around(X: np.ndarray, margin: float = 0.08) -> Box:
    low, high = X.min(axis=0), X.max(axis=0)
    room = np.where(high > low, margin * (high - low), 1.0)
    return low[0] - room[0], high[0] + room[0], low[1] - room[1], high[1] + room[1]


def keep_positive_side(polygon: np.ndarray, beta: ArrayLike, v: float) -> np.ndarray:
    """The part of a convex polygon where xᵀβ + v ≥ 0."""
    scores = polygon @ np.ravel(beta) + v
    kept = []
    for here in range(len(polygon)):
        before = here - 1
        if (scores[before] < 0) != (scores[here] < 0):
            share = scores[before] / (scores[before] - scores[here])
            kept.append(polygon[before] + share * (polygon[here] - polygon[before]))
        if scores[here] >= 0:
            kept.append(polygon[here])
    return np.array(kept).reshape(-1, 2)


def argmax_regions(coef: np.ndarray, intercept: np.ndarray, box: Box) -> list[np.ndarray]:
    """For each class, the polygon in which its score is the largest. It is empty if the class never wins."""
    regions = []
    for k in range(len(coef)):
        region = corners(box)
        for j in range(len(coef)):
            region = keep_positive_side(region, coef[k] - coef[j], intercept[k] - intercept[j])
        regions.append(region)
    return regions


def line_across(beta: ArrayLike, v: float, box: Box) -> np.ndarray:
    """The xs and ys of a piece of the line xᵀβ + v = 0 that spans the box; none if β is zero."""
    beta, points = np.ravel(beta).astype(float), corners(box)
    length = np.linalg.norm(beta)
    if length < 1e-12:
        return np.empty((2, 0))
    centre, reach = points.mean(axis=0), np.linalg.norm(points[2] - points[0])
    foot = centre - (centre @ beta + v) / length**2 * beta
    along = np.array([-beta[1], beta[0]]) / length * reach
    return np.column_stack([foot - along, foot + along])
