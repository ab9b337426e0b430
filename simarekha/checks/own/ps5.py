"""Own numbers for problem set 5."""

from itertools import combinations, product
from typing import Any

from simarekha.checks.own import Dice

GRID = tuple(product(range(-3, 4), repeat=2))
SIGNS = (-1, 1)


def margin(student_id: object) -> dict[str, Any]:
    """A separating line whose β has a whole length, and one nearest case with a score that divides neatly."""
    dice = Dice(student_id, "ps5.margin")
    while True:
        beta = tuple(dice.pick(SIGNS) * weight for weight in dice.pick(((3, 4), (4, 3), (6, 8), (8, 6))))
        v, points = dice.pick(SIGNS) * dice.pick(range(1, 8)), dice.sample(GRID, 4)
        scores = [a * beta[0] + b * beta[1] + v for a, b in points]
        nearest, second = sorted(map(abs, scores))[:2]
        if nearest in (2, 4, 8) and second > nearest and sum(score > 0 for score in scores) == 2:
            return {"points": points, "y": [1 if s > 0 else -1 for s in scores], "beta": beta, "v": v}


def hinge(student_id: object) -> dict[str, Any]:
    """One feature, with cases beyond the band, inside it and on the wrong side, and none on the boundary."""
    dice = Dice(student_id, "ps5.hinge")
    while True:
        beta, v = dice.pick((-0.5, 0.5)), dice.pick((-1.5, -1, 1, 1.5))
        x, y = sorted(dice.sample(range(-6, 7), 5)), [dice.pick(SIGNS) for _ in range(5)]
        m = [label * (beta * place + v) for place, label in zip(x, y, strict=True)]
        if 0.5 in m and 0 not in m and max(m) > 1 and sum(each < 0 for each in m) == 1 and abs(sum(y)) == 1:
            return {"x": x, "y": y, "beta": beta, "v": v, "C": dice.pick((2, 3, 4, 10))}


def dual(student_id: object) -> dict[str, Any]:
    """A lone case at a right angle between two of the other class, and a fourth well beyond the margin."""
    dice = Dice(student_id, "ps5.dual")
    while True:
        a, b = (dice.pick(SIGNS) * size for size in dice.sample((1, 2, 4, 5), 2))
        (left, bottom), label = dice.pick(GRID), dice.pick(SIGNS)
        # No zero coordinate and no zero intercept, which would hide a slip in the sums.
        if left and bottom and 2 * (left * b + bottom * a) != -a * b:
            lone = ((left, bottom), label)
            others = [((left + across, bottom + up), -label) for across, up in ((a, 0), (0, b), (a, b))]
            cases = [lone, *dice.sample(others, 3)]
            return {"points": [point for point, _ in cases], "y": [each for _, each in cases]}


def kernel(student_id: object) -> dict[str, Any]:
    """Three support vectors with balanced prices, and a new case with small kernels and no zero score."""
    dice = Dice(student_id, "ps5.kernel")
    while True:
        *points, z = dice.sample([(a, b) for a, b in GRID if 0 < max(abs(a), abs(b)) < 3], 4)
        (first, second), label = dice.sample((0.5, 1, 1.5, 2), 2), dice.pick(SIGNS)
        alpha, y, v = [first, second, first + second], [label, label, -label], dice.pick((-2, -1, 1, 2))
        kernels = [(1 + a * z[0] + b * z[1]) ** 2 for a, b in points]
        terms = [price * each * k for price, each, k in zip(alpha, y, kernels, strict=True)]
        # Dropping the labels must not give what adding v three times gives.
        slips_differ = sum(map(abs, terms)) != sum(terms) + 2 * v
        if len(set(kernels) - {0}) == 3 and sum(terms) not in (0, -v) and slips_differ:
            return {"points": points, "y": y, "alpha": alpha, "v": v, "z": z}


def duels(student_id: object) -> dict[str, Any]:
    """Four classes and a tie at the top, which the sums break, and never for the first tied class."""
    dice, pairs = Dice(student_id, "ps5.duels"), list(combinations(range(1, 5), 2))
    while True:
        scores = [dice.pick(SIGNS) * dice.pick((0.5, 1, 1.5, 2, 3)) for _ in pairs]
        votes, sums = dict.fromkeys(range(1, 5), 0), dict.fromkeys(range(1, 5), 0.0)
        for (first, second), score in zip(pairs, scores, strict=True):
            votes[first if score > 0 else second] += 1
            sums[first] += score
            sums[second] -= score
        tied = [sums[label] for label in votes if votes[label] == max(votes.values())]
        if tied.count(max(tied)) == 1 and tied[0] != max(tied):
            return {"pairs": pairs, "scores": scores}
