from string import Formatter

import pytest

from simarekha.authoring.twins import spelling_faults
from simarekha.language import CATALOGUES, catalogue

TOPICS = sorted({path.stem for path in CATALOGUES.glob("*/*.toml")})


def messages(table, prefix=""):
    for key, entry in table.items():
        yield from messages(entry, f"{prefix}{key}.") if isinstance(entry, dict) else [(prefix + key, entry)]


def fields(language, topic):
    return {
        key: {name for _, name, _, _ in Formatter().parse(message) if name}
        for key, message in messages(catalogue(language, topic))
    }


@pytest.mark.parametrize("topic", TOPICS)
def test_both_languages_have_the_same_messages_and_fields(topic):
    assert fields("bn", topic) == fields("en", topic)


@pytest.mark.parametrize("topic", TOPICS)
def test_bengali_follows_the_glossary(topic):
    faults = {key: list(spelling_faults(message)) for key, message in messages(catalogue("bn", topic))}
    assert {key: found for key, found in faults.items() if found} == {}
