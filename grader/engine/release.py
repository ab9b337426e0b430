"""Proving an assignment and handing it out."""

import shutil
import sys
import tempfile
from pathlib import Path

from grader.course import Course, GraderError
from grader.engine.files import File, digest, list_files
from grader.engine.gradebook import record_master
from grader.engine.leaks import find_leaks
from grader.engine.master import Master, load_master, save_master
from grader.engine.proof import Flaw, prove
from grader.sandbox.host import require_isolation

# The sections of nbgrader_config.py that change what a source notebook becomes.
_SHAPING = ("ClearSolutions", "ClearHiddenTests", "ClearMarkScheme", "IncludeHeaderFooter", "LockCells")


def release(course: Course, assignment: str) -> Master:
    """Proves the assignment, records it in the gradebook and writes release/. Raises GraderError."""
    with course.lock():
        master, released, flaws = _prepare(course, assignment, _source_files(course, assignment))
        if flaws:
            raise GraderError(_report(f"{assignment} was not released:", flaws))
        folder = course.folder("release", assignment)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".releasing-") as staging:
            new = Path(staging, "new")
            _write_release(course, master, released, new)
            record_master(course, master)
            save_master(course, master)
            if folder.exists():
                folder.rename(Path(staging, "old"))
            new.rename(folder)
        return master


def current_master(course: Course, assignment: str) -> Master:
    """The released assignment's master, proved and recorded again first if its source has changed."""
    with course.lock():
        files, master = _source_files(course, assignment), load_master(course, assignment)
        if master and master.key == _key(course, files):
            return master
        if (
            not master
            and not course.folder("release", assignment).exists()
            and not course.students("submitted", assignment)
        ):
            raise GraderError(f"{assignment} has not been released. Run `grader release {assignment}` first.")
        master, _, flaws = _prepare(course, assignment, files)
        if any(flaw.costs_marks for flaw in flaws):
            raise GraderError(_report(f"Nothing was graded, because {assignment} has flaws:", flaws))
        if flaws:
            print(
                _report(f"{assignment} is being graded, but could not be released again:", flaws),
                file=sys.stderr,
            )
        record_master(course, master)
        save_master(course, master)
        return master


def _source_files(course: Course, assignment: str) -> list[File]:
    source = course.folder("source", assignment)
    files = list(list_files(source, course.ignored, follow_links=True)) if source.is_dir() else []
    if assignment == "." or not any(map(_is_notebook, files)):
        known = ", ".join(course.assignments()) or "none"
        raise GraderError(f"There is no notebook in {source}. The course's assignments are: {known}.")
    return files


def _is_notebook(file: File) -> bool:
    return file.path.suffix == ".ipynb" and len(file.path.parts) == 1 and not file.path.name.startswith(".")


def _key(course: Course, files: list[File]) -> str:
    parts = [
        course.root / (course.setting("IncludeHeaderFooter", part) or "") for part in ("header", "footer")
    ]
    included = [path.read_bytes() for path in (*parts, course.root / "autotests.yml") if path.is_file()]
    settings = [
        {name: course.setting(section, name) for name in course.config.get(section, {})}
        for section in _SHAPING
    ]
    return digest(files, included, settings)


def _prepare(course: Course, assignment: str, files: list[File]) -> tuple[Master, dict[str, str], list[Flaw]]:
    require_isolation()
    from grader.engine.generate import generate  # imports nbgrader

    source, key = course.folder("source", assignment), _key(course, files)
    made = [generate(course, assignment, source / file.path) for file in files if _is_notebook(file)]
    others = tuple(str(file.path) for file in files if file.path.suffix != ".ipynb")
    master = Master(assignment, key, tuple(notebook for notebook, _ in made), others)
    flaws = [*map(Flaw, find_leaks(course, master)), *prove(course, master)]
    return master, {f"{notebook.name}.ipynb": text for notebook, text in made}, flaws


def _write_release(course: Course, master: Master, notebooks: dict[str, str], folder: Path) -> None:
    folder.mkdir()
    for name, text in notebooks.items():
        (folder / name).write_text(text, encoding="utf-8")
    for name in master.files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(course.folder("source", master.assignment) / name, folder / name)


def _report(heading: str, flaws: list[Flaw]) -> str:
    return "\n".join([heading, *(f"  - {flaw.message}" for flaw in flaws)])
