"""What the launcher offers: each game with its chosen options, films, and the pattern viewer."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from gridcade.app.boards import board_name
from gridcade.app.cabinets import GAMES, built_in
from gridcade.app.cabinets.cabinet import MODE, Cabinet, Option
from gridcade.app.films.film import Film
from gridcade.app.launcher.previews import BotPreview, FilmPreview, PatternPreview
from gridcade.app.play import PlayScreen
from gridcade.app.scores import ScoreStore, daily_seed
from gridcade.app.screen import Screen
from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos
from gridcade.core.language import Phrase, tr
from gridcade.core.rng import fresh_seed

SEED = Option(name="seed", kind="choice", help="", default="random", choices=("random", "daily"))
FILM_ROOM = Pos(78, 42)  # What the least screen leaves for a level, in pixels.
SEED_DIGITS = 12  # As many as the menu has room for.


def game_title(name: str) -> str:
    """A game's short name, for a list."""
    return Phrase(name.capitalize(), context="game") if name in GAMES else name.capitalize()


@dataclass
class Dial:
    """An option that the arrows turn through its choices."""

    option: Option
    value: Any

    def turn(self, by: int) -> None:
        choices = list(self.option.choices or (False, True))
        place = choices.index(self.value) if self.value in choices else -1
        self.value = choices[(place + by) % len(choices)]


class GameEntry:
    """Its game is not even imported until it is first selected. A `seed` fixes that dial."""

    verb = Phrase("play")

    def __init__(self, name: str, seed: int | None = None) -> None:
        self.name, self.title, self._seed = name, game_title(name), seed

    @cached_property
    def cabinet(self) -> Cabinet:
        return built_in(self.name)

    @property
    def blurb(self) -> str:
        return self.cabinet.in_mode(self._mode).blurb

    @cached_property
    def _all_dials(self) -> dict[str, Dial]:
        offered = [each for each in self.cabinet.options if each.choices or each.kind == "flag"]
        shown = str(self._seed)[:SEED_DIGITS]
        seed = SEED if self._seed is None else replace(SEED, default=shown, choices=(shown,))
        dials = {option.name: Dial(option, option.default) for option in (*offered, seed)}
        # The mode comes first, since it decides which of the others there are.
        return {"mode": Dial(MODE, "arcade"), **dials} if dials.pop("mode", None) else dials

    @property
    def _mode(self) -> str:
        return str(self._all_dials["mode"].value) if "mode" in self._all_dials else "classic"

    @property
    def dials(self) -> list[Dial]:
        return [d for d in self._all_dials.values() if d.option.only_in in (None, self._mode)]

    @property
    def options(self) -> dict[str, Any]:
        return self.cabinet.defaults | {dial.option.name: dial.value for dial in self.dials[:-1]}

    def note(self, scores: ScoreStore) -> str:
        try:
            best = scores.best_score(self.name, board_name(self.cabinet, self.options))
        except FileError:
            return tr("Scores are off")
        return tr("No score yet") if best is None else tr("Best {score}", score=best)

    def preview(self) -> BotPreview:
        return BotPreview(self.cabinet, self.options)

    def screen(self) -> Screen:
        seed = daily_seed() if self.dials[-1].value == "daily" else self._seed
        return PlayScreen(self.cabinet, self.options, seed)


class FilmEntry:
    """Like a game, its algorithms are not imported until it is first selected."""

    title, verb = Phrase("Watch algorithms"), Phrase("watch")
    blurb = Phrase("See mazes carved, dungeons dug and solvers race, a step at a time.")

    @cached_property
    def _subject(self) -> Dial:
        from gridcade.app.launcher.lessons import SUBJECT

        return Dial(SUBJECT, SUBJECT.default)

    @cached_property
    def _subject_dials(self) -> dict[str, list[Dial]]:
        from gridcade.app.launcher.lessons import SUBJECT_OPTIONS

        return {
            subject: [Dial(option, option.default) for option in options]
            for subject, options in SUBJECT_OPTIONS.items()
        }

    @property
    def dials(self) -> list[Dial]:
        return [self._subject, *self._subject_dials[self._subject.value]]

    def note(self, scores: ScoreStore) -> str:
        return ""

    def preview(self, stretch: int) -> FilmPreview:
        return FilmPreview(self._film, stretch)

    def screen(self) -> Screen:
        from gridcade.app.films.screen import FilmScreen

        return FilmScreen(self._film(FILM_ROOM), another=lambda: self._film(FILM_ROOM))

    def _film(self, room: Pos) -> Film:
        from gridcade.app.launcher.lessons import lesson

        return lesson({dial.option.name: dial.value for dial in self.dials}, fresh_seed(), room)


class ViewerEntry:
    title, verb = Phrase("Pattern viewer"), Phrase("open")
    blurb = Phrase("See an enemy's path, tune it with a few keys, then fight it.")
    dials: tuple[Dial, ...] = ()

    def note(self, scores: ScoreStore) -> str:
        return ""

    def preview(self) -> PatternPreview:
        return PatternPreview()

    def screen(self) -> Screen:
        from gridcade.app.viewer import ViewerMenu

        return ViewerMenu()
