"""A definition: a game together with its options, and the way from those options to a setup."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from gridcade.core.errors import GridcadeError
from gridcade.core.language import Phrase
from gridcade.engine.controls import Control
from gridcade.engine.game import GameSpec, Setup
from gridcade.engine.input import Button, Input

Options = Mapping[str, Any]
SKILLS = ("novice", "skilled", "perfect")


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
    only_in: Literal["classic", "arcade"] | None = None  # It means nothing in the other mode.

    def show(self, value: Any) -> str:
        """A value as a player would write it."""
        if self.kind == "flag":
            return "on" if value else "off"
        return "{}x{}".format(*value) if self.kind == "size" else str(value)


MODE = Option(
    name="mode",
    kind="choice",
    help="The plain game, or the arcade one, with more to it and its own scores.",
    default="classic",
    choices=("classic", "arcade"),
)


@dataclass(frozen=True, kw_only=True)
class ArcadeOverrides:
    """What a definition shows and listens to in arcade mode. What is left out stays as in classic."""

    blurb: str = ""
    controls: Sequence[Control] = ()
    again: str = ""
    again_buttons: Sequence[Button] = ()


@dataclass(frozen=True, kw_only=True)
class GameDefinition:
    spec: GameSpec[Any]
    title: str
    blurb: str  # What the player is to do, in a sentence or two.
    # Reads files and generates levels. It gets the seed and a value for every option.
    prepare: Callable[[int, Options], Setup]
    options: Sequence[Option] = ()
    demo: Options = field(default_factory=dict)  # What suits the launcher's small preview.
    ready_ms: int = 0  # A breath before the first tick, in a game that is deadly at once.
    again: str = Phrase("Press Enter to restart")
    again_buttons: Sequence[Button] = ()  # Like Enter, they start again once the run is over.
    arcade: ArcadeOverrides = ArcadeOverrides()
    # The "novice" and "skilled" bots, for both modes. The spec's own bot is the "perfect" one.
    skills: Mapping[str, Callable[[Any], Iterator[Input]]] = field(default_factory=dict)
    board: str = ""  # The name that its scores are stored under, if its options do not decide it.
    resumable: bool = False  # Whether a run that is left is kept, to go on with later.
    # Whether a game that is still going on has been won already, however it is left.
    has_won: Callable[[Any], bool] = lambda game: False
    # Whether nothing in it moves unless the player does.
    waits_for_player: Callable[[Setup], bool] = lambda setup: False
    # The files whose saving restarts the game.
    watched: Callable[[Options], Sequence[Path]] = lambda options: ()
    # For a game whose code is among those: the definition as saved, tried out with a seed and options.
    reloaded: Callable[[int, Options], "GameDefinition"] | None = None

    @property
    def defaults(self) -> dict[str, Any]:
        return {option.name: option.default for option in self.options}

    def in_mode(self, mode: str) -> "GameDefinition":
        if mode != "arcade":
            return self
        front = self.arcade
        return replace(
            self,
            spec=replace(self.spec, controls=front.controls or self.spec.controls),
            blurb=front.blurb or self.blurb,
            again=front.again or self.again,
            again_buttons=front.again_buttons or self.again_buttons,
        )

    def with_skill(self, skill: str) -> "GameDefinition":
        """The same definition, with a bot that plays this well."""
        if skill == "perfect":
            return self
        if skill not in self.skills:
            offered = " or ".join([*self.skills, "perfect"])
            raise GridcadeError(f"{self.spec.name} has no {skill} bot; use --skill {offered}")
        return replace(self, spec=replace(self.spec, bot=self.skills[skill]))


def mode_of(setup: Setup) -> str:
    """A built-in game's tuning has an `arcade` part in that mode alone."""
    return "arcade" if getattr(setup.tuning, "arcade", None) else "classic"
