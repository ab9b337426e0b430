import numpy as np
import pytest
from numpy.testing import assert_array_equal
from sklearn import datasets as oracle

from simarekha import datasets


@pytest.mark.parametrize(
    ("name", "original", "relabel"),
    [
        ("iris", oracle.load_iris, lambda data: data.target),
        ("small_digits", oracle.load_digits, lambda data: data.target),
        (
            "breast_cancer",
            oracle.load_breast_cancer,
            lambda data: np.where(data.target_names[data.target] == "malignant", 1, -1),
        ),
    ],
)
def test_tables_match_scikit_learns(name, original, relabel):
    (X, y), data = getattr(datasets, name)(), original()
    assert_array_equal(X, data.data)
    assert_array_equal(y, relabel(data))
    assert datasets.feature_names(name) == list(data.feature_names)


def test_spam():
    X, y = datasets.spam()
    assert (X.shape, np.sum(y == 1), np.sum(y == -1)) == ((4601, 57), 1813, 2788)
    free = X[:, datasets.feature_names("spam").index("free")]
    assert free[y == 1].mean() > 5 * free[y == -1].mean()


def test_mnist():
    X_train, y_train, X_test, y_test = datasets.mnist()
    assert (X_train.shape, X_test.shape, X_train.dtype) == ((60_000, 784), (10_000, 784), np.uint8)
    assert (y_train[:5].tolist(), y_test[:5].tolist()) == ([5, 0, 4, 1, 9], [7, 2, 1, 0, 4])


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ValueError, match="'breast_cancer'"):
        datasets.feature_names("cancer")
