"""Lesson 08: a middle class that least squares hides, and the softmax that brings it back."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from simarekha.datasets import three_clouds
from simarekha.figures import LiveFigure, Slider, legend, panel, steps
from simarekha.figures.plane import Points, Regions, plane, signed
from simarekha.figures.style import CLASS_COLOURS, GREY
from simarekha.language import text
from simarekha.models import LeastSquaresClassifier, LogisticClassifier, softmax
from simarekha.models.likelihood import MultinomialLoss

BOX = (-5.5, 5.5, -3, 6)
DASHES = ("--", "-", ":")


def clouds_in_a_row(lift: float) -> tuple[np.ndarray, np.ndarray]:
    return three_clouds(centres=((-3, 0), (0, lift), (3, 0)))


def class_curves(axes: Axes) -> list[Line2D]:
    return [
        axes.plot([], [], dashes, color=colour, lw=2, label=str(label))[0]
        for label, colour, dashes in zip((1, 2, 3), CLASS_COLOURS, DASHES, strict=False)
    ]


def lift_slider() -> Slider:
    return Slider("lift", text("lesson08.row.lift"), steps(0, 3.5, 0.25), 0)


class Fitted:
    """Three clouds with a linear model's regions."""

    def __init__(self, title: str, model: LeastSquaresClassifier | LogisticClassifier) -> None:
        self.axes, self.model = plane(title, BOX), model
        self.points, self.regions = Points(self.axes, *clouds_in_a_row(0), size=3), Regions(self.axes, 3)
        self.artists = [*self.points.artists, *self.regions.artists]
        legend(self.axes)

    def move(self, lift: float) -> dict[str, int]:
        X, y = clouds_in_a_row(lift)
        predicted = self.model.fit(X, y).predict(X)
        self.points.move(X, y)
        self.regions.move(self.model.coef_, self.model.intercept_)
        return {
            "found": np.sum(predicted[y == 2] == 2),
            "middle": np.sum(y == 2),
            "wrong": np.sum(predicted != y),
        }


def hide_the_middle() -> LiveFigure:
    """The regions of least squares, and its three scores along the level of the middle cloud."""
    fitted = Fitted("Least squares", LeastSquaresClassifier())
    level = fitted.axes.axhline(0, color=GREY, lw=1, ls="-.")
    axes = panel(text("lesson08.row.along"), xlim=BOX[:2], ylim=(-0.8, 1.4), xlabel="x₁", ylabel="δ(x)")
    axes.axhline(0, color=GREY, lw=0.6)
    curves = class_curves(axes)
    legend(axes)

    def update(lift: float) -> str:
        counts = fitted.move(lift)
        level.set_ydata([lift, lift])
        one_hot_scores = (fitted.model.decision_function([[end, lift] for end in BOX[:2]]) + 1) / 2
        for curve, heights in zip(curves, one_hot_scores.T, strict=True):
            curve.set_data(BOX[:2], heights)
        return text("lesson08.row.readout", **counts)

    return LiveFigure(
        text("lesson08.row.alt"),
        [fitted.axes, axes],
        [*fitted.artists, level, *curves],
        [lift_slider()],
        update,
    )


def side_by_side(ridge: float = 0.1) -> LiveFigure:
    """Least squares and logistic regression on the same three clouds."""
    squares = Fitted("Least squares", LeastSquaresClassifier())
    logistic = Fitted(f"Logistic regression, λ = {ridge:g}", LogisticClassifier(ridge=ridge))

    def update(lift: float) -> str:
        return text(
            "lesson08.both.readout",
            squares=squares.move(lift)["wrong"],
            logistic=logistic.move(lift)["wrong"],
        )

    return LiveFigure(
        text("lesson08.both.alt"),
        [squares.axes, logistic.axes],
        [*squares.artists, *logistic.artists],
        [lift_slider()],
        update,
    )


def scores_to_shares() -> LiveFigure:
    """Three scores and their softmax, as bars."""
    labels = [1, 2, 3]
    panels = [
        panel(title, size=(3.2, 2.6), xlabel="class", xticks=labels, ylim=limits)
        for title, limits in (
            (text("lesson08.softmax.scores"), (-5.5, 6.5)),
            (text("lesson08.softmax.title"), (0, 1)),
        )
    ]
    panels[0].axhline(0, color=GREY, lw=0.8)
    bars = [bar for axes in panels for bar in axes.bar(labels, 1, 0.6, color=CLASS_COLOURS[:3])]

    def update(first: float, shift: float) -> str:
        scores = np.array([first, 1, 0]) + shift
        shares = softmax(scores)
        for bar, height in zip(bars, [*scores, *shares], strict=True):
            bar.set_height(height)
        return text(
            "lesson08.softmax.readout",
            scores=", ".join(signed(score, "g") for score in scores),
            shares=", ".join(f"{share:.3f}" for share in shares),
            ratio=shares[1] / shares[2],
        )

    return LiveFigure(
        text("lesson08.softmax.alt"),
        panels,
        bars,
        [
            Slider("first", text("lesson08.softmax.first"), steps(-3, 4, 0.5), 2),
            Slider("shift", text("lesson08.softmax.shift"), steps(-2, 2, 1), 0),
        ],
        update,
    )


def unmask(x: np.ndarray, y: np.ndarray, last: int = 7) -> LiveFigure:
    """Newton's steps on one feature and classes 1, 2 and 3, of which the last is the reference."""
    objective = MultinomialLoss(np.column_stack([np.ones(len(x)), x]), y - 1, np.zeros(2), np.eye(3, 2))
    path = [np.zeros((2, 2))]
    for _ in range(last):
        path.append(path[-1] + objective.gradient_and_step(path[-1])[1])
    grid = np.linspace(x.min() - 0.2, x.max() + 0.2, 90)
    settings: dict[str, Any] = {"xlim": grid[[0, -1]], "xlabel": text("lesson08.unmask.length")}
    lines = panel(text("lesson08.softmax.scores"), ylim=(-10, 10), yticks=range(-10, 11, 5), **settings)
    shares = panel(text("lesson08.softmax.title"), ylim=(-0.24, 1.03), yticks=[0, 0.5, 1], **settings)
    curves = class_curves(lines) + class_curves(shares)
    legend(lines)
    legend(shares)
    Points(shares, np.column_stack([x, -0.06 * y]), y, size=3)

    def update(step: int) -> str:
        scores = objective.basis @ path[step] @ np.vstack([np.ones(len(grid)), grid])
        for curve, heights in zip(curves, [*scores, *softmax(scores, axis=0)], strict=True):
            curve.set_data(grid, heights)
        predicted = objective.scores(path[step]).argmax(axis=0) + 1
        return text(
            "lesson08.unmask.readout",
            loss=objective.loss(path[step]),
            found=np.sum(predicted[y == 2] == 2),
            middle=np.sum(y == 2),
            wrong=np.sum(predicted != y),
        )

    control = Slider("step", text("lesson07.newton.step"), range(1, last + 1), 1)
    return LiveFigure(text("lesson08.unmask.alt"), [lines, shares], curves, [control], update)
