"""A board: the runs whose scores are compared. Its name is the key that they are stored under."""

import zlib
from importlib.resources import files
from pathlib import Path

import msgspec

from gridcade.app.cabinets.cabinet import Cabinet, Options
from gridcade.core.text import printable
from gridcade.engine.game import Setup
from gridcade.formats.replays import setup_content


def board_name(cabinet: Cabinet, options: Options, setup: Setup | None = None) -> str:
    """The options that differ from the usual, as they are typed.

    A file is known by its name and by what it held, so an edited level starts afresh.
    """
    words, from_files = [], False
    for option in cabinet.options:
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
        words.append(f"#{_checksum(cabinet.spec.name, words, setup):08x}")
    return printable(" ".join(words))


def _checksum(game: str, words: list[str], setup: Setup) -> int:
    """Of what the files held, and of nothing that we may retune.

    The first release summed the tuning too. So that its keys stay, the numbers that it had stand
    in for today's: `released_tunings.json` has them by option, with null where a file decides.
    """
    tunings = files("gridcade.app").joinpath("released_tunings.json").read_bytes()
    released = msgspec.json.decode(tunings).get(game)
    content = setup_content(setup)
    if released is None:  # A user's game, whose markers are all from the file.
        return zlib.crc32(msgspec.json.encode(content["level"]))
    tuning = next(released[word] for word in (*words, "") if word in released)
    content["tuning"] = {
        name: content["tuning"][name] if value is None else value for name, value in tuning.items()
    }
    if content["level"]:
        content["level"].pop("markers")  # The seed may place those.
    return zlib.crc32(msgspec.json.encode(content))
