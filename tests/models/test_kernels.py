import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import cdist
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics import pairwise
from sklearn.preprocessing import KernelCenterer

from simarekha import datasets
from simarekha.models import KernelLeastSquaresClassifier, LeastSquaresClassifier, kernels
from tests.models.reference import blobs, signs


def test_kernels_agree_with_scikit_learn():
    X, Z = blobs()[0], blobs(rows=7, seed=1)[0]
    for other in X, Z:
        assert_allclose(kernels.linear(X, other), pairwise.linear_kernel(X, other))
        assert_allclose(
            kernels.polynomial(X, other, 4, 0.5, 2), pairwise.polynomial_kernel(X, other, 4, 0.5, 2)
        )
        assert_allclose(kernels.gaussian(X, other, 0.3), pairwise.rbf_kernel(X, other, 0.3))


def test_distances_keep_their_digits_far_from_the_origin():
    X = blobs()[0] + 1e8
    assert_allclose(kernels.squared_distances(X, X), cdist(X, X, "sqeuclidean"), atol=1e-10)


@pytest.mark.parametrize("brightest", [1, 127, 128, 255])
def test_pixels_give_exact_whole_numbers(brightest):
    X = brightest * (np.random.default_rng(0).random((80, 511)) < 0.97).astype(np.uint8)
    assert_array_equal(kernels.squared_distances(X, X[5:]), cdist(X, X[5:], "sqeuclidean"))
    assert_array_equal(kernels.linear(X, X), X.astype(int) @ X.T)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: kernels.gaussian([[1, 2]], [[1]]), "Z must have shape"),
        (lambda: kernels.gaussian([[1]], [[1]], gamma=-1), "gamma must be"),
        (lambda: kernels.polynomial([[1]], [[1]], degree=-2), "degree must be"),
        (lambda: KernelLeastSquaresClassifier(1, "poly", 1e200).fit(*blobs()), "too large"),
        (lambda: KernelLeastSquaresClassifier().fit(*blobs(rows=20_001)), "at most 20000"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("classes", [2, 4])
def test_the_linear_kernel_gives_ridge_least_squares(classes):
    X, y = blobs(classes)
    dual, primal = KernelLeastSquaresClassifier(2, "linear").fit(X, y), LeastSquaresClassifier(2).fit(X, y)
    assert_allclose(dual.dual_coef_ @ X, primal.coef_)
    assert_allclose(dual.decision_function(X), primal.decision_function(X))


@pytest.mark.parametrize(("rows", "ridge"), [(90, 0.1), (1100, 0.1), (1100, 1e-5)])
def test_kernel_least_squares_agrees_with_kernel_ridge_on_a_centred_kernel(rows, ridge):
    X, y = blobs(3, rows)
    K, Y = KernelCenterer().fit_transform(pairwise.rbf_kernel(X, gamma=0.5)), signs(y)
    expected = KernelRidge(alpha=ridge, kernel="precomputed").fit(K, Y - Y.mean(axis=0)).predict(K)
    ours = KernelLeastSquaresClassifier(ridge, gamma=0.5).fit(X, y)
    assert_allclose(ours.decision_function(X), expected + Y.mean(axis=0), atol=1e-6)


def test_without_ridge_the_fit_passes_through_every_point():
    X, y = datasets.rings(count=15)
    assert_allclose(KernelLeastSquaresClassifier(0, gamma=3).fit(X, y).decision_function(X), y)
