"""What the launcher offers: each game with its options, the animations, and the pattern viewer."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from gridcade.app.play import PlayScreen
from gridcade.app.screen import Screen
from gridcade.app.visualizer.animation import Animation
from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos
from gridcade.core.language import Phrase, tr
from gridcade.core.options import Option
from gridcade.core.rng import fresh_seed
from gridcade.games.built_in import GAMES, built_in
from gridcade.games.definition import MODE, GameDefinition
from gridcade.storage.score_keys import score_key
from gridcade.storage.scores import ScoreStore, daily_seed

SEED = Option(name="seed", kind="choice", help="", default="random", choices=("random", "daily"))
ANIMATION_ROOM = Pos(78, 42)  # What the least screen leaves for a level, in pixels.
SEED_DIGITS = 12  # As many as the menu has room for.


def game_title(name: str) -> str:
    """A game's short name, for a list."""
    return Phrase(name.capitalize(), context="game") if name in GAMES else name.capitalize()


class OptionPicker:
    """An option that the arrows turn through its choices."""

    def __init__(self, option: Option) -> None:
        self.option, self.value = option, option.default

    def turn(self, by: int) -> None:
        choices = list(self.option.choices or (False, True))
        place = choices.index(self.value) if self.value in choices else -1
        self.value = choices[(place + by) % len(choices)]


def _values(pickers: Iterable[OptionPicker]) -> dict[str, Any]:
    return {picker.option.name: picker.value for picker in pickers}


class GameEntry:
    """Its game is not even imported until it is first selected. A `seed` is offered first."""

    verb = Phrase("play")

    def __init__(self, name: str, seed: int | None = None) -> None:
        self.name, self.title, self._seed = name, game_title(name), seed

    @cached_property
    def definition(self) -> GameDefinition:
        return built_in(self.name)

    @property
    def blurb(self) -> str:
        return self.definition.in_mode(self._mode).blurb

    @cached_property
    def _all_pickers(self) -> dict[str, OptionPicker]:
        offered = [each for each in self.definition.options if each.choices or each.kind == "flag"]
        shown = str(self._seed)[:SEED_DIGITS]
        given = replace(SEED, default=shown, choices=(shown, *SEED.choices))
        seed = SEED if self._seed is None else given
        # The mode comes first, since it decides which of the others there are.
        modes = [replace(MODE, default="arcade") for each in offered if each.name == "mode"]
        others = [each for each in offered if each.name != "mode"]
        return {option.name: OptionPicker(option) for option in (*modes, *others, seed)}

    @property
    def _mode(self) -> str:
        return str(self._all_pickers["mode"].value) if "mode" in self._all_pickers else "classic"

    @property
    def pickers(self) -> list[OptionPicker]:
        return [d for d in self._all_pickers.values() if d.option.only_in in (None, self._mode)]

    @property
    def options(self) -> dict[str, Any]:
        return self.definition.defaults | _values(self.pickers[:-1])

    def note(self, scores: ScoreStore) -> str:
        try:
            best = scores.best_score(self.name, score_key(self.definition, self.options))
        except FileError:
            return tr("Scores are off")
        return tr("No score yet") if best is None else tr("Best {score}", score=best)

    @property
    def seed(self) -> int | str | None:
        """A number, "daily", or None for a random one."""
        return {"random": None, "daily": "daily"}.get(self.pickers[-1].value, self._seed)

    def screen(self) -> Screen:
        seed = daily_seed() if isinstance(self.seed, str) else self.seed
        return PlayScreen(self.definition, self.options, seed)


class AnimationEntry:
    """Like a game, its algorithms are not imported until it is first selected."""

    title, verb = Phrase("Watch algorithms"), Phrase("watch")
    blurb = Phrase("See mazes carved, dungeons dug and solvers race, a step at a time.")

    @cached_property
    def _all_pickers(self) -> tuple[OptionPicker, dict[str, list[OptionPicker]]]:
        from gridcade.app.launcher.animations import SUBJECT, SUBJECT_OPTIONS

        others = {name: list(map(OptionPicker, its)) for name, its in SUBJECT_OPTIONS.items()}
        return OptionPicker(SUBJECT), others

    @property
    def pickers(self) -> list[OptionPicker]:
        subject, others = self._all_pickers
        return [subject, *others[subject.value]]

    def screen(self) -> Screen:
        from gridcade.app.visualizer.screen import AnimationScreen

        another = partial(self.animation, ANIMATION_ROOM)
        return AnimationScreen(another(), another=another)

    def animation(self, room: Pos) -> Animation:
        from gridcade.app.launcher.animations import chosen_animation

        return chosen_animation(_values(self.pickers), fresh_seed(), room)


class ViewerEntry:
    title, verb = Phrase("Pattern viewer"), Phrase("open")
    blurb = Phrase("See an enemy's path, tune it with a few keys, then fight it.")
    pickers: tuple[OptionPicker, ...] = ()

    def screen(self) -> Screen:
        from gridcade.app.viewer import ViewerMenu

        return ViewerMenu()
