"""A pattern or a curve as a Godot Path2D, and a curve from one of Godot 3 or 4.

A Curve2D lists three vectors for each point: the handle before it, the handle after it, both as
offsets, and then the point itself.
"""

import re
from itertools import pairwise
from pathlib import Path

from gridcade.core.errors import GridcadeError
from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.godot.scene import Godot4Scene, Scene
from gridcade.formats.godot.scene_tree import GodotFile, Node, Section, missing_file, scene_nodes
from gridcade.formats.paths import drawn
from gridcade.formats.paths.keyframes import progress_frames, row_timing
from gridcade.formats.paths.options import PathOptions
from gridcade.patterns.curves.curve import Curve, check_segment_count
from gridcade.patterns.curves.segments import Segment
from gridcade.patterns.pattern import Pattern
from gridcade.patterns.points import ahead_of, distance, offset
from gridcade.tilesets.pixels import middle

BAKED_PER_UNIT = 8  # Godot follows chords, which are 5 pixels long unless it is told.


def read_scene(data: bytes, path: FilePath, name: str | None) -> Curve:
    """A scene, or a Curve2D that is saved by itself."""
    with drawn.reading(path, "Godot file"):
        file = GodotFile(data, Path(path), {})
        if file.sections and file.sections[0].attributes.get("type") == "Curve2D":
            drawn.refuse_choice(name, path)
            curve = file.sections[-1]
            return drawn.drawn_curve(_segments(curve), _metadata(curve), _pieces)
        paths = _paths(file, name)
        names, naming = [[node.name] for node in paths], "rename its node in the Scene dock"
        node = paths[drawn.chosen(names, lambda n: _placed(paths[n]), name, "Path2D", naming)]
        drawn.refuse_rows(_metadata(node), "a Godot scene")
        return drawn.drawn_curve(_placed(node), _metadata(node), _pieces)


def _paths(file: GodotFile, name: str | None) -> list[Node]:
    """Its own, and then those of the scenes that it instances if none of its own is meant."""

    def is_own(node: Node) -> bool:
        return any(source is file and section.value("curve") for source, section in node.layers)

    def shown(nodes: list[Node]) -> list[Node]:
        return [node for node in nodes if node.type == "Path2D" and node.is_visible]

    own = list(filter(is_own, shown(scene_nodes(file, whole=False))))
    if any(name is None or name.strip().lower() == node.name.lower() for node in own):
        return own
    nodes = scene_nodes(file, whole=True)
    paths, missing = shown(nodes), [node.missing for node in nodes if node.missing]
    if missing and not paths:
        raise missing_file(missing[0])
    return sorted(paths, key=is_own, reverse=True)  # So that its own keep their numbers.


def _placed(node: Node) -> list[Segment]:
    source = node.source("curve")
    if not (curve := source and source[0].resource(source[1])):
        raise GridcadeError("its Path2D has no curve; add points to it in Godot")
    # Three points tell the whole transform, which saves walking up the tree for every other.
    origin, right, down = map(node.on_screen, ((0, 0), (1, 0), (0, 1)))
    across, below = offset(origin, right), offset(origin, down)
    return [
        each.mapped(lambda at: ahead_of(ahead_of(origin, across, at[0]), below, at[1]))
        for each in _segments(curve)
    ]


def export_scene(
    movement: Pattern | Curve, path: FilePath, options: PathOptions
) -> list[OutputFile]:
    scene = Godot4Scene(format=3) if options.godot == 4 else Scene()
    if isinstance(movement, Curve):
        _add_curve(scene, movement, options.tile_size[0])
    else:
        line = scene.curve(middle(corner, options.tile_size) for corner in movement.corners)
        timing = scene.metadata(row_timing(movement))
        scene.node("Pattern", "Path2D", None, (), curve=line, **timing)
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
    frames = list(progress_frames(curve))
    metadata = {
        "times_ms": [round(ms, 2) for ms, _ in frames],
        "progress_px": [round(travelled * unit, 2) for _, travelled in frames],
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


def _segments(resource: Section) -> list[Segment]:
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


def _metadata(node: Node | Section) -> dict[str, str]:
    """Godot 4 has a property for each entry, and Godot 3 one dictionary with a line for each."""
    found = {
        name: node.value(f"metadata/{name}") or node.value(f'"{name}"')
        for name in (*drawn.PROPERTIES, drawn.ROWS_PROPERTY)
    }
    return {name: value for name, value in found.items() if value is not None}
