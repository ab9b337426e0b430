"""Writes an assignment's cells and automatic scores into nbgrader's tables, and leaves manual marks alone.

Plain SQL, because importing nbgrader's own API takes longer than grading ten notebooks.
"""

import json
import uuid
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, bindparam, inspect, text

from grader.course import Course, GraderError
from grader.engine.master import Master, MasterCell, MasterNotebook
from grader.results import NotebookResult, Result

NO_RESPONSE = "No response."
_TABLES = {"GradeCell": "grade_cells", "SolutionCell": "solution_cells", "TaskCell": "task_cells"}
_TYPES = {
    "test": ["GradeCell"],
    "manual": ["GradeCell", "SolutionCell"],
    "answer": ["SolutionCell"],
    "task": ["TaskCell"],
}


@dataclass(frozen=True)
class NotebookRows:
    """Ids of rows: the notebook's, and by name those of the cells that take a grade or a comment."""

    id: str
    graded: dict[str, str] = field(default_factory=dict)
    commented: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class AssignmentRows:
    id: str
    notebooks: dict[str, NotebookRows]


def record_master(course: Course, master: Master) -> AssignmentRows:
    """Makes the gradebook's cells those of the master, even if there are submissions."""
    with course.database() as database:
        exists = inspect(database).has_table("comment")
    if not exists:
        with course.gradebook():
            pass
    with course.database() as database:
        _ensure(database, "course", {"id": course.course_id})
        assignment = _ensure(
            database, "assignment", {"name": master.assignment}, {"course_id": course.course_id}
        )
        names = {notebook.name for notebook in master.notebooks}
        for row in _select(database, "notebook", {"assignment_id": assignment}):
            if row.name not in names:
                _record_cells(database, row.id, MasterNotebook(row.name, (), {}))
                _delete(database, "submitted_notebook", {"notebook_id": row.id})
                _delete(database, "notebook", {"id": row.id})
        notebooks = {}
        for notebook in master.notebooks:
            kernel = {"kernelspec": json.dumps(notebook.metadata.get("kernelspec", {}))}
            row_id = _ensure(
                database, "notebook", {"name": notebook.name, "assignment_id": assignment}, kernel
            )
            notebooks[notebook.name] = _record_cells(database, row_id, notebook)
        return AssignmentRows(assignment, notebooks)


def record_result(database: Connection, rows: AssignmentRows, result: Result, stale: Collection[str]) -> None:
    """Changes only what differs. Manual marks of the `stale` cells are kept, but await another look."""
    _ensure(database, "student", {"id": result.student})
    submission = _ensure(
        database, "submitted_assignment", {"assignment_id": rows.id, "student_id": result.student}
    )
    graded = {notebook.name: notebook for notebook in result.notebooks}
    for name, notebook in rows.notebooks.items():
        key = {"assignment_id": submission, "notebook_id": notebook.id}
        handed = _ensure(database, "submitted_notebook", key, {"flagged": False})
        outcome = graded.get(name, NotebookResult(name, "", ()))
        _record_grades(database, handed, notebook, outcome, stale)
        _record_comments(database, handed, notebook, outcome)


def withdraw(database: Connection, rows: AssignmentRows, student: str) -> None:
    """Forgets a submission whose files are gone, except for what was marked by hand."""
    for submission in _select(
        database, "submitted_assignment", {"assignment_id": rows.id, "student_id": student}
    ):
        handed = [row.id for row in _select(database, "submitted_notebook", {"assignment_id": submission.id})]
        if any(_has_manual_work(database, "notebook_id", row_id) for row_id in handed):
            record_result(database, rows, Result(student, ""), ())
            continue
        for row_id in handed:
            for table, column in (
                ("grade", "notebook_id"),
                ("comment", "notebook_id"),
                ("submitted_notebook", "id"),
            ):
                _delete(database, table, {column: row_id})
        _delete(database, "submitted_assignment", {"id": submission.id})


def _record_cells(database: Connection, notebook_id: str, notebook: MasterNotebook) -> NotebookRows:
    wanted = {(cell.name, kind): cell for cell in notebook.cells for kind in _TYPES.get(cell.role, ())}
    for row in _select(database, "base_cell", {"notebook_id": notebook_id}):
        if (row.name, row.type) not in wanted:
            if _has_manual_work(database, "cell_id", row.id):
                raise GraderError(
                    f"The cell {row.name} has gone from {notebook.name}.ipynb, but it has marks or comments "
                    "given by hand. Put it back with the same id, or clear them in formgrader first."
                )
            for table, column in (("grade", "cell_id"), ("comment", "cell_id"), (_TABLES[row.type], "id")):
                _delete(database, table, {column: row.id})
            _delete(database, "base_cell", {"id": row.id})
    rows = NotebookRows(notebook_id)
    for (name, kind), cell in wanted.items():
        row_id = _ensure(database, "base_cell", {"name": name, "notebook_id": notebook_id, "type": kind})
        points = {} if kind == "SolutionCell" else {"max_score": cell.points, "cell_type": cell.kind}
        _ensure(database, _TABLES[kind], {"id": row_id}, points, update=True)
        if kind != "SolutionCell":
            rows.graded[name] = row_id
        if kind != "GradeCell":
            rows.commented[name] = row_id
    sources = {cell.name: cell for cell in notebook.cells if cell.name and cell.kind != "raw"}
    for row in _select(database, "source_cell", {"notebook_id": notebook_id}):
        if row.name not in sources:
            _delete(database, "source_cell", {"id": row.id})
    for name, cell in sources.items():
        _ensure(
            database, "source_cell", {"name": name, "notebook_id": notebook_id}, _source(cell), update=True
        )
    return rows


def _source(cell: MasterCell) -> dict[str, Any]:
    marks = cell.node["metadata"]["nbgrader"]
    locked = not cell.takes_answer and (cell.role == "test" or marks.get("locked", False))
    return {
        "cell_type": cell.kind,
        "locked": locked,
        "source": cell.source,
        "checksum": marks.get("checksum"),
    }


_ADD_GRADE = text(
    "INSERT INTO grade (id, notebook_id, cell_id, auto_score, needs_manual_grade) "
    "VALUES (:id, :handed, :cell, :score, :unscored)"
)
# In one statement, because formgrader may save a mark at any moment.
_SET_GRADE = text(
    "UPDATE grade SET auto_score = :score, needs_manual_grade = "
    "CASE WHEN manual_score IS NULL THEN :unscored ELSE needs_manual_grade OR :stale END "
    "WHERE cell_id = :cell AND notebook_id = :handed"
)
_ADD_COMMENT = text(
    "INSERT INTO comment (id, notebook_id, cell_id, auto_comment) VALUES (:id, :handed, :cell, :comment)"
)
_SET_COMMENT = text(
    "UPDATE comment SET auto_comment = :comment WHERE cell_id = :cell AND notebook_id = :handed"
)


def _record_grades(
    database: Connection, handed: str, rows: NotebookRows, outcome: NotebookResult, stale: Collection[str]
) -> None:
    stored = _stored(database, "grade", "auto_score", handed, rows.graded)
    scores = {cell.name: cell.score for cell in outcome.cells}
    added, changed = [], []
    for name, cell in rows.graded.items():
        score, is_stale = scores.get(name), f"{outcome.name}/{name}" in stale
        row = {"handed": handed, "cell": cell, "score": score, "unscored": score is None, "stale": is_stale}
        if cell not in stored:
            added.append(row | {"id": uuid.uuid4().hex})
        elif stored[cell] != score or is_stale:
            changed.append(row)
    _apply(database, {_ADD_GRADE: added, _SET_GRADE: changed})


def _record_comments(database: Connection, handed: str, rows: NotebookRows, outcome: NotebookResult) -> None:
    stored = _stored(database, "comment", "auto_comment", handed, rows.commented)
    added, changed = [], []
    for name, cell in rows.commented.items():
        row = {"handed": handed, "cell": cell, "comment": NO_RESPONSE if name in outcome.unanswered else None}
        if cell not in stored:
            added.append(row | {"id": uuid.uuid4().hex})
        elif stored[cell] != row["comment"]:
            changed.append(row)
    _apply(database, {_ADD_COMMENT: added, _SET_COMMENT: changed})


def _apply(database: Connection, changes: dict[Any, list[Any]]) -> None:
    for statement, rows in changes.items():
        if rows:
            database.execute(statement, rows)


def _stored(
    database: Connection, table: str, column: str, handed: str, cells: dict[str, str]
) -> dict[str, Any]:
    # The tables' one index starts with the cell. Without naming the cells, each look-up would read every row.
    query = text(f"SELECT cell_id, {column} FROM {table} WHERE cell_id IN :cells AND notebook_id = :handed")
    query = query.bindparams(bindparam("cells", expanding=True))
    return {
        row[0]: row[1] for row in database.execute(query, {"cells": list(cells.values()), "handed": handed})
    }


def _has_manual_work(database: Connection, column: str, row_id: str) -> bool:
    query = text(
        f"SELECT 1 FROM grade WHERE {column} = :id AND (manual_score IS NOT NULL OR extra_credit <> 0) "
        f"UNION SELECT 1 FROM comment WHERE {column} = :id AND manual_comment <> ''"
    )
    return database.scalar(query, {"id": row_id}) is not None


def _ensure(
    database: Connection,
    table: str,
    key: dict[str, Any],
    values: dict[str, Any] | None = None,
    *,
    update: bool = False,
) -> str:
    """The id of the row with this key. `values` go into a new row, and with `update` into an old one too."""
    values = values or {}
    for row in _select(database, table, key):
        if update and any(getattr(row, column) != value for column, value in values.items()):
            statement = f"UPDATE {table} SET {_equalities(values, ', ')} WHERE id = :id"
            database.execute(text(statement), values | {"id": row.id})
        return row.id
    new = {"id": uuid.uuid4().hex} | key | values
    database.execute(text(f"INSERT INTO {table} ({', '.join(new)}) VALUES (:{', :'.join(new)})"), new)
    return new["id"]


def _select(database: Connection, table: str, key: dict[str, Any]) -> list[Any]:
    return list(database.execute(text(f"SELECT * FROM {table} WHERE {_equalities(key, ' AND ')}"), key))


def _delete(database: Connection, table: str, key: dict[str, Any]) -> None:
    database.execute(text(f"DELETE FROM {table} WHERE {_equalities(key, ' AND ')}"), key)


def _equalities(columns: dict[str, Any], between: str) -> str:
    return between.join(f"{column} = :{column}" for column in columns)
