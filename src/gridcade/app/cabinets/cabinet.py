"""A cabinet: a game together with its options, and the way from those options to a setup."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from gridcade.engine.game import GameSpec, Setup

Options = Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Option:
    """One of a game's options: `--name` on the command line, and a line in the launcher.

    Its value is a bool, an int, one of `choices`, a (width, height), a Pos, text, a path as a
    str or a tuple of paths, as `kind` says.
    """

    name: str
    kind: Literal["flag", "count", "choice", "size", "position", "text", "file", "files"]
    help: str
    default: Any = None
    choices: Sequence[Any] = ()  # The launcher offers an option that has some, and every flag.
    instead_of: Sequence[str] = ()  # Options that mean nothing beside this one.
    needs: str | None = None  # An option without which this one means nothing.
    metavar: str | None = None  # What `--help` calls its text.
    cosmetic: bool = False  # It changes only the look, so scores are shared across its values.

    def show(self, value: Any) -> str:
        """A value as a player would write it."""
        if self.kind == "flag":
            return "on" if value else "off"
        return "{}x{}".format(*value) if self.kind == "size" else str(value)


@dataclass(frozen=True, kw_only=True)
class Cabinet:
    spec: GameSpec[Any]
    title: str
    blurb: str  # What the player is to do, in a sentence or two.
    # Reads files and generates levels. It gets the seed and a value for every option.
    prepare: Callable[[int, Options], Setup]
    options: Sequence[Option] = ()
    demo: Options = field(default_factory=dict)  # What suits the launcher's small preview.
    ready_ms: int = 0  # A breath before the first tick, in a game that is deadly at once.
    again: str = "Press Enter to restart"
    # Whether nothing in it moves unless the player does.
    waits_for_player: Callable[[Setup], bool] = lambda setup: False
    # The files whose saving restarts the game.
    watched: Callable[[Options], Sequence[Path]] = lambda options: ()

    @property
    def defaults(self) -> dict[str, Any]:
        return {option.name: option.default for option in self.options}
