"""Put a new book in a folder, touching only files that are as an earlier book left them."""

import hashlib
import json
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from simarekha.book.errors import BookError
from simarekha.language import text

RECORD = ".simarekha-book.json"
RECORD_VERSION = 1

# A file's name within the folder -> the digests that it may have, if a book wrote it.
Written = dict[str, list[str]]


@contextmanager
def replacing_book(folder: Path, expected: Iterable[str] = ()) -> Iterator[Path]:
    """Yields an empty draft, whose files move into `folder` if the block succeeds.

    Someone else's file under one of the `expected` names is reported at once, ahead of the slow work.
    """
    folder.mkdir(parents=True, exist_ok=True)
    _refuse_to_overwrite(folder, expected, _read_record(folder))
    # On the same disk, so that a full one stops the draft and not the move.
    with tempfile.TemporaryDirectory(prefix=".simarekha-draft-", dir=folder) as draft:
        yield Path(draft)
        _move_in(Path(draft), folder)


def _move_in(draft: Path, folder: Path) -> None:
    old = _read_record(folder)
    new = {path.relative_to(draft).as_posix(): [_digest(path)] for path in draft.rglob("*") if path.is_file()}
    either = {name: old.get(name, []) + new.get(name, []) for name in old | new}
    _refuse_to_overwrite(folder, new, either)
    # If the move is cut short, the next build must know the files of both books.
    _write_record(either, draft, folder)
    for name in new:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).replace(folder / name)
    for name in old.keys() - new.keys():
        path = folder / name
        if _is_as_written(path, old[name]) and path.resolve().is_relative_to(folder.resolve()):
            path.unlink()
            with suppress(OSError):
                path.parent.rmdir()
    _write_record(new, draft, folder)


def _refuse_to_overwrite(folder: Path, names: Iterable[str], written: Written) -> None:
    in_the_way = set()
    for name in names:
        path, parents = folder / name, [folder / parent for parent in Path(name).parents]
        if _is_taken(path) and not _is_as_written(path, written.get(name, [])):
            in_the_way.add(path)
        in_the_way.update(parent for parent in parents if _is_taken(parent) and not parent.is_dir())
    if in_the_way:
        files = "\n".join(f"  {path}" for path in sorted(in_the_way))
        raise BookError(text("book.command.in_the_way", files=files))


def _is_taken(path: Path) -> bool:
    return path.exists() or path.is_symlink()


def _is_as_written(path: Path, digests: list[str]) -> bool:
    return path.is_file() and _digest(path) in digests


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _read_record(folder: Path) -> Written:
    path = folder / RECORD
    if not path.exists():
        return {}
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        record = json.loads(path.read_bytes())
        if record["version"] == RECORD_VERSION:
            return {name: list(digests) for name, digests in record["files"].items()}
    raise BookError(text("book.command.unknown_record", record=path))


def _write_record(written: Written, draft: Path, folder: Path) -> None:
    record = json.dumps({"version": RECORD_VERSION, "files": written}, indent=1, sort_keys=True)
    (draft / RECORD).write_text(record, encoding="utf-8")
    (draft / RECORD).replace(folder / RECORD)
