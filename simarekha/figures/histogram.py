"""The histogram of scores, one class above the axis and the other below it."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from simarekha.figures.style import BLUE, GREY, RED, panel
from simarekha.language import text


class ScoreHistogram:
    """Mirrored, so that neither class hides the other and a cut leaves the four counts in four quarters."""

    def __init__(self, low: float, high: float, bins: int = 24) -> None:
        self.edges = np.linspace(low, high, bins + 1)
        self.axes: Axes = panel(
            text("figures.scores"),
            xlim=(low, high),
            xlabel=text("figures.score"),
            ylabel=text("figures.count"),
        )
        self.axes.axhline(0, color=GREY, lw=0.8)
        self.axes.yaxis.set_major_locator(MaxNLocator(6, integer=True))
        self.axes.yaxis.set_major_formatter(lambda count, _: f"{abs(count):.0f}")
        self.artists = [
            self.axes.stairs(np.zeros(bins), self.edges, fill=True, color=colour, alpha=0.75, label=label)
            for colour, label in ((BLUE, text("figures.above")), (RED, text("figures.below")))
        ]

    def move(self, scores: np.ndarray, y: np.ndarray) -> int:
        """Returns the height of the tallest bar. Scores beyond the ends count in the outermost bars."""
        inside = np.clip(scores, self.edges[0], self.edges[-1])
        heights = [sign * np.histogram(inside[y == sign], self.edges)[0] for sign in (1, -1)]
        for bars, height in zip(self.artists, heights, strict=True):
            bars.set_data(height)
        return int(np.abs(heights).max())
