"""An option of a game or a generator, declared once for every place that offers it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

GRADES = range(1, 11)

Options = Mapping[str, Any]  # Values, by their options' names.
Kind = Literal[
    "flag",  # A bool.
    "count",  # An int.
    "share",  # A float from 0 to 1.
    "grades",  # A range within 1 to 10.
    "choice",  # One of `choices`.
    "size",  # A width and a height.
    "position",  # A Pos.
    "text",
    "file",  # A path, as a str.
    "files",  # A tuple of those.
]


@dataclass(frozen=True, kw_only=True)
class Option:
    """`--name` on the command line, with dashes for underscores, and a line in the launcher."""

    name: str
    kind: Kind
    help: str
    default: Any = None
    usual: str = ""  # The default in words, where it depends on other options.
    limits: tuple[int, int | None] = 0, None  # The least and the most of a count.
    choices: Sequence[Any] = ()  # The launcher offers an option that has some, and every flag.
    instead_of: Sequence[str] = ()  # Options that mean nothing beside this one.
    needs: str | None = None  # An option without which this one means nothing.
    metavar: str | None = None  # What `--help` calls its text.
    cosmetic: bool = False  # It changes only the look, so scores are shared across its values.
    only_in: Literal["classic", "arcade"] | None = None  # It means nothing in the other mode.

    def show(self, value: Any) -> str:
        """A value as a player would write it."""
        if self.kind == "flag":
            return "on" if value else "off"
        return "{}x{}".format(*value) if self.kind == "size" else str(value)


def size_in(text: str) -> tuple[int, int] | None:
    """From "25" or "41x21"."""
    match = re.fullmatch(r"\s*(\d{1,18})\s*(?:[xX×]\s*(\d{1,18})\s*)?", text)
    return (int(match[1]), int(match[2] or match[1])) if match else None


def grades_in(text: str) -> range | None:
    """From "4" or "2-6"."""
    match = re.fullmatch(r"\s*(\d{1,2})\s*(?:(?:[-–~]|\.\.)\s*(\d{1,2})\s*)?", text)
    low, high = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    return range(low, high + 1) if low <= high and low in GRADES and high in GRADES else None
