"""Runs students' code where it can harm nothing and learn nothing.

The grader's side is `host`, `session`, `usage` and `readable`. The student's side is `template`, which
starts a `shell` under `confine` and `syscalls`, and imports nothing that knows the course.
"""
