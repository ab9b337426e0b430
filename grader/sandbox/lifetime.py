"""Two things that the standard library cannot ask of Linux, so that no process outlives the grader."""

import ctypes
import signal

_PRCTL = ctypes.CDLL(None).prctl
_SET_PARENT_DEATH_SIGNAL, _SET_CHILD_SUBREAPER = 1, 36


def die_with_parent() -> None:
    _PRCTL(_SET_PARENT_DEATH_SIGNAL, ctypes.c_ulong(signal.SIGKILL))


def adopt_orphans() -> None:
    _PRCTL(_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))
