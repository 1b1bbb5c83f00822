"""The manifest: what a page plays. It is written on the desktop and read in the browser."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from gridcade.core.options import Option, Options
from gridcade.engine.game import GameSpec, Setup
from gridcade.engine.replay import Replay
from gridcade.formats.native.level import from_record
from gridcade.games.built_in import built_in
from gridcade.games.definition import GameDefinition
from gridcade.storage.kept_runs import options_from_json
from gridcade.storage.replays import load_replay

# Places in a page's archive, beside the `gridcade` package.
MANIFEST, REPLAY, SETUP, OWN_LEVEL = "manifest.json", "shown.replay", "setup.replay", "level.json"
LEVELS, OWN = "level", "game"  # Folders.


class PageManifest(msgspec.Struct, kw_only=True):
    game: str = ""  # A built-in game's name, or the file of a user's own. With none, the launcher.
    folder: str = ""  # Where a user's game is run from.
    options: dict[str, Any] = {}
    scores_key: str = ""  # For a level or a stage, whose checksum was taken on the desktop.
    seed: str = ""  # Too long for JSON's numbers.

    def definition(self, root: Path) -> GameDefinition:
        if self.folder:
            from gridcade.app.user_game import user_game

            os.chdir(root / self.folder)
            definition = user_game(str(root / self.game))
        else:
            definition = built_in(self.game)
        if setup := _packed_setup(root, definition.spec):
            definition = replace(definition, prepare=lambda seed, _: replace(setup, seed=seed))
        # Nobody edits a file here, so none is watched.
        return replace(definition, scores_key=self.scores_key, watched=lambda options: ())

    def chosen(self, definition: GameDefinition, root: Path) -> Options:
        options = options_from_json(definition, self.options)
        if options.get("level"):
            options["level"] = str(root / LEVELS / options["level"])
        return options


def read_manifest(root: Path) -> PageManifest:
    return msgspec.json.decode((root / MANIFEST).read_bytes(), type=PageManifest)


def replay_in(root: Path, spec: GameSpec[Any], name: str = REPLAY) -> Replay | None:
    return load_replay(root / name, lambda game: spec) if (root / name).exists() else None


def _packed_setup(root: Path, spec: GameSpec[Any]) -> Setup | None:
    """What the desktop made of files that a page cannot read."""
    if (root / OWN_LEVEL).exists():
        level = from_record(msgspec.json.decode((root / OWN_LEVEL).read_bytes()))
        return Setup(seed=0, tuning=spec.tuning, level=level)
    replay = replay_in(root, spec, SETUP)
    return replay.setup if replay else None


def options_to_link(definition: GameDefinition, options: Options) -> dict[str, str]:
    """The launcher's options that are not as usual, in the words of a link."""
    return {
        option.name: option.show(options[option.name])
        for option in definition.options
        if options[option.name] != option.default and _choices(option)
    }


def key_to_link(scores_key: str) -> dict[str, str]:
    """The same, from a key such as `--fog --mode arcade`."""
    options = (option.split() for option in scores_key.partition(" #")[0].split("--")[1:])
    return {name: " ".join(value) or "on" for name, *value in options}


def options_from_link(definition: GameDefinition, link: Mapping[str, str]) -> Options:
    """A link can ask only for what the launcher offers. Anything else is a KeyError."""
    asked = [option for option in definition.options if option.name in link]
    return definition.defaults | {each.name: _choices(each)[link[each.name]] for each in asked}


def _choices(option: Option) -> dict[str, Any]:
    values = (False, True) if option.kind == "flag" else option.choices
    return {option.show(value): value for value in values}
