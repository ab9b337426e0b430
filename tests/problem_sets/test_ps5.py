"""The pencil solutions of problem set 5, against the library's solver."""

import nbformat
import numpy as np
import pytest

from simarekha.checks.own import ps5
from simarekha.models import SupportVectorClassifier
from simarekha.paths import ASSIGNMENTS


def test_the_dual_by_hand_is_the_solvers_for_any_id():
    cells = {cell.id: cell.source for cell in nbformat.read(ASSIGNMENTS / "ps5" / "ps5.ipynb", 4).cells}
    for student_id in range(100):
        solved = {"np": np, "ps5": ps5, "student_id": student_id}
        exec(cells["own_dual_answer"], solved)
        model = SupportVectorClassifier(C=100).fit(*ps5.dual(student_id).values())
        assert solved["own_alpha"] == pytest.approx(model.alpha_[0], abs=1e-4)
        assert solved["own_v"] == pytest.approx(model.intercept_[0], abs=1e-3)
