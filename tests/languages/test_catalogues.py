"""Each language's file against the source. `python tools/phrases.py` brings them up to date."""

from string import Formatter

import phrases
import pytest

from gridcade.core.language import ENGLISH, LOCALES, languages, speaking, tr, tr_count

TRANSLATIONS = sorted(path.stem for path in LOCALES.glob("*.po"))
each_language = pytest.mark.parametrize("language", TRANSLATIONS)


def entries(catalog):
    return {(each.context, each.id, *sorted(each.locations)) for each in catalog if each.id}


def fields(text):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None)


@pytest.mark.skipif(LOCALES.parents[1].name != "src", reason="a wheel has only the compiled ones")
def test_every_file_is_offered():
    assert "ko" in TRANSLATIONS
    assert languages() == (ENGLISH, *TRANSLATIONS)


@each_language
def test_it_has_every_phrase_of_the_source_and_no_other(language):
    catalog = phrases.read(language)
    assert entries(catalog) == entries(phrases.template())
    assert not catalog.obsolete


@each_language
def test_every_phrase_is_translated_with_the_same_fields(language):
    for message in filter(lambda message: message.id, phrases.read(language)):
        assert not message.fuzzy, message.id
        for words in phrases.forms(message.string):
            assert words, message.id
            assert fields(words) == fields(phrases.forms(message.id)[-1]), message.id


@each_language
def test_the_compiled_file_says_the_same(language):
    with speaking(language):
        for message in phrases.read(language):
            if message.id and not message.pluralizable:
                said = tr(message.id, context=message.context or "")
                assert said == message.string, "`uv sync` compiles it again"


def test_a_count_takes_the_forms_of_its_language():
    def counts():
        return [tr_count("{count} bullet", "{count} bullets", count) for count in (1, 2)]

    assert counts() == ["1 bullet", "2 bullets"]
    with speaking("ko"):
        assert counts() == ["탄 1발", "탄 2발"]
