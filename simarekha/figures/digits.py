"""Lesson 05: digits, their weights and their mistakes, as pictures."""

from collections.abc import Sequence

import numpy as np

from simarekha.datasets import digit_templates, synthetic_digits
from simarekha.datasets.numerals import NUMERALS
from simarekha.figures import Choice, LiveFigure, Slider, steps
from simarekha.figures.pictures import (
    ConfusionPicture,
    Gallery,
    as_squares,
    confusion_picture,
    gallery,
    mistake_captions,
)
from simarekha.figures.style import WIDEST_INCHES
from simarekha.language import text
from simarekha.models import LeastSquaresClassifier, confusion_matrix, error_rate

NAMES = [f"{numeral} = {digit}" for digit, numeral in enumerate(NUMERALS)]
CASES_PER_DIGIT = 200


def noisy_numerals() -> LiveFigure:
    templates = digit_templates()
    noise = np.random.RandomState(0).randn(*templates.shape)
    grid = Gallery(text("lesson05.noise.title"), 8, columns=5, rows=2, width=WIDEST_INCHES)

    def update(sigma: float) -> str:
        images = templates + sigma * noise
        grid.move(_within_greys(images, sigma), NAMES)
        return text("lesson05.noise.readout", flipped=f"{np.mean((images > 0.5) != templates):.0%}")

    return LiveFigure(text("lesson05.noise.alt"), [grid.axes], grid.artists, [_noise_slider(0)], update)


def learnt_weights(digits: tuple[int, int] = (1, 2)) -> LiveFigure:
    """The weights of the first digit against the second, beside the two templates and their difference."""
    first, second = digit_templates()[list(digits)]
    known = Gallery(text("lesson05.learnt.templates"), 8, columns=2, width=2.9)
    known.move([first, second], [f"{NUMERALS[digits[0]]} (+1)", f"{NUMERALS[digits[1]]} (−1)"])
    grid = Gallery(text("lesson05.weights.title"), 8, columns=2, signed=True, width=2.9)
    X_test, y_test = synthetic_digits(digits, CASES_PER_DIGIT, noise=1, seed=1)

    def update(count: int) -> str:
        X, y = synthetic_digits(digits, count, noise=1)
        model = LeastSquaresClassifier().fit(X, y == digits[0])
        captions = [text("lesson05.learnt.difference"), text("lesson05.learnt.fitted")]
        grid.move([(first - second).ravel(), _to_unit(model.coef_[0])], captions)
        return text(
            "lesson05.learnt.readout",
            train=f"{error_rate(y == digits[0], model.predict(X)):.1%}",
            test=f"{error_rate(y_test == digits[0], model.predict(X_test)):.2%}",
        )

    control = Slider("count", text("lesson05.learnt.count"), [35, 50, 100, 200, 500, 1000, 3000], 200)
    return LiveFigure(text("lesson05.learnt.alt"), [known.axes, grid.axes], grid.artists, [control], update)


def three_digits(digits: Sequence[int]) -> LiveFigure:
    """The confusion matrix and the first mistakes on the test set, for any noise."""
    table = ConfusionPicture(text("lesson05.confusion.title"), digits)
    grid = Gallery(text("lesson05.mistakes.title"), 8, columns=4, rows=2)

    def update(sigma: float) -> str:
        model = LeastSquaresClassifier().fit(*synthetic_digits(digits, CASES_PER_DIGIT, sigma))
        X, y = synthetic_digits(digits, CASES_PER_DIGIT, sigma, seed=1)
        predicted = model.predict(X)
        wrong = predicted != y
        table.move(confusion_matrix(y, predicted, digits))
        grid.move(_within_greys(X[wrong], sigma), mistake_captions(y[wrong], predicted[wrong]))
        return text("lesson05.mistakes.readout", wrong=wrong.sum(), total=len(y))

    moving = [*table.artists, *grid.artists]
    return LiveFigure(text("lesson05.three.alt"), [table.axes, grid.axes], moving, [_noise_slider(1)], update)


def ridge_weights(X: np.ndarray, y: np.ndarray) -> LiveFigure:
    grid = Gallery(text("lesson05.weights.title"), 8, columns=5, rows=2, signed=True, width=WIDEST_INCHES)

    def update(ridge: float) -> str:
        model = LeastSquaresClassifier(ridge).fit(X, y)
        grid.move(_to_unit(model.coef_), model.classes_.tolist())
        return text(
            "lesson05.ridge.readout",
            largest=f"{np.abs(model.coef_).max():.3f}",
            train=f"{error_rate(y, model.predict(X)):.1%}",
        )

    control = Slider("ridge", "λ", [0, 1, 10, 100, 1000, 10_000, 100_000], 0)
    return LiveFigure(text("lesson05.ridge.alt"), [grid.axes], grid.artists, [control], update)


def mistakes_by_digit(X: np.ndarray, y: np.ndarray, predicted: np.ndarray) -> LiveFigure:
    side = as_squares(X[:1]).shape[1]
    grid = Gallery(text("lesson05.mistakes.title"), side, columns=6, rows=3, width=WIDEST_INCHES)
    darkest = X.max()

    def update(digit: int) -> str:
        wrong = (y == digit) & (predicted != y)
        grid.move(X[wrong] / darkest, mistake_captions(y[wrong], predicted[wrong]))
        return text("lesson05.mistakes.readout", wrong=wrong.sum(), total=np.sum(y == digit))

    digits = np.unique(y).tolist()
    control = Choice("digit", text("lesson05.mistakes.digit"), {str(d): d for d in digits}, digits[0])
    return LiveFigure(text("lesson05.mistakes.alt"), [grid.axes], grid.artists, [control], update)


def examples(X: np.ndarray, y: np.ndarray) -> LiveFigure:
    """The first two images of each digit."""
    chosen = np.transpose([np.flatnonzero(y == digit)[:2] for digit in np.unique(y)]).ravel()
    return gallery(text("lesson05.examples"), X[chosen], y[chosen])


def weights(rows: np.ndarray, digits: Sequence[int]) -> LiveFigure:
    return gallery(text("lesson05.weights.title"), rows, digits, min(len(digits), 5), signed=True)


def confusion(counts: np.ndarray) -> LiveFigure:
    return confusion_picture(text("lesson05.confusion.title"), counts)


def _noise_slider(start: float) -> Slider:
    return Slider("sigma", text("lesson05.noise.sigma"), steps(0, 2, 0.25), start)


def _within_greys(images: np.ndarray, sigma: float) -> np.ndarray:
    """Noisy pixels leave the range from 0 to 1; cutting them off would hide most of what they say."""
    return (images + sigma) / (1 + 2 * sigma)


def _to_unit(values: np.ndarray) -> np.ndarray:
    return values / np.abs(values).max()
