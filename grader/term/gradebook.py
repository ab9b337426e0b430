"""A whole assignment's rows of nbgrader's gradebook, read or written in a few statements."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import DateTime, Interval, bindparam, text

from grader.course import Course

CellName = tuple[str, str]  # notebook, grade_id

_NOTEBOOKS = """
    submitted_notebook handed
    JOIN submitted_assignment submission ON submission.id = handed.assignment_id
    JOIN assignment ON assignment.id = submission.assignment_id AND assignment.name = :assignment
    JOIN notebook ON notebook.id = handed.notebook_id"""
_CELLS = "JOIN base_cell cell ON cell.id = entry.cell_id"


@dataclass(frozen=True, slots=True)
class Points:
    score: float  # as formgrader counts it, extra credit included
    by_hand: bool
    pending: bool


@dataclass
class Entry:
    """One student's submission."""

    id: str
    timestamp: datetime | None
    extension: timedelta | None
    # By notebook: its row's id, and the penalty stored there.
    penalties: dict[str, tuple[str, float]] = field(default_factory=dict)
    points: dict[CellName, Points] = field(default_factory=dict)
    comments: dict[CellName, str] = field(default_factory=dict)


def read_entries(course: Course, assignment: str) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    # Most cells have the same few scores, so a large class shares them.
    shared: dict[object, Any] = {}
    with course.database() as database:

        def rows(columns: str, joins: str = "", **types: Any) -> Iterable[Any]:
            query = text(f"SELECT submission.student_id, notebook.name, {columns} FROM {_NOTEBOOKS} {joins}")
            return database.execute(query.columns(**types), {"assignment": assignment})

        for student, notebook, row, penalty, *submission in rows(
            "handed.id, late_submission_penalty, submission.id, timestamp, extension",
            timestamp=DateTime,
            extension=Interval,
        ):
            entry = entries.setdefault(student, Entry(submission[0], _aware(submission[1]), submission[2]))
            entry.penalties[notebook] = (row, penalty or 0.0)
        for student, notebook, cell, auto, manual, extra, pending in rows(
            "cell.name, auto_score, manual_score, extra_credit, needs_manual_grade",
            f"JOIN grade entry ON entry.notebook_id = handed.id {_CELLS}",
        ):
            marked = auto if manual is None else manual
            points = Points(
                0.0 if marked is None else marked + (extra or 0), manual is not None, bool(pending)
            )
            name = (notebook, cell)
            if student in entries:
                entries[student].points[shared.setdefault(name, name)] = shared.setdefault(points, points)
        for student, notebook, cell, comment in rows(
            "cell.name, manual_comment",
            f"JOIN comment entry ON entry.notebook_id = handed.id {_CELLS} WHERE manual_comment <> ''",
        ):
            if student in entries:
                entries[student].comments[notebook, cell] = comment
    return entries


def read_names(course: Course) -> dict[str, str]:
    """Every student that the gradebook knows, with their name if it has one."""
    with course.database() as database:
        rows = database.execute(text("SELECT id, first_name, last_name FROM student"))
        return {student: " ".join(filter(None, name)) for student, *name in rows}


def write_term(
    course: Course,
    names: dict[str, str],
    times: dict[str, tuple[datetime | None, timedelta | None]],
    penalties: dict[str, float],
) -> None:
    """By the id of the student's, the submission's and the submitted notebook's row."""
    set_times = text(
        "UPDATE submitted_assignment SET timestamp = :timestamp, extension = :extension WHERE id = :id"
    ).bindparams(bindparam("timestamp", type_=DateTime), bindparam("extension", type_=Interval))
    changes: dict[Any, list[dict[str, Any]]] = {
        text("UPDATE student SET first_name = :first, last_name = :last WHERE id = :id"): [
            {"id": student, "first": name.rpartition(" ")[0], "last": name.rpartition(" ")[2]}
            for student, name in names.items()
        ],
        set_times: [
            {"id": row, "timestamp": _naive(timestamp), "extension": extension}
            for row, (timestamp, extension) in times.items()
        ],
        text("UPDATE submitted_notebook SET late_submission_penalty = :penalty WHERE id = :id"): [
            {"id": row, "penalty": penalty} for row, penalty in penalties.items()
        ],
    }
    with course.database() as database:
        for statement, rows in changes.items():
            if rows:
                database.execute(statement, rows)


def set_mark(course: Course, notebook_row: str, cell: str, score: float | None) -> None:
    """What typing the score into formgrader does."""
    statement = text(
        "UPDATE grade SET manual_score = :score, needs_manual_grade = (:cleared AND auto_score IS NULL) "
        "WHERE notebook_id = :notebook AND cell_id IN (SELECT id FROM base_cell WHERE name = :cell)"
    )
    with course.database() as database:
        database.execute(
            statement, {"score": score, "cleared": score is None, "notebook": notebook_row, "cell": cell}
        )


def due_date(course: Course, assignment: str) -> datetime | None:
    query = text("SELECT duedate FROM assignment WHERE name = :name").columns(duedate=DateTime)
    with course.database() as database:
        return _aware(database.scalar(query, {"name": assignment}))


def set_due_date(course: Course, assignment: str, due: datetime | None) -> None:
    statement = text("UPDATE assignment SET duedate = :due WHERE name = :name")
    with course.database() as database:
        database.execute(
            statement.bindparams(bindparam("due", type_=DateTime)), {"due": _naive(due), "name": assignment}
        )


def _aware(stored: datetime | None) -> datetime | None:
    return stored.replace(tzinfo=UTC) if stored else None


def _naive(moment: datetime | None) -> datetime | None:
    return moment.astimezone(UTC).replace(tzinfo=None) if moment else None
