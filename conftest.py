"""What the tests and nbval's notebook runs share."""

import os
import sysconfig

import pytest

from simarekha.course_map import COMMITTED_WITHOUT_OUTPUTS
from tests.resources import UNSHIPPED_DATA, require_unshipped_data


def pytest_configure():
    # Stock nbgrader looks for alembic on PATH, as if the environment were activated.
    os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    # The workers already fill the cores; threads on top of them only get in each other's way.
    if "PYTEST_XDIST_WORKER" in os.environ:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A notebook's cells, and a module's costly fixtures, stay on one worker."""
    for item in items:
        if not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group("-".join(item.path.parts[-2:])))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """nbval's cells take no fixtures, and must not download the digits."""
    if item.path.suffix == ".ipynb" and item.path.name[:2] in COMMITTED_WITHOUT_OUTPUTS:
        require_unshipped_data()
        os.environ["SIMAREKHA_DATA"] = str(UNSHIPPED_DATA / "cmaterdb")
