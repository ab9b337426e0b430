"""Points in the plane. Only the seed and the counts set the noise, so a slider moves a cloud whole."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from simarekha.models.inputs import as_numbers, bad_input, require_count, require_positive

Labelled = tuple[np.ndarray, np.ndarray]
Count = int | Sequence[int]


def two_clouds(
    centres: ArrayLike = ((2.0, 2.0), (-0.5, -0.5)), spread: float = 0.9, count: Count = 60, seed: int = 42
) -> Labelled:
    """Class +1, then class −1; by default the data of the chapter's §6. `count` can be a pair."""
    return _clouds(centres, (1, -1), spread, count, seed)


def overlapping_clouds(
    centres: ArrayLike = ((1.0, 1.0), (0.0, 0.0)), spread: float = 1.0, count: Count = 100, seed: int = 42
) -> Labelled:
    """Class +1, then class −1; by default the data of the chapter's Problem 8."""
    return two_clouds(centres, spread, count, seed)


def three_clouds(
    centres: ArrayLike = ((0.0, 2.0), (-2.0, -1.0), (2.0, -1.0)),
    spread: float = 0.7,
    count: Count = 50,
    seed: int = 42,
) -> Labelled:
    """Classes 1, 2 and 3, in that order."""
    return _clouds(centres, (1, 2, 3), spread, count, seed)


def xor_clouds(spread: float = 0.35, count: Count = 30, seed: int = 42) -> Labelled:
    """`count` points about each corner: +1 at (1, 1) and (−1, −1), then −1 at (1, −1) and (−1, 1)."""
    return _clouds(((1, 1), (-1, -1), (1, -1), (-1, 1)), (1, 1, -1, -1), spread, count, seed)


def rings(radii: ArrayLike = (1.0, 2.2), spread: float = 0.2, count: Count = 60, seed: int = 42) -> Labelled:
    """Two rings about the origin: +1 at the first radius, then −1 at the second."""
    require_positive("spread", spread, or_zero=True)
    ring = _members(count, 2)
    random = np.random.RandomState(seed)
    angle = random.uniform(0, 2 * np.pi, len(ring))
    radius = _shaped(radii, "radii", (2,))[ring] + spread * random.randn(len(ring))
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)]), np.array([1, -1])[ring]


def _clouds(centres: ArrayLike, labels: Sequence[int], spread: float, count: Count, seed: int) -> Labelled:
    require_positive("spread", spread, or_zero=True)
    cloud = _members(count, len(labels))
    # The legacy generator is the chapter's, and NumPy keeps its stream fixed.
    noise = np.random.RandomState(seed).randn(len(cloud), 2)
    return noise * spread + _shaped(centres, "centres", (len(labels), 2))[cloud], np.array(labels)[cloud]


def _members(count: Count, groups: int) -> np.ndarray:
    """The index of each point's group."""
    counts = _shaped(np.full(groups, count) if np.ndim(count) == 0 else count, "count", (groups,))
    for size in counts.tolist():
        require_count("count", size)
    return np.repeat(np.arange(groups), counts)


def _shaped(values: ArrayLike, name: str, shape: tuple[int, ...]) -> np.ndarray:
    array = as_numbers(values, name)
    if array.shape != shape:
        raise bad_input("shape", name=name, wanted=shape, shape=array.shape)
    return array
