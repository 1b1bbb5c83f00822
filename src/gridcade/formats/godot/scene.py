"""The text of a Godot scene: in Godot 3's format, which Godot 4 also reads, or in 4's own."""

import json
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from math import pi, sqrt
from typing import NamedTuple

from gridcade.core.geometry import Point, Pos, Rect, sign
from gridcade.core.text import printable

HAIR = 1 / 16  # Of a pixel.
METADATA_NAME = re.compile(r"[A-Za-z]\w*", re.ASCII)  # Godot 4 refuses others, or hides them.
LARGEST_INT = 2**63 - 1


class Scene:
    """Resources and nodes, in the order they are added. Property values are Godot's own text."""

    MARKER, VECTORS = "Position2D", "PoolVector2Array"

    def __init__(self) -> None:
        self._resources: list[str] = []
        self._nodes: list[str] = []
        self.shared = cache(self.resource)  # Adds equal ones once, which keeps a scene small.

    def resource(self, kind: str, /, **properties: str) -> str:
        """Add a resource. Returns the value by which a node refers to it."""
        number = len(self._resources) + 1
        self._resources.append(_section(f'sub_resource type="{kind}" id={number}', properties))
        return f"SubResource( {number} )"

    def curve(self, points: Iterable[Point]) -> str:
        """Add a Curve2D of straight legs, for the `curve` of a Path2D."""
        corners = list(points)
        if len(corners) > 1 and corners[0] == corners[1]:
            corners[0] = _hair_behind(corners)
        # Each point comes after its two handles, which a straight leg does not use.
        handled = self.vectors(each for point in corners for each in ((0, 0), (0, 0), point))
        return self.resource("Curve2D", _data=f'{{\n"points": {handled}\n}}')

    def rectangle(self, box: Rect) -> str:
        return self.shared("RectangleShape2D", extents=vector((box.width / 2, box.height / 2)))

    def diamond(self, reach: float) -> dict[str, str]:
        """The properties that stand a Control on its corner. Godot 3 and 4 each have their own."""
        return _diamond_edges("margin", reach) | {"rect_rotation": "45"} | _godot4_diamond(reach)

    def vectors(self, points: Iterable[Point]) -> str:
        return f"{self.VECTORS}( {', '.join(map(_numbers, points))} )"

    def metadata(self, values: Mapping[str, object]) -> dict[str, str]:
        """A node's properties that hold these. Godot 3 has one for all, and Godot 4 one each."""
        values = {key: _Vector2(*v) if isinstance(v, Pos) else v for key, v in values.items()}
        return {"__meta__": literal(values), **_each_as_metadata(values)} if values else {}

    def node(
        self,
        name: str,
        kind: str,
        parent: str | None = None,
        /,
        groups: Sequence[str] = (),
        **properties: str,
    ) -> None:
        """Add a node. The first is the root and has no parent; its children's parent is `.`."""
        heading = f'node name={_name(name)} type="{kind}"'
        if parent is not None:
            heading += f" parent={_name(parent)}"
        if groups:
            heading += f" groups=[ {', '.join(map(_name, groups))} ]"
        self._nodes.append(_section(heading, properties))

    def to_bytes(self) -> bytes:
        heading = f"[gd_scene load_steps={len(self._resources) + 1} format=2]\n"
        return "\n".join([heading, *self._resources, *self._nodes]).encode()


class Godot4Scene(Scene):
    """Format 4 came with Godot 4.3, as did the TileMapLayer. Any Godot 4 reads format 3."""

    MARKER, VECTORS = "Marker2D", "PackedVector2Array"

    def __init__(self, format: int = 4) -> None:
        super().__init__()
        self._format = format
        self._files: dict[tuple[str, str], int] = {}

    def file(self, kind: str, path: str) -> str:
        """Refer to a resource, by its path from this file."""
        number = self._files.setdefault((kind, path), len(self._files) + 1)
        return f'ExtResource("{number}")'

    def resource(self, kind: str, /, **properties: str) -> str:
        name = f'"{kind}_{len(self._resources) + 1}"'
        self._resources.append(_section(f'sub_resource type="{kind}" id={name}', properties))
        return f"SubResource({name})"

    def rectangle(self, box: Rect) -> str:
        return self.shared("RectangleShape2D", size=vector((box.width, box.height)))

    def metadata(self, values: Mapping[str, object]) -> dict[str, str]:
        return _each_as_metadata(values)

    def diamond(self, reach: float) -> dict[str, str]:
        return _godot4_diamond(reach)

    def to_bytes(self) -> bytes:
        return self._text("gd_scene", self._nodes)

    def resource_bytes(self, kind: str, properties: dict[str, str]) -> bytes:
        """A .tres of such a resource, with those that were added for it."""
        return self._text(f'gd_resource type="{kind}"', [_section("resource", properties)])

    def _text(self, heading: str, last: list[str]) -> bytes:
        files = [
            f'[ext_resource type="{kind}" path={literal(path)} id="{number}"]\n'
            for (kind, path), number in self._files.items()
        ]
        sections = [f"[{heading} format={self._format}]\n", *files, *self._resources, *last]
        return "\n".join(sections).encode()


class _Vector2(NamedTuple):
    """Godot 3 has no Vector2i."""

    x: float
    y: float


def literal(value: object) -> str:
    """A value as Godot writes it, which for the most part is as JSON does."""
    match value:
        case Pos(x, y):
            return f"Vector2i({x}, {y})"
        case _Vector2():
            return vector(value)
        case bytes():
            return f'PackedByteArray("{b64encode(value).decode()}")'
        case str():  # Godot's text can hold neither a NUL nor half of a surrogate pair.
            return json.dumps(re.sub("[\0\ud800-\udfff]", "\ufffd", value), ensure_ascii=False)
        case int() if abs(value) > LARGEST_INT:
            return literal(str(value))
        case Mapping():
            return "{" + ", ".join(f"{literal(k)}: {literal(v)}" for k, v in value.items()) + "}"
        case list() | tuple():
            return f"[{', '.join(map(literal, value))}]"
    return json.dumps(value)


def vector(point: Point) -> str:
    return f"Vector2( {_numbers(point)} )"


def color(rgb: int, alpha: float = 1) -> str:
    return f"Color( {_numbers([*(round(part / 255, 4) for part in rgb.to_bytes(3)), alpha])} )"


def node_name(wanted: str, taken: Counter[str]) -> str:
    """One that is not yet taken, without the marks that mean something in a node's path."""
    name = wanted = re.sub(r'[.:@/"%]', "_", printable(wanted)) or "_"
    while taken[name]:
        taken[wanted] += 1
        name = f"{wanted}_{taken[wanted]}"
    taken[name] = 1
    return name


@lru_cache(maxsize=256)  # Most are the same few parents and groups.
def _name(text: str) -> str:
    return literal(printable(text))


def _each_as_metadata(values: Mapping[str, object]) -> dict[str, str]:
    return {f"metadata/{name}": literal(value) for name, value in values.items()}


def _diamond_edges(prefix: str, reach: float) -> dict[str, str]:
    """A square that turns about its top left corner, which is the diamond's top."""
    side = reach * sqrt(2)
    edges = {"top": -reach, "right": side, "bottom": side - reach}
    return {f"{prefix}_{name}": str(round(at, 3)) for name, at in edges.items()}


def _godot4_diamond(reach: float) -> dict[str, str]:
    edges = _diamond_edges("offset", reach)
    return edges | {"rotation": str(round(pi / 4, 6)), "border_width": str(reach / 3)}


def _hair_behind(corners: Sequence[Point]) -> Point:
    """A start for a path that begins with a pause: Godot 4 cannot follow an empty first leg."""
    x, y = start = corners[0]
    to_x, to_y = next((corner for corner in corners if corner != start), (x + 1, y))
    return x - HAIR * sign(round(to_x - x)), y - HAIR * sign(round(to_y - y))


def _numbers(numbers: Iterable[float]) -> str:
    return ", ".join(str(number).removesuffix(".0") for number in numbers)


def _section(heading: str, properties: dict[str, str]) -> str:
    return f"[{heading}]\n" + "".join(f"{key} = {value}\n" for key, value in properties.items())
