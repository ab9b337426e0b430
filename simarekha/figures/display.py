"""Which of its three forms a figure takes in a notebook."""

from typing import Any

from IPython.display import display

from simarekha.figures.live_figure import LiveFigure
from simarekha.figures.markup import precomputed_html

FORMS = ("live", "precomputed", "still")

_form = "live"


def set_form(form: str) -> None:
    global _form
    if form not in FORMS:
        raise ValueError(f"figures must be one of {', '.join(map(repr, FORMS))}, not {form!r}")
    _form = form


def show(figure: LiveFigure) -> None:
    bundle: dict[str, Any] = {"text/plain": figure.alt}
    if _form == "precomputed":
        bundle["text/html"] = precomputed_html(figure)
    else:
        # Beside a widget too: the still is what remains once the kernel is gone.
        bundle["image/png"] = figure.png()
    if _form == "live" and figure.controls:
        from simarekha.figures.widget import LiveView

        bundle = LiveView(figure)._repr_mimebundle_() | bundle
    display(bundle, raw=True, metadata={"image/png": {"alt": figure.alt}})
