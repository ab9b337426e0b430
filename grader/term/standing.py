"""Where students stand in one assignment. The summary, the feedback and every export read this."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Literal

from grader.engine.master import Master
from grader.term.deadlines import Deadline
from grader.term.gradebook import CellName, Entry, Points
from grader.term.lateness import Lateness
from grader.term.origins import Origin
from grader.term.roster import Person

Status = Literal["graded", "needs_manual", "held", "missing"]


@dataclass(frozen=True)
class Standing:
    person: Person
    on_roster: bool = False
    status: Status = "missing"
    score: float | None = None
    late_penalty: float = 0
    causes: tuple[str, ...] = ()  # of a hold
    doubts: tuple[str, ...] = ()  # the kinds of cause that there are, accepted or not
    notes: tuple[str, ...] = ()  # for the instructor
    excused: bool = False
    overridden: bool = False
    accepted: bool = False
    folder: str = ""  # in submitted/; "" if nothing was handed in
    digest: str = ""  # of the files there
    origin: Origin | None = None
    typed: str = ""
    result_key: str = ""
    has_scores: bool = False  # false if no notebook could be run
    entry: Entry | None = None
    # Empty where they would mislead: for work that is held, excused or could not be read.
    points: dict[CellName, Points] = field(default_factory=dict)
    stamped: datetime | None = None  # in timestamp.txt
    lateness: Lateness = field(default_factory=Lateness)

    @property
    def may_still_hand_in(self) -> bool:
        until = self.lateness.extended_until
        return self.state == "missing" and until is not None and until > datetime.now(UTC)

    @property
    def remarks(self) -> str:
        return " ".join([*self.causes, *self.notes])

    @property
    def state(self) -> str:
        """`status`, with the excused told from the missing."""
        return "excused" if self.excused else self.status


@dataclass(frozen=True)
class Class:
    master: Master
    deadline: Deadline
    standings: list[Standing]  # one for each student
    set_aside: list[Standing]  # a student's other submissions, which do not count

    @cached_property
    def exercises(self) -> dict[CellName, float]:
        return exercises_of(self.master)

    @cached_property
    def max_score(self) -> float:
        return sum(self.exercises.values())

    def exercise_title(self, name: CellName) -> str:
        return "/".join(name) if len(self.master.notebooks) > 1 else name[1]


def exercises_of(master: Master) -> dict[CellName, float]:
    return {
        (notebook.name, cell.name): cell.points
        for notebook in master.notebooks
        for cell in notebook.cells
        if cell.carries_points
    }
