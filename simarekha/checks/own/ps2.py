"""Own numbers for problem set 2."""

from itertools import product
from typing import Any

from simarekha.checks.own import Dice

SMALL = range(-3, 4)
Score = tuple[int, int, int]  # v, β₁, β₂


def scored(student_id: object) -> dict[str, Any]:
    """Ten cases and two thresholds. Scores are odd tenths and thresholds even ones, so none is equal."""
    dice = Dice(student_id, "ps2.scored")
    while True:
        tenths = sorted(dice.sample(range(-15, 16, 2), 10), reverse=True)
        # Each half holds both classes, so the ROC curve has steps and no threshold is perfect.
        upper, lower = ([label] * 3 + [-label, dice.pick((1, -1))] for label in (1, -1))
        y = dice.sample(upper, 5) + dice.sample(lower, 5)
        cuts = dice.pick((-6, -4, -2)), dice.pick((2, 4, 6))
        fp_cost, fn_cost = dice.sample((1, dice.pick((2, 3, 4, 5))), 2)
        # +1 is a false negative and −1 a false positive.
        low, high = ([b for a, b in zip(tenths, y, strict=True) if (a - cut) * b < 0] for cut in cuts)
        more_fn, fewer_fp = high.count(1) - low.count(1), low.count(-1) - high.count(-1)
        one_is_cheaper = more_fn and fewer_fp and more_fn * fn_cost != fewer_fp * fp_cost
        # Then swapping FP with FN, or accuracy with error, shows.
        if one_is_cheaper and all(
            wrong.count(1) != wrong.count(-1) and len(wrong) < 5 for wrong in (low, high)
        ):
            return {
                "scores": [tenth / 10 for tenth in tenths],
                "y": y,
                "alphas": [cut / 10 for cut in cuts],
                "fp_cost": fp_cost,
                "fn_cost": fn_cost,
            }


def three_scores(student_id: object) -> dict[str, Any]:
    """Three regions that meet at a whole x₁, and two points at which the signs alone give no answer."""
    dice = Dice(student_id, "ps2.three_scores")
    while True:
        rows = [(dice.pick(SMALL), dice.pick(SMALL), dice.pick(SMALL)) for _ in range(3)]
        if not _meet_simply(rows):
            continue
        disputed, unclaimed = [], []
        for point in product(SMALL, repeat=2):
            scores = [v + b1 * point[0] + b2 * point[1] for v, b1, b2 in rows]
            positive = [score for score in scores if score > 0]
            if len({0, *scores}) == 4 and len(positive) == 2 and positive[0] < positive[1]:
                disputed.append(point)
            elif len({0, *scores}) == 4 and not positive:
                unclaimed.append(point)
        if disputed and unclaimed:
            named = dict(zip(("f1", "f2", "f3"), rows, strict=True))
            return named | {"p": dice.pick(disputed), "q": dice.pick(unclaimed)}


def _meet_simply(rows: list[Score]) -> bool:
    (v, b1, b2), (w, c1, c2) = ([a - b for a, b in zip(rows[0], row, strict=True)] for row in rows[1:])
    determinant, top = b1 * c2 - b2 * c1, b2 * w - v * c2
    ends_near = determinant and top / determinant in (-4, -3, -2, -1, 1, 2, 3, 4)
    return bool(abs(b2) in (1, 2) and v and b1 and ends_near)


def distance(student_id: object) -> dict[str, Any]:
    """A β of length 5 or 10, so that every answer is a short decimal."""
    dice = Dice(student_id, "ps2.distance")
    while True:
        beta = tuple(size * dice.pick((-1, 1)) for size in dice.pick(((3, 4), (4, 3), (6, 8), (8, 6))))
        point = tuple(dice.sample((-4, -3, -2, -1, 1, 2, 3, 4), 2))
        v, alpha = dice.sample([number for number in range(-9, 10) if number], 2)
        score = v + beta[0] * point[0] + beta[1] * point[1]
        if len({0, abs(score), abs(score - v), abs(score - alpha)}) == 4:
            return {"beta": beta, "v": v, "x0": point, "alpha": alpha}


def clouds(student_id: object) -> dict[str, Any]:
    dice = Dice(student_id, "ps2.clouds")
    step = dice.pick((2, 3, 5)) / 10
    return {"seed": dice.pick(range(100, 10_000)), "alphas": [-step, 0.0, step]}
