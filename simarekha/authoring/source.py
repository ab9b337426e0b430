"""A lesson's source: paired English and Bengali prose, and code written once. See docs/authoring.md."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

import jupytext

from simarekha.course_map import LESSONS
from simarekha.paths import NOTEBOOKS

# ⟦0.391 = beta[0]⟧ is a computed number, with the expression that tests compare it to; ⟦0.25⟧ is a given one.
QUOTE = re.compile(r"⟦([^⟧]*?)(?: = ([^⟧]*))?⟧")
_BENGALI_REGION = re.compile(r'^<!-- #region lang="bn".*-->$', re.MULTILINE)


class SourceError(Exception):
    """The source is not in the form that the build needs."""


@dataclass(frozen=True)
class Prose:
    en: str
    bn: str
    confirmed: str = ""

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(f"{self.en}\0{self.bn}".encode()).hexdigest()[:6]

    def shown(self, language: str) -> str:
        return QUOTE.sub(r"\1", self.bn if language == "bn" else self.en)


@dataclass(frozen=True)
class Code:
    source: str
    is_solution: bool = False


Part = Prose | Code


def source_path(lesson: str) -> Path:
    return NOTEBOOKS / "src" / f"{LESSONS[lesson]}.md"


def parse(markdown: str) -> list[Part]:
    cells = (cell for cell in jupytext.reads(markdown, fmt="md:markdown").cells if cell.source.strip())
    parts: list[Part] = []
    for cell in cells:
        if cell.cell_type == "code":
            parts.append(Code(cell.source, "solution" in cell.metadata.get("tags", ())))
            continue
        twin = next(cells, None)
        if twin is None or (cell.metadata.get("lang"), twin.metadata.get("lang")) != ("en", "bn"):
            raise SourceError(
                f'prose needs a lang="en" region, then its lang="bn" twin: {cell.source[:70]!r}'
            )
        parts.append(Prose(cell.source, twin.source, twin.metadata.get("twin", "")))
    return parts


def read(lesson: str) -> list[Part]:
    return parse(source_path(lesson).read_text(encoding="utf-8"))


def confirm_twins(markdown: str) -> str:
    """The source with each pair of prose cells stamped as saying the same."""
    pairs = (part for part in parse(markdown) if isinstance(part, Prose))
    return _BENGALI_REGION.sub(
        lambda _: f'<!-- #region lang="bn" twin="{next(pairs).fingerprint}" -->', markdown
    )
