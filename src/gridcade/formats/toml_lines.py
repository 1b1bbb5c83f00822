"""Where the keys of a TOML text are. Python's reader gives their values, but not their lines."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator

KeyPath = tuple[str | int, ...]  # Keys in small letters and indexes, such as ("wave", 1, "count").

_LONG_STRING = r'"{3}(?:\\.|[^\\])*?(?:"{3,5}|\Z)' r"|'{3}.*?(?:'{3,5}|\Z)"
_STRING = r'"(?:\\.|[^"\r\n])*+"?' r"|'[^'\r\n]*+'?"
_DOTTED = rf"(?:[\w.-]|{_STRING})(?:[\w. \t-]|{_STRING})*+"
_TOKEN = re.compile(
    rf"{_LONG_STRING}|#[^\n]*|(?P<key>{_DOTTED})(?P<equals>=)?|(?P<mark>[][{{}},\n])", re.DOTALL
)
_STRING_OR_COMMENT = re.compile(rf"({_LONG_STRING}|{_STRING})|#[^\r\n]*", re.DOTALL)


def without_comments(text: str) -> str:
    return _STRING_OR_COMMENT.sub(r"\1", text)


def line_of(text: str, wanted: KeyPath) -> int | None:
    """The line of a key in well-formed TOML or, if it is missing, of the table that lacks it."""
    lines: dict[KeyPath, int] = {}
    for path, line in _paths(text):
        for length in range(len(path)):
            lines.setdefault(path[: length + 1], line)
    while wanted and wanted not in lines:
        wanted = wanted[:-1]
    return lines.get(wanted)


def _paths(text: str) -> Iterator[tuple[KeyPath, int]]:
    """Each header, key and item of a list, with its line."""
    table: KeyPath = ()  # Of the last header.
    path: KeyPath = ()  # Of the value that is being read. It is empty at the start of a line.
    opened: list[KeyPath] = []  # The lists and inline tables round that value.
    counts = Counter[KeyPath]()  # How many [[headers]] each list of tables has had.
    line = 1
    for token in _TOKEN.finditer(text):
        mark = token["mark"]
        if token["equals"]:
            path = (*(opened[-1] if opened else table), *_names(token["key"]))
        elif token["key"] and not path:
            is_item = "[[" in text[text.rfind("\n", 0, token.start()) + 1 : token.start()]
            table = path = _header_path(_names(token["key"]), counts, is_item=is_item)
        elif mark in ("[", "{") and path:
            opened.append(path)
            yield path, line
            path += (0,) if mark == "[" else ()
        elif mark in ("]", "}") and opened:
            path = opened.pop()
        elif mark == "," and isinstance(index := path[-1], int):
            path = (*opened[-1], index + 1)
        elif mark == "\n" and not opened:
            path = ()
        if token["key"]:
            yield path, line
        line += token[0].count("\n")


def _header_path(names: list[str], counts: Counter[KeyPath], *, is_item: bool) -> KeyPath:
    """A name that is a list of tables stands for the latest of them."""
    path: KeyPath = ()
    for number, name in enumerate(names, 1):
        path += (name,)
        counts[path] += is_item and number == len(names)
        path += (counts[path] - 1,) if counts[path] else ()
    return path


def _names(dotted: str) -> list[str]:
    names, table = [], tomllib.loads(f"{dotted} = {{}}")
    while table:
        [(name, table)] = table.items()
        names.append(name.lower())
    return names
