"""Writing the export that a file's name asks for."""

import tempfile
import zipfile
from collections import Counter
from pathlib import Path

from grader.course import Course, GraderError, write_atomically
from grader.engine.master import Master
from grader.term.export.feedback_zip import write_feedback_zip
from grader.term.export.fill import filled, read_lms_file
from grader.term.export.report import class_report
from grader.term.export.rows import assignment_rows, term_rows
from grader.term.export.sheets import as_csv, as_xlsx
from grader.term.settle import released_masters, settle

SHEETS = {".csv": as_csv, ".xlsx": as_xlsx}


def export(course: Course, master: Master, to: Path, fill: Path | None = None, column: str = "") -> list[str]:
    """Returns what to tell the instructor."""
    suffix = _suffix(to, [".csv"] if fill else [*SHEETS, ".zip", ".html"])
    # Naming the LMS's own file must not destroy it.
    fill = fill or (to if suffix == ".csv" and to.is_file() and read_lms_file(to) else None)
    if suffix == ".zip" and _holds_other_than_feedback(to):
        raise GraderError(f"{to} holds other files, perhaps students' work. Name a new file.")
    with course.lock():
        group = settle(course, master)
        if fill:
            content, said = filled(group, fill, column)
            write_atomically(to, content)
        elif suffix == ".zip":
            with tempfile.TemporaryDirectory(dir=to.parent, prefix=".") as scratch:
                with (draft := Path(scratch, to.name)).open("wb") as file:
                    said = write_feedback_zip(course, group, file)
                draft.replace(to)
        else:
            write_atomically(
                to,
                class_report(course, group) if suffix == ".html" else SHEETS[suffix](assignment_rows(group)),
            )
            counts = Counter(each.status for each in group.standings)
            said = [
                f"Not final: {counts[status]} {status}."
                for status in ("needs_manual", "held")
                if counts[status]
            ]
    return [f"Wrote {to}.", *said]


def export_term(course: Course, to: Path) -> list[str]:
    write = SHEETS[_suffix(to, list(SHEETS))]
    if to.is_file() and read_lms_file(to):
        raise GraderError(f"{to} is the LMS's own file. Name a new one.")
    with course.lock():
        rows = list(term_rows(settle(course, master) for master in released_masters(course)))
    write_atomically(to, write(rows))
    said = [f"Wrote {to}."]
    if unfinished := sum(row[2] == "unfinished" for row in rows[1:]):
        said.append(f"{unfinished} students have no total yet: work is held or unmarked.")
    for assignment in course.assignments():
        if assignment not in rows[0] and course.students("submitted", assignment):
            said.append(f"{assignment} is left out. Run `grader grade {assignment}` first.")
    return said


def _suffix(to: Path, allowed: list[str]) -> str:
    if to.suffix.lower() not in allowed:
        raise GraderError(f"The name after --to must end in {' or '.join(allowed)}.")
    to.parent.mkdir(parents=True, exist_ok=True)
    return to.suffix.lower()


def _holds_other_than_feedback(path: Path) -> bool:
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        return not all(name.endswith("-feedback.html") for name in archive.namelist())
