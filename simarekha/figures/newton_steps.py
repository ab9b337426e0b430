"""Lesson 07: Newton's method on one weight, step by step, when it works and when it does not."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from simarekha.figures import Choice, LiveFigure, Slider, legend, panel, steps
from simarekha.figures.plane import signed
from simarekha.figures.style import GREEN, GREY, INK, PURPLE, WIDEST_INCHES
from simarekha.language import text
from simarekha.models.likelihood import BinaryLoss

# From this far out the curvature is next to nothing, and further steps would overflow.
LOST = 50


def newton_path(objective: BinaryLoss, start: np.ndarray, count: int, damped: bool = False) -> np.ndarray:
    """The start and up to `count` further values of θ, one a row. The path ends once it is lost."""
    path = [start]
    while len(path) <= count and np.abs(path[-1]).max() < LOST:
        _, step = objective.gradient_and_step(path[-1])
        while damped and objective.loss(path[-1] + step) > objective.loss(path[-1]):
            step = step / 2
        path.append(path[-1] + step)
    return np.array(path)


class Valley:
    """The loss as a function of one weight, and the parabola that Newton's method puts in its place."""

    def __init__(self, x: np.ndarray, y: np.ndarray, axes: Axes) -> None:
        self.objective = BinaryLoss(x[:, None], y, np.zeros(1))
        self.grid = np.linspace(*axes.get_xlim(), 90)
        axes.plot(self.grid, self.losses(self.grid), color=GREEN, lw=2, label="J")
        (self.parabola,) = axes.plot([], [], "--", color=PURPLE, lw=1.6, label="parabola")
        (self.trail,) = axes.plot([], [], "o", color=GREY, ms=4)
        self.here, self.ahead = _here_and_ahead(axes)
        self.artists = [self.parabola, self.trail, self.here, self.ahead]
        legend(axes, columns=4)

    def losses(self, weights: np.ndarray) -> np.ndarray:
        return np.array([self.objective.loss(weight) for weight in weights[:, None]])

    def slope_and_bend(self, beta: float) -> tuple[float, float]:
        gradient, hessian = self.objective.derivatives(np.array([beta]))
        return gradient.item(), hessian.item()

    def move(self, start: float, step: int, damped: bool = False) -> str:
        path = newton_path(self.objective, np.array([float(start)]), step + 1, damped)[:, 0]
        lost = len(path) < step + 2
        for artist in (self.parabola, self.here, self.ahead):
            artist.set_visible(not lost)
        self.trail.set_data(path[:step], self.losses(path[:step]))
        if lost:
            return text("lesson07.newton.lost", step=len(path) - 1, beta=signed(path[-1], ".1f"))
        beta, loss = path[step], self.losses(path)[step]
        slope, bend = self.slope_and_bend(beta)
        self.parabola.set_data(
            self.grid, loss + slope * (self.grid - beta) + bend / 2 * (self.grid - beta) ** 2
        )
        self.here.set_data([beta], [loss])
        self.ahead.set_xdata([path[-1]] * 2)
        return text(
            "lesson07.newton.readout",
            beta=signed(beta, ".3f"),
            loss=loss,
            slope=signed(slope, ".3f"),
            bend=bend,
            ahead=signed(path[-1], ".3f"),
        )


def _here_and_ahead(axes: Axes) -> tuple[Line2D, Line2D]:
    (here,) = axes.plot([], [], "o", color=INK, ms=7, zorder=4, label=text("lesson07.newton.here"))
    return here, axes.axvline(0, color=INK, ls=":", lw=1.2, label=text("lesson07.newton.ahead"))


def step_slider(last: int, start: int = 0) -> Slider:
    return Slider("step", text("lesson07.newton.step"), range(last + 1), start)


def parabolas(x: np.ndarray, y: np.ndarray) -> LiveFigure:
    """The same step in two views: to the bottom of a parabola, and to the zero of a tangent."""
    axes = panel(text("lesson07.newton.title"), xlim=(-0.75, 3), ylim=(3, 11), xlabel="β", ylabel="J")
    valley = Valley(x, y, axes)
    slopes = panel(
        text("lesson07.newton.slope"), xlim=axes.get_xlim(), ylim=(-11, 4), xlabel="β", ylabel="J′"
    )
    slopes.axhline(0, color=GREY, lw=0.8)
    heights = [valley.slope_and_bend(beta)[0] for beta in valley.grid]
    slopes.plot(valley.grid, heights, color=GREEN, lw=2, label="J′")
    (tangent,) = slopes.plot([], [], "--", color=PURPLE, lw=1.6, label=text("lesson07.newton.tangent"))
    here, ahead = _here_and_ahead(slopes)
    legend(slopes, columns=4)

    def update(start: float, step: int) -> str:
        readout = valley.move(start, step)
        beta = np.asarray(valley.here.get_xdata()).item()
        slope, bend = valley.slope_and_bend(beta)
        tangent.set_data(valley.grid, slope + bend * (valley.grid - beta))
        here.set_data([beta], [slope])
        ahead.set_xdata(valley.ahead.get_xdata())
        return readout

    return LiveFigure(
        text("lesson07.newton.alt"),
        [axes, slopes],
        [*valley.artists, tangent, here, ahead],
        [step_slider(5), Slider("start", text("lesson07.newton.start"), steps(-0.25, 2, 0.25), 0)],
        update,
    )


def bad_start(x: np.ndarray, y: np.ndarray) -> LiveFigure:
    """Starts far enough out for full steps to diverge."""
    axes = panel(
        text("lesson07.bad.title"),
        size=(WIDEST_INCHES, 3.2),
        xlim=(-5, 8),
        ylim=(0, 30),
        xlabel="β",
        ylabel="J",
    )
    valley = Valley(x, y, axes)
    kinds = {text("lesson07.bad.full"): False, text("lesson07.bad.damped"): True}
    return LiveFigure(
        text("lesson07.bad.alt"),
        [axes],
        valley.artists,
        [
            step_slider(5),
            Slider("start", text("lesson07.newton.start"), steps(2, 3.5, 0.25), 2.5),
            Choice("damped", text("lesson07.bad.kind"), kinds, False),
        ],
        valley.move,
    )
