import pytest
from threadpoolctl import threadpool_limits


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    """BLAS threads only get in each other's way when tests run in parallel."""
    with threadpool_limits(1):
        yield
