"""Run a lesson with every figure precomputed."""

import nbformat
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from simarekha.authoring.build import notebook_path
from simarekha.authoring.running import run
from simarekha.book.errors import BookError
from simarekha.language import text


def run_lesson(lesson: str, language: str) -> NotebookNode:
    path = notebook_path(lesson, language)
    notebook = nbformat.read(path, as_version=4)
    try:
        run(notebook, figures="precomputed")
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        raise BookError(text("book.command.lesson_failed", notebook=path, cause=error)) from None
    return notebook


def uses_stand_ins(notebook: NotebookNode, language: str) -> bool:
    """Whether the lesson went on with synthetic digits, for want of the handwritten ones."""
    notice = text("datasets.bengali.synthetic", language)
    return any(
        notice in output.get("text", "") for cell in notebook.cells for output in cell.get("outputs", ())
    )
