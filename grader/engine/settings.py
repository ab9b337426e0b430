"""What nbgrader_config.py says about grading."""

import os
import sys
from dataclasses import fields

from grader.course import Course, GraderError
from grader.engine.code import names_in
from grader.engine.master import Master
from grader.sandbox.limits import Limits

# More workers than this mostly add memory.
MOST_WORKERS = 12
# Libraries that are known to work in a forked process.
FORKABLE = frozenset(
    (
        "numpy",
        "scipy",
        "matplotlib",
        "pandas",
        "sklearn",
        "sympy",
        "seaborn",
        "statsmodels",
        "networkx",
        "PIL",
    )
    + ("ipywidgets", "IPython", "pytest", "simarekha")
)


def limits_of(course: Course) -> Limits:
    chosen = {}
    for section in ("ExecutePreprocessor", "Execute"):
        timeout = course.setting(section, "timeout", 0)
        if timeout != 0:  # to nbgrader, None and -1 mean no limit
            chosen["cell_seconds"] = timeout if timeout and timeout > 0 else Limits.submission_seconds
    if (lines := course.setting("LimitOutput", "max_lines", -1)) > 0:
        chosen["output_lines"] = lines
    known = [field.name for field in fields(Limits)]
    for name, value in course.config.get("Limits", {}).items():
        if name not in (*known, "workers"):
            raise GraderError(f"c.Limits.{name} is not a limit. There are: {', '.join(known)}, workers.")
        if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value < 1e9:
            raise GraderError(f"c.Limits.{name} must be a number above 0, not {value!r}.")
        if name != "workers":
            chosen[name] = value
    return Limits(**chosen)


def worker_count(course: Course) -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    return max(1, int(course.setting("Limits", "workers", min(cores, MOST_WORKERS))))


def students_versions(course: Course, assignment: str) -> list[str]:
    """The files that students are meant to edit, which the instructor's do not replace."""
    return course.setting("Autograde", "exclude_overwriting", {}).get(assignment, [])


def modules_to_preload(master: Master) -> set[str]:
    """What the assignment imports in students' processes, so that it is imported once for all of them."""
    cells = [cell for notebook in master.notebooks for cell in notebook.cells if not cell.judged_outside]
    modules = {module for cell in cells if cell.kind == "code" for module in names_in(cell.solution).modules}
    shadowed = {name.partition("/")[0].removesuffix(".py") for name in master.files}
    allowed = (FORKABLE | sys.stdlib_module_names) - shadowed - {"antigravity", "this", "turtle", "tkinter"}
    wanted = {module for module in modules if module.partition(".")[0] in allowed}
    # `from a import b` is listed as `a.b`, whether or not that is a module.
    wanted |= {module.rpartition(".")[0] or module for module in wanted}
    return {module for module in wanted if not module.startswith("simarekha.checks.lessons")}
