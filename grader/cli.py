"""The `grader` command. Each subcommand imports what it needs, so that all of them start quickly."""

import os
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from grader.course import Course
    from grader.engine.master import Master
    from grader.term.rulings import Ruling

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FILE_OR_FOLDER = click.Path(exists=True, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, path_type=Path)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        from grader.course import GraderError

        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (GraderError, OSError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands)
@click.version_option(package_name="simarekha")
def main() -> None:
    """Release, grade and export the nbgrader assignments of the course in the current folder."""


@main.command()
@click.argument("folder", default="grader-demo", type=click.Path(file_okay=False, path_type=Path))
@click.option("--students", default=30, show_default=True, type=click.IntRange(1, 10_000))
def demo(folder: Path, students: int) -> None:
    """Take a simulated class from a Canvas zip to its grades."""
    from grader.term.demo.tour import tour

    def grader(*arguments: str) -> None:
        say([f"\n$ grader {shlex.join(arguments)}"])
        main.main(arguments, standalone_mode=False)

    tour(folder, students, grader, lambda line: say([line]))


@main.command()
@click.argument("folder", type=click.Path(path_type=Path))
def init(folder: Path) -> None:
    """Make a private course folder with the problem sets in it."""
    from grader.engine.init import init_course

    course = init_course(folder)
    say([f"{folder} is a course with {', '.join(course.assignments())}. Run the other commands inside it."])


@main.command()
@click.argument("assignment")
def release(assignment: str) -> None:
    """Prove an assignment, and write the students' copy."""
    from grader.course import open_course
    from grader.engine.release import release

    course = open_course()
    master = release(course, _name(assignment))
    folder = course.folder("release", master.assignment)
    say([f"{master.assignment} is proved. Hand out {os.path.relpath(folder)}/."])


@main.command()
@click.argument("assignment")
@click.argument("download", metavar="[ZIP_OR_DIR]", required=False, type=FILE_OR_FOLDER)
@click.option("--worksheet", type=FILE, help="Moodle's grading worksheet, for the times of handing in.")
def grade(assignment: str, download: Path | None, worksheet: Path | None) -> None:
    """Grade, and write feedback.

    ZIP_OR_DIR is a download from Canvas or Moodle, or any zip or folder of notebooks.
    Without it, what is in submitted/ is graded. Only new or changed work runs.
    """
    from grader.course import open_course
    from grader.term.grading import grade_and_report

    say(grade_and_report(open_course(), _name(assignment), download, worksheet))


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("assignment")
@click.argument("jupyter_options", nargs=-1, type=click.UNPROCESSED)
def mark(assignment: str, jupyter_options: tuple[str, ...]) -> None:
    """Open formgrader, to mark answers by hand.

    Options such as --port and --no-browser go to Jupyter.
    """
    from grader.term.formgrader.server import serve
    from grader.term.settle import settle
    from grader.term.summary import class_lines

    course, master = _released(assignment)
    settle(course, master)
    serve(course, master, jupyter_options)
    say(class_lines(settle(*_released(assignment))))


@main.command()
@click.argument("assignment")
@click.option("--to", required=True, type=NEW_FILE, help="The file to write.")
@click.option(
    "--fill", type=FILE, help="Your Canvas gradebook or Moodle worksheet, to copy with the grades in it."
)
@click.option("--column", default="", help="The assignment's title in Canvas, if it is not found.")
def export(assignment: str, to: Path, fill: Path | None, column: str) -> None:
    """Write the grades, the feedback or the class report.

    \b
    --to grades.csv, grades.xlsx   a row for each student
    --to feedback.zip              feedback pages, for the LMS to take back
    --to report.html               the class report
    """
    from grader.term.export.write import export

    say(export(*_released(assignment), to, fill, column))


@main.command()
@click.option("--to", required=True, type=NEW_FILE, help="A .csv or .xlsx file.")
def term(to: Path) -> None:
    """Write one sheet of all the assignments' scores."""
    from grader.course import open_course
    from grader.term.export.write import export_term

    say(export_term(open_course(), to))


@main.command()
@click.argument("assignment")
@click.option("--all", "everyone", is_flag=True, help="A line for every student.")
def status(assignment: str, everyone: bool) -> None:
    """Say who needs a look, and bring the feedback up to date."""
    from grader.term.settle import settle
    from grader.term.summary import class_lines, student_line

    group = settle(*_released(assignment))
    say((student_line(group, each) for each in group.standings) if everyone else class_lines(group))


@main.command()
@click.argument("files", nargs=-1, type=FILE)
@click.option("--clear", is_flag=True, help="Go without a roster.")
def roster(files: tuple[Path, ...], clear: bool) -> None:
    """Set the class list from CSV or xlsx files, or show it."""
    from grader.course import open_course
    from grader.term.roster import Roster, load_roster, save_roster
    from grader.term.roster_file import read_roster
    from grader.term.settle import settle_all
    from grader.term.summary import roster_lines

    course = open_course()
    if not (files or clear):
        say(roster_lines(load_roster(course), everyone=True))
        return
    listed, left_out = (Roster(), []) if clear else read_roster(files)
    with course.lock():
        save_roster(course, listed)
        settle_all(course)
    say([*roster_lines(listed), *(f"Left out, as no student: {row}" for row in left_out)])


@main.command()
@click.argument("assignment")
@click.argument("when", nargs=-1)
@click.option("--clear", is_flag=True, help="Go without a deadline.")
def deadline(assignment: str, when: tuple[str, ...], clear: bool) -> None:
    """Set the due date, or show it.

    WHEN is like "2027-03-14 23:59 Asia/Dhaka" or "2027-03-14 23:59:00 +0600".
    """
    from grader.term.deadlines import set_due_date
    from grader.term.settle import settle

    course, master = _released(assignment)
    with course.lock():
        if when or clear:
            set_due_date(course, master.assignment, None if clear else " ".join(when))
        say([str(settle(course, master).deadline)])


@main.command("late-policy")
@click.argument("assignment", default="")
@click.option("--per-day", metavar="PERCENT", required=True, help="Of full marks, for each day begun.")
@click.option("--cap", metavar="PERCENT", default="100", show_default=True, help="The most that is lost.")
@click.option("--grace", default="0", help="Lateness that is free, such as 15m or 2h.")
def late_policy(assignment: str, per_day: str, cap: str, grace: str) -> None:
    """Set what late work loses, in the course or in one assignment."""
    from grader.course import open_course
    from grader.term.deadlines import read_policy, set_policy
    from grader.term.settle import settle_all

    course, policy = open_course(), read_policy(per_day, cap, grace)
    with course.lock():
        set_policy(course, assignment and _released(assignment)[1].assignment, policy)
        settle_all(course)
    say([str(policy)])


def about_a_student(command: Callable[..., None]) -> Callable[..., None]:
    command = click.option("--undo", is_flag=True, help="Take the earlier decision back.")(command)
    command = click.option("--reason", default="", help="Kept, and shown in the plain export.")(command)
    return click.argument("assignment")(click.argument("student")(command))


@main.command()
@about_a_student
@click.argument("until", nargs=-1)
def extend(assignment: str, student: str, until: tuple[str, ...], reason: str, undo: bool) -> None:
    """Give a student more time, before or after they hand in.

    UNTIL is a length of time such as 3d or 36h, or a date and time.
    """
    if not (until or undo):
        raise click.UsageError("Say for how long, such as 3d, or until when.")
    with _ruling(assignment, student, reason) as ruling:
        ruling.extend(None if undo else " ".join(until))


@main.command()
@about_a_student
def excuse(assignment: str, student: str, reason: str, undo: bool) -> None:
    """Excuse a student from an assignment."""
    with _ruling(assignment, student, reason) as ruling:
        ruling.excuse(not undo)


@main.command()
@about_a_student
@click.argument("score", type=float, required=False)
@click.option("--exercise", default="", help="Set the points of this exercise alone.")
def override(
    assignment: str, student: str, score: float | None, exercise: str, reason: str, undo: bool
) -> None:
    """Set a student's final score, with a --reason."""
    if score is None and not undo:
        raise click.UsageError("Give the score.")
    with _ruling(assignment, student, reason) as ruling:
        ruling.set_score(None if undo else score, exercise)


@main.command()
@about_a_student
@click.option("--file", type=FILE_OR_FOLDER, help="Grade this instead. The earlier files are kept.")
@click.option("--belongs-to", metavar="ID", help="Whose work it is.")
@click.option("--received", metavar="WHEN", help="When it was handed in.")
def resolve(
    assignment: str,
    student: str,
    file: Path | None,
    belongs_to: str | None,
    received: str | None,
    reason: str,
    undo: bool,
) -> None:
    """Settle a held submission, with a --reason.

    With no option but --reason, its marks are accepted as they are.
    """
    with _ruling(assignment, student, reason) as ruling:
        if undo:
            ruling.reopen()
        else:
            ruling.resolve(file, belongs_to, received)


def say(lines: Iterable[str]) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    for line in lines:
        click.echo(line.encode(encoding, errors="replace").decode(encoding))


def _name(assignment: str) -> str:
    # A shell completes a folder's name with a slash.
    return assignment.rstrip("/")


def _released(assignment: str) -> tuple["Course", "Master"]:
    from grader.course import open_course
    from grader.term.standings import released_master

    course = open_course()
    return course, released_master(course, _name(assignment))


@contextmanager
def _ruling(assignment: str, student: str, reason: str) -> Iterator["Ruling"]:
    from grader.term.rulings import Ruling
    from grader.term.settle import settle
    from grader.term.standings import load_class
    from grader.term.summary import student_line

    course, master = _released(assignment)
    with course.lock():
        ruling = Ruling(course, load_class(course, master), student, reason)
        yield ruling
        group = settle(course, master)
    say([student_line(group, Ruling(course, group, ruling.standing.folder or student, reason).standing)])
