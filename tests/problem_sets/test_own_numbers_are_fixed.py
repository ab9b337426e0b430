"""Students answer the numbers that they were given, so a released problem may never change them."""

import hashlib
import inspect
from importlib import import_module

import pytest

IDS = ["0001", "CSE-০৪২", *map(str, range(40))]
RELEASED = {
    "ps1": "e8999d5029a3",
    "ps2": "4b3f0c947b9b",
    "ps3": "25ca23021e05",
    "ps4": "41951b6cf3a0",
    "ps5": "3c465db4485c",
}


def fingerprint(problem_set):
    module = import_module(f"simarekha.checks.own.{problem_set}")
    problems = [
        function
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__ and not name.startswith("_")
    ]
    numbers = repr([problem(typed) for problem in problems for typed in IDS])
    return hashlib.sha256(numbers.encode()).hexdigest()[:12]


@pytest.mark.parametrize("problem_set", RELEASED)
def test_the_same_id_gets_the_same_numbers(problem_set):
    assert fingerprint(problem_set) == RELEASED[problem_set]
