"""A look inside a download's notebooks, before they are anyone's."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from grader.engine.files import File as SubmittedFile
from grader.engine.files import with_zips_opened
from grader.engine.master import Master
from grader.engine.reading import Notebook, Unreadable, read_notebook
from grader.engine.recognise import match_notebook, typed_text
from grader.sandbox.limits import MEGABYTE, Limits
from grader.term.ids import clean_id
from grader.term.intake.download import LITTER, File


def notebooks_in(file: File, limits: Limits) -> Iterator[Notebook]:
    """A file that cannot be read must not stop the class. Grading holds it, and names the cause."""

    def read() -> bytes:
        with file.open() as content:
            return content.read()

    sent = SubmittedFile(PurePosixPath(file.path), file.size, read)
    with suppress(Unreadable):
        for each in with_zips_opened([sent], LITTER, limits, ()):
            with suppress(Unreadable):
                if each.size <= limits.notebook_mb * MEGABYTE:
                    yield read_notebook(each.read())


def notebooks_done(files: Iterable[File], master: Master, limits: Limits) -> set[str | None]:
    """The names of the master's notebooks that are in these files, and None for any other notebook."""
    matches = (match_notebook(master, each) for file in files for each in notebooks_in(file, limits))
    return {match.name if match else None for match in matches}


def typed_id(file: File, limits: Limits) -> str:
    typed = (typed_text(notebook, "student_id") for notebook in notebooks_in(file, limits))
    return clean_id(next(filter(None, typed), ""))
