import nbformat
import numpy as np
import pytest
from scipy.optimize import minimize

from simarekha.checks.answers import NotebookAnswers
from simarekha.checks.graded import load_graded_cell
from simarekha.checks.own import ps4
from simarekha.paths import ASSIGNMENTS

IDS = range(500)


def status(name, function):
    cells = nbformat.read(ASSIGNMENTS / "ps4" / "ps4.ipynb", as_version=4).cells
    (source,) = (cell.source for cell in cells if cell.id == name)
    return load_graded_cell(source).judge(NotebookAnswers({name: function})).status


def test_released_numbers_stay():
    problems = ps4.table, ps4.neighbours, ps4.odds, ps4.first_step, ps4.later_step, ps4.three_scores, ps4.row
    assert [list(problem("0001").values()) for problem in problems] == [
        [[21, 41, 11], [29, 9, 89], 3],
        [[(6, 7), (0, 8), (5, 2), (0, 2), (3, 7), (7, 8), (4, 5)], [1, 1, 1, 1, -1, -1, -1], (4, 4)],
        [3, 7, -2, 4],
        [[-4, -1, 2, 3, 5], [-1, -1, 1, 1, -1]],
        [[-1, -1, 0, 0, 1, 1, 1], [-1, 1, -1, -1, -1, -1, 1]],
        [4, 3, 3],
        [[1, 5, 9], [3, 1, 2], 3],
    ]


def test_no_decision_is_a_tie_and_the_price_changes_one():
    for student in IDS:
        up, down, price = map(np.array, ps4.table(student).values())
        plain, costly = np.sign(up - down), np.sign(price * up - down)
        assert plain.all() and costly.all() and np.sum(plain != costly) == 1
        points, _, place = map(np.array, ps4.neighbours(student).values())
        assert len(set(np.sum((points - place) ** 2, axis=1))) == 7


@pytest.mark.parametrize(("problem", "odds_per_unit"), [(ps4.first_step, 1.0), (ps4.later_step, 3.0)])
def test_newton_steps_are_small_fractions(problem, odds_per_unit):
    for student in IDS:
        x, y = map(np.array, problem(student).values())
        A, p = np.column_stack([np.ones(len(x)), x]), 1 / (1 + odds_per_unit**-x)
        step = np.linalg.solve(A.T * (p * (1 - p)) @ A, A.T @ ((y > 0) - p))
        multiples = np.outer(np.arange(1, ps4.LARGEST_DENOMINATOR + 1), step)
        assert (np.abs(multiples - multiples.round()).max(axis=1) < 1e-9).any()


@pytest.mark.parametrize(("share_of_ridge", "expected"), [(0.5, "right"), (0.45, "wrong")])
def test_a_fit_is_judged_by_its_minimum_whatever_the_method(share_of_ridge, expected):
    def fit_logistic(X, y, ridge):
        def loss(theta):
            margins = y * (theta[0] + X @ theta[1:])
            return np.logaddexp(0, -margins).sum() + share_of_ridge * ridge * theta[1:] @ theta[1:]

        return minimize(loss, np.zeros(X.shape[1] + 1), jac="3-point").x.round(4)

    assert status("fit_logistic", fit_logistic) == expected


def test_the_gradient_by_finite_differences_passes():
    def softmax_gradient(X, y, theta):
        def loss(theta):
            scores = np.column_stack([X @ theta[:, 1:].T + theta[:, 0], np.zeros(len(X))])
            return np.logaddexp.reduce(scores, axis=1).sum() - scores[np.arange(len(y)), y - 1].sum()

        nudges = 1e-5 * np.eye(theta.size).reshape(-1, *theta.shape)
        return np.reshape(
            [(loss(theta + nudge) - loss(theta - nudge)) / 2e-5 for nudge in nudges], theta.shape
        )

    assert status("softmax_gradient", softmax_gradient) == "right"
