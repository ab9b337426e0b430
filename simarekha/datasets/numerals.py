"""Synthetic Bengali numerals: templates plus noise."""

from collections.abc import Sequence

import numpy as np

from simarekha.datasets.clouds import Labelled
from simarekha.models.inputs import as_labels, bad_input, require_count, require_positive
from simarekha.paths import ASSETS

NUMERALS = "০১২৩৪৫৬৭৮৯"

# A font is a blur at this size, so these are set pixel by pixel: ০ to ৯ from the left.
_TEMPLATES = """
........ ..#..... .##..... ...###.. ..####.. ...###.. ..#..... ..####.. .#...... ..#.....
..####.. ..##.... ..###... #..#.##. .#....#. ..#...## ..#..... .#...#.. .#...... ..###...
.#....#. ...###.. ....##.. #..##..# .#....#. .#...##. #.#...#. .#...#.. .#.....# ....##..
.#....#. .....##. .....#.. #......# ..####.. #...#... #.#..### ..####.. .######. ......#.
.#....#. ......#. .#..##.. .#.....# ..####.. #...#... #..##..# .....#.. .#...#.. .###...#
.#....#. ..##..#. ..###... .#....## .#....#. #....##. .#.....# .....#.. .#...#.. #...#..#
..####.. ..##.##. ....##.. ..#..##. .#....#. .##...## ..#...#. .....#.. .#..##.. ##..#.#.
........ ...###.. ......#. ...###.. ..####.. ...####. ...###.. .....##. ..###... ....##..
"""


def digit_templates() -> np.ndarray:
    """The numerals ০ to ৯ as images (10, 8, 8): 1 is ink and 0 is paper."""
    pixels = np.array([[list(row) for row in line.split()] for line in _TEMPLATES.strip().splitlines()])
    return (pixels == "#").swapaxes(0, 1).astype(float)


def synthetic_digits(
    digits: Sequence[int] = range(10), count: int = 100, noise: float = 0.5, seed: int = 0
) -> Labelled:
    """`count` shuffled rows of 64 pixels for each digit: its template plus Gaussian noise of this σ."""
    require_count("count", count)
    require_positive("noise", noise, or_zero=True)
    chosen = as_labels(digits, "digits")
    if chosen.dtype.kind not in "iu" or chosen.min() < 0 or chosen.max() > 9:
        raise bad_input("digits", value=digits)
    random = np.random.RandomState(seed)
    y = random.permutation(np.repeat(chosen, count))
    return digit_templates().reshape(10, 64)[y] + noise * random.randn(len(y), 64), y


def warped_numerals(count: int, seed: int, side: int = 32) -> Labelled:
    """`count` rows of side × side pixels for each digit: the font's numeral, bent, slanted and thickened."""
    from scipy.ndimage import map_coordinates

    random = np.random.RandomState(seed)
    across, down = np.meshgrid(*2 * [np.linspace(-1, 1, side)])
    terms = np.stack([down, across, np.ones_like(down), down * across, np.cos(3 * down), np.cos(3 * across)])
    images = []
    for numeral in NUMERALS:
        glyph = _blurred_glyph(numeral)
        warps = np.eye(2, len(terms)) + random.randn(count, 2, len(terms)) * [
            0.08,
            0.08,
            0.07,
            0.12,
            0.08,
            0.08,
        ]
        places = np.tensordot(warps, terms, axes=1).swapaxes(0, 1)
        darkness = map_coordinates(glyph, (0.8 * places + 1) / 2 * (len(glyph) - 1), order=1)
        images.append(darkness > random.uniform(0.3, 0.65, (count, 1, 1)))
    return np.reshape(images, (-1, side * side)).astype(float), np.repeat(np.arange(10), count)


def _blurred_glyph(numeral: str) -> np.ndarray:
    """The numeral stretched to a square. Its soft edge lets a threshold set the pen's width."""
    from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

    page = Image.new("L", (160, 160))
    font = ImageFont.truetype(ASSETS / "NotoSansBengali-Regular.ttf", 96)
    ImageDraw.Draw(page).text((80, 80), numeral, fill=255, font=font, anchor="mm")
    square = ImageOps.expand(page.crop(page.getbbox()).resize((48, 48)), 8)
    return np.asarray(square.filter(ImageFilter.GaussianBlur(2))) / 255
