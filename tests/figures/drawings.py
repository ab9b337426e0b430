"""The ten Bengali digits as a mouse might draw them: points on a 10 × 10 pad, with y upwards."""

import numpy as np
from scipy.interpolate import make_interp_spline

POINTS = {
    0: ["5,9 2,7.5 1.5,4 5,1 8.5,4 8,7.5 5,9"],
    1: ["3,9 4,7.5 7,5.5 8,3 6,1.2 3,1.5 2.5,3 4,3.7 4.5,2.5"],
    2: ["3,9 6,8 7,6.5 5,4.8 2,4.5", "2,4.5 5,3.5 8,1"],
    3: ["5.5,6 4.5,7 6,8.3 8,7 8.5,4 6,1.5 3,3 1,8"],
    4: ["5,9 2.5,7.5 5,5.2 7.5,3 5,1 2.5,3 5,5.2 7.5,7.5 5,9"],
    5: ["5.5,9 2.5,7 1.5,4 4,1.3 8.5,2", "8.5,2 6,3.3 5.7,5.5 8.5,7.5", "8.5,7.5 6.5,7.7 5.5,9"],
    6: ["1,7.5 2,3.5 5,1 8,2.5 8.5,5.5", "8.5,5.5 6.5,4.5 5,5.5 5,9"],
    7: ["7,5.5 4,5 2,6.5 4,9 6.7,8 7,5 7.3,1"],
    8: ["2,9 2.2,5 2.2,2 4,1 5.5,3 4.5,5.3", "2.2,5.5 6,5.3 9,6.3"],
    9: ["3,9 5,7.5 8,5.5 8.5,3 6.5,1", "6.5,1 5.5,3.5 3,4.5 1.3,3 2.5,1.8 3,3"],
}


def drawing(digit, size=1.0, corner=(0, 0), wobble=0.0, seed=0):
    """Smooth strokes on the unit square."""
    random, strokes = np.random.default_rng(seed), []
    for stroke in POINTS[digit]:
        points = np.array([point.split(",") for point in stroke.split()], dtype=float) / 10
        points += random.normal(0, wobble, points.shape)
        curve = make_interp_spline(np.linspace(0, 1, len(points)), points, k=2)
        strokes.append((corner + size * curve(np.linspace(0, 1, 5 * len(points)))).tolist())
    return strokes
