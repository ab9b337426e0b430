"""Each student's own numbers: one module a problem set, one function a problem.

A function takes the typed id and returns the problem's data, never its answer. Submitted notebooks
depend on these numbers, so a function that has been released must not change what it returns.
"""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import TypeVar

from simarekha.checks.reading import canonical_id
from simarekha.language import LANGUAGES, text

Item = TypeVar("Item")


class Dice:
    """Choices that depend only on the id and the problem. Library generators may change between versions."""

    def __init__(self, student_id: object, problem: str) -> None:
        self._seed = f"{problem}\0{canonical_id(student_id)}"
        self._throws = count()

    def pick(self, options: Sequence[Item]) -> Item:
        digest = hashlib.sha256(f"{self._seed}\0{next(self._throws)}".encode()).digest()
        return options[int.from_bytes(digest[:8]) % len(options)]

    def sample(self, options: Sequence[Item], size: int) -> list[Item]:
        left = list(options)
        return [left.pop(self.pick(range(len(left)))) for _ in range(size)]


def show(problem: Callable[[object], Mapping[str, object]], student_id: object) -> None:
    if student_id is Ellipsis or canonical_id(student_id) in ("", "..."):
        for language in LANGUAGES:
            print(text("checks.missing.student_id", language, name="student_id"))
        return
    print("student_id:", canonical_id(student_id))
    for name, value in problem(student_id).items():
        print(name, "=", value)
