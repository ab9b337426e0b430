"""Starts the template process, or says why this system cannot isolate students' code."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from grader.course import Course, GraderError
from grader.sandbox.limits import Limits
from grader.sandbox.readable import library_path, listable_paths, readable_paths
from simarekha.paths import PACKAGE

NBGRADER_EXCHANGES = ("/usr/local/share/nbgrader", "/srv/nbgrader")


@dataclass(frozen=True)
class Slot:
    """A place for one student's process at a time."""

    control: socket.socket
    scratch: Path
    limits: Limits
    log: Path


def cannot_isolate(reason: str) -> GraderError:
    return GraderError(
        f"Students' code cannot be isolated here, so none was run: {reason}.\n"
        "grader needs Linux 5.13 or later with Landlock, and the libseccomp library. Ways forward:\n"
        "  - on Windows, run it inside WSL 2;\n"
        "  - on macOS or an older Linux, run it in a Linux virtual machine or on another computer;\n"
        "  - `nbgrader generate_assignment` and `nbgrader autograde` work on this folder, with no protection."
    )


def require_isolation() -> None:
    if sys.platform != "linux":
        raise cannot_isolate("this system is not Linux")
    from py_landlock import LandlockError, landlock_sys

    try:
        landlock_sys.get_abi_version()
        import pyseccomp  # noqa: F401
    except (LandlockError, RuntimeError, OSError) as error:
        raise cannot_isolate(str(error)) from error


@contextmanager
def sandbox(course: Course, limits: Limits, preload: Iterable[str], slots: int) -> Iterator[list[Slot]]:
    """Returns at once; the first session in each slot waits for the template to warm up."""
    require_isolation()
    named = course.setting("Isolation", "readable", [])
    if not isinstance(named, list | tuple):
        raise GraderError(f"c.Isolation.readable must be a list of paths, such as [{str(named)!r}].")
    granted = [course.root / Path(path).expanduser() for path in named]
    secrets = list(_secrets(course, granted))
    with ExitStack() as stack:
        root = Path(tempfile.mkdtemp(prefix="grader-")).resolve()
        stack.callback(remove_tree, root)
        made, theirs = [], {}
        for number in range(slots):
            control, far_end = socket.socketpair()
            made.append(Slot(control, root / str(number), limits, root / "log"))
            made[-1].scratch.mkdir()
            theirs[str(made[-1].scratch)] = far_end.detach()
        libraries = library_path(course.root)
        with (root / "log").open("wb") as log:
            template = subprocess.Popen(
                [sys.executable, "-s", "-P", "-m", "grader.sandbox.template"],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=log,
                cwd=root,
                env=_environment(root, libraries),
                pass_fds=list(theirs.values()),
                # It outlives a killed grader just long enough to end the students' processes.
                start_new_session=True,
            )
        stack.enter_context(template)
        for slot in made:
            stack.callback(slot.control.close)
            os.close(theirs[str(slot.scratch)])
        plan = {
            "root": root,
            "slots": theirs,
            "limits": vars(limits),
            "preload": sorted(preload),
            "readable": readable_paths(libraries, [root, *secrets], granted),
            "listable": listable_paths(libraries),
        }
        assert template.stdin
        with template.stdin as pipe:
            pipe.write(json.dumps(plan, default=str).encode())
        yield made


def remove_tree(folder: Path) -> None:
    try:
        shutil.rmtree(folder)
    except FileNotFoundError:
        pass
    except (OSError, RecursionError):
        # Folders made without permissions, or nested deeper than Python can follow.
        subprocess.run(["chmod", "-R", "u+rwx", folder], capture_output=True)
        subprocess.run(["rm", "-rf", folder], check=True)


def _secrets(course: Course, granted: list[Path]) -> Iterator[Path]:
    steps = [
        course.root / course.step_name(step) for step in ("source", "submitted", "autograded", "feedback")
    ]
    for path in granted:
        if any(path.resolve().is_relative_to(step.resolve()) for step in (*steps, course.state)):
            raise GraderError(f"c.Isolation.readable may not name {path}: it holds solutions or answers.")
    yield from (course.root, *steps, *map(Path, NBGRADER_EXCHANGES))
    if exchange := course.setting("Exchange", "root"):
        yield course.root / exchange
    if course.db_url.startswith("sqlite:///"):
        yield course.root / course.db_url.removeprefix("sqlite:///")


def _environment(root: Path, libraries: list[Path]) -> dict[str, str]:
    threads = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS")
    return dict.fromkeys(threads, "1") | {
        "PATH": f"{Path(sys.executable).parent}:/usr/local/bin:/usr/bin:/bin",
        "HOME": str(root),
        "LANG": "C.UTF-8",
        "PYTHONHASHSEED": "0",
        "MPLBACKEND": "module://matplotlib_inline.backend_inline",
        # Listing the fonts takes seconds, so the list is kept between runs.
        "MPLCONFIGDIR": str(user_cache_path("simarekha") / "matplotlib"),
        "JOBLIB_MULTIPROCESSING": "0",
        "NBGRADER_EXECUTION": "autograde",
        # These two only start Python; the template drops them.
        "PYTHONPATH": os.pathsep.join(map(str, [*libraries, PACKAGE.parent])),
        "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH", ""),
    }
