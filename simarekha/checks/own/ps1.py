"""Own numbers for problem set 1."""

from math import gcd
from typing import Any

from simarekha.checks.own import Dice

LARGEST_DENOMINATOR = 20


def line(student_id: object) -> dict[str, Any]:
    """Small whole xs whose normal equations are coupled and solve to small fractions."""
    dice = Dice(student_id, "ps1.line")
    while True:
        size, first = dice.pick((4, 5, 6)), dice.pick((-1, 1))
        x, change = sorted(dice.sample(range(-5, 7), size)), dice.pick(range(2, size - 1))
        y = [first] * change + [-first] * (size - change)
        squares, products = sum(a * a for a in x), sum(a * b for a, b in zip(x, y, strict=True))
        determinant = size * squares - sum(x) ** 2
        tops = (squares * sum(y) - sum(x) * products, size * products - sum(x) * sum(y))
        uncoupled = products / squares
        # Where two of these coincide, a usual slip would land on the right answer.
        distinct = (
            len({0, determinant, *map(abs, tops)}) == 4 and abs(uncoupled - tops[1] / determinant) > 0.003
        )
        telling = distinct and sum(x) not in (0, products) and sum(x) ** 2 != squares
        if telling and determinant // gcd(determinant, *tops) <= LARGEST_DENOMINATOR:
            return {"x": x, "y": y}


def screening(student_id: object) -> dict[str, Any]:
    """Round totals to divide by, and counts that tell the usual mix-ups apart."""
    dice = Dice(student_id, "ps1.screening")
    while True:
        total, positives = dice.pick((200, 250, 400, 500)), dice.pick((20, 40, 50, 80))
        tp = dice.pick(range(positives // 2 + 1, positives - 1))
        called = dice.pick((25, 30, 40, 50, 60, 80, 100))
        fp, fn = called - tp, positives - tp
        slips = (fp / total, fn / (total - called))
        if 3 < fp < tp and all(abs(slip - fp / (total - positives)) > 0.003 for slip in slips) and fp != fn:
            costly = dice.pick(("false negative", "false positive"))
            return {"N": total, "positives": positives, "TP": tp, "FP": fp, "costly": costly}


def xor(student_id: object) -> dict[str, Any]:
    """The corners of a rectangle, with opposite corners alike."""
    dice = Dice(student_id, "ps1.xor")
    (a, b), label = dice.sample(range(1, 7), 2), dice.pick((-1, 1))
    return {"points": [(a, b), (-a, -b), (a, -b), (-a, b)], "y": [label, label, -label, -label]}
