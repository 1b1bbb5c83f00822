"""One table of a TOML file, read key by key, so that each complaint names its key and its line."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, NoReturn, TypeVar

from gridcade.core.errors import FileError
from gridcade.core.text import printable
from gridcade.formats.files import FilePath, decode

Word = TypeVar("Word", bound=str)

_LONGEST_QUOTE = 40
_NEEDS_NO_QUOTES = re.compile(r'"(-?[\d.]+|true|false)"')
_STRING_OR_COMMENT = re.compile(r"""("(?:\\.|[^"])*+"?|'[^']*'?)|#.*""")
_HEADER = re.compile(r"\s*\[+\s*([\w.]+)\s*\]")


def parse_toml(data: bytes, path: FilePath) -> "Table":
    lines, legible = (_lines(decode(data, errors)) for errors in ("replace", "ignore"))
    for number, (line, clean) in enumerate(zip(lines, legible, strict=False), 1):
        if _before_comment(line) != _before_comment(clean):
            raise FileError(path, "this line is not Unicode; save the file as UTF-8", number)
    try:
        return Table(tomllib.loads("\n".join(lines)), path, lines)
    except tomllib.TOMLDecodeError as error:
        problem, _, where = str(error).rpartition(" (at ")
        number = int(found[1]) if (found := re.match(r"line (\d+)", where)) else len(lines)
        advice = 'write key = value, each key once, with text in "quotes" and / in paths'
        raise FileError(path, f"not TOML: {printable(problem).lower()}; {advice}", number) from None
    except (RecursionError, ValueError):
        raise FileError(path, "a value is too long, or nested too deeply") from None


@dataclass
class Table:
    values: dict[str, Any]
    path: FilePath
    lines: Sequence[str]
    title: str = ""  # Such as "wave 2".
    header: str = ""  # Such as "boss.phase".
    top: int = 0  # The index of the line where it begins.

    def __post_init__(self) -> None:
        typed, self.values = self.values, {}
        for key, value in typed.items():  # Letter case does not matter.
            if key.lower() in self.values:
                self.refuse(key.lower(), "is spelled in two ways; write it in small letters")
            self.values[key.lower()] = value

    def allow(self, keys: str) -> None:
        """Refuse every key but these, which have spaces between them."""
        for key in self.values:
            if key not in keys.split():
                self.refuse(key, f"is not a key here; {_suggestion(key, keys.split())}")

    def refuse(self, key: str, problem: str) -> NoReturn:
        where = f"{self.title}: " if self.title else ""
        message = printable(f"{where}'{key[:_LONGEST_QUOTE]}' {problem}")
        raise FileError(self.path, message, self._line_of(key))

    def expect(self, key: str, wanted: str) -> NoReturn:
        if key not in self.values:
            self.refuse(key, f"is missing; it is {wanted}")
        value = self.values[key]
        advice = "; leave out the quotes" if _NEEDS_NO_QUOTES.fullmatch(_quoted(value)) else ""
        self.refuse(key, f"must be {wanted}, not {_quoted(value)}{advice}")

    def whole(self, key: str, default: int, lowest: int, highest: int) -> int:
        value = self.values.get(key, default)
        if not _is_whole(value, lowest, highest):
            self.expect(key, f"a whole number from {lowest} to {highest:,}")
        return int(value)

    def scaled(self, key: str, default: int, limits: tuple[int, int], per: int, unit: str) -> int:
        """A number that may have decimals, times `per`. The default and limits are scaled too."""
        if key not in self.values:
            return default
        value, (lowest, highest) = self.values[key], (limit / per for limit in limits)
        if type(value) not in (int, float) or not lowest <= value <= highest:
            self.expect(key, f"a number from {lowest:g} to {highest:g} ({unit})")
        return round(float(value) * per)

    def pair(self, key: str, limit: int) -> tuple[int, int]:
        value = self.values.get(key, [0, 0])
        is_pair = isinstance(value, list) and len(value) == 2
        if not (is_pair and all(_is_whole(side, -limit, limit) for side in value)):
            self.expect(key, f"[x, y], two whole numbers from -{limit} to {limit}")
        return int(value[0]), int(value[1])

    def flag(self, key: str, wanted: str = "true or false") -> bool:
        value = self.values.get(key, False)
        if not isinstance(value, bool):
            self.expect(key, wanted)
        return value

    def text(self, key: str, default: str | None = None) -> str:
        value = self.values.get(key, default)
        if not isinstance(value, str):
            self.expect(key, 'text in "quotes"')
        return value

    def choice(self, key: str, words: Sequence[Word], default: Word | None = None) -> Word:
        value = self.values.get(key, default)
        named = [word for word in words if isinstance(value, str) and value.strip().lower() == word]
        if not named:
            self.expect(key, "one of " + ", ".join(f'"{word}"' for word in words))
        return named[0]

    def several(self, key: str, most: int) -> list[Any]:
        """A list, for which one item may stand."""
        value = self.values.get(key, [])
        items = value if isinstance(value, list) else [value]
        if len(items) > most:
            self.refuse(key, f"has {len(items):,} entries; the limit is {most}")
        return items

    def tables(self, key: str, most: int) -> list["Table"]:
        """The tables that follow a [key] or [[key]] header, or are written inline."""
        header = f"{self.header}.{key}".lstrip(".")
        items = self.several(key, most)
        if not all(isinstance(item, dict) for item in items):
            self.expect(key, f"a table that begins with the line [[{header}]]")
        tops = [n for n, line in enumerate(self.lines) if _header_of(line) == header]
        tops += [self.top] * len(items)  # Inline tables have no header.
        numbered = isinstance(self.values.get(key), list)
        return [
            Table(
                item, self.path, self.lines, f"{key} {n + 1}" if numbered else key, header, tops[n]
            )
            for n, item in enumerate(items)
        ]

    def within(self, key: str, values: dict[str, Any]) -> "Table":
        """An inline table that is the value, or one of the values, of `key`."""
        top = (self._line_of(key) or 1) - 1
        return Table(values, self.path, self.lines, f"{self.title}, {key}", self.header, top)

    def _line_of(self, key: str) -> int | None:
        """Where the key next appears. TOML's reader keeps no lines, so this looks at the text."""
        mention = re.compile(
            rf"(^|[{{,\[.])\s*[\"']?{re.escape(key[:_LONGEST_QUOTE])}[\"']?\s*[=\].]", re.I
        )
        if key in self.values:
            for index in range(self.top, len(self.lines)):
                if mention.search(_before_comment(self.lines[index])):
                    return index + 1
        return self.top + 1 if self.title else None


def _lines(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text.replace("\xa0", " "))  # Web pages paste no-break spaces.


def _before_comment(line: str) -> str:
    return _STRING_OR_COMMENT.sub(r"\1", line)


def _header_of(line: str) -> str | None:
    found = _HEADER.match(line)
    return found[1].lower() if found else None


def _is_whole(value: object, lowest: int, highest: int) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return lowest <= value <= highest and value == int(value)


def _suggestion(key: str, keys: Sequence[str]) -> str:
    close = get_close_matches(key[:_LONGEST_QUOTE], keys, n=1)
    return f"did you mean '{close[0]}'?" if close else f"the keys are {', '.join(keys)}"


def _quoted(value: object) -> str:
    """A value much as it was typed."""
    if isinstance(value, dict):
        return "a table"
    try:
        text = f'"{value}"' if isinstance(value, str) else str(value).lower()
    except (RecursionError, ValueError):  # Python will not print a number of 5,000 digits.
        return "something so long"
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
