"""Grading a class."""

from collections.abc import Callable
from dataclasses import dataclass

from grader.course import Course


@dataclass(frozen=True)
class Run:
    graded: tuple[str, ...]  # students whose result is new, held ones included
    unchanged: tuple[str, ...]
    withdrawn: tuple[str, ...]  # their folder in submitted/ is gone, and now their result is too


def grade(course: Course, assignment: str, progress: Callable[[int, int], None] | None = None) -> Run:
    """Brings autograded/, the results and the gradebook up to date with submitted/. Takes the course's lock.

    `progress(done, total)` counts the submissions that need grading, from `done = 0`.
    """
    raise NotImplementedError
