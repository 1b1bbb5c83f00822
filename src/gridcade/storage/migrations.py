"""All that is here only so that what earlier releases stored goes on working.

Older versions of a level's or a stage's file are read by that format's own reader.
"""

import zlib
from dataclasses import fields, is_dataclass, replace
from importlib.resources import files
from typing import Any

import msgspec

from gridcade.engine.game import Setup
from gridcade.levels.level import has_wide_lock

# The fields of a shooter's stage that are always in its checksum, by the name of the list that
# holds them. Any other field is in it only where it is not at its default, so more can be added.
_ALWAYS_SUMMED = {
    "stages": "name sky waves boss",
    "waves": "pattern at_ms count spacing_ms mirror shift stagger speed enemy guns",
    "guns": "kind shots reload_ms speed hard",
    "scripted_guns": "script scale rank rest_ms speed hard",
    "boss": "phases name kind health",
    "phases": "patterns guns speed",
}
# So that what a later version adds to a room or a marker changes no key.
_SUMMED_OF_LEVEL = {
    "rooms": ("x", "y", "width", "height", "role", "tiles", "template"),
    "markers": ("kind", "x", "y", "id", "patrol", "properties"),
}


def migrated_setup(setup: Setup, level_version: object) -> Setup:
    """In a replay of the crawler on a level of version 1, a wide lock opens tile by tile."""
    is_crawler = hasattr(setup.tuning, "locks_open_by_tile")
    if is_crawler and level_version == 1 and setup.level and has_wide_lock(setup.level):
        return replace(setup, tuning=replace(setup.tuning, locks_open_by_tile=True))
    return setup


def frozen_checksum(game: str, words: list[str], setup: Setup, content: dict[str, Any]) -> int:
    """For a score key: of what the files held, and of nothing that we may retune.

    Version 1 summed the tuning too. So that its keys stay, the numbers that it had stand in for
    today's: `first_tunings.json` has them by option, with null where a file decides.
    """
    first_tunings = files(__package__).joinpath("first_tunings.json").read_bytes()
    by_option = msgspec.json.decode(first_tunings).get(game)
    if level := content["level"]:  # As version 1 saw it.
        level["version"] = 1
        for name, keys in _SUMMED_OF_LEVEL.items():
            level[name] = [{key: each[key] for key in each if key in keys} for each in level[name]]
    for script in content.get("scripts", {}).values():
        del script["revision"]
    if by_option is None:  # A user's game, whose markers are all from the file.
        return zlib.crc32(msgspec.json.encode(level))
    if level:
        del level["markers"]  # The seed may place those.
    tuning = next(by_option[word] for word in (*words, "") if word in by_option)
    content["tuning"] = {
        name: _summed(name, getattr(setup.tuning, name)) if value is None else value
        for name, value in tuning.items()
    }
    return zlib.crc32(msgspec.json.encode(content))


def _summed(name: str, value: Any) -> Any:
    if isinstance(value, tuple):
        return [_summed(name, each) for each in value]
    if not is_dataclass(value):
        return value
    always = _ALWAYS_SUMMED.get(name, "").split()
    return {
        field.name: _summed(field.name, getattr(value, field.name))
        for field in fields(value)
        if field.name in always or getattr(value, field.name) != field.default
    }
