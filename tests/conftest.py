import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

REPOSITORY = Path(__file__).resolve().parent.parent


def unavailable(reason):
    """Skip on a contributor's machine; fail under .ci/run, where every test must run."""
    (pytest.fail if os.environ.get("SIMAREKHA_REQUIRE_ALL") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def unshipped_data():
    """The folder of data that tests read but the project may not redistribute."""
    folder = Path(os.environ.get("SIMAREKHA_TEST_DATA", REPOSITORY.parent / "shared/data/tests-only"))
    if not folder.is_dir():
        unavailable("no test-only data: set SIMAREKHA_TEST_DATA to its folder")
    return folder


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
