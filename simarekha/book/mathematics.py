"""Sphinx's formulas as MathML, which browsers draw with no script."""

import re
from typing import Any

from docutils import nodes

from simarekha.mathml import to_mathml

# Browsers never break a formula, so one with more TeX than this may need to scroll on a phone.
SHORT_FORMULA = 24
_PAIRS = (("{", "}"), (r"\begin", r"\end"), (r"\left", r"\right"))


def visit_inline(translator: Any, node: nodes.math) -> None:
    tex = node.astext()
    mathml = to_mathml(tex)
    translator.body.append(f'<span class="long">{mathml}</span>' if len(tex) > SHORT_FORMULA else mathml)
    raise nodes.SkipNode


def visit_block(translator: Any, node: nodes.math_block) -> None:
    parts = "".join(to_mathml(part, display=True) for part in _side_by_side(node.astext()))
    translator.body.append(f'<span class="formulas">{parts}</span>')
    raise nodes.SkipNode


def keep_neighbours_attached(_app: Any, document: nodes.document) -> None:
    """No line may break between a formula and its bracket, its comma or its Bengali case ending."""
    for formula in list(document.findall(nodes.math)):
        parent, at = formula.parent, formula.parent.index(formula)
        whole = parent[at] = nodes.inline("", "", classes=["unbroken"])
        before, after = (_text_at(parent, place) for place in (at - 1, at + 1))
        opening = "(" if before.endswith("(") else ""
        ending = re.split(r"\s", after, maxsplit=1)[0].rstrip("(")
        whole.extend([nodes.Text(opening), formula, nodes.Text(ending)])
        if opening:
            parent[at - 1] = nodes.Text(before.removesuffix(opening))
        if ending:
            parent[at + 1] = nodes.Text(after.removeprefix(ending))


def _text_at(parent: nodes.Element, place: int) -> str:
    return str(parent[place]) if 0 <= place < len(parent) and isinstance(parent[place], nodes.Text) else ""


def _side_by_side(tex: str) -> list[str]:
    """The formulas that \\qquad sets apart, which can stack on a phone."""
    parts = tex.split(r"\qquad")
    stand_alone = all(part.count(start) == part.count(end) for part in parts for start, end in _PAIRS)
    return parts if stand_alone else [tex]
