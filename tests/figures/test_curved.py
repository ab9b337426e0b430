import numpy as np
import pytest

from simarekha.figures.curved import CurvedBoundary
from simarekha.figures.plane import plane


def square():
    return plane("", (-2, 2, -2, 2))


def area(patch):
    if not patch.get_visible():
        return 0
    # A hole runs the other way round, and so counts as negative.
    loops = [loop.T for loop in patch.get_path().to_polygons()]
    return abs(sum(x[:-1] @ y[1:] - x[1:] @ y[:-1] for x, y in loops)) / 2


def test_a_circle_and_its_levels_are_where_the_scores_say():
    boundary = CurvedBoundary(square(), levels=(-1, 1))
    boundary.move(2 - np.sum(boundary.points**2, axis=1))
    for line, squared_radius in zip((boundary.line, *boundary.level_lines), (2, 3, 1), strict=True):
        assert np.sum(line.get_xydata() ** 2, axis=1) == pytest.approx(squared_radius, abs=0.01)
    assert [area(side) for side in boundary.sides] == pytest.approx([2 * np.pi, 16 - 2 * np.pi], abs=0.02)


@pytest.mark.parametrize(("score", "areas"), [(1, [16, 0]), (0, [16, 0]), (-1, [0, 16])])
def test_a_constant_score_has_no_curve_and_zero_is_positive(score, areas):
    boundary = CurvedBoundary(square())
    boundary.move(np.full(len(boundary.points), score))
    assert len(boundary.line.get_xydata()) == 0
    assert [area(side) for side in boundary.sides] == pytest.approx(areas)
