"""Reading a Godot 3 or 4 file: its sections, and its nodes with those that it instances."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from math import degrees, isfinite
from pathlib import Path
from typing import NamedTuple

from gridcade.core.angles import sine_and_cosine
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point
from gridcade.core.text import quoted
from gridcade.formats.decoding import decode
from gridcade.formats.files import read_bytes
from gridcade.formats.maps.references import is_file

MOST_NODES, MOST_NESTED = 200_000, 32
LAYERS = "CanvasLayer", "ParallaxBackground"
VIEWPORTS = "SubViewport", "Viewport", "Window"
# Nodes that have no place on the canvas, so that their children take nothing from above them.
PLACELESS = re.compile(
    r"Node|Timer|Tween|Animation(Player|Tree)|AudioStreamPlayer|HTTPRequest|NavigationAgent2D"
    r"|ResourcePreloader|WorldEnvironment|Multiplayer\w+|Spatial|\w+3D"
    r"|ShaderGlobalsOverride|StatusIndicator"
)
# A container places only its Controls, and these are not Controls.
NOT_CONTROLS = re.compile(
    r"\w+2D|TileMap(Layer)?|Canvas\w+|Parallax\w+|BackBufferCopy|TouchScreenButton|YSort"
    r"|(Animated)?Sprite"
)
POPUPS = re.compile(r"\w+Dialog|Popup\w*")
# The property that holds a node's place, where that is not `position`.
POSITIONS = dict.fromkeys(LAYERS, "offset") | {"Parallax2D": "scroll_offset"}
ROOT = Path("root")

_STRING = r'"(?:[^"\\]|\\.)*+"'
# A string is matched too, so that the lines of a built-in script are not taken for headings.
_HEADING = re.compile(rf'(?ms)^\[(\w+)((?:{_STRING}|\[[^][]*\]|[^]["\n])*+)\]|{_STRING}')
_ATTRIBUTE = re.compile(rf'(\w+)=({_STRING}|\w+\([^()]*\)|[^\s"]+)')


class Section(NamedTuple):
    kind: str
    attributes: dict[str, str]
    body: str

    def value(self, key: str) -> str | None:
        """A line within a string, such as a script's, is no property."""
        for found in re.finditer(rf"(?m)^{key} *[=:] *({_STRING}|.*)|{_STRING}", self.body):
            if found[1] is not None:
                return found[1].strip().rstrip(",").strip('"')
        return None

    def values(self) -> dict[str, str]:
        lines = re.finditer(rf'(?m)^([^\s="]+) *= *({_STRING}|.*)|{_STRING}', self.body)
        return {found[1]: found[2].strip().strip('"') for found in lines if found[1]}


class GodotFile:
    def __init__(self, data: bytes, path: Path, opened: "dict[Path, GodotFile]") -> None:
        """`opened` is shared by the files of one scene, so that each is read once."""
        self.path = path
        self.sections = list(_sections("\n".join(decode(data, path).splitlines())))
        self.nodes = [each for each in self.sections if each.kind == "node"]
        self._opened = opened
        self._resources = {(each.kind, each.attributes.get("id")): each for each in self.sections}
        self._linked: dict[str, GodotFile | None] = {}

    def resource(self, reference: str) -> Section | None:
        """What `SubResource("1")` or `ExtResource("1")` stands for."""
        if not reference.startswith("ExtResource"):
            return self._resources.get(("sub_resource", _id(reference)))
        if (file := self.linked(reference)) and file.sections:
            return file.sections[-1]
        raise missing_file(self.name_of(reference))

    def name_of(self, reference: str) -> str:
        section = self._resources.get(("ext_resource", _id(reference)))
        return section.attributes.get("path", reference) if section else reference

    def path_of(self, reference: str) -> Path:
        name, folder = self.name_of(reference), self.path.absolute().parent
        projects = (each for each in (folder, *folder.parents) if is_file(each / "project.godot"))
        root = next(projects, folder) if name.startswith("res://") else folder
        return root / name.removeprefix("res://")

    def linked(self, reference: str) -> "GodotFile | None":
        if reference not in self._linked:
            path = self.path_of(reference)
            is_text = path.suffix in (".tscn", ".tres") and is_file(path)
            if is_text and path not in self._opened:
                self._opened[path] = GodotFile(read_bytes(path, "scene"), path, self._opened)
            self._linked[reference] = self._opened.get(path)
        return self._linked[reference]


@dataclass
class Node:
    name: str
    type: str
    parent: "Node | None"
    # What each file says of it. A scene that instances another comes later, and overrules it.
    layers: list[tuple[GodotFile, Section]] = field(default_factory=list)
    missing: str = ""  # The scene that it instances, if that is not there as text.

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
        numbers = [float(number) for number in listed.split(",") if number.strip()]
        if len(numbers) != len(default) or not all(map(isfinite, numbers)):
            raise ValueError(f"{quoted(self.name)} has a {keys.split('|')[0]} of {quoted(value)}")
        return numbers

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
            if node.missing:
                raise missing_file(node.missing)
            if node.type in LAYERS:
                return node._in_parent(point)
            is_attached = is_attached and not PLACELESS.fullmatch(node.type)
            if is_attached:
                point = node._in_parent(point)
                is_attached = node.value("top_level") != "true"
            node = node.parent
        return point

    def _depends_on(self) -> str:
        """What decides its place only once the game runs, if anything does."""
        is_anchored = any(self.numbers("anchor_left", 0) + self.numbers("anchor_top", 0))
        in_container = self.parent and self.parent.type.endswith("Container")
        if is_anchored or (in_container and not NOT_CONTROLS.fullmatch(self.type)):
            return "the window or a container"
        if POPUPS.fullmatch(self.type):
            return "where it pops up"
        is_transformed = self.value("rotation") or self.value("scale")
        if is_transformed and any(self.numbers("pivot_offset_ratio", 0, 0)):
            return "its size, by pivot_offset_ratio"
        wraps = any(self.numbers("repeat_size", 0, 0)) and any(self.numbers("scroll_offset", 0, 0))
        return "the camera" if wraps or any(self.numbers("screen_offset", 0, 0)) else ""

    def _in_parent(self, point: Point) -> Point:
        if cause := self._depends_on():
            problem = f"the place of the {self.type} {quoted(self.name)} depends on {cause}"
            raise GridcadeError(f"{problem}; move the path out of it")
        if self.value("transform"):  # It is saved last, and overrules its parts.
            xx, xy, yx, yy, left, top = self.numbers("transform", 1, 0, 0, 1, 0, 0)
            return left + point[0] * xx + point[1] * yx, top + point[0] * xy + point[1] * yy
        left, top = self.numbers(POSITIONS.get(self.type, "position"), 0, 0)
        [across] = self.numbers("offset_left|margin_left", 0)
        [down] = self.numbers("offset_top|margin_top", 0)
        pivot_x, pivot_y = self.numbers("pivot_offset|rect_pivot_offset", 0, 0)
        wide, tall = self.numbers("scale|rect_scale", 1, 1)
        [turn] = self.numbers("rotation_degrees|rect_rotation", 0)
        turn += degrees(*self.numbers("rotation", 0))
        sin, cos = sine_and_cosine(turn)
        skewed_sin, skewed_cos = sine_and_cosine(turn + degrees(*self.numbers("skew", 0)))
        x, y = (point[0] - pivot_x) * wide, (point[1] - pivot_y) * tall
        return (
            left + across + pivot_x + x * cos - y * skewed_sin,
            top + down + pivot_y + x * sin + y * skewed_cos,
        )


def scene_nodes(scene: GodotFile, *, whole: bool) -> list[Node]:
    """Unless it is `whole`, only those scenes are instanced that lead to a curve of its own."""
    nodes: dict[Path, Node] = {}
    curves = [_place(each, ROOT) for each in scene.nodes if each.value("curve")]
    needed = {place for curve in curves for place in (curve, *curve.parents)}
    visits = count(1)

    def add(file: GodotFile, root: Path, depth: int) -> None:
        for section in file.nodes:
            if next(visits) > MOST_NODES or depth > MOST_NESTED:
                limits = f"{MOST_NODES:,} nodes, or {MOST_NESTED} scenes within each other"
                raise GridcadeError(f"it passes the limit of {limits}")
            place = _place(section, root)
            if place not in nodes:  # Its own parent may be within a scene that is missing.
                above = next((nodes[each] for each in place.parents if each in nodes), None)
                nodes[place] = Node("", "", above)
            node = nodes[place]
            if (reference := section.attributes.get("instance")) and (whole or place in needed):
                if instanced := file.linked(reference):
                    add(instanced, place, depth + 1)
                else:
                    node.missing = file.name_of(reference)
            node.name = section.attributes.get("name", "")
            node.type = section.attributes.get("type", node.type)
            node.layers.append((file, section))

    add(scene, ROOT, 0)
    return list(nodes.values())


def missing_file(name: str) -> GridcadeError:
    return GridcadeError(f"it needs {quoted(name)}, which is not there as text")


def _place(node: Section, root: Path) -> Path:
    parent = node.attributes.get("parent")
    return root if parent is None else root / parent / node.attributes.get("name", "")


def _id(reference: str) -> str:
    return reference.partition("(")[2].strip('" )')


def _sections(text: str) -> Iterator[Section]:
    headings = [found for found in _HEADING.finditer(text) if found[1]]
    ends = [*(heading.start() for heading in headings), len(text)][1:]
    for heading, end in zip(headings, ends, strict=True):
        attributes = {key: value.strip('"') for key, value in _ATTRIBUTE.findall(heading[2])}
        yield Section(heading[1], attributes, text[heading.end() : end])
