"""Installing the add-on in a Godot project."""

import re
from pathlib import Path

from gridcade.core.errors import FileError
from gridcade.formats.bundled import CONTENT
from gridcade.formats.files import OutputFile, read_bytes, write_files

PROJECT = "project.godot"
ADD_ON = Path("addons", "gridcade")
STARTER = CONTENT / "godot" / "starter"
PLUG_IN = b'"res://addons/gridcade/plugin.cfg"'
TOO_OLD = re.compile(rb'^config_version\s*=\s*[1-4]\b|^config/features\s*=.*"4\.[012]"', re.M)
# The section's heading and, if it has one, all up to the inside of its list.
PLUG_INS = re.compile(
    rb"^\[editor_plugins\][ \t]*"
    rb'(?:(?:\r?\n(?!\[).*)*?\r?\nenabled\s*=\s*\w+\s*\(((?:"[^"]*"|[^)])*))?',
    re.MULTILINE,
)


def is_empty(folder: Path) -> bool:
    """Godot's project manager too passes over hidden files, such as `.git`."""
    return not folder.exists() or all(each.name.startswith(".") for each in folder.iterdir())


def copy_starter(folder: Path) -> None:
    """All of the starter game but what gridcade's own commands make."""
    _copy(STARTER, folder)


def install_add_on(folder: Path) -> None:
    project = folder / PROJECT
    if not project.is_file():
        raise FileError(folder, f"it has no {PROJECT}; give a Godot project, or an empty folder")
    settings = read_bytes(project, "project")
    if TOO_OLD.search(settings):
        raise FileError(project, "the add-on needs Godot 4.3 or later; open the project in that")
    _copy(CONTENT / "godot" / ADD_ON, folder / ADD_ON)
    if (changed := with_plug_in(settings)) != settings:  # It only gains, so needs no backup.
        write_files([OutputFile(project, changed, "project")], back_up=False)


def with_plug_in(settings: bytes) -> bytes:
    """Every other byte stays as it is."""
    end = b"\r\n" if b"\r\n" in settings else b"\n"
    listed = end * 2 + b"enabled=PackedStringArray(%b)" % PLUG_IN
    if not (found := PLUG_INS.search(settings)):
        return settings + end + b"[editor_plugins]" + listed + end
    if found[1] is not None:
        if PLUG_IN in found[1]:
            return settings
        listed = b", " + PLUG_IN if found[1].strip() else PLUG_IN
    return settings[: found.end()] + listed + settings[found.end() :]


def _copy(source: Path, target: Path) -> None:
    """Only the files that differ, so that an open editor has nothing to reload."""
    changed = []
    for file in sorted(filter(Path.is_file, source.rglob("*"))):
        copy, data = target / file.relative_to(source), file.read_bytes()
        copy.parent.mkdir(parents=True, exist_ok=True)
        if not copy.is_file() or copy.read_bytes() != data:
            changed.append(OutputFile(copy, data))
    write_files(changed)
