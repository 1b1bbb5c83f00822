"""A user's TOML file as msgspec types. Each complaint names its file, line and key.

Letter case does not matter in keys or in a choice of words, 2.0 is 2, and one item may stand for
a list of one. Any type that `_described` lacks says what it is in `Meta(description=...)`.
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import reduce
from typing import Any, NoReturn, TypeVar, get_args

import msgspec
from msgspec import inspect

from gridcade.core.errors import FileError
from gridcade.core.text import printable
from gridcade.formats.files import FilePath, decode

Keys = TypeVar("Keys", bound=msgspec.Struct)

_LONGEST_QUOTE = 40
_NEEDS_NO_QUOTES = re.compile(r'"(-?[\d.]+|true|false)"')
_STRING_OR_COMMENT = re.compile(r"""("(?:\\.|[^"])*+"?|'[^']*'?)|#.*""")


def parse_toml(data: bytes, path: FilePath) -> "TomlTable":
    text = re.sub(r"\r\n?", "\n", decode(data)).replace("\xa0", " ")  # As web pages paste.
    lines = [_STRING_OR_COMMENT.sub(r"\1", line) for line in text.split("\n")]
    garbled = [number for number, line in enumerate(lines, 1) if "\ufffd" in line]
    if garbled and "\ufffd" not in decode(data, "ignore"):
        raise FileError(path, "this line is not Unicode; save the file as UTF-8", garbled[0])
    try:
        return TomlTable(tomllib.loads(text), path, lines)
    except tomllib.TOMLDecodeError as error:
        problem, _, where = str(error).rpartition(" (at ")
        line = int(found[1]) if (found := re.match(r"line (\d+)", where)) else len(lines)
        advice = 'write key = value, each key once, with text in "quotes" and / in paths'
        raise FileError(path, f"not TOML: {printable(problem).lower()}; {advice}", line) from None
    except (RecursionError, ValueError):
        raise FileError(path, "a value is too long, or nested too deeply") from None


@dataclass
class TomlTable:
    values: dict[str, Any]
    path: FilePath
    lines: list[str]  # Of the whole file, without their comments.
    title: str = ""  # Such as "wave 2".
    header: str = ""  # Such as "boss.phase".
    top: int = 0  # The index of the line where it begins.

    def __post_init__(self) -> None:
        typed, self.values = self.values, {}
        for key, value in typed.items():
            if key.lower() in self.values:
                self.refuse(key.lower(), "is spelled in two ways; write it in small letters")
            self.values[key.lower()] = value

    def read(self, keys: type[Keys], **defaults: Any) -> Keys:
        """The whole table. `defaults` are for keys whose default the struct cannot know."""
        known = keys.__struct_fields__
        for key in self.values:
            if key not in known:
                close = get_close_matches(key[:_LONGEST_QUOTE], known, n=1)
                hint = (
                    f"did you mean '{close[0]}'?" if close else f"the keys are {', '.join(known)}"
                )
                self.refuse(key, f"is not a key here; {hint}")
        for field in msgspec.structs.fields(keys):
            if field.name in self.values or (field.required and field.name not in defaults):
                defaults[field.name] = self.get(field.name, field.type)
        return keys(**defaults)

    def get(self, key: str, wanted: Any) -> Any:
        info, header = inspect.type_info(wanted), self._header(key)
        if key not in self.values:
            self.refuse(key, f"is missing; it is {_described(wanted, header)}")
        value = _forgiven(self.values[key], info)
        if isinstance(info, inspect.ListType) and len(value) > (info.max_length or len(value)):
            self.refuse(key, f"has {len(value):,} entries; the limit is {info.max_length}")
        try:
            return msgspec.convert(value, wanted)
        except msgspec.ValidationError:
            typed = _as_typed(self.values[key])
            advice = "; leave out the quotes" if _NEEDS_NO_QUOTES.fullmatch(typed) else ""
            self.refuse(key, f"must be {_described(wanted, header)}, not {typed}{advice}")

    def tables(self, key: str, items: list[dict[str, Any]]) -> Iterator["TomlTable"]:
        """The items that were read from `key`, under [key] or [[key]] headers or inline."""
        header = self._header(key)
        heading = re.compile(rf"\s*\[+\s*{re.escape(header)}\s*\]", re.I)
        tops = (index for index, line in enumerate(self.lines) if heading.match(line))
        for number, item in enumerate(items, 1):
            title = f"{key} {number}" if isinstance(self.values[key], list) else key
            yield replace(self, values=item, title=title, header=header, top=next(tops, self.top))

    def within(self, key: str, values: dict[str, Any]) -> "TomlTable":
        """An inline table that is the value, or one of the values, of `key`."""
        top = (self._line_of(key) or 1) - 1
        return replace(self, values=values, title=f"{self.title}, {key}", top=top)

    def refuse(self, key: str, problem: str) -> NoReturn:
        where = f"{self.title}: " if self.title else ""
        message = printable(f"{where}'{key[:_LONGEST_QUOTE]}' {problem}")
        raise FileError(self.path, message, self._line_of(key))

    def _header(self, key: str) -> str:
        return f"{self.header}.{key}".lstrip(".")

    def _line_of(self, key: str) -> int | None:
        """Where the key next appears. TOML's reader keeps no lines, so this looks at the text."""
        mention = re.compile(
            rf"""(^|[{{,\[.])\s*["']?{re.escape(key[:_LONGEST_QUOTE])}["']?\s*[=\].]""", re.I
        )
        for number, line in enumerate(self.lines[self.top :], self.top + 1):
            if key in self.values and mention.search(line):
                return number
        return self.top + 1 if self.title else None


def _forgiven(value: Any, info: inspect.Type) -> Any:
    match info:
        case inspect.Metadata(type=inner):
            return _forgiven(value, inner)
        case inspect.UnionType(types=choices):
            return reduce(_forgiven, choices, value)
        case inspect.LiteralType() if isinstance(value, str):
            return value.strip().lower()
        case inspect.IntType() if isinstance(value, float) and value.is_integer():
            return int(value)
        case inspect.TupleType(item_types=[first, *_]) if isinstance(value, list):
            return [_forgiven(item, first) for item in value]
        case inspect.ListType() if not isinstance(value, list):
            return [value]
    return value


def _described(wanted: Any, header: str) -> str:
    match inspect.type_info(wanted):
        case inspect.Metadata(extra_json_schema={"description": str(description)}):
            return description
        case inspect.IntType(ge=int(lowest), le=int(highest)):
            return f"a whole number from {lowest} to {highest:,}"
        case inspect.LiteralType():
            return f"one of {', '.join(map(_as_typed, get_args(wanted)))}"
        case inspect.ListType(item_type=inspect.DictType()):
            return f"a table that begins with the line [[{header}]]"
        case inspect.ListType(item_type=inspect.StrType()):
            return 'a name in "quotes", or a list of them'
    return "true or false" if wanted is bool else 'text in "quotes"'


def _as_typed(value: object) -> str:
    """A value much as it was typed."""
    if isinstance(value, dict):
        return "a table"
    try:
        text = f'"{value}"' if isinstance(value, str) else str(value).lower()
    except (RecursionError, ValueError):  # Python will not print a number of 5,000 digits.
        return "something so long"
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
