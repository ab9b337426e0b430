"""Own numbers for problem set 4."""

from itertools import pairwise
from math import gcd
from typing import Any

from simarekha.checks.own import Dice

LARGEST_DENOMINATOR = 30


def table(student_id: object) -> dict[str, Any]:
    """Counts out of 200 in which the dearer miss changes exactly one decision, and none is a tie."""
    dice = Dice(student_id, "ps4.table")
    while True:
        totals = dice.sample(dice.pick(((100, 60, 40), (100, 80, 20), (120, 50, 30), (100, 50, 50))), 3)
        price = dice.pick((3, 4, 7, 9))
        tenths = dice.sample([dice.pick((0, 1, 2)), dice.pick((2, 3, 4)), dice.pick((6, 7, 8))], 3)
        positives = [
            total * tenth // 10 + dice.pick((0, 1)) for total, tenth in zip(totals, tenths, strict=True)
        ]
        negatives = [total - count for total, count in zip(totals, positives, strict=True)]
        low, middle, _ = sorted(price * up / down for up, down in zip(positives, negatives, strict=True))
        errors = list(map(min, positives, negatives))
        unweighted = sum(wrong / total for wrong, total in zip(errors, totals, strict=True)) / 3
        if 0 < low < 1 < middle and abs(unweighted - sum(errors) / 200) > 0.005:
            return {"positives": positives, "negatives": negatives, "price": price}


def neighbours(student_id: object) -> dict[str, Any]:
    """Seven cases at different distances from the place, whose vote changes with k."""
    dice = Dice(student_id, "ps4.neighbours")
    offsets = [(across, up) for across in range(-4, 5) for up in range(-4, 5) if across or up]
    while True:
        chosen, place = dice.sample(offsets, 7), (dice.pick(range(1, 5)), dice.pick(range(1, 5)))
        y = [dice.pick((-1, 1)) for _ in chosen]
        ranked = sorted((across**2 + up**2, label) for (across, up), label in zip(chosen, y, strict=True))
        labels = [label for _, label in ranked]
        votes = {sum(labels[:k]) > 0 for k in (1, 3, 5)}
        if len({distance for distance, _ in ranked}) == 7 and len(votes) == 2 and labels[0] != labels[-1]:
            points = [(place[0] + across, place[1] + up) for across, up in chosen]
            return {"points": points, "y": y, "place": place}


def odds(student_id: object) -> dict[str, Any]:
    """The score is (m + n·x) ln b, so that the odds at x are a small power of b."""
    dice = Dice(student_id, "ps4.odds")
    while True:
        b, m, n = dice.pick((2, 3)), dice.pick(range(-7, 8)), dice.pick((-2, -1, 1, 2))
        x = dice.pick(range(1, 7))
        if abs(m) not in (0, abs(n)) and 0 < abs(m + n * x) <= 3:
            return {"b": b, "m": m, "n": n, "x": x}


def first_step(student_id: object) -> dict[str, Any]:
    """Overlapping classes, whose Newton step from zero is a pair of small fractions."""
    dice = Dice(student_id, "ps4.first_step")
    while True:
        x = sorted(dice.sample(range(-4, 6), dice.pick((4, 5, 6))))
        y = [dice.pick((-1, 1)) for _ in x]
        if _overlap(y) and _is_friendly(x, [1] * len(x), [2 * label for label in y]):
            return {"x": x, "y": y}


def later_step(student_id: object) -> dict[str, Any]:
    """At v = 0 and β = ln 3, the cases at −1, 0 and 1 have the probabilities 1/4, 1/2 and 3/4."""
    dice = Dice(student_id, "ps4.later_step")
    while True:
        x = sorted([-1, 0, 1, *(dice.pick((-1, 0, 1)) for _ in range(dice.pick((1, 2, 3, 4))))])
        y = [dice.pick((-1, 1)) for _ in x]
        weights = [4 - abs(place) for place in x]  # 16 p(1 − p)
        misses = [8 * label - 4 * place for place, label in zip(x, y, strict=True)]  # 16 (t − p)
        if _overlap(y) and _is_friendly(x, weights, misses):
            return {"x": x, "y": y}


def three_scores(student_id: object) -> dict[str, Any]:
    """Scores ln a and ln b beside the reference's 0, with a round sum of powers."""
    dice = Dice(student_id, "ps4.three_scores")
    while True:
        total = dice.pick((8, 10, 12, 16, 20, 25))
        a = dice.pick(range(2, total - 2))
        if (b := total - 1 - a) != a:
            return {"a": a, "b": b, "label": dice.pick((1, 2, 3))}


def row(student_id: object) -> dict[str, Any]:
    """Three evenly spaced cases, one of each class, and a place between the middle one and an end."""
    dice = Dice(student_id, "ps4.row")
    middle, gap = dice.pick(range(-3, 7)), dice.pick((2, 3, 4, 5))
    place = middle + dice.pick((-1, 1)) * dice.pick(range(1, gap))
    return {"x": [middle - gap, middle, middle + gap], "y": dice.sample((1, 2, 3), 3), "place": place}


def _overlap(y: list[int]) -> bool:
    return sum(left != right for left, right in pairwise(y)) >= 2


def _is_friendly(x: list[int], weights: list[int], misses: list[int]) -> bool:
    """Whether AᵀWA d = Aᵀ(misses) is coupled, has no zero to hide a slip, and solves to small fractions."""
    total, first, second = (sum(w * a**power for w, a in zip(weights, x, strict=True)) for power in range(3))
    top, bottom = sum(misses), sum(miss * a for miss, a in zip(misses, x, strict=True))
    determinant = total * second - first**2
    tops = (second * top - first * bottom, total * bottom - first * top)
    small = determinant // gcd(determinant, *tops) <= LARGEST_DENOMINATOR
    return small and all((first, top, bottom, *tops))
