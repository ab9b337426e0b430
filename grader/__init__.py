"""The instructor's harness: release, grade and export nbgrader assignments."""
