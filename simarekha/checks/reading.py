"""Numbers, words and ids as students type them."""

import re
import unicodedata

import numpy as np

from simarekha.checks.plain import Plain

_DECIMAL = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,3})?"
_NUMBER = re.compile(rf"({_DECIMAL})(?: ?/ ?({_DECIMAL}))? ?(%?)")
_LONGEST_NUMBER = 100


def tidy(typed: str) -> str:
    """One spelling whatever the case, spacing, invisible marks, minus sign or script of the digits."""
    visible = (
        str(unicodedata.decimal(letter, letter))
        for letter in unicodedata.normalize("NFKC", typed).casefold()
        if unicodedata.category(letter) != "Cf"
    )
    joined = "".join(visible).translate(str.maketrans("−–⁄", "--/"))
    return unicodedata.normalize("NFC", " ".join(joined.split()))


def canonical_id(typed: object) -> str:
    """The id from which a student's own numbers derive. Changing this would change their problems."""
    return tidy(str(typed))


def read_number(typed: str) -> float:
    """Reads `0.46`, `6/13`, `৬/১৩` or `7.6%`; raises ValueError for anything else."""
    match = len(typed) <= _LONGEST_NUMBER and _NUMBER.fullmatch(re.sub(r"^([+-]) ", r"\1", tidy(typed)))
    if not match or float(match[2] or 1) == 0:
        raise ValueError(f"not a number: {typed[:_LONGEST_NUMBER]!r}")
    return float(match[1]) / float(match[2] or 1) / (100 if match[3] else 1)


def read_numbers(answer: Plain) -> np.ndarray:
    """A float array; raises ValueError unless the answer is a number or an even nest of them."""

    def convert(item: Plain) -> Plain:
        if isinstance(item, list):
            return [entry if type(entry) is float else convert(entry) for entry in item]
        if isinstance(item, str):
            return read_number(item)
        if isinstance(item, int | float):
            return item
        raise ValueError("not a number")

    try:
        return np.array(convert(answer), dtype=float)
    except OverflowError as error:
        raise ValueError("too large a number") from error
