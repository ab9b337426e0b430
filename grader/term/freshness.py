"""Whether a stored result is still about the files in submitted/, so that no old score outlives its file."""

from grader.course import Course
from grader.engine.files import digest, submitted_files
from grader.engine.master import Master
from grader.engine.reading import Unreadable
from grader.engine.settings import limits_of
from grader.term import store


def submission_digests(course: Course, assignment: str, folders: list[str] | None = None) -> dict[str, str]:
    limits, digests = limits_of(course), {}
    for folder in course.students("submitted", assignment) if folders is None else folders:
        try:
            files = submitted_files(course.folder("submitted", assignment, folder), course.ignored, limits)
            digests[folder] = digest(files)[:24]
        except (Unreadable, OSError):
            digests[folder] = "unreadable"
    return digests


def record_graded(course: Course, master: Master, digests: dict[str, str]) -> None:
    store.save(
        store.record_path(course, "graded", master.assignment), {"master": master.key, "files": digests}
    )


def expect_grading(course: Course, master: Master) -> None:
    """Should the first run be killed, nothing else would tell that its results have gone stale."""
    if not store.record_path(course, "graded", master.assignment).exists():
        record_graded(course, master, {})


def changed_since_grading(course: Course, master: Master, digests: dict[str, str]) -> set[str]:
    graded = store.load(store.record_path(course, "graded", master.assignment), None)
    if graded is None:
        return set()
    same_tests = graded["master"] == master.key
    return {folder for folder, now in digests.items() if not same_tests or graded["files"].get(folder) != now}
