"""How late one submission is, and what share of the marks that costs."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from grader.course import GraderError
from grader.term.deadlines import Deadline
from grader.term.decisions import Decision
from grader.term.origins import Origin
from grader.term.times import in_zone, read_duration, read_moment, show_duration

NO_TIME = "at an unknown time. Give the time with `grader resolve --received`."


@dataclass(frozen=True)
class Lateness:
    handed_in: datetime | None = None
    extension: timedelta | None = None
    share_lost: float = 0
    note: str = ""
    # The penalty cannot be worked out, and `note` says why.
    unknown: bool = False


def judge_lateness(
    deadline: Deadline,
    folder: Path,
    origin: Origin,
    decided: Mapping[str, Decision],
    stored: timedelta | None,
) -> Lateness:
    """`stored` is an extension that was granted through nbgrader."""
    extension = extension_of(deadline, decided["extension"].value) if "extension" in decided else stored
    due = deadline.due and deadline.due + (extension or timedelta())
    stamp = folder / "timestamp.txt"
    handed_in, doubt = None, ""
    if "received" in decided and decided["received"].value:
        handed_in = datetime.fromisoformat(decided["received"].value)
    elif origin.sent and deadline.zone:
        handed_in = in_zone(datetime.fromisoformat(origin.sent), deadline.zone)
    elif stamp.is_file():
        doubt = f"Its timestamp.txt cannot be read: handed in {NO_TIME}"
        with suppress(GraderError):
            handed_in = read_moment(stamp.read_text(errors="replace")[:100], "UTC")

    if handed_in and due:
        late_by = handed_in - due
        note = f"Late by {show_duration(late_by)}." if late_by > timedelta() else ""
        return Lateness(handed_in, extension, deadline.policy.share_lost(late_by), note)
    # Work that was already in our hands by the deadline cannot have missed it.
    seen_in_time = bool(due and origin.received and datetime.fromisoformat(origin.received) <= due)
    costly = deadline.policy.costs_points
    if origin.late and not (extension and seen_in_time):
        cause = "but there is no deadline. Set it with `grader deadline`." if not due else NO_TIME
        return Lateness(
            handed_in,
            extension,
            0,
            f"Marked LATE by Canvas, {cause}" if costly else "Marked LATE by Canvas.",
            costly,
        )
    if origin.kind == "moodle" and not seen_in_time:
        fix = (
            "Name its time zone with `grader deadline`"
            if origin.sent
            else "Give it to `grader grade --worksheet`"
        )
        doubt = f"The time of handing in must come from Moodle's worksheet. {fix}."
    unknown = bool(doubt and due and costly)
    return Lateness(handed_in, extension, 0, doubt if unknown else "", unknown)


def extension_of(deadline: Deadline, granted: str | None) -> timedelta | None:
    """An extension is kept as it was granted: a length of time, or a moment."""
    if granted is None or deadline.due is None:
        return None
    return read_duration(granted) or max(datetime.fromisoformat(granted) - deadline.due, timedelta())
