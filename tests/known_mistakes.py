"""Hands a test each mistake that it declares, to see that the mistake is refused and named."""

from dataclasses import dataclass, field

from simarekha.checks import Check
from simarekha.checks.answers import NotebookAnswers
from simarekha.checks.checker import judge, mistake_key
from simarekha.language import LANGUAGES


@dataclass(frozen=True)
class Recorder(Check):
    declared: list = field(default_factory=list)

    def _note(self, name, options):
        self.declared.extend((name, *entry) for entry in (options.get("mistakes") or {}).items())

    def equals(self, name, *arguments, **options):
        self._note(name, options)
        super().equals(name, *arguments, **options)

    def choice(self, name, *arguments, **options):
        self._note(name, options)
        return super().choice(name, *arguments, **options)

    def function(self, name, *arguments, **options):
        self._note(name, options)
        super().function(name, *arguments, **options)


def unnamed_mistakes(test, solved):
    """Each declared mistake that passes, or gets another name, when it replaces an answer in `solved`."""
    recorder = Recorder(NotebookAnswers(solved))
    test(recorder)
    faults = []
    for name, mistake, answer in recorder.declared:
        verdict = judge(test, Unwatched(solved | {name: answer}))
        if verdict.key != mistake_key(mistake) or not all(map(verdict.message, LANGUAGES)):
            faults.append(f"{name}: {mistake} was judged {verdict.key}")
    return faults


class Unwatched(NotebookAnswers):
    """A lesson's mistaken functions live in the course's package, which would count as borrowing."""

    def call(self, name, arguments, from_scratch):
        return super().call(name, arguments, False)
