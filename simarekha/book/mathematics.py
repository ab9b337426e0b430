"""Sphinx's formulas as MathML, which browsers draw with no script."""

import re
from typing import Any

from docutils import nodes

from simarekha.mathml import to_mathml

# Browsers never break a formula, so one with more TeX than this may need to scroll on a phone.
SHORT_FORMULA = 24


def visit_inline(translator: Any, node: nodes.math) -> None:
    tex = node.astext()
    mathml = _mended(to_mathml(tex))
    translator.body.append(f'<span class="long">{mathml}</span>' if len(tex) > SHORT_FORMULA else mathml)
    raise nodes.SkipNode


def visit_block(translator: Any, node: nodes.math_block) -> None:
    translator.body.append(_mended(to_mathml(node.astext(), display=True)))
    raise nodes.SkipNode


def keep_endings_attached(_app: Any, document: nodes.document) -> None:
    """A comma or a Bengali case ending must not start the line after its formula."""
    for formula in list(document.findall(nodes.math)):
        parent, after = formula.parent, formula.next_node(descend=False, siblings=True)
        if isinstance(after, nodes.Text) and (ending := re.split(r"\s", after, maxsplit=1)[0]):
            at = parent.index(formula)
            whole = nodes.inline("", "", formula, nodes.Text(ending), classes=["unbroken"])
            parent[at : at + 2] = [whole, nodes.Text(after[len(ending) :])]


def _mended(mathml: str) -> str:
    """Chromium sets a \\big bracket off the axis and apart, and a prime too small and too high."""
    brackets = mathml.replace(
        "<mo minsize", '<mo stretchy="true" symmetric="true" lspace="0" rspace="0" minsize'
    )
    return re.sub("<mo(?=>[′″‴])", '<mo class="prime"', brackets)
