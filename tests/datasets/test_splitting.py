from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from simarekha import datasets


def rows_of(X):
    return set(map(tuple, X.tolist()))


@given(st.lists(st.tuples(st.sampled_from([0.0, -0.0, 1.0, 2.5]), st.integers(0, 2))), st.integers(0, 99))
def test_nothing_is_lost_and_equal_rows_stay_together(repeats, seed):
    examples = repeats + [(float(x), 0) for x in range(10, 30)]
    X, y = np.array([[x] for x, _ in examples]), [label for _, label in examples]
    parts = datasets.split(X, y, (0.5, 0.25, 0.25), seed)
    assert Counter(pair for X, y in parts for pair in zip(X[:, 0], y, strict=True)) == Counter(examples)
    for (first, _), (second, _) in combinations(parts, 2):
        assert not rows_of(first) & rows_of(second)


def test_each_class_is_divided_in_the_given_fractions():
    parts = datasets.split(*datasets.three_clouds(count=(10, 50, 200)), (0.6, 0.2, 0.2))
    assert [np.bincount(y)[1:].tolist() for _, y in parts] == [[6, 30, 120], [2, 10, 40], [2, 10, 40]]


def test_no_email_is_on_both_sides():
    X, y = datasets.spam()
    assert len(rows_of(X)) < len(X) - 390
    (X_train, y_train), (X_test, y_test) = datasets.split(X, y)
    assert not rows_of(X_train) & rows_of(X_test)
    assert (len(X_test) / len(X), y_test.mean()) == pytest.approx((0.3, y_train.mean()), abs=0.02)


def test_the_seed_decides():
    X, y = datasets.two_clouds()
    first, again, other = (datasets.split(X, y, seed=seed)[0][0] for seed in (1, 1, 2))
    assert_array_equal(first, again)
    assert rows_of(first) != rows_of(other)


@pytest.mark.parametrize("fractions", [0.3, (0.7,), (70, 30), (0.5, 0.4), (1.2, -0.2), (0.999, 0.001)])
def test_bad_fractions_are_named(fractions):
    with pytest.raises(ValueError, match="fractions"):
        datasets.split(*datasets.two_clouds(), fractions)
