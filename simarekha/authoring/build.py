"""notebooks/src → notebooks/bn and notebooks/en."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from simarekha.authoring import source
from simarekha.authoring.edition import edition
from simarekha.authoring.running import run
from simarekha.authoring.source import Part, Prose, SourceError
from simarekha.authoring.twins import differences
from simarekha.course_map import COMMITTED_WITHOUT_OUTPUTS, LESSONS
from simarekha.language import LANGUAGES
from simarekha.paths import NOTEBOOKS


def notebook_path(lesson: str, language: str) -> Path:
    return NOTEBOOKS / language / f"{LESSONS[lesson]}.ipynb"


def confirm(lesson: str) -> None:
    path = source.source_path(lesson)
    stamped = source.confirm_twins(unicodedata.normalize("NFC", path.read_text(encoding="utf-8")))
    path.write_text(stamped, encoding="utf-8", newline="\n")


def twin_faults(parts: Sequence[Part]) -> list[str]:
    faults = []
    for prose in (part for part in parts if isinstance(part, Prose)):
        found = list(differences(prose.shown("en"), prose.shown("bn")))
        if prose.confirmed != prose.fingerprint:
            found.append("one side was edited: reread the other, then build with --confirm")
        faults += [f"{prose.en[:50]!r}: {fault}" for fault in found]
    return faults


def build(lesson: str, rerun: bool = False) -> dict[Path, str]:
    """Both editions' files. Stored outputs are kept while the code is unchanged, unless `rerun`."""
    parts = source.read(lesson)
    if faults := twin_faults(parts):
        raise SourceError("\n".join([source.source_path(lesson).name, *faults]))
    files = {}
    for language in LANGUAGES:
        notebook, path = edition(lesson, parts, language), notebook_path(lesson, language)
        if lesson not in COMMITTED_WITHOUT_OUTPUTS and (rerun or not _reuse_outputs(notebook, path)):
            run(notebook)
        files[path] = nbformat.writes(notebook) + "\n"
    return files


def _reuse_outputs(notebook: NotebookNode, path: Path) -> bool:
    stored = nbformat.read(path, as_version=4).cells if path.exists() else []
    old, new = ([cell for cell in cells if cell.cell_type == "code"] for cells in (stored, notebook.cells))
    if [cell.source for cell in old] != [cell.source for cell in new]:
        return False
    for before, cell in zip(old, new, strict=True):
        cell.update(outputs=before.outputs, execution_count=before.execution_count)
    return True
