"""Grades one student's submission, and writes their autograded folder."""

import errno
import os
import shutil
import sys
import time
import traceback
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from grader.course import Course, GraderError, write_atomically
from grader.engine.autograded import (
    absent_result,
    as_student_sees_it,
    notebook_json,
    notebook_result,
    work_digests,
)
from grader.engine.choosing import Choice, Copy, choose
from grader.engine.files import TIMESTAMP, File, submitted_files, with_zips_opened
from grader.engine.master import Master
from grader.engine.reading import Unreadable
from grader.engine.rebuild import Rebuilt
from grader.engine.running import NotebookRun, run_notebook
from grader.engine.settings import students_versions
from grader.results import RESULT_FILE, Note, Result
from grader.sandbox.host import Slot
from grader.sandbox.limits import MEGABYTE, Limits
from grader.sandbox.session import Session
from simarekha.language import language_named

LONGEST_ID = 200

_NO_ONE_CAN_BE_GRADED = (errno.ENOSPC, errno.EDQUOT, errno.EROFS)


@dataclass(frozen=True)
class Marker:
    course: Course
    master: Master
    limits: Limits

    def mark(self, slot: Slot, student: str, key: str) -> Result:
        try:
            return self._mark(slot, student, key)
        except GraderError:
            raise
        except Exception as error:
            if isinstance(error, OSError) and error.errno in _NO_ONE_CAN_BE_GRADED:
                raise
            # The rest of the class is still graded. With no key, this one is tried again next time.
            traceback.print_exc()
            return Result(student, "", Note("grading.held.grader_fault"))

    def _mark(self, slot: Slot, student: str, key: str) -> Result:
        submitted = self.course.folder("submitted", self.master.assignment, student)
        choice = self._choose(submitted)
        clear_autograded(self.course, self.master.assignment, student)
        folder = self.course.folder("autograded", self.master.assignment, student)
        deadline = time.monotonic() + self.limits.submission_seconds
        runs, handed_in = {}, [copy.rebuilt for copy in choice.copies.values()]
        for name, copy in choice.copies.items():
            own = self._own_files(choice, copy)
            runs[name] = self.run(slot, copy.rebuilt, own, deadline, handed_in)
            # Formgrader shows pictures from here, and nbgrader keeps the same files.
            self._furnish(own, folder)
            write_atomically(folder / f"{name}.ipynb", notebook_json(runs[name]))
        if runs and (stamp := submitted / TIMESTAMP).is_file() and not stamp.is_symlink():
            shutil.copyfile(stamp, folder / TIMESTAMP)
        return self._result(student, key, choice, runs)

    def run(
        self,
        slot: Slot,
        rebuilt: Rebuilt,
        own: Mapping[str, File],
        deadline: float,
        handed_in: Sequence[Rebuilt],
    ) -> NotebookRun:
        modules = [name for name in own if name.endswith(".py")]
        # A test may read its own notebook, and one notebook may `%run` another.
        if any(cell.kind == "code" and "ipynb" in cell.source for cell in rebuilt.cells):
            own = {**own, **{str(file.path): file for file in map(as_student_sees_it, handed_in)}}
        # Our tests run in this process, and may use the assignment's data and modules.
        os.chdir(self._source)
        if str(self._source) not in sys.path:
            sys.path.append(str(self._source))
        run = run_notebook(rebuilt, Session(slot, partial(self._furnish, own), modules, deadline))
        if run.failed_tests() and shutil.disk_usage(slot.scratch).free < MEGABYTE:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(slot.scratch))
        return run

    @cached_property
    def _source(self) -> Path:
        return self.course.folder("source", self.master.assignment)

    def _choose(self, folder: Path) -> Choice:
        try:
            files = submitted_files(folder, self.course.ignored, self.limits)
            files = with_zips_opened(files, self.course.ignored, self.limits, self.master.files)
            return choose(self.master, files, self.limits)
        except Unreadable:
            return Choice(held=Note("grading.held.too_much"))
        except PermissionError:
            return Choice(held=Note("grading.held.forbidden"))

    def _own_files(self, choice: Choice, copy: Copy) -> dict[str, File]:
        """The files beside the notebook, except those for which the instructor's version counts."""
        base, editable = copy.file.path.parent, students_versions(self.course, self.master.assignment)
        beside = {str(f.path.relative_to(base)): f for f in choice.others if base in f.path.parents}
        reserved = {*self.master.files, RESULT_FILE, TIMESTAMP} - set(editable)
        notebooks = {f"{notebook.name}.ipynb" for notebook in self.master.notebooks}
        return {
            name: file
            for name, file in beside.items()
            if name not in reserved and name.partition("/")[0] not in {*notebooks, RESULT_FILE, TIMESTAMP}
        }

    def _furnish(self, own: Mapping[str, File], folder: Path) -> None:
        for name in self.master.files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self._source / name, folder / name)
            if os.access(self._source / name, os.X_OK):
                (folder / name).chmod(0o755)
        for name, file in own.items():
            try:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(file.read())
            except Unreadable:
                continue
            except OSError as error:  # a name that clashes with a folder, or that no file can have
                if error.errno in (errno.ENOSPC, errno.EDQUOT):
                    raise

    def _result(self, student: str, key: str, choice: Choice, runs: dict[str, NotebookRun]) -> Result:
        held = choice.held or next((run.held for run in runs.values() if run.held), None)
        notebooks = [
            notebook_result(runs[each.name], str(choice.copies[each.name].file.path))
            if each.name in runs
            else absent_result(each, None if held else 0.0)
            for each in self.master.notebooks
        ]
        typed = {
            name: value for run in runs.values() for name, value in run.typed.items() if value is not None
        }
        typed_id = typed.get("student_id")
        return Result(
            student,
            key,
            held,
            notes=(*choice.notes, *(note for run in runs.values() for note in run.notes)),
            typed_id=_printable(typed_id) if isinstance(typed_id, str | int | float) else None,
            language=language_named(typed.get("language")),
            notebooks=tuple(notebooks) if runs else (),
            work={name: digest for run in runs.values() for name, digest in work_digests(run.rebuilt)},
        )


def clear_autograded(course: Course, assignment: str, student: str) -> None:
    """Leaves only the stored result, which is replaced last."""
    with suppress(FileNotFoundError):
        for entry in course.folder("autograded", assignment, student).iterdir():
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            elif entry.name != RESULT_FILE:
                entry.unlink()


def _printable(typed: object) -> str:
    return str(typed)[:LONGEST_ID].encode(errors="replace").decode()
