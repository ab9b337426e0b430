"""A boundary of any shape, traced from what a classifier says on a grid."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from contourpy import ContourGenerator, contour_generator
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from numpy.typing import ArrayLike

from simarekha.figures.plane import SHADE, box_of
from simarekha.figures.style import BLUE, INK, RED

_NOWHERE = Path(np.empty((0, 2)))


class CurvedBoundary:
    """The curve score = 0, with its sides tinted, and dashed curves at further `levels` such as ±1.

    `points` has one row (x₁, x₂) for each of `side` × `side` places that span the axes.
    Pass `artists` as moving, and call `move(model.decision_function(boundary.points))`.
    """

    def __init__(
        self, axes: Axes, levels: Sequence[float] = (), shaded: bool = True, side: int = 60, **style: Any
    ) -> None:
        left, right, bottom, top = box_of(axes)
        self._x1, self._x2 = np.meshgrid(np.linspace(left, right, side), np.linspace(bottom, top, side))
        self.points = np.column_stack([self._x1.ravel(), self._x2.ravel()])
        self.levels = levels
        (self.line,) = axes.plot([], [], color=INK, lw=1.8, zorder=3)
        self.line.set(**style)
        self.level_lines = [axes.plot([], [], "--", color=INK, lw=0.9, zorder=3)[0] for _ in levels]
        self.sides = [_side(axes, colour) for colour in (BLUE, RED)] if shaded else []
        self.artists: list[Artist] = [self.line, *self.level_lines, *self.sides]

    def move(self, scores: ArrayLike) -> None:
        # Contours count a height equal to the level as below it, but a score of 0 predicts +1.
        surface = -np.asarray(scores, dtype=float).reshape(self._x1.shape)
        contours = contour_generator(
            self._x1, self._x2, surface, line_type="ChunkCombinedNan", fill_type="ChunkCombinedCode"
        )
        for level, line in zip((0, *self.levels), (self.line, *self.level_lines), strict=True):
            curve: Any = contours.lines(-level)[0][0]
            line.set_data(np.empty((2, 0)) if curve is None else curve.T)
        for patch, band in zip(self.sides, ((-np.inf, 0), (0, np.inf)), strict=False):
            _fill(patch, contours, *band)


def _side(axes: Axes, colour: str) -> PathPatch:
    patch = PathPatch(_NOWHERE, facecolor=(colour, SHADE), edgecolor="none", zorder=0, visible=False)
    axes.add_artist(patch)
    return patch


def _fill(patch: PathPatch, contours: ContourGenerator, low: float, high: float) -> None:
    filled: Any = contours.filled(low, high)
    (vertices,), (codes,) = filled
    patch.set_visible(vertices is not None)
    if vertices is not None:
        patch.set_path(_corners_only(vertices, codes))


def _corners_only(vertices: np.ndarray, codes: np.ndarray) -> Path:
    """Drops the vertices along straight stretches, which matplotlib would write out for a filled shape."""
    step = np.diff(vertices, axis=0)
    turn = step[:-1, 0] * step[1:, 1] - step[:-1, 1] * step[1:, 0]
    ahead = (step[:-1] * step[1:]).sum(axis=1)
    kept = codes != Path.LINETO
    kept[1:-1] |= np.abs(turn) >= 1e-6 * ahead
    return Path(vertices[kept], codes[kept])
