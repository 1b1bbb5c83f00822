"""The text of a Godot scene. It is in Godot 3's format, which Godot 4 also reads."""

from collections.abc import Iterable, Sequence
from functools import cache

from gridcade.core.geometry import sign
from gridcade.core.text import printable
from gridcade.formats.engines.pixels import Point

HAIR = 1 / 16  # Of a pixel.


class Scene:
    """Resources and nodes, in the order they are added. Property values are Godot's own text."""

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
        handled = vectors(each for point in corners for each in ((0, 0), (0, 0), point))
        return self.resource("Curve2D", _data=f'{{\n"points": {handled}\n}}')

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
        heading = f'node name={quoted(name)} type="{kind}"'
        if parent is not None:
            heading += f" parent={quoted(parent)}"
        if groups:
            heading += f" groups=[ {', '.join(map(quoted, groups))} ]"
        self._nodes.append(_section(heading, properties))

    def to_bytes(self) -> bytes:
        heading = f"[gd_scene load_steps={len(self._resources) + 1} format=2]\n"
        return "\n".join([heading, *self._resources, *self._nodes]).encode()


def quoted(text: str) -> str:
    return '"' + printable(text).replace("\\", "\\\\").replace('"', '\\"') + '"'


def vector(point: Point) -> str:
    return f"Vector2( {_numbers(point)} )"


def vectors(points: Iterable[Point]) -> str:
    return f"PoolVector2Array( {', '.join(map(_numbers, points))} )"


def color(rgb: int) -> str:
    return f"Color( {_numbers(round(part / 255, 4) for part in rgb.to_bytes(3))}, 1 )"


def _hair_behind(corners: Sequence[Point]) -> Point:
    """A start for a path that begins with a pause: Godot 4 cannot follow an empty first leg."""
    x, y = start = corners[0]
    to_x, to_y = next((corner for corner in corners if corner != start), (x + 1, y))
    return x - HAIR * sign(round(to_x - x)), y - HAIR * sign(round(to_y - y))


def _numbers(numbers: Iterable[float]) -> str:
    return ", ".join(str(number).removesuffix(".0") for number in numbers)


def _section(heading: str, properties: dict[str, str]) -> str:
    return f"[{heading}]\n" + "".join(f"{key} = {value}\n" for key, value in properties.items())
