import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import metrics as oracle

from simarekha.models import Counts, auc, confusion_counts, confusion_matrix, counts_at, error_rate, roc_curve


def test_rates_of_the_chapters_example_2():
    counts = Counts(tp=30, fn=10, fp=8, tn=152)
    rates = counts.error_rate, counts.tpr, counts.fpr, counts.precision, counts.baseline_error
    assert rates == pytest.approx((0.09, 0.75, 0.05, 30 / 38, 0.2))


def test_thresholds_of_the_chapters_problem_4():
    y, scores = [1, 1, -1, 1, -1, -1], [1.4, 0.6, 0.2, -0.1, -0.5, -1.2]
    assert counts_at(y, scores, 0) == counts_at(y, scores, 0.2) == (2, 1, 1, 2)
    assert counts_at(y, scores, 0.4) == (2, 1, 0, 3)
    assert {type(count) for count in counts_at(y, scores, 0)} == {int}


def test_a_rate_of_nothing_is_nan():
    counts = confusion_counts([-1, -1], [-1, -1])
    assert counts == (0, 0, 0, 2)
    assert math.isnan(counts.tpr)
    assert math.isnan(counts.precision)


@given(st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from("abc"))))
def test_counts_agree_with_scikit_learn(pairs):
    y, predicted = map(list, zip(("a", "b"), *pairs, strict=True))
    assert_array_equal(confusion_matrix(y, predicted), oracle.confusion_matrix(y, predicted))
    order = ["c", "a", "z"]
    assert_array_equal(
        confusion_matrix(y, predicted, order), oracle.confusion_matrix(y, predicted, labels=order)
    )
    assert error_rate(y, predicted) == pytest.approx(oracle.zero_one_loss(y, predicted))
    (tn, fp), (fn, tp) = oracle.multilabel_confusion_matrix(y, predicted, labels=["b"])[0]
    assert confusion_counts(y, predicted, positive="b") == (tp, fn, fp, tn)


@given(st.lists(st.tuples(st.sampled_from([-1, 1]), st.integers(-5, 5) | st.floats(-9, 9))))
def test_roc_agrees_with_scikit_learn_and_with_each_threshold(pairs):
    y, scores = zip((1, 0.0), (-1, 1.0), *pairs, strict=True)
    fpr, tpr, thresholds = roc_curve(y, scores)
    assert_allclose([fpr, tpr, thresholds], oracle.roc_curve(y, scores, drop_intermediate=False))
    assert auc(fpr, tpr) == pytest.approx(oracle.roc_auc_score(y, scores))
    assert [counts_at(y, scores, threshold).tpr for threshold in thresholds] == tpr.tolist()


@pytest.mark.parametrize(
    ("metric", "arguments", "message"),
    [
        (error_rate, ([1, -1], [1]), "2 examples but predicted has 1"),
        (error_rate, ([], []), "empty"),
        (error_rate, ([1, 2], ["1", "2"]), "text"),
        (confusion_counts, ([1, -1], [0.3, -0.2]), "scores, not labels"),
        (confusion_counts, (["a", "b"], ["a", "a"]), "positive label 1 is not among"),
        (counts_at, ([1, -1], [0.1, np.nan], 0), r"scores\[1\] is NaN"),
        (counts_at, ([1, -1], [0.1, 0.2], np.nan), "threshold"),
        (roc_curve, ([1, 1], [0.1, 0.2]), "both positive and negative"),
        (auc, ([-1, -1, 1], [0.1, 0.2, 0.9]), "not labels and scores"),
        (auc, ([0, 1, 0], [0.1, 0.2, 0.9]), "in order"),
    ],
)
def test_bad_input_is_named(metric, arguments, message):
    with pytest.raises(ValueError, match=message):
        metric(*arguments)
