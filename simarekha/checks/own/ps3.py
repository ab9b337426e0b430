"""Own numbers for problem set 3."""

from typing import Any

from simarekha.checks.own import Dice


def pixels(student_id: object) -> dict[str, Any]:
    """An oblong picture, so that mixing up rows and columns shows."""
    dice = Dice(student_id, "ps3.pixels")
    while True:
        height, width = dice.sample(range(5, 13), 2)
        row, column = dice.sample(range(1, min(height, width)), 2)
        feature = dice.pick(range(max(height, width) + 1, height * width))
        place = divmod(feature, width)
        if place[0] != place[1] and place != (row, column) and row * (width - 1) != column * (height - 1):
            classes = dice.pick(range(3, 11))
            return {
                "height": height,
                "width": width,
                "pixel": (row, column),
                "feature": feature,
                "K": classes,
            }


def scores(student_id: object) -> dict[str, Any]:
    """Three different scores, whose winner would change if the intercepts were forgotten."""
    dice = Dice(student_id, "ps3.scores")

    def picture(values: range) -> list[list[int]]:
        return [dice.sample(values, 2) for _ in range(2)]

    while True:
        image, weights = picture(range(4)), [picture(range(-2, 3)) for _ in range(3)]
        v = dice.sample((-4, -3, -2, -1, 1, 2), 3)
        sums = [sum(image[r][c] * each[r][c] for r in (0, 1) for c in (0, 1)) for each in weights]
        totals = [part + intercept for part, intercept in zip(sums, v, strict=True)]
        if len(set(totals)) == len(set(sums)) == 3 and totals.index(max(totals)) != sums.index(max(sums)):
            return {
                "digits": sorted(dice.sample(range(3, 10), 3)),
                "image": image,
                "weights": weights,
                "v": v,
            }


def confusion(student_id: object) -> dict[str, Any]:
    """Round row totals, one commonest mistake, and a first digit whose TPR and precision differ."""
    dice = Dice(student_id, "ps3.confusion")
    while True:
        totals = dice.sample(dice.pick(((20, 40, 40), (25, 25, 50), (50, 50, 100), (40, 80, 80))), 3)
        mistakes = dice.sample(range(1, 9), 6)
        counts = [mistakes[2 * row : 2 * row + 2] for row in range(3)]
        for row, total in enumerate(totals):
            counts[row].insert(row, total - sum(counts[row]))
        called = sum(row[0] for row in counts)
        if called % 5 == 0 and called != totals[0] and min(counts[k][k] for k in range(3)) > max(mistakes):
            return {"digits": sorted(dice.sample(range(3, 10), 3)), "counts": counts}


def project(student_id: object) -> dict[str, Any]:
    dice = Dice(student_id, "ps3.project")
    digits, seed = sorted(dice.sample(range(10), 3)), 2 * dice.pick(range(1, 5000))
    return {"digits": digits, "noise": dice.pick((1.25, 1.5)), "train_seed": seed, "test_seed": seed + 1}
