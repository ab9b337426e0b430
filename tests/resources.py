"""Things that some tests need and a machine may lack."""

import os
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).resolve().parent.parent
UNSHIPPED_DATA = Path(os.environ.get("SIMAREKHA_TEST_DATA", REPOSITORY.parent / "shared/data/tests-only"))


def unavailable(reason):
    """Skip on a contributor's machine; fail under .ci/run, where every test must run."""
    (pytest.fail if os.environ.get("SIMAREKHA_REQUIRE_ALL") else pytest.skip)(reason)


def require_unshipped_data():
    if not UNSHIPPED_DATA.is_dir():
        unavailable("no test-only data: set SIMAREKHA_TEST_DATA to its folder")
