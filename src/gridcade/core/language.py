"""The language of screens, pages and worksheets.

The source is in English, and each further language is one gettext file in `locales/`. Only what
shows words may translate them. Rules, stored files, JSON, errors and `--help` never do.

    tr("Seed {seed}", seed=7)        a whole phrase, with named fields
    tr("play", context="replay")     a word that another language splits in two
    TITLE = Phrase("Dungeon")        marked now, and `tr(TITLE)` when it is shown
    translated(control.label)        the same, for words that may be a user's own
"""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Self

from gridcade.core.errors import GridcadeError

if TYPE_CHECKING:
    from gettext import GNUTranslations

ENGLISH = "en"
LOCALES = Path(__file__).parents[1] / "locales"
LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # The first that is set decides.

_chosen: ContextVar[str | None] = ContextVar("language", default=None)


class Phrase(str):
    """Words of ours that read as English until they are shown. It takes what `tr` takes."""

    message: str
    context: str
    fields: dict[str, object]

    def __new__(cls, message: str, /, *, context: str = "", **fields: object) -> Self:
        phrase = super().__new__(cls, message.format_map(fields) if fields else message)
        phrase.message, phrase.context, phrase.fields = message, context, fields
        return phrase


def tr(message: str, /, *, context: str = "", **fields: object) -> str:
    """Words of ours, in the language in force."""
    if isinstance(message, Phrase):
        return tr(message.message, context=message.context, **message.fields | fields)
    if catalogue := _catalogue(_chosen.get()):
        message = catalogue.pgettext(context, message) if context else catalogue.gettext(message)
    return message.format_map(fields) if fields else message


def tr_count(one: str, many: str, count: int, /, **fields: object) -> str:
    """`tr` for a phrase whose form depends on its field `count`."""
    if catalogue := _catalogue(_chosen.get()):
        return catalogue.ngettext(one, many, count).format(count=count, **fields)
    return (one if count == 1 else many).format(count=count, **fields)


def translated(words: str) -> str:
    """A `Phrase` in the language in force. Any other words are a user's, and stay as they are."""
    return tr(words) if isinstance(words, Phrase) else words


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Put a language in force. With None, the one in force stays."""
    if language is not None and language not in languages():
        raise GridcadeError(f"there is no language {language!r}; choose {' or '.join(languages())}")
    token = _chosen.set(language or _chosen.get())
    try:
        yield
    finally:
        _chosen.reset(token)


def chosen_language() -> str | None:
    """The language in force. Until one is chosen, all is in English."""
    return _chosen.get()


@cache
def languages() -> tuple[str, ...]:
    return ENGLISH, *sorted(file.stem for file in LOCALES.glob("*.mo"))


def locale_language() -> str:
    """The first that we have, of the languages that the user's system asks for."""
    for name in _locale_names():
        regional = name.partition(".")[0].partition("@")[0]  # Such as ko_KR, from ko_KR.UTF-8.
        for language in regional, regional.partition("_")[0]:
            if language in languages():
                return language
    return ENGLISH


def _locale_names() -> Iterable[str]:
    names = next(filter(None, map(os.environ.get, LOCALE_VARIABLES)), "")
    if sys.platform == "win32" and not names:
        import ctypes
        import locale

        names = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return names.split(":")


@cache
def _catalogue(language: str | None) -> "GNUTranslations | None":
    if language in (None, ENGLISH):
        return None
    from gettext import GNUTranslations  # A page in English need not wait for it.

    with (LOCALES / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)
