"""One offline page for each graded notebook, in the student's language."""

from grader.feedback.page import Answer, Comment, Exercise, Mark, Output, Page, Prose
from grader.feedback.render import render_page

__all__ = ["Answer", "Comment", "Exercise", "Mark", "Output", "Page", "Prose", "render_page"]
