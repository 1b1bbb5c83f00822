"""The studio's dungeons, and the blueprint that it follows."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import fields, replace
from functools import cache
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np

from gridcade.app.file_watcher import FileWatcher
from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.language import chosen_language
from gridcade.core.palette import Color
from gridcade.formats.blueprints import load_blueprint
from gridcade.formats.decoding import decode_loosely
from gridcade.formats.files import guarding_inputs, read_bytes, recorded_inputs
from gridcade.formats.godot.tile_set import OUR_PICTURE, painted_for_godot
from gridcade.formats.level_files import export_level
from gridcade.formats.options import COMFORTABLE_SIDE, ExportOptions, export_options
from gridcade.formats.tileset_files import load_picture, stamps
from gridcade.levels.dungeons import generate_dungeon
from gridcade.levels.dungeons.blueprint import Blueprint
from gridcade.levels.level import Level
from gridcade.tilesets.raster import render
from gridcade.tilesets.sheets import encode_rgba
from gridcade.tilesets.starter import starter_picture
from gridcade.web.studio.controls import Progress, chosen, command

# The options of each view's picture.
VIEWS: dict[str, dict[str, bool]] = {
    "art": {},
    "plan": {"art": False},
    "colliders": {"art": False, "show_colliders": True},
    "answer": {"art": False, "solve": True},
}
FORMATS = "tmx", "tscn", "json", "png"
QUICK_TILES, QUICK_ROOMS = 250**2, 60  # Past these, the next seeds would hold up a change.
BY_THE_PLAN = "layout", "rooms", "loops", "locks"


class WatchedBlueprint:
    """It is read again once it, a room or any of its art has been saved."""

    def __init__(self, path: Path) -> None:
        self.path, self._watcher = path, FileWatcher([path])
        self._loaded: tuple[Blueprint, ExportOptions] | None = None

    def has_changed(self) -> bool:
        if has_changed := bool(self._watcher.changed()):
            self._loaded = None
        return has_changed

    def loaded(self) -> tuple[Blueprint, ExportOptions]:
        if self._loaded is None:
            with self.reading():
                blueprint = load_blueprint(self.path)
            names = {each.name for each in fields(ExportOptions)} & blueprint.options.keys()
            try:
                options = export_options(**{it: blueprint.options[it] for it in names})
            except (GridcadeError, TypeError) as error:
                raise self.blamed(error, names) from None
            self._loaded = blueprint, options
        return self._loaded

    def blamed(self, error: Exception, names: Iterable[str]) -> FileError:
        """With the line of the first of these options that the error speaks of, if any."""
        lines = decode_loosely(read_bytes(self.path)).splitlines()
        said = str(error).replace(" ", "_")
        meant = [name for name in names if name in said] or ["size"]
        keys = (line.partition("=")[0].strip().replace("-", "_") for line in lines)
        line = next((number for number, key in enumerate(keys, 1) if key in meant), None)
        return FileError(self.path, str(error), line)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Whatever is read meanwhile is watched, also if it is missing or damaged."""
        with guarding_inputs():
            try:
                yield
            finally:
                self._watcher.add(recorded_inputs())


class DungeonJob:
    def __init__(self, values: Mapping[str, str], watched: WatchedBlueprint | None) -> None:
        self._watched = watched
        self._blueprint: Blueprint | None
        self._blueprint, options = watched.loaded() if watched else (None, export_options())
        self._options = replace(options, lang=chosen_language())
        self._unused = BY_THE_PLAN if self._blueprint and self._blueprint.plan else ()
        given = {k: v for k, v in chosen("dungeon", values).items() if k not in self._unused}
        given.setdefault("seed", self._blueprint.options.get("seed", 1) if self._blueprint else 1)
        self._given, design = given, dict(given)
        width, height = design.pop("size", (None, None))
        try:
            self._level = generate_dungeon(width, height, blueprint=self._blueprint, **design)
        except GridcadeError as error:
            if watched and self._blueprint and given.keys() == {"seed"}:
                raise watched.blamed(error, self._blueprint.options) from None
            raise
        self._has_art = bool(options.tileset or any(room.art for room in self._level.rooms))

    def level(self, page: int) -> Level:
        return self._level

    def show(self, page: int, view: str | None) -> tuple[dict[str, Any], bytes]:
        view, level = view if view in VIEWS else "art", self._level
        said = {
            "type": "image/png" if view == "art" else "image/svg+xml",
            "commands": {extension: self._command(extension, view) for extension in FORMATS},
            "can_play": True,
            "seed": str(self._given["seed"]),
            "is_slow": level.walls.size > QUICK_TILES or len(level.rooms) > QUICK_ROOMS,
            "unused": self._unused,
            "usual": {**level.recipe, "size": f"{level.width}x{level.height}"},
            "notes": self._blueprint.left_out if self._blueprint else (),
        }
        return said, self._art() if view == "art" else self._export("svg", view)[self._name("svg")]

    def thumbnail(self) -> bytes:
        inks = np.array([[*each.to_bytes(3), 255] for each in (Color.SAND, Color.NIGHT)], np.uint8)
        return encode_rgba(inks[self._level.walls.astype(np.intp)])

    def files(self, extension: str, view: str | None, progress: Progress) -> dict[str, bytes]:
        if extension not in FORMATS:
            raise GridcadeError(f"a dungeon is saved as one of {', '.join(FORMATS)}")
        view = view if view in VIEWS and extension == "png" else "art"
        if self._is_starter_art(extension, view):
            return {self._name("png"): self._art()}
        return self._export(extension, view)

    def _is_starter_art(self, extension: str, view: str) -> bool:
        return (extension, view) == ("png", "art") and not self._has_art

    def _name(self, extension: str) -> str:
        return f"floor-{self._given['seed']}.{extension}"

    def _command(self, extension: str, view: str) -> str:
        words: dict[str, Any] = (
            {"blueprint": self._watched.path.as_posix()} if self._watched else {}
        )
        words |= self._given
        if self._blueprint and "count" in self._blueprint.options:
            words["count"] = 1
        output = (self._folder / self._name(extension)).as_posix()
        if self._is_starter_art(extension, view):
            words["tileset"] = "tiles.tsx"
            return f"gridcade new tiles.tsx\n{command('dungeon', words, output)}"
        if extension == "png":
            words |= {name: on for name, on in VIEWS[view].items() if on or self._has_art}
        return command("dungeon", words, output)

    @property
    def _folder(self) -> Path:
        return self._watched.path.parent if self._watched else Path()

    def _export(self, extension: str, view: str) -> dict[str, bytes]:
        # An export leaves out a plain tileset that is there already, so it gets no real folder.
        path = (self._folder if self._has_art else Path(os.devnull)) / self._name(extension)
        options, files = replace(self._options, **VIEWS[view]), {}  # type: ignore[arg-type]
        with self._reading():
            for name, data, _ in export_level(self._level, path, extension, options):
                files[Path(name).name] = data if isinstance(data, bytes) else b"".join(data)
            if extension in ("tmx", "tscn") and self._has_art:
                files |= self._tileset_files(extension)
        return files

    def _tileset_files(self, extension: str) -> Iterator[tuple[str, bytes]]:
        """Those that such a file refers to, if they lie in the blueprint's folder."""
        own_kinds = (".tres",) if extension == "tscn" else (".tsx", ".tsj")
        for tileset in painted_for_godot(self._level, self._options)[1].tilesets.values():
            paths = {tile.picture for tile in tileset.tiles.values()} - {OUR_PICTURE}
            if tileset.path.suffix.lower() in own_kinds:
                paths.add(tileset.path)
            for path in sorted(paths):
                if os.pardir not in (name := Path(os.path.relpath(path, self._folder))).parts:
                    yield name.as_posix(), read_bytes(path)

    def _art(self) -> bytes:
        """Its own, or else the starter tileset, as in a Godot scene. A large floor is coarser."""
        level = self._level
        with self._reading():
            _, painting = painted_for_godot(level, self._options)
            width, height = painting.tile_size
            stamp = stamps(
                lambda path: _starter(width) if path == OUR_PICTURE else load_picture(path)
            )
            step = ceil(max(level.width * width, level.height * height) / COMFORTABLE_SIDE)
            size = ceil(width / step), ceil(height / step)
            pixels = render(painting, level, size, lambda *it: stamp(*it)[::step, ::step])
        return encode_rgba(pixels)

    def _reading(self) -> AbstractContextManager[None]:
        return self._watched.reading() if self._watched else nullcontext()


_starter = cache(starter_picture)
