"""A level as a Godot scene. It is drawn with polygons, so it needs no other file and no import."""

import json
from collections import Counter
from collections.abc import Sequence

from gridcade.core.geometry import Pos, Rect
from gridcade.engine.palette import Color, mix
from gridcade.formats.engines.godot_scene import Scene, color, quoted, vector, vectors
from gridcade.formats.engines.pixels import check_size, middle, scaled
from gridcade.formats.files import FilePath, write_bytes
from gridcade.formats.levels.options import ExportOptions
from gridcade.levels.colliders import colliders
from gridcade.levels.level import Level

BOXES_PER_POLYGON = 1000  # Godot 3 draws nothing of a polygon that overflows its vertex buffer.
CORRIDOR = mix(Color.SAND, Color.TAN, 0.35)
MARKER_COLORS = {
    "start": Color.GREEN,
    "exit": Color.BLUE,
    "door": Color.BROWN,
    "lock": Color.PLUM,
    "key": Color.VIOLET,
    "monster": Color.RED,
    "treasure": Color.ORANGE,
}


def write_scene(level: Level, path: FilePath, options: ExportOptions) -> None:
    check_size(level)
    size = options.tile_size
    walls = [scaled(box, size) for box in colliders(level)]
    rooms = [scaled(room.rect, size) for room in level.rooms]

    scene = Scene()
    scene.node("Level", "Node2D", editor_description=quoted(json.dumps(dict(level.recipe))))
    scene.node("Picture", "Node2D", ".")
    _paint(scene, "Corridors", [Rect(0, 0, level.width * size, level.height * size)], CORRIDOR)
    _paint(scene, "Floors", rooms, Color.SAND)
    _paint(scene, "Rock", walls, Color.SLATE)

    scene.node("Walls", "StaticBody2D", ".")
    for number, box in enumerate(walls, 1):
        _add_shape(scene, f"Wall{number}", "Walls", box)

    scene.node("Rooms", "Node2D", ".")
    for number, (room, box) in enumerate(zip(level.rooms, rooms, strict=True), 1):
        scene.node(f"Room{number}", "Area2D", "Rooms", groups=["room", f"{room.role}_room"])
        _add_shape(scene, "Floor", f"Rooms/Room{number}", box)

    _add_markers(scene, level, size)
    if solution := options.solution(level):
        scene.node("Solution", "Path2D", ".", curve=scene.curve(middle(p, size) for p in solution))
    write_bytes(path, scene.to_bytes())


def _paint(scene: Scene, name: str, boxes: Sequence[Rect], rgb: int) -> None:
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
        outline = {"polygon": vectors(corners), "polygons": f"[ {quads} ]"}
        scene.node(f"{name}{number}", "Polygon2D", "Picture", (), color=color(rgb), **outline)


def _add_shape(scene: Scene, name: str, parent: str, box: Rect) -> None:
    x, y, width, height = box
    shape = scene.shared("RectangleShape2D", extents=vector((width / 2, height / 2)))
    center = vector((x + width / 2, y + height / 2))
    scene.node(name, "CollisionShape2D", parent, position=center, shape=shape)


def _add_markers(scene: Scene, level: Level, size: int) -> None:
    scene.node("Markers", "Node2D", ".")
    scene.node("Patrols", "Node2D", ".")
    reach = size * 3 / 8
    diamond = vectors([(0, -reach), (reach, 0), (0, reach), (-reach, 0)])
    uses: Counter[str] = Counter()

    def add(kind: str, wanted_name: str, pos: Pos) -> str:
        uses[wanted_name] += 1
        name = wanted_name if uses[wanted_name] == 1 else f"{wanted_name}_{uses[wanted_name]}"
        scene.node(name, "Position2D", "Markers", [kind], position=vector(middle(pos, size)))
        tint = color(MARKER_COLORS[kind])
        scene.node("Icon", "Polygon2D", f"Markers/{name}", color=tint, polygon=diamond)
        return name

    if level.start is not None:
        add("start", "Start", level.start)
    for pos in level.exits:
        add("exit", "Exit", pos)
    counts: Counter[str] = Counter()
    for marker in level.markers:
        counts[marker.kind] += 1
        number = counts[marker.kind] if marker.id is None else marker.id
        name = add(marker.kind, f"{marker.kind.title()}{number}", marker.pos)
        if marker.patrol:
            curve = scene.curve(middle(pos, size) for pos in marker.patrol)
            scene.node(name, "Path2D", "Patrols", ["patrol"], curve=curve)
