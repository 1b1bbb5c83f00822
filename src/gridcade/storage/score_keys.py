"""The key that scores are stored under. Runs with the same key and seed are compared.

Users' scores are filed by these keys, so no retuning or moving of code may change one.
"""

import zlib
from dataclasses import fields, is_dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec

from gridcade.core.options import Options
from gridcade.core.text import printable
from gridcade.engine.game import Setup
from gridcade.games.definition import GameDefinition
from gridcade.storage.replays import setup_content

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


def score_key(definition: GameDefinition, options: Options, setup: Setup | None = None) -> str:
    """The options that differ from the usual, as they are typed.

    A file is known by its name and by what it held, so an edited level starts afresh.
    """
    words, from_files = [], False
    for option in definition.options:
        value = options[option.name]
        if option.cosmetic or value == option.default or value == ():
            continue
        if option.needs:  # It says how a file is read, and the checksum has what came of that.
            continue
        from_files |= option.kind in ("file", "files")
        if option.kind == "flag":
            words.append(f"--{option.name}")
        else:
            values = value if option.kind == "files" else [value]
            words += [f"--{option.name} {Path(option.show(each)).name}" for each in values]
    if from_files and setup:
        words.append(f"#{_checksum(definition.spec.name, words, setup):08x}")
    return printable(" ".join(words))


def _checksum(game: str, words: list[str], setup: Setup) -> int:
    """Of what the files held, and of nothing that we may retune.

    Version 1 summed the tuning too. So that its keys stay, the numbers that it had stand in for
    today's: `first_tunings.json` has them by option, with null where a file decides.
    """
    first_tunings = files(__package__).joinpath("first_tunings.json").read_bytes()
    by_option = msgspec.json.decode(first_tunings).get(game)
    content = setup_content(setup)
    if level := content["level"]:  # As version 1 saw it.
        level["version"] = 1
        for room in level["rooms"]:
            room.pop("properties", None)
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
