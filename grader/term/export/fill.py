"""The instructor's own Canvas gradebook or Moodle worksheet, with final grades filled in."""

from collections import Counter
from pathlib import Path

from grader.course import GraderError
from grader.feedback.html import points
from grader.term.ids import id_key
from grader.term.lms import canvas, moodle
from grader.term.standing import Class, Standing
from grader.term.summary import counted, tally
from grader.term.tables import number_in, readings


def read_lms_file(path: Path) -> canvas.Gradebook | moodle.Worksheet | None:
    tables = readings(path)
    found = [*map(canvas.read_gradebook, tables), *map(moodle.read_worksheet, tables)]
    return next(filter(None, found), None)


def filled(group: Class, path: Path, title: str = "") -> tuple[bytes, list[str]]:
    """The file's new content, and what to tell the instructor."""
    sheet = read_lms_file(path)
    if sheet is None:
        raise GraderError(
            f"{path.name} is not a Canvas gradebook or a Moodle worksheet in points, as downloaded."
        )
    if isinstance(sheet, canvas.Gradebook):
        column = sheet.column_for(group.master.assignment, title)
        lms, students, maximum = "canvas", sheet.students, sheet.points_possible(column)
    else:
        column, lms, maximum = sheet.grade_column, "moodle", sheet.maximum
        students = {row: (number, sheet.ids(row)) for row, number in sheet.participants.items()}
    rows = _join(group, lms, students)
    if isinstance(sheet, moodle.Worksheet):
        rows = {
            row: each
            for row, each in rows.items()
            if not (each.origin and each.origin.kind == lms)
            or moodle.same_participant(each.origin.name, sheet.name(row))
        }
    if not rows and group.standings:
        raise GraderError(
            f"{path.name} lists none of those who took {group.master.assignment}. Is it the right file?"
        )

    most = number_in(maximum) or group.max_score
    values, said = {}, []
    for row, standing in rows.items():
        if isinstance(sheet, moodle.Worksheet) and _handed_in_again(standing, sheet, row):
            said.append(f"{standing.person.id} has handed in again. Grade a new download first.")
        elif standing.excused and lms == "canvas":
            values[row] = "EX"
        elif standing.status == "graded" and standing.score is not None:
            score = standing.score * most / group.max_score if group.max_score else standing.score
            if lms == "moodle" and score > most + 1e-9:
                score = most
                said.append(
                    f"{standing.person.id} gets {points(most)}: Moodle takes nothing above its maximum."
                )
            values[row] = points(score).replace(".", "," if "," in maximum[-3:] else ".")

    heading = sheet.table.cell(sheet.header, column)
    said.insert(0, f'Filled in {counted(len(values), "grade")} under "{heading}".')
    if most != group.max_score:
        said.append(
            f"Scores out of {points(group.max_score)} were scaled to the file's {points(most)} points."
        )
    if left := tally(standing for row, standing in rows.items() if row not in values):
        said.append(f"Left as they were: {left}.")
    placed = {standing.person.id for standing in rows.values()}
    if unplaced := [
        each.person.id for each in group.standings if each.score is not None and each.person.id not in placed
    ]:
        said.append(f"Not in {path.name}, so enter these yourself: {', '.join(unplaced)}.")
    return sheet.table.with_column(column, values), said


def _handed_in_again(standing: Standing, sheet: moodle.Worksheet, row: int) -> bool:
    graded = standing.origin.sent if standing.origin and standing.status == "graded" else ""
    return bool(graded) and sheet.sent(row) > graded


def _join(group: Class, lms: str, students: dict[int, tuple[str, list[str]]]) -> dict[int, Standing]:
    by_lms_id: dict[str, Standing] = {}
    by_id: dict[str, Standing] = {}
    counting = {each.person.id: each for each in group.standings}
    for submission in [*group.set_aside, *group.standings]:
        standing, origin = counting.get(submission.person.id, submission), submission.origin
        if origin and origin.kind == lms:
            by_lms_id[origin.sender] = standing
            continue
        by_id |= dict.fromkeys(standing.person.keys, standing)
        if origin and origin.kind == "anonymous" and standing.status != "held" and not standing.on_roster:
            by_id.setdefault(id_key(standing.typed), standing)
        # With no roster, a Canvas student who handed in nothing is known by Canvas's id alone.
        if lms == "canvas" and (standing.person.canvas_id or not (origin or standing.on_roster)):
            by_lms_id.setdefault(standing.person.canvas_id or standing.person.id, standing)
    found = {
        row: next((by_id[key] for key in map(id_key, ids) if key and key in by_id), None)
        if lms_id not in by_lms_id
        else by_lms_id[lms_id]
        for row, (lms_id, ids) in students.items()
    }
    # One student's grade never goes into two rows.
    uses = Counter(standing.person.id for standing in found.values() if standing)
    return {row: standing for row, standing in found.items() if standing and uses[standing.person.id] == 1}
