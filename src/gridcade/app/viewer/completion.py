"""What a half-typed file name could become."""

import os
import unicodedata
from contextlib import suppress
from typing import Literal, NamedTuple

from gridcade.formats.pattern_files import bundled_movements

# These are listed unasked, and others once a letter matches.
SUFFIXES = (".txt", ".json", ".pat", ".pattern", ".svg", ".tmx", ".tmj", ".tscn", ".tres")


class Completion(NamedTuple):
    kind: Literal["file", "bundled", "folder"]
    text: str  # What the box holds once it is chosen.
    name: str


def choices(typed: str) -> list[Completion]:
    """Files in the folder typed so far, then bundled patterns, then folders."""
    begun = os.path.basename(typed)  # noqa: PTH119 - a Path would lose the closing slash
    folder = typed.removesuffix(begun)
    files, folders = [], []
    with suppress(OSError, ValueError), os.scandir(os.path.expanduser(folder or ".")) as entries:  # noqa: PTH111
        for entry in sorted(entries, key=lambda entry: _plain(entry.name)):
            name = entry.name
            if not _plain(name).startswith(_plain(begun)) or (name[0] == "." and not begun):
                continue
            if os.path.isdir(entry):  # noqa: PTH112 - it never raises
                folders.append(Completion("folder", folder + name + os.sep, name + os.sep))
            elif begun or name.lower().endswith(SUFFIXES):
                files.append(Completion("file", folder + name, name))
    names = (name for name in sorted(bundled_movements()) if name.startswith(_plain(typed)))
    return [*files, *(Completion("bundled", name, name) for name in names), *folders]


def completed(typed: str) -> str:
    """As far as all its choices agree."""
    shared = os.path.commonprefix([choice.text for choice in choices(typed)])  # noqa: RUF071
    return shared if len(shared) >= len(typed) else typed


def _plain(name: str) -> str:
    """macOS stores Hangul and accents in pieces, and keyboards type them whole."""
    return unicodedata.normalize("NFC", name).casefold()
