"""The files in a folder, with a submission's zips opened. Links are never followed out of a submission."""

import hashlib
import io
import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import partial
from pathlib import Path, PurePosixPath

from grader.engine.reading import Unreadable
from grader.sandbox.limits import MEGABYTE, Limits

TIMESTAMP = "timestamp.txt"
LITTER = ("__MACOSX", "._*", ".DS_Store", "Thumbs.db", "desktop.ini", ".git", ".venv")
DEEPEST_FOLDER, DEEPEST_ZIP = 20, 3
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


@dataclass(frozen=True)
class File:
    path: PurePosixPath  # within the folder; a zip counts as a folder
    size: int
    read: Callable[[], bytes]


def list_files(folder: Path, ignored: list[str], *, follow_links: bool = False) -> Iterator[File]:
    waiting = [PurePosixPath()]
    while waiting:
        inner = waiting.pop()
        for entry in sorted(os.scandir(folder / inner), key=lambda entry: entry.name):
            if _is_ignored(entry.name, ignored):
                continue
            if entry.is_dir(follow_symlinks=follow_links) and len(inner.parts) < DEEPEST_FOLDER:
                waiting.append(inner / entry.name)
            elif entry.is_file(follow_symlinks=follow_links):
                yield File(inner / entry.name, entry.stat().st_size, Path(entry.path).read_bytes)


def submitted_files(folder: Path, ignored: list[str], limits: Limits) -> list[File]:
    """Raises Unreadable past a limit, before reading any of them."""
    files = (file for file in list_files(folder, [*ignored, *LITTER]) if str(file.path) != TIMESTAMP)
    return _within(files, limits)


def with_zips_opened(
    files: list[File], ignored: list[str], limits: Limits, data: Container[str]
) -> list[File]:
    """A zip among the assignment's own `data` stays shut."""

    def opened(file: File, depth: int) -> Iterator[File]:
        yield file
        if file.path.suffix.lower() == ".zip" and str(file.path) not in data and depth < DEEPEST_ZIP:
            for member in _members(file, [*ignored, *LITTER]):
                yield from opened(member, depth + 1)

    return _within((member for file in files for member in opened(file, 0)), limits)


def digest(files: list[File], *more: object) -> str:
    total = hashlib.sha256(repr(more).encode())
    for file in files:
        total.update(os.fsencode(f"{file.path}\0{file.size}\0"))
        total.update(file.read())
    return total.hexdigest()


def _within(files: Iterator[File], limits: Limits) -> list[File]:
    kept, size = [], 0
    for file in files:
        kept.append(file)
        size += file.size
        if size > limits.submission_mb * MEGABYTE or len(kept) > limits.submission_files:
            raise Unreadable("too_large")
    return kept


def _members(file: File, ignored: list[str]) -> Iterator[File]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(file.read()))
    except (*_ZIP_ERRORS, Unreadable):
        return
    for member in archive.infolist():
        parts = [
            part for part in member.filename.replace("\\", "/").split("/") if part not in ("", ".", "..")
        ]
        is_plain_file = not member.is_dir() and not stat.S_ISLNK(member.external_attr >> 16)
        if (
            is_plain_file
            and 0 < len(parts) <= DEEPEST_FOLDER
            and not any(_is_ignored(p, ignored) for p in parts)
        ):
            yield File(file.path.joinpath(*parts), member.file_size, partial(_unpack, archive, member))


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # Python unpacks bzip2 and LZMA without a bound, whatever size the zip declares.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable("damaged")
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size + 1)
    except _ZIP_ERRORS as error:
        raise Unreadable("damaged") from error


def _is_ignored(name: str, patterns: list[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)
