"""Bringing the gradebook's times and penalties, and the feedback pages, up to date with everything else."""

from collections.abc import Iterator

from grader.course import Course
from grader.engine.master import Master, load_master
from grader.feedback.write import write_feedback
from grader.term.gradebook import read_names, write_term
from grader.term.standing import Class, Standing
from grader.term.standings import load_class


def settle(course: Course, master: Master) -> Class:
    """Runs no notebook, and writes only what changed."""
    with course.lock():
        group = load_class(course, master)
        known_names, names, times, penalties = read_names(course), {}, {}, {}
        for standing in [*group.standings, *group.set_aside]:
            if entry := standing.entry:
                name, known = standing.person.name, known_names.get(standing.folder)
                if name and name != known and (standing.on_roster or not known):
                    names[standing.folder] = name
                # Formgrader takes work for ungraded unless its time is that of timestamp.txt.
                when = (standing.stamped, standing.lateness.extension)
                if when != (entry.timestamp, entry.extension):
                    times[entry.id] = when
                for notebook, deduction in deductions(standing).items():
                    row, stored = entry.penalties[notebook]
                    if deduction != stored:
                        penalties[row] = deduction
        write_term(course, names, times, penalties)
        write_feedback(course, group)
    return group


def released_masters(course: Course) -> Iterator[Master]:
    return filter(None, (load_master(course, assignment) for assignment in course.assignments()))


def settle_all(course: Course) -> Iterator[Class]:
    """One assignment at a time, as it is iterated."""
    return (settle(course, master) for master in released_masters(course))


def deductions(standing: Standing) -> dict[str, float]:
    """By notebook, what to take from the marks to reach our score. An override may make it negative."""
    assert standing.entry
    earned = dict.fromkeys(sorted(standing.entry.penalties), 0.0)
    for (notebook, _), points in standing.entry.points.items():
        earned[notebook] += points.score
    left = 0.0 if standing.score is None else round(sum(earned.values()) - standing.score, 6)
    shares = {}
    for notebook, points_there in earned.items():
        shares[notebook] = min(left, max(points_there, 0))
        left -= shares[notebook]
    return shares
