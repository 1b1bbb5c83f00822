"""The key that scores are stored under. Runs with the same key and seed are compared.

Users' scores are filed by these keys, so no retuning or moving of code may change one.
"""

from pathlib import Path

from gridcade.core.options import Options
from gridcade.core.text import printable
from gridcade.engine.game import Setup
from gridcade.games.definition import GameDefinition
from gridcade.storage.migrations import frozen_checksum
from gridcade.storage.replays import setup_content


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
        checksum = frozen_checksum(definition.spec.name, words, setup, setup_content(setup))
        words.append(f"#{checksum:08x}")
    return printable(" ".join(words))
