import pytest

from simarekha.course_map import LESSONS


@pytest.fixture(
    scope="module",
    params=[pytest.param(n, marks=pytest.mark.xdist_group(n), id=f"lesson{n}") for n in LESSONS],
)
def lesson(request):
    return request.param
