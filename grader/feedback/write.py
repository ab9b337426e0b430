"""Keeping feedback/ up to date, at nbgrader's place and under its names."""

import hashlib
import json
from dataclasses import replace
from functools import cache
from pathlib import Path

from grader.course import Course, write_atomically
from grader.engine.master import MasterNotebook
from grader.feedback.compose import Marked, headline
from grader.feedback.outline import Section, outline
from grader.feedback.page import Page
from grader.feedback.render import render_page
from grader.results import load_result
from grader.term.intake.senders import NBGRADERS_FILES
from grader.term.standing import Class, Standing
from simarekha.checks.graded import DEFAULT_LANGUAGE
from simarekha.language import CATALOGUES, LANGUAGES


def write_feedback(course: Course, group: Class) -> None:
    assignment = group.master.assignment
    outlines = {
        (each.name, language): outline(each, language)
        for each in group.master.notebooks
        for language in LANGUAGES
    }
    standings = {each.folder: each for each in group.standings if each.folder}
    for folder, standing in standings.items():
        pages = course.folder("feedback", assignment, folder)
        ending = _ending(group, standing)
        for notebook in group.master.notebooks:
            path = pages / f"{notebook.name}.html"
            if not _ends_with(path, ending):
                html = render_page(_page(course, group, standing, notebook, outlines))
                write_atomically(path, html.encode(errors="replace") + ending)
                _copy_exchange_files(course.folder("submitted", assignment, folder), pages)
    for folder in set(course.students("feedback", assignment)) - set(standings):
        for notebook in group.master.notebooks:
            (course.folder("feedback", assignment, folder) / f"{notebook.name}.html").unlink(missing_ok=True)


def _page(
    course: Course,
    group: Class,
    standing: Standing,
    notebook: MasterNotebook,
    outlines: dict[tuple[str, str], list[Section]],
) -> Page:
    assignment = group.master.assignment
    result = load_result(course, assignment, standing.folder)
    bilingual = outlines[notebook.name, "bn"] != outlines[notebook.name, "en"]
    language = (result and result.language) or (DEFAULT_LANGUAGE if bilingual else "en")
    total, notices = headline(standing, notebook, group.max_score, language)
    if result and not standing.overridden:
        notices += [note.message(language) for note in filter(None, [result.held, *result.notes])]
    student = f"{standing.person.id} {standing.person.name}".strip()
    page = Page(notebook.name, student, language, total, tuple(notices))
    graded = next((each for each in result.notebooks if each.name == notebook.name), None) if result else None
    if not (graded and standing.points):
        return page
    autograded = course.folder("autograded", assignment, standing.folder) / f"{notebook.name}.ipynb"
    cells = json.loads(autograded.read_bytes())["cells"] if autograded.exists() else []
    marked = Marked(notebook, cells, graded, standing, language)
    return replace(page, exercises=marked.exercises(outlines[notebook.name, language]))


def _ending(group: Class, standing: Standing) -> bytes:
    """A page's last line sums up all that it was made from, so that an unchanged page is left alone."""
    sources = (
        (_renderer(), group.master.key, standing.result_key, standing.person.id, standing.person.name),
        (standing.state, standing.score, standing.late_penalty, standing.overridden, standing.remarks),
        sorted((name, each.score, each.by_hand, each.pending) for name, each in standing.points.items()),
        sorted(standing.entry.comments.items()) if standing.entry else (),
        standing.lateness.handed_in,
    )
    return f"\n<!-- {hashlib.sha256(ascii(sources).encode()).hexdigest()[:24]} -->\n".encode()


@cache
def _renderer() -> str:
    here = Path(__file__).parent
    files = sorted([*here.glob("*.py"), *here.glob("templates/*"), *CATALOGUES.glob("*/*.toml")])
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def _ends_with(path: Path, ending: bytes) -> bool:
    try:
        with path.open("rb") as page:
            page.seek(-len(ending), 2)
            return page.read() == ending
    except OSError:
        return False


def _copy_exchange_files(submitted: Path, pages: Path) -> None:
    """`nbgrader release_feedback` finds the student by these."""
    for name in NBGRADERS_FILES:
        if (submitted / name).is_file():
            write_atomically(pages / name, (submitted / name).read_bytes())
