"""The files in a zip or a folder, checked against our limits before any is read."""

import fnmatch
import hashlib
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import Any

from grader.course import GraderError
from grader.engine.files import LITTER as SYSTEM_LITTER

MOST_FILES = 50_000
DEEPEST = 20
LARGEST_FILE = 256 * 2**20
LARGEST_DOWNLOAD = 8 * 2**30
# Notebooks shrink some tenfold. Past this size, a hundredfold is not students' work.
SUSPECT_SIZE, SUSPECT_RATIO = 512 * 2**20, 100

LITTER = [*SYSTEM_LITTER, ".ipynb_checkpoints", "__pycache__"]
_LITTER_NAME = re.compile("|".join(map(fnmatch.translate, LITTER)))
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError)
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1


@dataclass(frozen=True)
class File:
    path: str
    size: int
    open: Callable[[], Any]  # gives a binary file
    is_link: bool = False

    @property
    def is_litter(self) -> bool:
        return any(map(_LITTER_NAME.match, self.path.split("/")))

    @property
    def too_large(self) -> bool:
        return self.size > LARGEST_FILE


@contextmanager
def open_download(path: Path) -> Iterator[list[File]]:
    if path.is_dir():
        yield _within_limits(path, folder_files(path))
    elif path.suffix.lower() in (".rar", ".7z", ".gz", ".tgz", ".tar"):
        raise GraderError(f"Unpack {path.name} first, and give the folder.")
    elif path.suffix.lower() != ".zip" and not (path.suffix == "" and zipfile.is_zipfile(path)):
        yield [File(path.name, path.stat().st_size, partial(path.open, "rb"))]
    else:
        try:
            with zipfile.ZipFile(path) as archive:
                yield _within_limits(path, zip_files(archive))
        except _ZIP_FAULTS as error:
            raise GraderError(f"{path.name} is damaged or cut short ({error}). Download it again.") from None


def folder_files(folder: Path) -> Iterator[File]:
    for path in folder.rglob("*"):
        status = path.lstat()
        if not stat.S_ISDIR(status.st_mode):
            name = path.relative_to(folder).as_posix().encode(errors="replace").decode()
            yield File(
                _tidy_path(name), status.st_size, partial(path.open, "rb"), not stat.S_ISREG(status.st_mode)
            )


def zip_files(archive: zipfile.ZipFile) -> Iterator[File]:
    for entry in archive.infolist():
        name = entry.filename
        if not entry.flag_bits & _UTF8_NAME:
            # Canvas and macOS write UTF-8 names without saying so.
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        name = name.replace("\\", "/")
        if ".." in name.split("/") or (PureWindowsPath(name).root and name != "/"):
            raise GraderError(
                f"The zip is refused: {name!r} points outside its folder. Nothing was taken in."
            )
        if entry.flag_bits & _ENCRYPTED:
            raise GraderError("The zip needs a password. Unpack it yourself, and give the folder.")
        # Python unpacks the rarer methods without a bound, whatever size the zip declares.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise GraderError("The zip is packed in an unusual way. Unpack it yourself, and give the folder.")
        if not name.endswith("/") and _tidy_path(name):
            is_link = stat.S_ISLNK(entry.external_attr >> 16)
            yield File(_tidy_path(name), entry.file_size, partial(archive.open, entry), is_link)


def names_inside(file: File) -> list[str]:
    """Empty for anything but a sound zip."""
    if not file.path.lower().endswith(".zip") or file.too_large:
        return []
    with suppress(*_ZIP_FAULTS, ValueError), file.open() as content, zipfile.ZipFile(content) as archive:
        return archive.namelist()
    return []


def digest_of(files: Iterable[File]) -> str:
    """Of the contents alone, so that a file handed in again under another name is the same work."""
    digests = []
    for file in files:
        if not (file.is_litter or file.is_link or file.too_large):
            with file.open() as content:
                digests.append(hashlib.file_digest(content, "sha256").digest())
    return hashlib.sha256(b"".join(sorted(digests))).hexdigest()[:24]


def _tidy_path(name: str) -> str:
    return "/".join(part for part in unicodedata.normalize("NFC", name).split("/") if part not in ("", "."))


def _within_limits(path: Path, found: Iterator[File]) -> list[File]:
    files = list(islice(found, MOST_FILES + 1))
    size = sum(file.size for file in files if not file.too_large)
    inflated = path.is_file() and size > max(SUSPECT_SIZE, SUSPECT_RATIO * path.stat().st_size)
    for passed, limit in (
        (len(files) > MOST_FILES, f"holds more than {MOST_FILES:,} files"),
        (any(file.path.count("/") > DEEPEST for file in files), f"has folders more than {DEEPEST} deep"),
        (size > LARGEST_DOWNLOAD, f"holds more than {LARGEST_DOWNLOAD >> 30} GB"),
        (inflated, f"would unpack to more than {SUSPECT_RATIO} times its size"),
    ):
        if passed:
            raise GraderError(f"{path.name} is refused: it {limit}. Nothing was taken in.")
    return sorted(files, key=lambda file: file.path)
