"""What lesson 06 tells the reader to notice in its figures."""

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

from simarekha.datasets import overlapping_clouds
from simarekha.figures import bayes

GRID = np.stack(np.meshgrid(*[np.linspace(-3.5, 4.5, 100)] * 2), axis=-1).reshape(-1, 2)


@pytest.mark.parametrize("share", [0.2, 0.5, 0.65])
def test_the_best_cut_is_where_the_posterior_is_a_half(share):
    cuts = np.linspace(-1.5, 1.5, 301)
    best = cuts[np.argmin([bayes.risk_of_cut(cut, share) for cut in cuts])]
    up, down = share * bayes.bell(best - 1), (1 - share) * bayes.bell(best + 1)
    assert up / (up + down) == pytest.approx(0.5, abs=0.005)


def test_the_grid_adds_up_the_bayes_error():
    assert bayes.problem_8_risk(GRID, GRID.sum(axis=1) >= 1) == pytest.approx(0.2398, abs=5e-4)


def test_no_k_beats_bayes_and_the_risks_are_those_of_new_cases():
    X, y = overlapping_clouds()
    new_cases = overlapping_clouds(count=10_000, seed=3)
    scores = bayes.mean_labels(GRID, X, y)
    risks = {k: bayes.problem_8_risk(GRID, scores[:, k - 1] >= 0) for k in bayes.NEIGHBOURS}
    assert min(risks.values()) > bayes.PROBLEM_8_BAYES_ERROR
    for k in (1, 25):
        assert risks[k] == pytest.approx(1 - KNeighborsClassifier(k).fit(X, y).score(*new_cases), abs=0.01)
