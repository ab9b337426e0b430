"""The class report: what the class found hard, and so what to teach again."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median

from grader.course import Course
from grader.feedback.html import document, template
from grader.feedback.outline import exercise_titles
from grader.results import load_result
from grader.term.gradebook import CellName
from grader.term.standing import Class, Standing
from simarekha.checks.verdict import Verdict

BINS = 10


@dataclass
class Mistake:
    example: Verdict
    students: int = 0
    exercises: Counter[str] = field(default_factory=Counter)
    lessons: set[str] = field(default_factory=set)


@dataclass
class ExerciseRecord:
    name: str
    title: str
    max_score: float
    marked: int = 0
    right: int = 0
    blank: int = 0
    earned: float = 0


def class_report(course: Course, group: Class) -> str:
    assignment = group.master.assignment
    scores = [each.score for each in group.standings if each.score is not None]
    bins = Counter(min(int(BINS * score / (group.max_score or 1) + 1e-9), BINS - 1) for score in scores)
    titles = exercise_titles(group.master, "en")
    exercises = {
        name: ExerciseRecord(group.exercise_title(name), titles[name], most)
        for name, most in group.exercises.items()
    }
    mistakes: dict[str, Mistake] = {}
    counted = [each for each in group.standings if each.points]
    for standing in counted:
        _count(course, assignment, standing, exercises, mistakes)
    title = f"Class report: {assignment}"
    body = template(Path(__file__).with_name("report.html")).render(
        title=title,
        max_score=group.max_score,
        states=Counter(each.state for each in group.standings),
        late=sum(each.lateness.is_late for each in group.standings),
        figures={
            "Lowest": min(scores),
            "Median": median(scores),
            "Mean": mean(scores),
            "Highest": max(scores),
        }
        if scores
        else {},
        bins=[bins[index] for index in range(BINS)],
        counted=len(counted),
        exercises=exercises.values(),
        mistakes=sorted(mistakes.items(), key=lambda item: (-item[1].students, item[0])),
    )
    return document(title, "en", body)


def _count(
    course: Course,
    assignment: str,
    standing: Standing,
    exercises: dict[CellName, ExerciseRecord],
    mistakes: dict[str, Mistake],
) -> None:
    result, made = load_result(course, assignment, standing.folder), set()
    for notebook in result.notebooks if result else ():
        for cell in notebook.cells:
            record, points = (
                exercises.get((notebook.name, cell.name)),
                standing.points.get((notebook.name, cell.name)),
            )
            if record is None or points is None or points.pending:
                continue
            right, verdict = points.score >= record.max_score, cell.verdict
            if verdict and not points.by_hand:
                right = right and verdict.status == "right"
            record.marked += 1
            record.earned += points.score
            record.right += right
            record.blank += not right and (
                verdict.status == "not_attempted" if verdict else cell.name in notebook.unanswered
            )
            if verdict and not right and ".mistake." in verdict.key:
                name = verdict.key.rpartition(".")[2]
                mistake = mistakes.setdefault(name, Mistake(verdict))
                mistake.students += name not in made
                mistake.exercises[record.name] += 1
                mistake.lessons.add(verdict.lesson)
                made.add(name)
