"""Grades and feedback on their way out."""
