"""How a level is painted for a file: from `--tileset`, from its own art, or from both."""

from contextlib import suppress
from dataclasses import replace
from statistics import mode

import numpy as np

from gridcade.core.errors import FileError
from gridcade.core.text import quoted
from gridcade.formats.hints import remark
from gridcade.formats.options import ExportOptions
from gridcade.formats.tileset_files import load_style, stamps
from gridcade.levels.level import Level
from gridcade.tilesets.art import Art, with_art_markers
from gridcade.tilesets.autotiler import Autotiler
from gridcade.tilesets.composing import Style, compose
from gridcade.tilesets.example import Example
from gridcade.tilesets.painting import ART_ONLY, Painting
from gridcade.tilesets.terrains import Stamp, Terrains, choose_terrains

WITH_ART = ("tmx", "tmj", "tscn", "png", "floors")


def paint_level(
    level: Level, options: ExportOptions, *, may_scale: bool = False, stamp: Stamp | None = None
) -> tuple[Level, Painting | None]:
    """The level with the markers of its art too, and its painting unless it has only our tiles."""
    stamp = stamp or stamps()
    style = _named_style(options, stamp, may_scale)
    if style and (lacking := style.lacking(level)):
        advice = "these got the nearest tile, and are worth adding"
        remark(options.tileset or "", f"{advice}: {'; '.join(lacking)}")
    level = _with_usable_art(level, options, style, may_scale)
    painting = None
    if rooms := [room for room in level.rooms if _has_tiles(room.art)]:
        style = style or _style_of(_leading_art(level), stamp)
    if style:
        painting = compose(level, style, rooms, level.art)
    elif _has_tiles(level.art):
        own: Painting = level.art.painting
        painting = own._replace(tilesets=dict(own.tilesets), terrains=_terrains_of(own, stamp))
    level = with_art_markers(level)
    if painting and options.art:
        painting = painting._replace(pictures=tuple(each for each in level.markers if each.art))
        for marker in painting.pictures:
            painting.first_gid(marker.art.tileset)
    return level, painting


def lost_art(level: Level, extension: str, options: ExportOptions) -> list[str]:
    """What such a file does not hold of the level's art, though that was not turned off."""
    is_plain = extension == "png" and not options.tileset and (options.walls or options.distances)
    holds_art = extension in WITH_ART and (extension, options.godot) != ("tscn", 3) and not is_plain
    style = _named_style(options, stamps(), may_scale=True) if holds_art else None
    kept = _with_usable_art(level, options, style, extension == "png")
    lost, arts = [], _arts(level) if options.art else []
    for art, own in zip(arts, _arts(kept), strict=False):
        is_lost = not (holds_art and own.painting.layers)
        for layer in art.painting.layers:
            if is_lost or (level.art and style and layer.role == "generated"):
                why = " (its tiles are of another size)" * (is_lost and holds_art)
                why += " (its walls are kept)" * (not holds_art and layer.role == "generated")
                lost.append(f"the art of the layer {quoted(layer.name)}{why}")
    for marker in () if holds_art else (marker for art in arts for marker in art.markers):
        place = f" at {marker.pos}" if level.art else ""
        what = f"the {quoted(marker.kind)} off the floor{place}"
        lost.append("tile objects" if marker.kind in (ART_ONLY, "door") else what)
    return list(dict.fromkeys(lost))


def _arts(level: Level) -> list[Art]:
    return [level.art] if level.art else [room.art for room in level.rooms if room.art]


def _has_tiles(art: Art | None) -> bool:
    return any(layer.look.visible for layer in art.painting.layers) if art else False


def _leading_art(level: Level) -> Art:
    """That of the largest room."""
    return max(_arts(level), key=lambda art: (_has_tiles(art), art.walls.size))


def _named_style(options: ExportOptions, stamp: Stamp, may_scale: bool) -> Style | None:
    if options.tileset is None:
        return None
    key = options.tileset, options.tileset_solid, options.terrain
    if key not in options._styles:
        options._styles[key] = load_style(*key, stamp)
    style: Style = options._styles[key]
    width, height = style.tile_size
    if options.tile_size_is_chosen and options.tile_size != width and not may_scale:
        problem = f"its tiles are {width}x{height}, not {options.tile_size} pixels"
        raise FileError(options.tileset, f"{problem}; leave out the tile size")
    return style


def _with_usable_art(
    level: Level, options: ExportOptions, style: Style | None, may_scale: bool
) -> Level:
    """Tiles of one size cannot lie on a grid of another."""
    if not _arts(level):
        return level
    size = style.tile_size if style else _leading_art(level).painting.tile_size
    if options.tile_size_is_chosen and options.tile_size != size[0] and not may_scale:
        size = options.tile_size, options.tile_size

    def usable(art: Art | None) -> Art | None:
        if art and (art.painting.tile_size != size or (art is level.art and _is_stale(level))):
            art = replace(art, painting=Painting([], {}, size))
        return art if options.art else None

    rooms = tuple(replace(room, art=usable(room.art)) for room in level.rooms)
    return replace(level, art=usable(level.art), rooms=rooms)


def _is_stale(level: Level) -> bool:
    """Whether a program has changed the walls since the map was read."""
    doors = {marker.pos for marker in level.markers if marker.kind == "door"}
    return level.art.walls.shape != level.walls.shape or any(
        (x, y) not in doors for y, x in np.argwhere(level.art.walls != level.walls)
    )


def _style_of(art: Art, stamp: Stamp) -> Style:
    """With no tileset named, corridors come from a room's terrain set, or else are plain."""
    if terrains := _terrains_of(art.painting, stamp):
        return Autotiler(terrains)
    advice = "give --tileset an example to paint them by"
    remark("the corridors", f"they have only a room's commonest wall and floor tiles; {advice}")
    layers = [layer for layer in art.painting.layers if layer.look.visible]
    stacks = np.stack([layer.gids for layer in layers], axis=-1)
    places = art.walls & stacks.any(axis=-1), ~art.walls
    pair = [mode(map(tuple, stacks[each].tolist() or [[0] * len(layers)])) for each in places]
    columns = np.array([pair], np.uint32)
    plain = [layer._replace(gids=columns[..., n]) for n, layer in enumerate(layers)]
    return Example(np.array([[True, False]]), art.painting._replace(layers=plain))


def _terrains_of(painting: Painting, stamp: Stamp) -> Terrains | None:
    for tileset in painting.tilesets.values():
        with suppress(FileError):
            if (terrains := choose_terrains(tileset, None, stamp)).tile_size == painting.tile_size:
                return terrains
    return None
