"""Where the course's files are: inside the installed package, or beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "course" if (PACKAGE / "course").is_dir() else PACKAGE.parent

ASSETS = PACKAGE / "assets"
DATA = ROOT / "data"
NOTEBOOKS = ROOT / "notebooks"
ASSIGNMENTS = ROOT / "source_assignments"
