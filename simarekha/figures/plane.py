"""Points, boundaries and regions in the plane of two features."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from numpy.typing import ArrayLike

from simarekha.figures.geometry import Box, argmax_regions, corners, keep_positive_side, line_across
from simarekha.figures.style import BLUE, CLASS_COLOURS, CLASS_MARKERS, INK, RED, panel

SHADE = 0.1


def plane(title: str, box: Box, **settings: Any) -> Axes:
    defaults: dict[str, Any] = {"xlabel": "x₁", "ylabel": "x₂", "aspect": "equal"}
    return panel(title, xlim=box[:2], ylim=box[2:], **defaults | settings)


def box_of(axes: Axes) -> Box:
    return (*axes.get_xlim(), *axes.get_ylim())


def signed(number: float, spec: str = ".2f") -> str:
    """A number for a readout: a true minus sign, and never −0.00."""
    return format(number, f"z{spec}" if spec[0] != "+" else f"+z{spec[1:]}").replace("-", "−")


class Points:
    """Each class with its own colour and marker: +1 as blue discs and −1 as red squares."""

    def __init__(self, axes: Axes, X: np.ndarray, y: np.ndarray, size: float = 4) -> None:
        binary = set(np.unique(y)) <= {-1, 1}
        self.classes = [1, -1] if binary else list(np.unique(y))
        names = ["+1", "−1"] if binary else [str(label) for label in self.classes]
        self.artists: list[Line2D] = [
            axes.plot([], [], marker, color=colour, ms=size, mew=0, alpha=0.8, label=name)[0]
            for name, colour, marker in zip(names, CLASS_COLOURS, CLASS_MARKERS, strict=False)
        ]
        self.move(X, y)

    def move(self, X: np.ndarray, y: np.ndarray) -> None:
        for label, dots in zip(self.classes, self.artists, strict=True):
            dots.set_data(X[y == label].T)


class Boundary:
    """The line xᵀβ + v = 0, with its two sides tinted unless `shaded` is false."""

    def __init__(self, axes: Axes, shaded: bool = True, **style: Any) -> None:
        self.box = box_of(axes)
        (self.line,) = axes.plot([], [], color=INK, lw=1.8, zorder=3)
        self.line.set(**style)
        self.sides = [_region(axes, colour) for colour in (BLUE, RED)] if shaded else []
        self.artists: list[Artist] = [self.line, *self.sides]

    def move(self, beta: ArrayLike, v: ArrayLike) -> None:
        beta, offset = np.ravel(beta), np.asarray(v).item()
        self.line.set_data(line_across(beta, offset, self.box))
        for sign, side in zip((1, -1), self.sides, strict=False):
            _reshape(side, keep_positive_side(corners(self.box), sign * beta, sign * offset))


class Regions:
    """The exact polygons into which argmax of affine scores cuts the plane."""

    def __init__(self, axes: Axes, count: int) -> None:
        self.box = box_of(axes)
        self.artists: Sequence[Polygon] = [_region(axes, colour, 0.16) for colour in CLASS_COLOURS[:count]]
        for region in self.artists:
            region.set(edgecolor=INK, linewidth=1.2)

    def move(self, coef: np.ndarray, intercept: np.ndarray) -> None:
        for patch, polygon in zip(self.artists, argmax_regions(coef, intercept, self.box), strict=True):
            _reshape(patch, polygon)


def rings(axes: Axes, label: str = "", size: float = 9) -> Line2D:
    """Empty circles to lay over chosen points, such as the mistakes."""
    return axes.plot([], [], "o", ms=size, mfc="none", mec=INK, mew=1, label=label, zorder=4)[0]


def _region(axes: Axes, colour: str, shade: float = SHADE) -> Polygon:
    patch = Polygon(corners(box_of(axes)), facecolor=(colour, shade), edgecolor="none", zorder=0)
    axes.add_patch(patch)
    return patch


def _reshape(patch: Polygon, polygon: np.ndarray) -> None:
    patch.set_visible(len(polygon) > 2)
    if len(polygon) > 2:
        patch.set_xy(polygon)
