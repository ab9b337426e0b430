"""`begin(figures="precomputed")`, the setting for a slow link."""

import pytest

from tests import jupyterlab
from tests.benchmarks.slider import OURS, run_figure, write_notebook

pytestmark = pytest.mark.xdist_group("book")


def assert_moves_by_mouse_and_keys(page):
    slider, picture = page.locator(".sr-control input"), page.locator(".sr-overlay").first
    seen = [picture.inner_html()]
    slider.click(position={"x": slider.bounding_box()["width"] * 0.3, "y": 5})
    seen.append(picture.inner_html())
    clicked = int(slider.input_value())
    for key in ("ArrowLeft", "ArrowDown"):
        page.keyboard.press(key)
        seen.append(picture.inner_html())
    assert int(slider.input_value()) == clicked - 2
    assert len(set(seen)) == len(seen)


def test_figure_moves_and_still_does_when_saved_and_reopened(browser, tmp_path):
    with jupyterlab.learn(tmp_path) as address:
        name = write_notebook(tmp_path, "slow-link.ipynb", OURS, form="precomputed")
        page, _ = run_figure(browser, address, name)
        assert_moves_by_mouse_and_keys(page)
        jupyterlab.command(page, "docmanager:save")
        page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
        page.close()
        page = jupyterlab.open_notebook(browser, address, name)
        assert_moves_by_mouse_and_keys(page)
        page.close()
