"""`grader grade` beside stock nbgrader on the same class: python -m tests.benchmarks.grading --students 200

With --growth, `grader` alone on a tenth of the class and on all of it, for time and peak memory.
Compile the environment's bytecode first: without it nbgrader looks twice as slow as it is.
"""

import argparse
import resource
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tests.benchmarks.classes import simulate, student_name, write_plain_assignment
from tests.grader.gradebooks import rows

GRADER = Path(sysconfig.get_path("scripts"), "grader")
NBGRADER = [sys.executable, "-m", "nbgrader"]


def start(course, *command):
    return subprocess.Popen(command, cwd=course, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def timed(*stages):
    """Wall and CPU seconds. The stages run in turn; the (course, command) pairs of one stage, together."""
    began, used = time.perf_counter(), cpu_of_children()
    for stage in stages:
        for process in [start(course, *command) for course, command in stage]:
            if process.wait():
                raise SystemExit(f"{process.args} failed")
    return time.perf_counter() - began, cpu_of_children() - used


def cpu_of_children():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def ours(course, assignment):
    return timed([(course, [GRADER, "grade", assignment])])


def stock(courses, assignment, *options):
    steps = ("autograde", "generate_feedback")
    return timed(
        *([(course, [*NBGRADER, step, assignment, *options]) for course in courses] for step in steps)
    )


def with_class(empty, name, assignment, numbers):
    course = shutil.copytree(empty, empty.with_name(f"{assignment}-{name}"))
    for number in numbers:
        simulate(course, assignment, number)
    return course


def show(label, times, own=None):
    ratio = (
        f"   grader is {times[0] / own[0]:.1f}x as fast ({times[1] / own[1]:.1f}x in CPU time)" if own else ""
    )
    print(f"  {label:<28}{times[0]:8.2f} s {times[1]:8.2f} s of CPU{ratio}", flush=True)


def compare(empty, assignment, students):
    course, peer = (with_class(empty, name, assignment, range(students)) for name in ("ours", "stock"))
    # Each half has a gradebook of its own, so that neither waits for the other.
    halves = [with_class(empty, f"half{half}", assignment, range(half, students, 2)) for half in (0, 1)]
    show("grader grade", own := ours(course, assignment))
    show("  again, nothing changed", ours(course, assignment))
    show("nbgrader", stock([peer], assignment), own)
    show("nbgrader in two processes", stock(halves, assignment), own)
    for each in (course, peer):
        simulate(each, assignment, students)
    show("one late: grader", late := ours(course, assignment))
    show("one late: nbgrader", stock([peer], assignment, f"--student={student_name(students)}"), late)
    found, expected = rows(course), rows(peer)
    pages = len(list(course.glob("feedback/*/*/*.html")))
    agreeing = sum(found.get(cell) == score for cell, score in expected.items())
    print(f"  {agreeing} of {len(expected)} scores equal nbgrader's; {pages} feedback pages")


def growth(empty, assignment, students):
    for size in (students // 10, students):
        course = with_class(empty, str(size), assignment, range(size))
        began, peak = time.perf_counter(), 0
        process = start(course, GRADER, "grade", assignment)
        while process.poll() is None:
            peak = max(peak, memory_in_all(process.pid))
            time.sleep(0.25)
        if process.returncode:
            raise SystemExit("grader grade failed")
        took = time.perf_counter() - began
        print(
            f"  {size:5} students: {took:.2f} s, {1000 * took / size:.0f} ms each, peak {peak / 2**20:.0f} MB"
        )
        show("  again, nothing changed", ours(course, assignment))


def memory_in_all(pid):
    """Proportional set size, so that pages shared by forks count once."""
    total = 0
    with suppress(psutil.Error):
        root = psutil.Process(pid)
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.Error):
                total += process.memory_full_info().pss
    return total


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--assignments", nargs="+", default=["ps1", "plain"], choices=["ps1", "plain"])
    parser.add_argument("--growth", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        empty = Path(scratch, "empty")
        timed([(scratch, [GRADER, "init", empty])])
        write_plain_assignment(empty / "source_assignments")
        for assignment in options.assignments:
            timed([(empty, [GRADER, "release", assignment])])
            print(f"{assignment}, {options.students} students, {psutil.cpu_count()} cores", flush=True)
            (growth if options.growth else compare)(empty, assignment, options.students)


if __name__ == "__main__":
    main()
