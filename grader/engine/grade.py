"""Grading a class."""

import errno
import sysconfig
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from grader.course import Course, GraderError
from grader.engine.files import File, digest, list_files, submitted_files
from grader.engine.gradebook import AssignmentRows, record_master, record_result, withdraw
from grader.engine.master import Master
from grader.engine.reading import Unreadable
from grader.engine.release import current_master
from grader.engine.settings import limits_of, modules_to_preload, students_versions, worker_count
from grader.engine.submission import Marker, clear_autograded
from grader.engine.workers import run_jobs
from grader.results import Note, Result, load_result, result_path, save_result
from grader.sandbox.host import require_isolation, sandbox
from grader.sandbox.limits import Limits
from simarekha.paths import PACKAGE

# Each commit waits for the disk, so results are written together.
COMMIT_SECONDS = 0.5
BATCH = 100
_BESIDE_THE_POINT = ["__pycache__", "course", "assets", "messages", "book", "authoring", "lessons"]


@dataclass(frozen=True)
class Run:
    graded: tuple[str, ...]  # students whose result is new, held ones included
    unchanged: tuple[str, ...]
    withdrawn: tuple[str, ...]  # their folder in submitted/ is gone, and now their result is too


def grade(course: Course, assignment: str, progress: Callable[[int, int], None] | None = None) -> Run:
    """Brings autograded/, the results and the gradebook up to date with submitted/. Takes the course's lock.

    `progress(done, total)` counts the submissions that need grading, from `done = 0`.
    """
    try:
        with course.lock():
            return _grade(course, current_master(course, assignment), progress or (lambda *_: None))
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise GraderError(
            "The disk is full. Make room and run this again: it goes on where it stopped."
        ) from error


def _grade(course: Course, master: Master, progress: Callable[[int, int], None]) -> Run:
    limits = limits_of(course)
    book = _Book(course, master.assignment, record_master(course, master))
    students = course.students("submitted", master.assignment)
    keys = dict(_keys(course, master, limits, students))
    pending = book.sort_out(keys)
    withdrawn = book.withdraw_all_but(students)
    progress(0, len(pending))
    if pending:
        preload = modules_to_preload(master) | _commonly_imported(course, master, limits, pending)
        with (
            sandbox(course, limits, preload, min(len(pending), worker_count(course))) as slots,
            closing(
                run_jobs(Marker(course, master, limits).mark, slots, [(s, keys[s]) for s in pending])
            ) as results,
        ):
            batch, committed = [], time.monotonic()
            for done, result in enumerate(results, start=1):
                batch.append(result)
                if time.monotonic() - committed > COMMIT_SECONDS or done == len(pending):
                    book.record(batch)
                    batch, committed = [], time.monotonic()
                progress(done, len(pending))
    return Run(tuple(pending), tuple(sorted(set(students) - set(pending))), withdrawn)


@dataclass(frozen=True)
class _Book:
    """The gradebook is written first, so a student with a current stored result is wholly done."""

    course: Course
    assignment: str
    rows: AssignmentRows

    def sort_out(self, keys: dict[str, str]) -> list[str]:
        """Who needs grading. Their old scores go now, in case this run is cut short."""
        pending, students = [], iter(keys)
        while batch := list(islice(students, BATCH)):
            outdated = []
            with self.course.database() as database:
                for student in batch:
                    result = load_result(self.course, self.assignment, student)
                    if result and result.key == keys[student] and self._has_notebooks(result):
                        # The gradebook may have been lost, or restored from an older copy.
                        record_result(database, self.rows, result, ())
                        continue
                    require_isolation()
                    pending.append(student)
                    if result:
                        outdated.append(Result(student, "", Note("grading.held.unfinished")))
            self.record(outdated)
        return pending

    def record(self, results: list[Result]) -> None:
        merged = []
        with self.course.database() as database:
            for result in results:
                previous = load_result(self.course, self.assignment, result.student)
                before = previous.work if previous else {}
                stale = {name for name, work in result.work.items() if before.get(name, work) != work}
                record_result(database, self.rows, result, stale)
                merged.append(replace(result, work=before | result.work))
        for result in merged:
            save_result(self.course, self.assignment, result)

    def withdraw_all_but(self, students: list[str]) -> tuple[str, ...]:
        others = sorted(set(self.course.students("autograded", self.assignment)) - set(students))
        gone = [student for student in others if result_path(self.course, self.assignment, student).exists()]
        for student in gone:
            with self.course.database() as database:
                withdraw(database, self.rows, student)
            clear_autograded(self.course, self.assignment, student)
            path = result_path(self.course, self.assignment, student)
            path.unlink()
            path.parent.rmdir()
        return tuple(gone)

    def _has_notebooks(self, result: Result) -> bool:
        folder = self.course.folder("autograded", self.assignment, result.student)
        return all((folder / f"{each.name}.ipynb").exists() for each in result.notebooks if each.file)


def _keys(course: Course, master: Master, limits: Limits, students: list[str]) -> Iterator[tuple[str, str]]:
    settings = (limits, course.setting("Isolation", "readable"), students_versions(course, master.assignment))
    shared = digest(_checker_files(), master.key, settings, _installed())
    for student in students:
        try:
            files = submitted_files(
                course.folder("submitted", master.assignment, student), course.ignored, limits
            )
            yield student, digest(files, shared)
        except (Unreadable, PermissionError) as error:
            yield student, digest([], shared, type(error))


def _checker_files() -> list[File]:
    """The code that decides scores: the checker, what notebooks import, and this engine."""
    here = Path(__file__).parent
    return [
        file
        for folder in (PACKAGE, here, here.parent / "sandbox")
        for file in list_files(folder, _BESIDE_THE_POINT)
    ]


def _installed() -> list[str]:
    """Installing a library that students used changes their scores."""
    return sorted(path.name for path in Path(sysconfig.get_path("purelib")).glob("*.dist-info"))


def _commonly_imported(course: Course, master: Master, limits: Limits, pending: list[str]) -> set[str]:
    """Students plot even unasked, and importing matplotlib takes longer than a whole notebook."""
    for student in pending:
        with suppress(Unreadable, PermissionError):
            folder = course.folder("submitted", master.assignment, student)
            if any(b"matplotlib" in file.read() for file in submitted_files(folder, course.ignored, limits)):
                return {"matplotlib.pyplot"}
    return set()
