import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import cdist
from sklearn.neighbors import KNeighborsClassifier

from simarekha.models import NearestNeighborsClassifier
from tests.models.reference import blobs


@pytest.mark.parametrize(("rows", "width"), [(60, 2), (1500, 2), (1500, 20)])
@pytest.mark.parametrize(("classes", "k"), [(2, 1), (2, 7), (4, 6), (3, 60)])
def test_agrees_with_scikit_learn(rows, width, classes, k):
    X, y = blobs(classes, rows, width)
    new = blobs(classes, 200, width, seed=1)[0]
    ours, theirs = NearestNeighborsClassifier(k).fit(X, y), KNeighborsClassifier(k).fit(X, y)
    assert_allclose(ours.predict_proba(new), theirs.predict_proba(new))
    assert_array_equal(ours.predict(new), theirs.predict(new))


@given(st.sampled_from([12, 1100]), st.integers(1, 12), st.integers(0, 999))
def test_of_equally_near_rows_the_earlier_ones_count(rows, k, seed):
    X, y = blobs(rows=rows, width=2, seed=seed)
    X = (3 * X).round()
    expected = np.argsort(cdist(X[:10], X, "sqeuclidean"), axis=1, kind="stable")[:, :k]
    assert_array_equal(NearestNeighborsClassifier(k).fit(X, y).neighbors(X[:10]), np.sort(expected))


def test_a_tied_vote_between_two_classes_is_positive():
    model = NearestNeighborsClassifier(k=2).fit([[0], [1], [9]], [-1, 1, -1])
    assert model.votes([[0.1]]).tolist() == [[1, 1]]
    assert model.predict([[0.1]]) == [1]
