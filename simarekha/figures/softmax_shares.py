"""Lesson 08: softmax turns scores into shares, and Newton's method fits them."""

from typing import Any

import numpy as np

from simarekha.figures import LiveFigure, Slider, legend, panel, steps
from simarekha.figures.masking import class_curves
from simarekha.figures.plane import Points, signed
from simarekha.figures.style import CLASS_COLOURS, GREY
from simarekha.language import text
from simarekha.models import softmax
from simarekha.models.likelihood import MultinomialLoss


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
