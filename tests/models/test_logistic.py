import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.linalg import helmert
from scipy.optimize import linprog
from sklearn.linear_model import LogisticRegression

from simarekha import datasets
from simarekha.models import ConvergenceWarning, LogisticClassifier, sigmoid, softmax
from simarekha.models.likelihood import BinaryLoss, MultinomialLoss
from simarekha.models.newton import damped_newton
from tests.models.reference import blobs

pytestmark = pytest.mark.filterwarnings("error", "ignore:'C' was deprecated:FutureWarning")


def oracle(ridge):
    return LogisticRegression(C=1 / ridge if ridge else np.inf, solver="newton-cholesky", tol=1e-12)


def slopes(function, theta, h=1e-5):
    """Central differences along each entry of theta."""
    steps = h * np.eye(theta.size).reshape(-1, *theta.shape)
    return np.array([np.ravel(function(theta + step) - function(theta - step)) / (2 * h) for step in steps])


@given(st.integers(0, 999))
def test_binary_derivatives_match_finite_differences(seed):
    A, codes = blobs(rows=20, seed=seed)
    theta, objective = A[0] - A[1], BinaryLoss(A, 2.0 * codes - 1, penalty=np.array([0, 0.5, 2]))
    gradient, hessian = objective.derivatives(theta)
    assert_allclose(gradient, slopes(objective.loss, theta).ravel(), atol=1e-6)
    assert_allclose(hessian, slopes(lambda t: objective.derivatives(t)[0], theta), atol=1e-6)


@given(st.integers(0, 999), st.sampled_from([np.eye(4, 3), helmert(4).T]))
def test_multinomial_derivatives_match_finite_differences(seed, basis):
    A, codes = blobs(4, rows=20, width=2, seed=seed)
    theta, objective = A[:3] / 2, MultinomialLoss(A, codes, np.array([0, 0.5]), basis)

    def probabilities(theta):
        return softmax(objective.scores(theta), axis=0)

    def gradient(theta):
        return objective.gradient(theta, probabilities(theta))

    assert_allclose(gradient(theta).ravel(), slopes(objective.loss, theta).ravel(), atol=1e-6)
    assert_allclose(objective.hessian(probabilities(theta)), slopes(gradient, theta), atol=1e-6)


@pytest.mark.parametrize("classes", [2, 3, 5])
@pytest.mark.parametrize("ridge", [0, 0.01, 10])
def test_agrees_with_scikit_learn(classes, ridge):
    X, y = blobs(classes, rows=200, gap=0.7)
    ours, theirs = LogisticClassifier(ridge).fit(X, y), oracle(ridge).fit(X, y)
    assert ours.converged_
    assert_allclose(ours.predict_proba(X), theirs.predict_proba(X), atol=1e-7)
    reference = theirs.coef_[-1] if classes > 2 and not ridge else 0
    assert_allclose(ours.coef_, theirs.coef_ - reference, atol=1e-6)


def test_without_ridge_the_last_class_is_the_reference():
    model = LogisticClassifier().fit(*blobs(3))
    assert_array_equal([*model.coef_[-1], model.intercept_[-1]], 0)


@pytest.mark.parametrize(
    ("data", "ridge"),
    [
        (datasets.small_digits(), 1),
        (blobs(2, rows=500, width=250, gap=0.1), 1),
        (blobs(13, rows=2500, width=60, gap=0.1), 0),
    ],
)
def test_many_parameters_reach_the_same_optimum(data, ridge):
    ours, theirs = LogisticClassifier(ridge).fit(*data), oracle(ridge).fit(*data)
    assert ours.converged_
    assert_allclose(ours.predict_proba(data[0]), theirs.predict_proba(data[0]), atol=5e-3)


@pytest.mark.parametrize(("loader", "ridge"), [(datasets.spam, 0), (datasets.breast_cancer, 1)])
def test_raw_unscaled_features_converge(loader, ridge):
    X, y = loader()
    model = LogisticClassifier(ridge).fit(X, y)
    errors = model.predict_proba(X)[:, 1] - (y == 1)
    assert_allclose((errors @ X + ridge * model.coef_[0]) / X.std(axis=0), 0, atol=1e-5)


@given(st.lists(st.integers(-9, 9), min_size=5, max_size=5), st.integers(2, 3))
def test_redundant_constant_and_badly_scaled_columns_change_nothing(exponents, classes):
    X, y = blobs(classes, gap=0.5)
    awkward = np.column_stack([X + 1000, X[:, 0] - X[:, 1], np.ones(len(X))]) * 10.0 ** np.array(exponents)
    expected = LogisticClassifier().fit(X, y).predict_proba(X)
    assert_allclose(LogisticClassifier().fit(awkward, y).predict_proba(awkward), expected, atol=1e-7)


@pytest.mark.parametrize("classes", [2, 3])
def test_huge_scores_do_not_overflow(classes):
    X, y = blobs(classes)
    probabilities = LogisticClassifier().fit(X, y).predict_proba(X * 1e12)
    assert_array_equal(np.sort(probabilities), [[0] * (classes - 1) + [1]] * len(X))
    assert sigmoid(np.array([-700.0, 0, 1e9])) == pytest.approx([np.exp(-700), 0.5, 1], abs=0)


def test_damping_rescues_a_start_from_which_full_steps_diverge():
    X, y = datasets.overlapping_clouds()
    objective, start = BinaryLoss(np.column_stack([np.ones(200), X]), y, np.zeros(3)), np.array([0, 8.0, -8])
    assert objective.loss(start + objective.gradient_and_step(start)[1]) > objective.loss(start)
    descent = damped_newton(objective, start, max_steps=50, tol=1e-10)
    assert_allclose(descent.theta[1:], oracle(0).fit(X, y).coef_[0], atol=1e-7)


def test_an_unfinished_fit_says_so_at_the_callers_line():
    with pytest.warns(ConvergenceWarning, match="did not converge in 2 steps") as caught:
        model = LogisticClassifier(max_iter=2).fit(*blobs())
    assert (model.converged_, model.separable_, caught[0].filename) == (False, False, __file__)


@pytest.mark.parametrize(
    ("X", "y"),
    [([[0], [1], [2], [10]], [0, 0, 1, 1]), ([[0], [1], [1], [2]], [0, 0, 1, 1]), datasets.iris()],
    ids=["wholly", "touching", "one class of three"],
)
def test_separable_data_is_named_and_ridge_cures_it(X, y):
    with pytest.warns(ConvergenceWarning, match="separable"):
        model = LogisticClassifier().fit(X, y)
    assert (model.converged_, model.separable_) == (False, True)
    assert model.score(X, y) >= 0.75
    assert LogisticClassifier(ridge=0.01).fit(X, y).converged_


@given(st.integers(2, 4), st.sampled_from([6, 20, 60]), st.integers(0, 3), st.booleans(), st.integers(0, 999))
def test_separability_agrees_with_a_linear_program(classes, rows, gap, on_a_grid, seed):
    X, y = blobs(classes, rows, width=2, gap=gap, seed=seed)
    X = X.round() if on_a_grid else X
    unit = np.eye(classes)
    margins = np.array(
        [np.kron(unit[own] - other, [1, *x]) for x, own in zip(X, y, strict=True) for other in unit]
    )
    widest = -linprog(-margins.sum(axis=0), -margins, np.zeros(len(margins)), bounds=(-1, 1)).fun
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        assert LogisticClassifier().fit(X, y).separable_ == (widest > 1e-6)
