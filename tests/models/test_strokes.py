import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from simarekha.datasets.numerals import warped_numerals
from simarekha.models import strokes
from simarekha.models.strokes import DIRECTIONS, ZONES, stroke_features

NUMERALS = warped_numerals(1, seed=3)[0]
IMAGES = NUMERALS.reshape(-1, 32, 32)


def moments(image):
    places = np.indices(image.shape).reshape(2, -1)
    return np.average(places, axis=1, weights=image.ravel()), np.cov(places, aweights=image.ravel(), ddof=0)


def features_of(images):
    return stroke_features(images.reshape(len(images), -1))


@given(arrays(np.uint8, st.tuples(st.integers(1, 3), st.sampled_from([64, 81, 256]))))
def test_any_image_gives_a_unit_row_and_blank_paper_a_zero_row(X):
    features = stroke_features(X)
    assert features.shape == (len(X), DIRECTIONS * ZONES**2)
    assert features.min() >= 0
    assert np.linalg.norm(features, axis=1) == pytest.approx(X.any(axis=1).astype(float))


def test_straightening_centres_the_ink_and_sets_its_size():
    for image in strokes.straighten(IMAGES):
        centre, covariance = moments(image)
        assert centre == pytest.approx([15.5, 15.5], abs=0.3)
        assert np.sqrt(np.diag(covariance)) == pytest.approx(2 * [32 * strokes.INK_SPREAD], rel=0.05)


def test_straightening_makes_a_slanted_bar_more_upright():
    rows, columns = np.indices((32, 32)) - 15.5
    bar = (np.abs(columns + 0.4 * rows) < 5) & (np.abs(rows) < 12)
    before, after = (
        covariance[0, 1] / np.sqrt(np.diag(covariance).prod())
        for _, covariance in map(moments, (bar, strokes.straighten(bar[None])[0]))
    )
    assert before + 0.15 < after < 0


@pytest.mark.parametrize("direction", range(DIRECTIONS))
def test_an_edge_is_filed_under_the_way_that_its_ink_grows(direction):
    down, right = np.indices((32, 32)) - 15.5
    angle = 2 * np.pi * direction / DIRECTIONS
    ramp = 0.5 + (right * np.cos(angle) - down * np.sin(angle)) / 50
    assert strokes.edge_maps(ramp[None])[0, :, 16, 16] == pytest.approx(
        np.eye(DIRECTIONS)[direction] / 50, abs=2e-4
    )


def test_pooling_remembers_roughly_where():
    spot = np.zeros((32, 32))
    spot[4, 27] = 1
    assert np.unravel_index(strokes.pool(spot).argmax(), (ZONES, ZONES)) == (0, ZONES - 1)


def test_place_and_darkness_do_not_matter():
    here, there = (np.pad(IMAGES, [(0, 0), margins, margins[::-1]]) for margins in ((1, 7), (6, 2)))
    assert features_of(255 * there) == pytest.approx(features_of(here), abs=1e-3)


def test_a_smaller_copy_is_nearest_to_its_original():
    smaller = np.pad(IMAGES.reshape(-1, 16, 2, 16, 2).mean(axis=(2, 4)), [(0, 0), (2, 14), (9, 7)])
    assert (features_of(smaller) @ features_of(IMAGES).T).argmax(axis=1).tolist() == list(range(10))


def test_a_row_does_not_depend_on_its_neighbours():
    many = np.tile(NUMERALS, (10, 1))
    assert stroke_features(many)[-1] == pytest.approx(stroke_features(many[-1:])[0], abs=1e-6)


@pytest.mark.parametrize(
    ("X", "cause"),
    [
        (np.ones((2, 1000)), "square"),
        (np.ones((2, 4)), "at least 8"),
        (-NUMERALS, "negative"),
        (IMAGES, "Flatten"),
        (np.full((1, 64), np.nan), "NaN"),
    ],
)
def test_bad_input_names_its_cause(X, cause):
    with pytest.raises(ValueError, match=cause):
        stroke_features(X)
