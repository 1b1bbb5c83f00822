"""A level as a Godot scene.

Godot 3's is drawn with polygons, so it needs no other file and no import. Godot 4's has a tile map
and navigation. The walls, rooms and markers are the same nodes in both.
"""

import json
from collections.abc import Sequence
from pathlib import Path

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Rect
from gridcade.core.palette import Color, mix
from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.godot.nodes import LevelNodes, floor_boxes
from gridcade.formats.godot.scene import Godot4Scene, Scene, color, literal
from gridcade.formats.options import ExportOptions
from gridcade.levels.colliders import colliders
from gridcade.levels.level import Level
from gridcade.tilesets.pixels import check_size, scaled

BOXES_PER_POLYGON = 1000  # Godot 3 draws nothing of a polygon that overflows its vertex buffer.
CORRIDOR = mix(Color.SAND, Color.TAN, 0.35)


def export_scene(level: Level, path: FilePath, options: ExportOptions) -> list[OutputFile]:
    check_size(level)
    solution, files = options.solution(level), list[OutputFile]()
    scene = Godot4Scene() if options.godot == 4 else Scene()
    scene.node("Level", "Node2D", editor_description=literal(json.dumps(dict(level.recipe))))
    if isinstance(scene, Godot4Scene):
        nodes, files = _godot4(scene, level, Path(path), options)
    else:
        nodes = _godot3(scene, level, options)
    nodes.add_rooms()
    nodes.add_markers()
    nodes.add_solution(solution)
    return [OutputFile(path, scene.to_bytes()), *files]


def _godot3(scene: Scene, level: Level, options: ExportOptions) -> LevelNodes:
    if options.tileset is not None:
        raise GridcadeError("only a scene for Godot 4 can use a tileset; leave out --godot 3")
    size, walls = options.tile_size, colliders(level)
    scene.node("Picture", "Node2D", ".")
    for name, boxes, rgb in (
        ("Corridors", [Rect(0, 0, level.width, level.height)], CORRIDOR),
        ("Floors", [box for room in level.rooms for box in floor_boxes(room)], Color.SAND),
        ("Rock", walls, Color.SLATE),
    ):
        _add_polygons(scene, name, [scaled(box, size) for box in boxes], rgb)
    nodes = LevelNodes(scene, level, size)
    nodes.add_walls(walls)
    return nodes


def _godot4(
    scene: Godot4Scene, level: Level, path: Path, options: ExportOptions
) -> tuple[LevelNodes, list[OutputFile]]:
    # Imported here, as tile maps cost Pillow and a parser that Godot 3's scene does without.
    from gridcade.formats.godot.navigation import BAKING_GROUP, add_navigation
    from gridcade.formats.godot.tile_map import add_tile_maps
    from gridcade.formats.godot.tile_set import painted_for_godot

    level, painting = painted_for_godot(level, options)
    pictures, files = add_tile_maps(scene, painting, path, options)
    add_navigation(scene, level, painting.tile_size)
    nodes = LevelNodes(scene, level, painting.tile_size, pictures)
    nodes.add_walls(colliders(level), groups=[BAKING_GROUP])
    return nodes, files


def _add_polygons(scene: Scene, name: str, boxes: Sequence[Rect], rgb: int) -> None:
    """One node draws many boxes: `polygons` says which four corners go together."""
    for number, first in enumerate(range(0, len(boxes), BOXES_PER_POLYGON), 1):
        corners = [
            corner
            for x, y, w, h in boxes[first : first + BOXES_PER_POLYGON]
            for corner in ((x, y), (x + w, y), (x + w, y + h), (x, y + h))
        ]
        quads = ", ".join(
            f"PoolIntArray( {n}, {n + 1}, {n + 2}, {n + 3} )" for n in range(0, len(corners), 4)
        )
        outline = {"polygon": scene.vectors(corners), "polygons": f"[ {quads} ]"}
        scene.node(f"{name}{number}", "Polygon2D", "Picture", (), color=color(rgb), **outline)
