"""A pattern or a curve as a Godot Path2D, and a curve from one of Godot 3 or 4.

A Curve2D lists three vectors for each point: the handle before it, the handle after it, both as
offsets, and then the point itself.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import degrees
from typing import NamedTuple

from gridcade.core.angles import sine_and_cosine
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point
from gridcade.formats.decoding import decode
from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.godot.scene import Godot4Scene, Scene
from gridcade.formats.paths import drawn
from gridcade.formats.paths.keyframes import keyframes, row_timing
from gridcade.formats.paths.options import PathOptions
from gridcade.patterns.curves.curve import Curve, check_segment_count
from gridcade.patterns.curves.segments import Segment
from gridcade.patterns.pattern import Pattern
from gridcade.patterns.points import ahead_of, distance, offset
from gridcade.tilesets.pixels import middle

BAKED_PER_UNIT = 8  # Godot follows chords, which are 5 pixels long unless it is told.

_STRING = r'"(?:[^"\\]|\\.)*+"'
# A string is matched too, so that the lines of a built-in script are not taken for headings.
_HEADING = re.compile(rf'(?ms)^\[(\w+)((?:{_STRING}|\[[^][]*\]|[^]["\n])*+)\]|{_STRING}')
_ATTRIBUTE = re.compile(rf'(\w+)=({_STRING}|[^\s"]+)')


class _Section(NamedTuple):
    kind: str
    attributes: dict[str, str]
    body: str

    def value(self, key: str) -> str | None:
        found = re.search(rf"(?m)^{key} *[=:] *({_STRING}|.*)", self.body)
        return found[1].strip().rstrip(",").strip('"') if found else None

    def numbers(self, key: str, *default: float) -> list[float]:
        value = self.value(key)
        if value is None:
            return list(default)
        listed = value.split("(")[-1].partition(")")[0]
        return [float(number) for number in listed.split(",") if number.strip()]

    @property
    def node_path(self) -> str:
        parent, name = self.attributes.get("parent"), self.attributes.get("name", "")
        return "." if parent is None else f"{parent}/{name}".removeprefix("./")


def read_scene(data: bytes, path: FilePath) -> Curve:
    """A scene, or a Curve2D that is saved by itself."""
    with drawn.reading(path, "Godot file"):
        sections = list(_sections("\n".join(decode(data, path).splitlines())))
        if sections and sections[0].attributes.get("type") == "Curve2D":
            return drawn.drawn_curve(_segments(sections[-1]), _metadata(sections[-1]), _pieces)
        nodes = {each.node_path: each for each in sections if each.kind == "node"}
        paths = [
            node
            for node in nodes.values()
            if node.attributes.get("type") == "Path2D"
            and all(each.value("visible") != "false" for each in _lineage(node, nodes))
        ]
        names = [each.attributes.get("name", "") for each in paths]
        node = paths[drawn.chosen(names, "Path2D", "rename its node in the Scene dock")]
        drawn.refuse_rows(_metadata(node), "a Godot scene")
        segments = _segments(_curve_of(node, sections))
        for each in _lineage(node, nodes):
            segments = _placed(segments, each)
        return drawn.drawn_curve(segments, _metadata(node), _pieces)


def export_scene(
    movement: Pattern | Curve, path: FilePath, options: PathOptions
) -> list[OutputFile]:
    scene = Godot4Scene(format=3) if options.godot == 4 else Scene()
    if isinstance(movement, Curve):
        _add_curve(scene, movement, options.tile_size[0])
    else:
        line = scene.curve(middle(corner, options.tile_size) for corner in movement.corners)
        scene.node(
            "Pattern", "Path2D", None, (), curve=line, **scene.metadata(row_timing(movement))
        )
        scene.node("Follower", "PathFollow2D", ".", loop="false")
    return [OutputFile(path, scene.to_bytes())]


def _add_curve(scene: Scene, curve: Curve, unit: int) -> None:
    segments = [each for part in _pieces(curve) for each in part]
    points = [curve.start, *(each.end for each in segments)]
    before = [(0.0, 0.0), *(offset(each.end, each.arriving) for each in segments)]
    after = [*(offset(each.start, each.leaving) for each in segments), (0.0, 0.0)]
    vectors = scene.vectors(
        (round(x * unit, 4) + 0.0, round(y * unit, 4) + 0.0)
        for three in zip(before, after, points, strict=True)
        for x, y in three
    )
    shape = scene.resource(
        "Curve2D", bake_interval=str(unit / BAKED_PER_UNIT), _data=f'{{\n"points": {vectors}\n}}'
    )
    frames = keyframes(curve)
    metadata = {
        "times_ms": [round(frame.ms, 2) for frame in frames],
        "progress_px": [round(frame.travelled * unit, 2) for frame in frames],
        drawn.UNIT: unit,
        **drawn.carried(curve),
    }
    scene.node("Curve", "Path2D", None, (), curve=shape, **scene.metadata(metadata))
    scene.node("Follower", "PathFollow2D", ".", loop="false", cubic_interp="false")


def _pieces(curve: Curve) -> drawn.Pieces:
    return [[half for each in part for half in _opened(each)] for part in drawn.drawn_pieces(curve)]


def _opened(segment: Segment) -> tuple[Segment, ...]:
    """Godot 4 goes straight across a segment whose ends are close, however far it loops."""
    closed = distance(segment.start, segment.end) < segment.length / 4
    return segment.split(0.5) if closed else (segment,)


def _sections(text: str) -> Iterator[_Section]:
    headings = [found for found in _HEADING.finditer(text) if found[1]]
    ends = [*(heading.start() for heading in headings), len(text)][1:]
    for heading, end in zip(headings, ends, strict=True):
        attributes = {key: value.strip('"') for key, value in _ATTRIBUTE.findall(heading[2])}
        yield _Section(heading[1], attributes, text[heading.end() : end])


def _lineage(node: _Section, nodes: dict[str, _Section]) -> Iterator[_Section]:
    """A node, its parent, and so on up to the root."""
    yield node
    if (parent := node.attributes.get("parent")) in nodes:
        yield from _lineage(nodes[parent], nodes)


def _curve_of(node: _Section, sections: list[_Section]) -> _Section:
    reference = node.value("curve") or ""
    if reference.startswith("ExtResource"):
        raise GridcadeError("its Path2D keeps its curve in another file; give that .tres file")
    name = reference.partition("(")[2].strip('" )')
    for each in sections:
        if each.kind == "sub_resource" and each.attributes.get("id") == name:
            return each
    raise GridcadeError("its Path2D has no curve; add points to it in Godot")


def _segments(resource: _Section) -> list[Segment]:
    listed = re.search(r'"points"\s*:\s*\w+\(([^)]*)\)', resource.body)
    numbers = listed[1].split(",") if listed and listed[1].strip() else []
    check_segment_count(len(numbers) // 6 - 1)
    if len(numbers) % 6:
        raise ValueError("a point of a Curve2D has six numbers")
    vectors = list(zip(map(float, numbers[::2]), map(float, numbers[1::2]), strict=True))
    points = zip(vectors[::3], vectors[1::3], vectors[2::3], strict=True)
    return [
        Segment(start, ahead_of(start, after), ahead_of(end, before), end)
        for (_, after, start), (before, _, end) in pairwise(points)
    ]


def _placed(segments: list[Segment], node: _Section) -> list[Segment]:
    """From a node's own space into its parent's."""
    origin_x, origin_y = node.numbers("position", 0, 0)
    wide, tall = node.numbers("scale", 1, 1)
    [rotation], [skew] = node.numbers("rotation", 0), node.numbers("skew", 0)
    sin, cos = sine_and_cosine(degrees(rotation))
    skewed_sin, skewed_cos = sine_and_cosine(degrees(rotation + skew))

    def place(point: Point) -> Point:
        x, y = point[0] * wide, point[1] * tall
        return origin_x + x * cos - y * skewed_sin, origin_y + x * sin + y * skewed_cos

    return [each.mapped(place) for each in segments]


def _metadata(node: _Section) -> dict[str, str]:
    """Godot 4 has a property for each entry, and Godot 3 one dictionary with a line for each."""
    found = {
        name: node.value(f"metadata/{name}") or node.value(f'"{name}"')
        for name in (*drawn.PROPERTIES, drawn.ROWS_PROPERTY)
    }
    return {name: value for name, value in found.items() if value is not None}
