import numpy as np

from simarekha.checks.own import ps3

IDS = range(1000)


def test_released_numbers_stay():
    assert [problem("0001") for problem in (ps3.pixels, ps3.scores, ps3.confusion, ps3.project)] == [
        {"height": 8, "width": 9, "pixel": (4, 2), "feature": 61, "K": 5},
        {
            "digits": [4, 5, 7],
            "image": [[2, 1], [0, 3]],
            "weights": [[[-2, 2], [-2, 0]], [[-1, 2], [2, 0]], [[1, 2], [0, -1]]],
            "v": [-4, 1, -2],
        },
        {"digits": [3, 7, 8], "counts": [[10, 8, 7], [4, 19, 2], [1, 3, 46]]},
        {"digits": [1, 3, 8], "noise": 1.5, "train_seed": 9068, "test_seed": 9069},
    ]


def test_the_pixel_and_the_feature_lie_inside_the_picture():
    for student in IDS:
        height, width, (row, column), feature, _ = ps3.pixels(student).values()
        assert row < height != width > column and feature < height * width


def test_one_digit_wins_and_only_with_its_intercept():
    for student in IDS:
        _, image, weights, v = map(np.array, ps3.scores(student).values())
        sums = np.sum(image * weights, axis=(1, 2))
        assert len(set(sums + v)) == 3 and (sums + v).argmax() != sums.argmax()


def test_one_mistake_is_commonest_and_the_two_rates_differ():
    for student in IDS:
        counts = np.array(ps3.confusion(student)["counts"])
        mistakes = counts[~np.eye(3, dtype=bool)]
        assert np.sum(mistakes == mistakes.max()) == 1
        assert abs(counts[0, 0] / counts[0].sum() - counts[0, 0] / counts[:, 0].sum()) > 0.002
