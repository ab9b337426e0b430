"""Writing a book loses nothing that was in the folder."""

import json
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner
from nbformat.v4 import new_code_cell, new_notebook

from simarekha.authoring.edition import KERNEL
from simarekha.book import BookError, lessons
from simarekha.book.folder import RECORD, replacing_book
from simarekha.cli import main

OLD = {"index.html": "old", "en/a.ipynb": "old lesson", "gone/b.html": "dropped page"}
NEW = {"index.html": "new", "en/a.ipynb": "new lesson", "en/c.html": "added page"}


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)


def write(folder, files):
    with replacing_book(folder) as draft:
        put(draft, files)


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "book", OLD)
    return tmp_path / "book"


def test_new_book_replaces_the_old_and_leaves_other_files(folder):
    own = {"notes.txt": "mine", "en/notes.txt": "mine too", ".git/HEAD": "main"}
    put(folder, own)
    write(folder, NEW)
    assert held(folder) == NEW | own
    assert not (folder / "gone").exists()


@pytest.mark.parametrize("name", ["en/a.ipynb", "en/c.html", "en/c.html/inside"])
def test_edited_or_foreign_file_stops_the_book_and_is_named(folder, name):
    put(folder, {name: "my work"})
    with pytest.raises(BookError, match=Path(name).parts[1]):
        write(folder, NEW)
    assert held(folder) == OLD | {name: "my work"}


def test_edited_file_that_the_book_has_dropped_is_kept(folder):
    put(folder, {"gone/b.html": "my work"})
    write(folder, NEW)
    assert held(folder) == NEW | {"gone/b.html": "my work"}


def test_failed_build_leaves_the_previous_book(folder):
    with pytest.raises(KeyboardInterrupt), replacing_book(folder) as draft:
        put(draft, NEW)
        raise KeyboardInterrupt
    assert held(folder) == OLD


def test_move_that_was_cut_short_is_mended_by_the_next_build(folder, monkeypatch):
    replace, moved = Path.replace, []

    def fail_midway(path, target):
        moved.append(target)
        if len(moved) == 4:
            raise OSError("the stick was pulled out")
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="pulled out"):
        patch.setattr(Path, "replace", fail_midway)
        write(folder, NEW)
    write(folder, OLD)
    assert held(folder) == OLD


def test_record_cannot_remove_files_outside_the_folder(folder):
    record = json.loads((folder / RECORD).read_text())
    put(folder.parent, {"outside": "old"})
    record["files"]["../outside"] = record["files"]["index.html"]
    (folder / RECORD).write_text(json.dumps(record))
    write(folder, NEW)
    assert (folder.parent / "outside").exists()


@pytest.mark.parametrize("record", ["", "[]", '{"version": 2, "files": {}}', '{"version": 1, "files": 3}'])
def test_unreadable_record_is_named(folder, record):
    (folder / RECORD).write_text(record)
    with pytest.raises(BookError, match=RECORD):
        write(folder, NEW)
    assert held(folder) == OLD


@pytest.mark.parametrize("name", ["index.html", "bn"])
def test_command_refuses_someone_elses_site_before_running_a_lesson(tmp_path, monkeypatch, name):
    monkeypatch.delattr("simarekha.book.run_lesson")
    put(tmp_path, {name: "my site"})
    result = CliRunner().invoke(main, ["book", str(tmp_path)])
    assert result.exit_code == 1 and str(tmp_path / name) in result.output
    assert held(tmp_path) == {name: "my site"}


def test_failing_lesson_is_named_with_its_error(tmp_path, monkeypatch):
    path = tmp_path / "broken.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell("1 / 0")], metadata={"kernelspec": KERNEL}), path)
    monkeypatch.setattr(lessons, "notebook_path", lambda *_: path)
    with pytest.raises(BookError, match=r"(?s)broken\.ipynb.*ZeroDivisionError"):
        lessons.run_lesson("01", "en")
