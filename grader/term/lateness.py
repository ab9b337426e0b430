"""How late one submission is, and what share of the marks that costs."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from grader.course import Course, GraderError
from grader.engine.files import TIMESTAMP
from grader.term.deadlines import Deadline
from grader.term.decisions import Decision
from grader.term.origins import Origin
from grader.term.times import in_zone, read_clock, read_duration, read_moment, show_duration, zone_named

GIVE_THE_TIME = "Give the time of handing in with `grader resolve --received`."


@dataclass(frozen=True)
class Lateness:
    handed_in: datetime | None = None
    extension: timedelta | None = None
    is_late: bool = False
    share_lost: float = 0
    note: str = ""
    # The penalty cannot be worked out, and `note` says why.
    unknown: bool = False


@dataclass(frozen=True)
class Stamp:
    """nbgrader's timestamp.txt."""

    exists: bool = False
    moment: datetime | None = None


def read_stamp(course: Course, assignment: str, student: str) -> Stamp:
    path = course.folder("submitted", assignment, student) / TIMESTAMP
    if not path.is_file():
        return Stamp()
    with path.open(encoding="utf-8-sig", errors="replace") as file, suppress(GraderError):
        written = file.read(100).strip()
        clock, _, abbreviation = written.rpartition(" ")
        # The exchange writes its own zone's abbreviation, such as EDT, which alone is ambiguous.
        if abbreviation.isalpha() and (zone := course.setting("Exchange", "timezone", "UTC")) != "UTC":
            for fold in (0, 1):
                local = read_clock(clock).replace(tzinfo=zone_named(zone), fold=fold)
                if local.tzname() == abbreviation:
                    return Stamp(True, local.astimezone(UTC))
        return Stamp(True, read_moment(written, "UTC"))
    return Stamp(True)


def judge_lateness(
    deadline: Deadline,
    stamp: Stamp,
    origin: Origin,
    decided: Mapping[str, Decision],
    stored: timedelta | None,
) -> Lateness:
    """`stored` is an extension that was granted through nbgrader."""
    extension = extension_of(deadline, decided["extension"].value) if "extension" in decided else stored
    due = deadline.due and deadline.due + (extension or timedelta())
    handed_in = stamp.moment
    if "received" in decided and decided["received"].value:
        handed_in = datetime.fromisoformat(decided["received"].value)
    elif origin.sent and deadline.zone:
        handed_in = in_zone(datetime.fromisoformat(origin.sent), deadline.zone)
    lateness, costly = Lateness(handed_in, extension), deadline.policy.costs_points

    if handed_in and due:
        if handed_in <= due:
            return lateness
        share, note = (
            deadline.policy.share_lost(handed_in - due),
            f"Late by {show_duration(handed_in - due)}.",
        )
        return replace(lateness, is_late=True, share_lost=share, note=note)
    # Work that was already in our hands by the deadline cannot have missed it.
    seen_in_time = due and origin.received and datetime.fromisoformat(origin.received) <= due
    if origin.late and not (extension and seen_in_time):
        fix = f" {GIVE_THE_TIME}" if due else " Set the deadline with `grader deadline`."
        return replace(lateness, is_late=True, note=f"Marked LATE by Canvas.{fix * costly}", unknown=costly)
    if due and costly and not seen_in_time:
        if stamp.exists:
            return replace(lateness, note=f"Its {TIMESTAMP} cannot be read. {GIVE_THE_TIME}", unknown=True)
        if origin.sent:
            return replace(lateness, note="Name Moodle's time zone with `grader deadline`.", unknown=True)
        if origin.kind == "moodle":
            note = "Moodle's zip has no times. Give its grading worksheet to `grader grade --worksheet`."
            return replace(lateness, note=note, unknown=True)
        if origin.kind == "plain":
            return replace(lateness, note="No time of handing in is known, so it counts as on time.")
    return lateness


def extension_of(deadline: Deadline, granted: str | None) -> timedelta | None:
    """An extension is kept as it was granted: a length of time, or a moment."""
    if granted is None or deadline.due is None:
        return None
    return read_duration(granted) or max(datetime.fromisoformat(granted) - deadline.due, timedelta())
