"""Proving an assignment and handing it out."""

from grader.course import Course
from grader.engine.master import Master


def release(course: Course, assignment: str) -> Master:
    """Proves the assignment, records it in the gradebook and writes release/. Raises GraderError."""
    raise NotImplementedError


def current_master(course: Course, assignment: str) -> Master:
    """The released assignment's master, proved and recorded again first if its source has changed."""
    raise NotImplementedError
