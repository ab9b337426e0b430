"""What a student's processes are using, seen from outside."""

import os
import resource
import stat
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Process:
    pid: int
    threads: int
    memory: int


def group_members(leader: int) -> list[Process]:
    every = (describe(int(entry.name), leader) for entry in os.scandir("/proc") if entry.name.isdigit())
    return [process for process in every if process]


def describe(pid: int, leader: int) -> Process | None:
    """None if the process has gone, or is not in the leader's group."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    except OSError:
        return None
    if int(fields[2]) != leader:
        return None
    return Process(pid, threads=int(fields[17]), memory=int(fields[21]) * resource.getpagesize())


def seconds_kept_waiting(pid: int) -> float:
    """How long the process has been ready to run while the machine was busy with others."""
    try:
        return int(Path(f"/proc/{pid}/schedstat").read_bytes().split()[1]) / 1e9
    except OSError:
        return 0


def disk_use(folder: Path) -> tuple[int, int]:
    """Bytes and entries. Raises OSError if some part cannot be looked into."""
    size = count = 0
    waiting = [str(folder)]
    while waiting:
        with suppress(FileNotFoundError), os.scandir(waiting.pop()) as entries:
            for entry in entries:
                count += 1
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(entry.path)
                else:
                    size += entry.stat(follow_symlinks=False).st_size
    return size, count


def nameless_bytes(pid: int) -> int:
    """The size of files that were deleted but are still open."""
    sizes = {}
    with suppress(OSError), os.scandir(f"/proc/{pid}/fd") as handles:
        for handle in handles:
            with suppress(OSError):
                status = handle.stat()
                if stat.S_ISREG(status.st_mode) and status.st_nlink == 0:
                    sizes[status.st_ino] = status.st_size
    return sum(sizes.values())
