"""A user's TOML file as msgspec types. Each complaint names its file, line and key.

Letter case does not matter in keys or in a choice of words, 2.0 is 2, and one item may stand for
a list of one. Any type that `_described` lacks says what it is in `Meta(description=...)`.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import reduce
from typing import Any, NoReturn, TypeVar, get_args

import msgspec
from msgspec import inspect

from gridcade.core.errors import FileError
from gridcade.core.text import printable
from gridcade.formats.decoding import decode
from gridcade.formats.files import FilePath
from gridcade.formats.toml_lines import KeyPath, line_of, without_comments

Keys = TypeVar("Keys", bound=msgspec.Struct)

_LONGEST_QUOTE = 40
_NEEDS_NO_QUOTES = re.compile(r'"(-?[\d.]+|true|false)"')


def parse_toml(data: bytes, path: FilePath) -> "TomlTable":
    text = decode(data, path, without_comments)
    text = re.sub(r"\r\n?", "\n", text).replace("\xa0", " ")  # As web pages paste.
    try:
        return TomlTable(tomllib.loads(text), path, text)
    except tomllib.TOMLDecodeError as error:
        problem, _, where = str(error).rpartition(" (at ")
        line = int(found[1]) if (found := re.match(r"line (\d+)", where)) else text.count("\n") + 1
        advice = 'write key = value, each key once, with text in "quotes" and / in paths'
        raise FileError(path, f"not TOML: {printable(problem).lower()}; {advice}", line) from None
    except (RecursionError, ValueError):
        raise FileError(path, "a value is too long, or nested too deeply") from None


@dataclass
class TomlTable:
    values: dict[str, Any]
    path: FilePath
    text: str  # The whole file.
    title: str = ""  # Such as "wave 2".
    keys: KeyPath = ()  # What leads to it, such as ("wave", 1).

    def __post_init__(self) -> None:
        typed, self.values = self.values, {}
        for key, value in typed.items():
            if key.lower() in self.values:
                self.refuse(key.lower(), "is spelled in two ways; write it in small letters")
            self.values[key.lower()] = value

    def read(self, keys: type[Keys], **defaults: Any) -> Keys:
        """The whole table. `defaults` are for keys whose default the struct cannot know."""
        self.refuse_unknown(keys.__struct_fields__)
        for field in msgspec.structs.fields(keys):
            if field.name in self.values or (field.required and field.name not in defaults):
                defaults[field.name] = self.get(field.name, field.type)
        return keys(**defaults)

    def refuse_unknown(self, known: Sequence[str]) -> None:
        for key in self.values:
            if key not in known:
                close = get_close_matches(key[:_LONGEST_QUOTE], known, n=1)
                every = f"the keys are {', '.join(known)}"
                hint = f"did you mean '{close[0]}'?" if close else every
                self.refuse(key, f"is not a key here; {hint}")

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
        for index, item in enumerate(items):
            title = f"{key} {index + 1}" if isinstance(self.values[key], list) else key
            yield replace(self.within(key, index, item), title=title)

    def within(self, key: str, index: int, values: dict[str, Any]) -> "TomlTable":
        """A table that is the value, or one of the values, of `key`."""
        step = (key, index) if isinstance(self.values.get(key), list) else (key,)
        return replace(self, values=values, title=f"{self.title}, {key}", keys=(*self.keys, *step))

    def refuse(self, key: str, problem: str) -> NoReturn:
        where = f"{self.title}: " if self.title else ""
        message = printable(f"{where}'{key[:_LONGEST_QUOTE]}' {problem}")
        raise FileError(self.path, message, line_of(self.text, (*self.keys, key)))

    def _header(self, key: str) -> str:
        return ".".join(each for each in (*self.keys, key) if isinstance(each, str))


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
