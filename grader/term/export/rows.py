"""The rows of the plain export and of the term sheet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from grader.term.export.sheets import Value
from grader.term.ids import id_key, id_order
from grader.term.roster import Person
from grader.term.standing import Class

COLUMNS = ["student_id", "name", "status", "score", "max_score", "late_penalty", "notes"]
TERM_COLUMNS = ["student_id", "name", "status", "total", "max_total", "percent"]


def assignment_rows(group: Class) -> Iterator[list[Value]]:
    yield [*COLUMNS, *map(group.exercise_title, group.exercises)]
    for each in group.standings:
        penalty = None if each.score is None else each.late_penalty
        marks = [each.points.get(name) for name in group.exercises]
        yield [
            *(
                each.person.id,
                each.person.name,
                each.status,
                each.score,
                group.max_score,
                penalty,
                each.remarks,
            ),
            *(None if mark is None or mark.pending else mark.score for mark in marks),
        ]


def term_rows(groups: Iterable[Class]) -> Iterator[list[Value]]:
    """Missing work adds nothing to the total, and excused work is left out of its maximum too."""
    people: dict[str, Person] = {}
    max_scores: dict[str, float] = {}
    results: dict[str, dict[str, Value]] = defaultdict(dict)
    for group in groups:
        if any(each.folder or each.overridden for each in group.standings):
            max_scores[group.master.assignment] = group.max_score
            for each in group.standings:
                key = id_key(each.person.id)
                if key not in people or not people[key].name:
                    people[key] = each.person
                state = "extended" if each.may_still_hand_in else each.state
                results[key][group.master.assignment] = each.score if each.status == "graded" else state

    yield [*TERM_COLUMNS, *max_scores]
    for key, person in sorted(people.items(), key=lambda item: id_order(item[1].id)):
        cells = {assignment: results[key].get(assignment, "missing") for assignment in max_scores}
        finished = not {"held", "needs_manual", "extended"} & set(cells.values())
        most = sum(max_scores[assignment] for assignment, cell in cells.items() if cell != "excused")
        total = sum(cell for cell in cells.values() if isinstance(cell, int | float)) if finished else None
        percent = 100 * total / most if total is not None and most else None
        yield [
            person.id,
            person.name,
            "final" if finished else "unfinished",
            total,
            most,
            percent,
            *cells.values(),
        ]
