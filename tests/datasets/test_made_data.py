import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from simarekha import datasets
from simarekha.models import LeastSquaresClassifier, SupportVectorClassifier

MAKERS = [
    datasets.two_clouds,
    datasets.overlapping_clouds,
    datasets.three_clouds,
    datasets.xor_clouds,
    datasets.rings,
    datasets.synthetic_digits,
]


@pytest.mark.parametrize(
    ("maker", "count", "spread", "centres"),
    [(datasets.two_clouds, 60, 0.9, (2.0, -0.5)), (datasets.overlapping_clouds, 100, 1, (1, 0))],
)
def test_the_chapters_points_to_the_last_bit(maker, count, spread, centres):
    random = np.random.RandomState(42)
    X, y = maker()
    for label, centre in zip((1, -1), centres, strict=True):
        assert_array_equal(X[y == label], random.randn(count, 2) * spread + centre)


@pytest.mark.parametrize("maker", MAKERS)
def test_only_the_seed_decides_and_global_state_is_left_alone(maker):
    before = np.random.get_state()
    assert_array_equal(maker()[0], maker()[0])
    assert not np.array_equal(maker(seed=1)[0], maker(seed=2)[0])
    np.testing.assert_equal(np.random.get_state(), before)


def test_moving_a_centre_moves_its_cloud_whole():
    centres = np.array([[5, 0], [1, 1], [-3, 2]])
    X, y = datasets.three_clouds(centres=centres, count=(4, 5, 6))
    assert np.bincount(y).tolist() == [0, 4, 5, 6]
    assert_allclose(X - centres[y - 1], datasets.three_clouds(centres=0 * centres, count=(4, 5, 6))[0])


@pytest.mark.parametrize("maker", [datasets.xor_clouds, datasets.rings])
def test_xor_and_rings_defeat_a_line_but_not_a_quadratic(maker):
    X, y = maker()
    assert LeastSquaresClassifier().fit(X, y).score(X, y) < 0.7
    assert SupportVectorClassifier(10, "polynomial", degree=2).fit(X, y).score(X, y) > 0.98


def test_templates_are_ten_well_separated_pictures():
    templates = datasets.digit_templates()
    assert templates.shape == (10, 8, 8)
    differing = (templates[:, None] != templates).sum(axis=(2, 3))
    assert differing[~np.eye(10, dtype=bool)].min() >= 10


def test_synthetic_digits_are_templates_plus_noise():
    X, y = datasets.synthetic_digits(digits=(7, 1, 4), count=200, noise=0.3)
    assert np.bincount(y)[[1, 4, 7]].tolist() == [200] * 3
    noise = X - datasets.digit_templates()[y].reshape(600, 64)
    assert (noise.mean(), noise.std()) == pytest.approx((0, 0.3), abs=0.01)


@pytest.mark.parametrize(
    ("maker", "settings", "message"),
    [
        (datasets.two_clouds, {"count": 0}, "count must be"),
        (datasets.two_clouds, {"count": 2.5}, "count must be"),
        (datasets.rings, {"spread": -1}, "spread must be"),
        (datasets.three_clouds, {"centres": [(0, 0), (1, 1)]}, r"centres must have shape \(3, 2\)"),
        (datasets.synthetic_digits, {"digits": [3, 10]}, "0 to 9"),
        (datasets.synthetic_digits, {"digits": [-1]}, "0 to 9"),
    ],
)
def test_bad_settings_are_named(maker, settings, message):
    with pytest.raises(ValueError, match=message):
        maker(**settings)
