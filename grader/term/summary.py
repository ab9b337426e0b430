"""What a command prints: who needs a look, and why."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from grader.feedback.html import points
from grader.term.ids import clean
from grader.term.intake.senders import LITTER_REASON
from grader.term.intake.take_in import Intake
from grader.term.roster import Roster
from grader.term.standing import Class, Standing

MOST_LISTED, MOST_HELD = 12, 40
_STATES = {
    "graded": "graded",
    "needs_manual": "to mark by hand",
    "held": "held",
    "missing": "missing",
    "excused": "excused",
}
_OUTCOMES = {
    "new": "new",
    "replaced": "replaced",
    "unchanged": "unchanged",
    "older": "older than the work we have",
}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def intake_lines(intake: Intake, replaced: Path) -> Iterator[str]:
    counts = ", ".join(
        f"{len(intake.students[key])} {word}" for key, word in _OUTCOMES.items() if intake.students[key]
    )
    taken = intake.files - len(intake.left_out)
    yield f"Took in {taken} of {counted(intake.files, 'file')}. Submissions: {counts}."
    if intake.students["replaced"]:
        yield f"  Replaced: {_some(intake.students['replaced'])}. The earlier files are in {replaced}."
    if intake.students["older"]:
        yield f"  Older, so not taken: {_some(intake.students['older'])}."
    by_reason = defaultdict(list)
    for path, reason in intake.left_out:
        by_reason[reason].append(clean(path))
    for reason, paths in by_reason.items():
        yield f"  Left out ({reason}): {_some(paths, MOST_LISTED if reason == LITTER_REASON else len(paths))}"


def tally(standings: Iterable[Standing]) -> str:
    counts = Counter(each.state for each in standings)
    return ", ".join(f"{counts[state]} {word}" for state, word in _STATES.items() if counts[state])


def effect_lines(groups: Iterable[Class]) -> Iterator[str]:
    """After a change of roster, deadline or policy, which may hold work that was graded."""
    for group in groups:
        if any(each.folder for each in group.standings):
            name = group.master.assignment
            held = any(each.status == "held" for each in group.standings)
            yield f"{name}: {tally(group.standings)}." + f" `grader status {name}` says why." * held


def class_lines(group: Class) -> Iterator[str]:
    assignment = group.master.assignment
    yield f"{assignment}: {tally(group.standings) or 'no submissions yet'}."
    held = _grouped(
        [(each, " ".join(each.causes)) for each in group.standings if each.status == "held"], MOST_HELD
    )
    if held:
        yield "Held, with no score until you use `grader resolve` or `grader override`:"
        yield from held
    if missing := [_who(each) for each in group.standings if each.state == "missing"]:
        yield f"Missing: {_some(missing)}"
    if notes := _grouped([(each, note) for each in group.standings for note in each.notes]):
        yield "Notes:"
        yield from notes
    if any(each.status == "needs_manual" for each in group.standings):
        yield f"Next: `grader mark {assignment}` opens the answers that are marked by hand."


def roster_lines(roster: Roster, everyone: bool = False) -> Iterator[str]:
    yield f"The roster has {counted(len(roster.people), 'student')}."
    for person in roster.people if everyone else roster.people[:3]:
        canvas = f"Canvas {person.canvas_id}" if person.canvas_id else ""
        yield "  " + " | ".join(filter(None, [person.id, person.name, canvas, *person.other_ids]))
    if not everyone and len(roster.people) > 3:
        yield "  ... `grader roster` lists them all."


def student_line(group: Class, standing: Standing) -> str:
    score = "" if standing.score is None else f", {points(standing.score)} of {points(group.max_score)}"
    penalty = f" after a late penalty of {points(standing.late_penalty)}" if standing.late_penalty else ""
    remarks = clean(standing.remarks).removeprefix("Excused.").strip()
    return f"{_who(standing)}: {_STATES[standing.state]}{score}{penalty}. {remarks}".strip()


def _grouped(remarks: list[tuple[Standing, str]], most: int = MOST_LISTED) -> list[str]:
    students = defaultdict(list)
    for standing, remark in remarks:
        students[clean(remark)].append(_who(standing))
    lines = [f"  {_some(who, 4)}: {remark}" for remark, who in students.items()]
    more = len(lines) - most
    return lines if more <= 0 else [*lines[:most], f"  and {more} more: see `grader status --all`"]


def _who(standing: Standing) -> str:
    return f"{standing.person.id} ({standing.person.name})" if standing.person.name else standing.person.id


def _some(names: Sequence[str], most: int = MOST_LISTED) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
