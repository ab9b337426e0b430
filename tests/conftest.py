import shutil

import pytest
from hypothesis import settings

from tests.resources import UNSHIPPED_DATA, require_unshipped_data, unavailable

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def unshipped_data():
    """The folder of data that tests read but the project may not redistribute."""
    require_unshipped_data()
    return UNSHIPPED_DATA


@pytest.fixture(scope="module")
def browser():
    from tests.chromium import launch

    if not shutil.which("chromium"):
        unavailable("no chromium on PATH")
    with launch() as chromium:
        yield chromium


@pytest.fixture(scope="session")
def cached_digits(unshipped_data, tmp_path_factory):
    """The Bengali digits, where the course and the kernels that it starts look before downloading."""
    with pytest.MonkeyPatch.context() as patch:
        cache = shutil.copytree(unshipped_data / "cmaterdb", tmp_path_factory.mktemp("cache") / "digits")
        patch.setenv("SIMAREKHA_DATA", str(cache))
        yield cache
