"""Boundaries and regions of any shape, traced from what a classifier says on a grid."""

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
from simarekha.figures.style import BLUE, CLASS_COLOURS, GREY, INK, RED

_NOWHERE = Path(np.empty((0, 2)))


class _Grid:
    """`points` has one row (x₁, x₂) for each of `side` × `side` places that span the axes."""

    def __init__(self, axes: Axes, side: int) -> None:
        left, right, bottom, top = box_of(axes)
        self._x1, self._x2 = np.meshgrid(np.linspace(left, right, side), np.linspace(bottom, top, side))
        self.points = np.column_stack([self._x1.ravel(), self._x2.ravel()])

    def _contours(self, heights: ArrayLike) -> ContourGenerator:
        surface = np.asarray(heights, dtype=float).reshape(self._x1.shape)
        return contour_generator(
            self._x1, self._x2, surface, line_type="ChunkCombinedNan", fill_type="ChunkCombinedCode"
        )


class CurvedBoundary(_Grid):
    """The curve score = 0, with its sides tinted, and dashed curves at further `levels` such as ±1.

    Pass `artists` as moving, and call `move(model.decision_function(boundary.points))`.
    """

    def __init__(
        self, axes: Axes, levels: Sequence[float] = (), shaded: bool = True, side: int = 60, **style: Any
    ) -> None:
        super().__init__(axes, side)
        self.levels = levels
        (self.line,) = axes.plot([], [], color=INK, lw=1.8, zorder=3)
        self.line.set(**style)
        self.level_lines = [axes.plot([], [], "--", color=INK, lw=0.9, zorder=3)[0] for _ in levels]
        self.sides = [_patch(axes, facecolor=(colour, SHADE)) for colour in (BLUE, RED)] if shaded else []
        self.artists: list[Artist] = [self.line, *self.level_lines, *self.sides]

    def move(self, scores: ArrayLike) -> None:
        # Contours count a height equal to the level as below it, but a score of 0 predicts +1.
        contours = self._contours(np.negative(scores))
        for level, line in zip((0, *self.levels), (self.line, *self.level_lines), strict=True):
            curve: Any = contours.lines(-level)[0][0]
            line.set_data(np.empty((2, 0)) if curve is None else curve.T)
        for patch, band in zip(self.sides, ((-np.inf, 0), (0, np.inf)), strict=False):
            _fill(patch, contours, *band)


class CurvedRegions(_Grid):
    """Where each of `classes` is predicted, in the colours that `Points` gives them (so +1 before −1).

    Places whose prediction is `tied`, a label that is no class, are grey and hatched.
    Pass `artists` as moving, and call `move(model.predict(regions.points))`.
    """

    def __init__(
        self, axes: Axes, classes: Sequence[Any] = (1, -1), tied: Any = None, side: int = 80
    ) -> None:
        super().__init__(axes, side)
        self.labels = [1, -1] if set(classes) == {1, -1} else list(classes)
        outline = {"edgecolor": INK, "linewidth": 0.8}
        self.artists = [
            _patch(axes, facecolor=(colour, 0.16), **outline)
            for _, colour in zip(self.labels, CLASS_COLOURS, strict=False)
        ]
        if tied is not None:
            self.labels.append(tied)
            self.artists.append(_patch(axes, facecolor=(GREY, 0.25), hatch="//", **outline))

    def move(self, predicted: ArrayLike) -> None:
        for label, patch in zip(self.labels, self.artists, strict=True):
            _fill(patch, self._contours(np.asarray(predicted) == label), 0.5, np.inf)

    def move_to_argmax(self, scores: np.ndarray) -> None:
        """From one column of scores a class. Unlike `move`, it gives smooth edges on a coarse grid."""
        for k, patch in enumerate(self.artists[: scores.shape[1]]):
            lead = scores[:, k] - np.delete(scores, k, axis=1).max(axis=1)
            _fill(patch, self._contours(lead), 0, np.inf)


def _patch(axes: Axes, **style: Any) -> PathPatch:
    patch = PathPatch(_NOWHERE, **{"edgecolor": "none", "zorder": 0, "visible": False} | style)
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
