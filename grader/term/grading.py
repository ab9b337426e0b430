"""`grader grade`, from the download to the summary."""

from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from grader.course import Course
from grader.engine.grade import Run, grade
from grader.engine.release import current_master
from grader.term.freshness import expect_grading, record_graded, submission_digests
from grader.term.intake.take_in import replaced_folder, take_in
from grader.term.settle import settle
from grader.term.standings import released_master
from grader.term.summary import class_lines, counted, intake_lines


def grade_and_report(
    course: Course, assignment: str, download: Path | None = None, worksheet: Path | None = None
) -> Iterator[str]:
    if download and download.resolve() == (course.root / course.step_name("submitted")).resolve():
        download = None
    with course.lock():
        if download or worksheet:
            intake = take_in(course, current_master(course, assignment), download, worksheet)
            if download:
                yield from intake_lines(intake, replaced_folder(course, assignment).relative_to(course.root))
        run = grade_with_progress(course, assignment)
        group = settle(course, released_master(course, assignment))
    withdrawn = f", {len(run.withdrawn)} withdrawn" if run.withdrawn else ""
    yield f"Checked {counted(len(run.graded), 'submission')}; {len(run.unchanged)} unchanged{withdrawn}."
    if worksheet and group.deadline.zone:
        yield f"The worksheet's times are read in the deadline's zone, {group.deadline.zone}."
    yield from class_lines(group)


def grade_with_progress(course: Course, assignment: str) -> Run:
    # tqdm's monitor is a thread, and the engine forks.
    tqdm.monitor_interval = 0
    with tqdm(desc="Grading", unit=" submissions", leave=False, disable=None) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        master = current_master(course, assignment)
        digests = submission_digests(course, assignment)
        expect_grading(course, master)
        run = grade(course, assignment, progress)
    record_graded(course, master, digests)
    return run
