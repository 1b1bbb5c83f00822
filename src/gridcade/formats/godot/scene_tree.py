"""Reading a Godot 3 or 4 file: its sections, and its nodes with those that it instances."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import degrees
from pathlib import Path
from typing import NamedTuple

from gridcade.core.angles import sine_and_cosine
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point
from gridcade.core.text import quoted
from gridcade.formats.decoding import decode
from gridcade.formats.files import read_bytes
from gridcade.formats.maps.linked import is_file

MOST_NODES, MOST_NESTED = 200_000, 32
LAYERS = "CanvasLayer", "ParallaxBackground"
VIEWPORTS = "SubViewport", "Viewport", "Window"
# Nodes that have no place on the canvas, so that their children take nothing from above them.
PLACELESS = re.compile(
    r"Node|Timer|Tween|Animation(Player|Tree)|AudioStreamPlayer|HTTPRequest|NavigationAgent2D"
    r"|ResourcePreloader|WorldEnvironment|Multiplayer\w+|Spatial|\w+3D"
)

_STRING = r'"(?:[^"\\]|\\.)*+"'
# A string is matched too, so that the lines of a built-in script are not taken for headings.
_HEADING = re.compile(rf'(?ms)^\[(\w+)((?:{_STRING}|\[[^][]*\]|[^]["\n])*+)\]|{_STRING}')
_ATTRIBUTE = re.compile(rf'(\w+)=({_STRING}|\w+\([^()]*\)|[^\s"]+)')


class Section(NamedTuple):
    kind: str
    attributes: dict[str, str]
    body: str

    def value(self, key: str) -> str | None:
        found = re.search(rf"(?m)^{key} *[=:] *({_STRING}|.*)", self.body)
        return found[1].strip().rstrip(",").strip('"') if found else None


class GodotFile:
    def __init__(self, data: bytes, path: Path) -> None:
        self.path = path
        self.sections = list(_sections("\n".join(decode(data, path).splitlines())))
        self._resources = {(each.kind, each.attributes.get("id")): each for each in self.sections}
        self._linked: dict[str, GodotFile | None] = {}

    def resource(self, reference: str) -> Section | None:
        """What `SubResource("1")` or `ExtResource("1")` stands for."""
        if not reference.startswith("ExtResource"):
            return self._resources.get(("sub_resource", _id(reference)))
        if file := self.linked(reference):
            return file.sections[-1]
        raise GridcadeError(
            f"it needs {quoted(self.name_of(reference))}, which is not there as text"
        )

    def name_of(self, reference: str) -> str:
        section = self._resources.get(("ext_resource", _id(reference)))
        return section.attributes.get("path", reference) if section else reference

    def linked(self, reference: str) -> "GodotFile | None":
        if reference not in self._linked:
            name, folder = self.name_of(reference), self.path.absolute().parent
            projects = (
                each for each in (folder, *folder.parents) if is_file(each / "project.godot")
            )
            root = next(projects, folder) if name.startswith("res://") else folder
            path = root / name.removeprefix("res://")
            is_text = path.suffix in (".tscn", ".tres") and is_file(path)
            self._linked[reference] = (
                GodotFile(read_bytes(path, "scene"), path) if is_text else None
            )
        return self._linked[reference]


@dataclass
class Node:
    name: str
    type: str
    parent: "Node | None"
    # What each file says of it. A scene that instances another comes later, and overrules it.
    layers: list[tuple[GodotFile, Section]] = field(default_factory=list)

    def source(self, key: str) -> tuple[GodotFile, str] | None:
        """A property's value, and the file that gives it."""
        values = ((file, section.value(key)) for file, section in reversed(self.layers))
        return next(((file, value) for file, value in values if value is not None), None)

    def value(self, key: str) -> str | None:
        return (self.source(key) or (None, None))[1]

    def numbers(self, keys: str, *default: float) -> list[float]:
        """`keys` is Godot 4's name and, after a `|`, Godot 3's."""
        if (value := self.value(f"(?:{keys})")) is None:
            return list(default)
        listed = value.split("(")[-1].partition(")")[0]
        return [float(number) for number in listed.split(",") if number.strip()]

    @property
    def is_visible(self) -> bool:
        if self.value("visible") == "false":
            return False
        if not self.parent or self.type in LAYERS or PLACELESS.fullmatch(self.parent.type):
            return True
        return self.parent.is_visible

    def on_screen(self, point: Point) -> Point:
        """From its own space, as `get_global_transform_with_canvas` would take it."""
        node: Node | None = self
        is_attached = True
        while node and node.type not in VIEWPORTS:
            if node.type in LAYERS:
                return node._in_parent(point, "offset")
            is_attached = is_attached and not PLACELESS.fullmatch(node.type)
            if is_attached:
                point = node._in_parent(point, "position")
                is_attached = node.value("top_level") != "true"
            node = node.parent
        return point

    def _in_parent(self, point: Point, position: str) -> Point:
        is_anchored = any(self.numbers("anchor_left", 0) + self.numbers("anchor_top", 0))
        in_container = self.parent and self.parent.type.endswith("Container")
        if is_anchored or (in_container and not self.type.endswith("2D")):
            problem = (
                f"the place of the Control {quoted(self.name)} depends on the window or a container"
            )
            raise GridcadeError(f"{problem}; move the path out of it")
        left, top = self.numbers(position, 0, 0)
        [across], [down] = (
            self.numbers("offset_left|margin_left", 0),
            self.numbers("offset_top|margin_top", 0),
        )
        pivot_x, pivot_y = self.numbers("pivot_offset|rect_pivot_offset", 0, 0)
        wide, tall = self.numbers("scale|rect_scale", 1, 1)
        turn = degrees(*self.numbers("rotation", 0)) + sum(self.numbers("rect_rotation", 0))
        sin, cos = sine_and_cosine(turn)
        skewed_sin, skewed_cos = sine_and_cosine(turn + degrees(*self.numbers("skew", 0)))
        x, y = (point[0] - pivot_x) * wide, (point[1] - pivot_y) * tall
        return (
            left + across + pivot_x + x * cos - y * skewed_sin,
            top + down + pivot_y + x * sin + y * skewed_cos,
        )


def scene_nodes(scene: GodotFile) -> tuple[list[Node], list[str]]:
    """Also the names of the scenes that it instances and that could not be read."""
    nodes: dict[Path, Node] = {}
    missing: list[str] = []

    def add(file: GodotFile, root: Path, depth: int) -> None:
        for section in (each for each in file.sections if each.kind == "node"):
            if len(nodes) > MOST_NODES or depth > MOST_NESTED:
                limits = f"{MOST_NODES:,} nodes, or {MOST_NESTED} scenes within each other"
                raise GridcadeError(f"it passes the limit of {limits}")
            name, parent = section.attributes.get("name", ""), section.attributes.get("parent")
            place = root if parent is None else root / parent / name
            if reference := section.attributes.get("instance"):
                if instanced := file.linked(reference):
                    add(instanced, place, depth + 1)
                else:
                    missing.append(file.name_of(reference))
            node = nodes.setdefault(place, Node(name, "", nodes.get(place.parent)))
            node.name, node.type = name, section.attributes.get("type", node.type)
            node.layers.append((file, section))

    add(scene, Path("root"), 0)
    return list(nodes.values()), missing


def _id(reference: str) -> str:
    return reference.partition("(")[2].strip('" )')


def _sections(text: str) -> Iterator[Section]:
    headings = [found for found in _HEADING.finditer(text) if found[1]]
    ends = [*(heading.start() for heading in headings), len(text)][1:]
    for heading, end in zip(headings, ends, strict=True):
        attributes = {key: value.strip('"') for key, value in _ATTRIBUTE.findall(heading[2])}
        yield Section(heading[1], attributes, text[heading.end() : end])
