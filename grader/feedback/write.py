"""Keeping feedback/ up to date, at nbgrader's place and under its names."""

import hashlib
import json
from dataclasses import replace
from functools import cache
from pathlib import Path

from grader.course import Course, write_atomically
from grader.feedback.compose import Marked, headline
from grader.feedback.outline import Outline
from grader.feedback.page import Page
from grader.feedback.render import render_page
from grader.results import load_result
from grader.term.intake.senders import NBGRADERS_FILES
from grader.term.standing import Class, Standing
from simarekha.language import CATALOGUES


def write_feedback(course: Course, group: Class) -> None:
    assignment = group.master.assignment
    outlines = [Outline(notebook) for notebook in group.master.notebooks]
    standings = {each.folder: each for each in group.standings if each.folder}
    for folder, standing in standings.items():
        pages = course.folder("feedback", assignment, folder)
        ending = _ending(group, standing)
        for outline in outlines:
            path = pages / f"{outline.notebook.name}.html"
            if not _ends_with(path, ending):
                html = render_page(_page(course, group, standing, outline))
                write_atomically(path, html.encode(errors="replace") + ending)
                _copy_exchange_files(course.folder("submitted", assignment, folder), pages)
    for folder in set(course.students("feedback", assignment)) - set(standings):
        for notebook in group.master.notebooks:
            (course.folder("feedback", assignment, folder) / f"{notebook.name}.html").unlink(missing_ok=True)


def _page(course: Course, group: Class, standing: Standing, outline: Outline) -> Page:
    assignment, notebook = group.master.assignment, outline.notebook
    result = load_result(course, assignment, standing.folder)
    languages = [result.language] if result and result.language else outline.languages
    notes = [result.held, *result.notes] if result and not standing.overridden else []
    totals, notices = [], []
    for language in languages:
        total, qualifying = headline(standing, notebook, group.max_score, language)
        totals += [total] if total else []
        notices += [*qualifying, *(note.message(language) for note in notes if note)]
    student = f"{standing.person.id} {standing.person.name}".strip()
    page = Page(notebook.name, student, languages[0], " · ".join(totals), tuple(notices))
    graded = next((each for each in result.notebooks if each.name == notebook.name), None) if result else None
    if not (graded and standing.points):
        return page
    autograded = course.folder("autograded", assignment, standing.folder) / f"{notebook.name}.ipynb"
    cells = json.loads(autograded.read_bytes())["cells"] if autograded.exists() else []
    return replace(page, exercises=Marked(outline, cells, graded, standing, page.language).exercises())


def _ending(group: Class, standing: Standing) -> bytes:
    """A page's last line sums up all that it was made from, so that an unchanged page is left alone."""
    sources = (
        (_renderer(), group.master.key, standing.result_key, standing.person.id, standing.person.name),
        (standing.state, standing.score, standing.late_penalty, standing.overridden, standing.remarks),
        sorted((name, each.score, each.by_hand, each.pending) for name, each in standing.points.items()),
        sorted(standing.entry.comments.items()) if standing.entry else (),
        standing.stamped,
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
