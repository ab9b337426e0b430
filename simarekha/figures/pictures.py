"""Galleries of square images, and the confusion matrix as a picture."""

from collections.abc import Sequence
from math import isqrt

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.patches import Rectangle
from numpy.typing import ArrayLike

from simarekha.figures import LiveFigure, panel
from simarekha.figures.style import BLUE, INK, RED, WIDEST_INCHES
from simarekha.language import text

PAPER_TO_INK = colormaps["gray_r"]
# It runs from light to dark, so a weight's sign can be read without colour.
AGAINST_TO_FOR = colormaps["cividis_r"]
WRONG_TO_RIGHT = LinearSegmentedColormap.from_list("counts", [RED, "white", BLUE], N=257)
TALLEST_INCHES = 2.9
TITLE_INCHES, CAPTION_INCHES = 0.35, 0.24


def as_squares(rows: ArrayLike) -> np.ndarray:
    """Images (n, side, side), from rows of side² pixels or from images."""
    table = np.asarray(rows, dtype=float)
    side = isqrt(int(np.prod(table.shape[1:])))
    return table.reshape(len(table), side, side)


class Gallery:
    """A grid of images with a caption under each. They are one bitmap, which keeps a frame small and quick.

    Values run from 0 (paper) to 1 (ink); with `signed`, from −1 (yellow) through grey to +1 (dark blue).
    """

    def __init__(
        self, title: str, side: int, columns: int, rows: int = 1, *, signed: bool = False, width: float = 3.5
    ) -> None:
        self.side, self.columns, self.signed = side, columns, signed
        inches = min((width - 0.1) / columns, TALLEST_INCHES / rows)
        gap = max(1, side // 8)
        self.across = side + gap
        self.down = side + max(gap, round(CAPTION_INCHES / inches * self.across))
        self.shape = (rows * self.down, columns * self.across - gap)
        height = TITLE_INCHES + 0.15 * title.count("\n") + inches * self.shape[0] / self.across
        self.axes: Axes = panel(title, size=(width, height))
        self.axes.set_axis_off()
        self.image = self.axes.imshow(
            np.zeros((*self.shape, 4), np.uint8),
            interpolation="none",
            extent=(0, self.shape[1], self.shape[0], 0),
        )
        corners = [self.corner(index) for index in range(rows * columns)]
        self.frames = [
            self.axes.add_patch(Rectangle(corner, side, side, fill=False, ec="0.7", lw=2, clip_on=False))
            for corner in corners
        ]
        self.image.set_zorder(2)
        self.captions = [
            self.axes.annotate(
                "", (x + side / 2, y + side), (0, -3), textcoords="offset points", ha="center", va="top"
            )
            for x, y in corners
        ]
        for caption in self.captions:
            caption.set_in_layout(False)
        self.artists = [self.image, *self.captions]

    def corner(self, index: int) -> tuple[int, int]:
        """The top left of an image, in the axes' coordinates, which count pixels."""
        return index % self.columns * self.across, index // self.columns * self.down

    def move(self, images: ArrayLike, captions: Sequence[object] = ()) -> None:
        """Places beyond the last image stay empty; images beyond the last place are left out."""
        squares = as_squares(images)[: len(self.captions)]
        shades = (np.clip(squares, -1, 1) + 1) / 2 if self.signed else np.clip(squares, 0, 1)
        # Few shades make a small PNG.
        tiles = (AGAINST_TO_FOR if self.signed else PAPER_TO_INK)(np.round(shades * 16) / 16, bytes=True)
        sheet = np.zeros((*self.shape, 4), np.uint8)
        for index, tile in enumerate(tiles):
            x, y = self.corner(index)
            sheet[y : y + self.side, x : x + self.side] = tile
        self.image.set_data(sheet)
        for index, caption in enumerate(self.captions):
            caption.set_text(str(captions[index]) if index < min(len(captions), len(tiles)) else "")


def gallery(
    title: str, images: ArrayLike, captions: Sequence[object], columns: int = 10, *, signed: bool = False
) -> LiveFigure:
    """A gallery that stands still. Its darkest pixel sets the scale, and its title is its alt text."""
    squares = as_squares(images)
    rows = max(1, -(-len(squares) // columns))
    width = min(WIDEST_INCHES, max(3.5, 1.1 * columns))
    grid = Gallery(title, squares.shape[1], columns, rows, signed=signed, width=width)
    grid.move(squares / (np.abs(squares).max(initial=0) or 1), captions)
    for unused in grid.frames[len(squares) :]:
        unused.remove()
    return LiveFigure(title, [grid.axes])


def mistake_captions(truth: np.ndarray, predicted: np.ndarray) -> list[str]:
    return [f"{actual} → {called}" for actual, called in zip(truth, predicted, strict=True)]


class ConfusionPicture:
    """Counts by true class (rows) and prediction (columns). The commoner a mistake, the darker its cell."""

    def __init__(self, title: str, labels: Sequence[object]) -> None:
        size, names = len(labels), [str(label) for label in labels]
        self.axes: Axes = panel(
            title,
            size=(3.5, 3.5 if size > 5 else 2.8),
            xlabel=text("pictures.predicted"),
            ylabel=text("pictures.truth"),
        )
        self.image = self.axes.imshow(np.zeros((size, size, 4)), interpolation="none", aspect="auto")
        self.axes.set_xticks(range(size), names)
        self.axes.set_yticks(range(size), names)
        self.axes.tick_params(length=0)
        self.axes.spines[:].set_visible(False)
        style = {"ha": "center", "va": "center", "color": INK, "fontsize": 7.5 if size > 5 else 12}
        self.numbers = [self.axes.text(column, row, "", **style) for row, column in np.ndindex(size, size)]  # type: ignore[arg-type]
        self.artists = [self.image, *self.numbers]

    def move(self, counts: np.ndarray) -> None:
        wrong = counts - np.diag(np.diag(counts))
        shades = -0.75 * wrong / max(wrong.max(), 1) + 0.3 * np.eye(len(counts))
        self.image.set_data(WRONG_TO_RIGHT((shades + 1) / 2, bytes=True))
        for number, count in zip(self.numbers, counts.flat, strict=True):
            number.set_text(str(count) if count or len(counts) <= 5 else "")


def confusion_picture(title: str, counts: np.ndarray, labels: Sequence[object] | None = None) -> LiveFigure:
    """A confusion matrix that stands still. The labels are 0, 1, … unless given."""
    picture = ConfusionPicture(title, range(len(counts)) if labels is None else labels)
    picture.move(counts)
    return LiveFigure(text("pictures.confusion_alt", title=title), [picture.axes])
