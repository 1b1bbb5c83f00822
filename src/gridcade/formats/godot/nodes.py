"""The nodes that every Godot scene of a level has: its walls, rooms, markers and paths."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from gridcade.core.geometry import Pos, Rect
from gridcade.core.palette import Color
from gridcade.formats.godot.scene import METADATA_NAME, Scene, color, node_name, vector
from gridcade.formats.maps.object_names import door_facts, references_in
from gridcade.formats.maps.outlines import marker_outline
from gridcade.formats.maps.rooms import links_from
from gridcade.levels.colliders import colliders
from gridcade.levels.level import Level, Marker, Room
from gridcade.tilesets.painting import ART_ONLY
from gridcade.tilesets.pixels import TileSize, middle, scaled, sides

MARKER_COLORS = {
    "start": Color.GREEN,
    "exit": Color.BLUE,
    "door": Color.BROWN,
    "lock": Color.PLUM,
    "key": Color.VIOLET,
    "monster": Color.RED,
    "treasure": Color.ORANGE,
}
OTHER_MARKER = Color.TEAL
IGNORES_MOUSE = "2"
BUILD_SEGMENTS = "1"

Facts = dict[str, object]  # One that is None is left out.


def floor_boxes(room: Room) -> list[Rect]:
    """Rectangles that cover exactly the room's floor."""
    if room.tiles is None:
        return [room.rect]
    boxes = colliders(Level(room.floor))
    return [box._replace(x=box.x + room.rect.x, y=box.y + room.rect.y) for box in boxes]


@dataclass
class LevelNodes:
    """Users' properties become metadata, as do our own facts: kinds, roles and doors."""

    scene: Scene
    level: Level
    tile_size: TileSize
    pictures: Mapping[int, str] = field(default_factory=dict)  # Their paths, by `id(marker)`.
    _marker_names: Counter[str] = field(default_factory=Counter)

    def add_walls(self, boxes: Sequence[Rect], groups: Sequence[str] = ()) -> None:
        self.scene.node("Walls", "StaticBody2D", ".", groups)
        for number, box in enumerate(boxes, 1):
            self._add_shape(f"Wall{number}", "Walls", box)

    def add_rooms(self) -> None:
        self.scene.node("Rooms", "Node2D", ".")
        for index, room in enumerate(self.level.rooms):
            name, groups = f"Room{index + 1}", ["room", f"{room.role}_room"]
            facts: Facts = {
                "role": room.role,
                "object_id": self._object_ids.get(("room", index)),
                "room_name": room.name or None,
                "links": links_from(self.level, index) if self.level.links else None,
                "turn": room.turn or None,
                "template": room.template,
            }
            metadata = self._metadata(facts, room.properties)
            self.scene.node(name, "Area2D", "Rooms", groups, **metadata)
            for number, box in enumerate(floor_boxes(room), 1):
                self._add_shape("Floor" if number == 1 else f"Floor{number}", f"Rooms/{name}", box)

    def add_markers(self) -> None:
        level = self.level
        self.scene.node("Markers", "Node2D", ".")
        self.scene.node("Patrols", "Node2D", ".")
        if level.start is not None:
            object_id = self._object_ids.get(("start", 0))
            self._add_marker(Marker("start", level.start, object_id=object_id), "Start", {})
        for index, pos in enumerate(level.exits):
            object_id = self._object_ids.get(("exit", index))
            self._add_marker(Marker("exit", pos, object_id=object_id), "Exit", {})
        doors = door_facts(level, lambda way: way.step)
        counts: Counter[str] = Counter()
        for marker in level.markers:
            if marker.kind == ART_ONLY and not (marker.properties or marker.name):
                continue
            counts[marker.kind] += 1
            number = counts[marker.kind] if marker.id is None else marker.id
            facts = doors.get((marker.kind, marker.pos), {})
            self._add_marker(marker, marker.name or f"{marker.kind.title()}{number}", facts)

    def add_solution(self, solution: Sequence[Pos]) -> None:
        if solution:
            self.scene.node("Solution", "Path2D", ".", curve=self._curve(solution))

    @cached_property
    def _object_ids(self) -> dict[tuple[str, int], int]:
        """Of the ends and rooms that markers refer to, by kind and index."""
        fixed = (each for each in references_in(self.level.markers) if "to" in each[1])
        return {(target["to"], target.get("index", 0)): number for number, target in fixed}

    def _add_marker(self, marker: Marker, wanted_name: str, facts: Facts) -> None:
        scene, name = self.scene, node_name(wanted_name, self._marker_names)
        facts = {"kind": marker.kind, "number": marker.id, "object_id": marker.object_id, **facts}
        facts["picture"] = self.pictures.get(id(marker))
        at = vector(middle(marker.pos, self.tile_size))
        metadata = self._metadata(facts, marker.properties)
        scene.node(name, scene.MARKER, "Markers", [marker.kind], position=at, **metadata)

        reach = min(sides(self.tile_size)) * 3 / 8
        tint = color(MARKER_COLORS.get(marker.kind, OTHER_MARKER))
        # Godot draws a ReferenceRect only in its editor.
        icon = scene.diamond(reach) | {"mouse_filter": IGNORES_MOUSE, "border_color": tint}
        scene.node("Icon", "ReferenceRect", f"Markers/{name}", (), **icon)
        if marker.corners:
            self._add_area(marker, f"Markers/{name}")
        if marker.patrol:
            scene.node(name, "Path2D", "Patrols", ["patrol"], curve=self._curve(marker.patrol))

    def _add_area(self, marker: Marker, parent: str) -> None:
        across, down = sides(self.tile_size)
        points = [(round(x * across, 3), round(y * down, 3)) for x, y in marker_outline(marker)]
        if marker.shape == "polyline":
            self.scene.node("Path", "Path2D", parent, curve=self.scene.curve(points))
            return
        self.scene.node("Area", "Area2D", parent, [f"{marker.kind}_area"])
        corners = dict.fromkeys(points)
        shape = {"polygon": self.scene.vectors(corners)}
        if len(corners) < 3 or not (marker.width and marker.height):  # It has no inside.
            shape["build_mode"] = BUILD_SEGMENTS
        self.scene.node("Shape", "CollisionPolygon2D", f"{parent}/Area", (), **shape)

    def _metadata(self, facts: Facts, properties: Mapping[str, object]) -> dict[str, str]:
        """`properties` has them all, and each stands alone too if its name is allowed and free."""
        alone = {name: value for name, value in properties.items() if METADATA_NAME.fullmatch(name)}
        whole = {"properties": properties} if properties else {}
        known = {name: fact for name, fact in facts.items() if fact is not None}
        return self.scene.metadata(alone | known | whole)

    def _add_shape(self, name: str, parent: str, tiles: Rect) -> None:
        x, y, width, height = box = scaled(tiles, self.tile_size)
        shape, center = self.scene.rectangle(box), vector((x + width / 2, y + height / 2))
        self.scene.node(name, "CollisionShape2D", parent, position=center, shape=shape)

    def _curve(self, way: Sequence[Pos]) -> str:
        return self.scene.curve(middle(pos, self.tile_size) for pos in way)
