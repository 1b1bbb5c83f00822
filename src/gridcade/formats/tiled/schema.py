"""Any file of Tiled's, as the values that its JSON form would hold, and the shapes of those.

pytiled-parser cannot serve here: it unpacks a layer to any size, stops at a missing tileset, drops
tiles' probabilities, and demands attributes that older files do not have.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar
from xml.etree import ElementTree

import msgspec

from gridcade.core.angles import sine_and_cosine
from gridcade.core.geometry import Point
from gridcade.formats.decoding import opening, parse_xml, reading_json
from gridcade.formats.files import FilePath, read_bytes
from gridcade.formats.maps.references import is_file

Shape = TypeVar("Shape")
Values = dict[str, Any]
Number = Annotated[int, msgspec.Meta(ge=0, lt=2**32)]
Pixels = Annotated[float, msgspec.Meta(gt=-(2**31), lt=2**31)]
Length = Annotated[int, msgspec.Meta(ge=1, lt=2**31)]

LAYER_TYPES = {"layer": "tilelayer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}
LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects", "chunk": "chunks"}
LISTS |= {"wangset": "wangsets", "wangtile": "wangtiles", "wangcolor": "colors"}
LISTS |= {"wangedgecolor": "edgecolors", "wangcornercolor": "cornercolors", "terrain": "terrains"}
LISTS |= {"frame": "animation"}
IMAGE_KEYS = {"source": "image", "width": "imagewidth", "height": "imageheight"}
IMAGE_KEYS |= {"trans": "transparentcolor"}
NOT_PLAIN_TYPES = "color", "file", "object", "class", "list"
NUMBER_TYPES = {"int": int, "object": int, "float": float}


class Described(msgspec.Struct, kw_only=True):
    name: str = ""
    type: str = ""
    class_: str = msgspec.field(name="class", default="")  # What Tiled 1.9 called the type.
    properties: list[Values] | Values = []  # Before Tiled 1.2, names with their values.


class Corner(msgspec.Struct, frozen=True):
    x: Pixels = 0
    y: Pixels = 0


class Geometry(msgspec.Struct, kw_only=True):
    """An object is a rectangle, unless one of the fields after `rotation` says otherwise."""

    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    gid: Number = 0
    point: bool = False
    ellipse: bool = False
    capsule: bool = False
    polygon: list[Corner] = []
    polyline: list[Corner] = []

    def turned(self, corners: Iterable[Point]) -> list[Point]:
        """From pixels in the object to pixels in its layer. Multiplying by `turn` turns a point."""
        turn = complex(*sine_and_cosine(self.rotation)[::-1])
        places = (complex(self.x, self.y) + complex(*corner) * turn for corner in corners)
        return [(at.real, at.imag) for at in places]


class Chunk(msgspec.Struct, kw_only=True):
    x: int
    y: int
    width: int
    height: int
    data: str | list[Number] = ""


class Layer(Described, kw_only=True):
    visible: bool = True
    opacity: float = 1
    tintcolor: str = ""
    parallaxx: float = 1
    parallaxy: float = 1
    mode: str = "normal"
    draworder: str = "topdown"
    offsetx: Pixels = 0
    offsety: Pixels = 0
    width: int = 0
    height: int = 0
    encoding: str = "csv"
    compression: str = ""
    data: str | list[Number] = ""
    chunks: list[Chunk] = []
    objects: list[Values] = []
    layers: "list[Layer]" = []
    boxes: Any = msgspec.field(name="<ours>", default=())  # Objects from `own_colliders.py`.


class Frame(msgspec.Struct):
    tileid: Number
    duration: Number = 100


class Tile(Described, kw_only=True):
    id: Number = 0
    probability: float = 1
    objectgroup: Layer | None = None
    animation: list[Frame] = []
    terrain: str | list[int] = []  # Before Tiled 1.5: at its corners, in reading order.
    # In a collection, a tile has its own picture, of which it may take only a part.
    image: str = ""
    imagewidth: int = 0
    imageheight: int = 0
    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0


UNDESCRIBED = Tile()


class WangColor(msgspec.Struct):
    """A terrain. Tiled's files keep the older name, as they do for a terrain set."""

    name: str = ""
    color: str = "#000000"


class WangTile(msgspec.Struct):
    tileid: Number
    wangid: str | list[int] = ""


class WangSet(msgspec.Struct):
    name: str = ""
    type: str = ""
    colors: list[WangColor] = []
    wangtiles: list[WangTile] = []
    edgecolors: list[WangColor] = []  # Before Tiled 1.5, sides and corners each had their own.
    cornercolors: list[WangColor] = []


class Transformations(msgspec.Struct, frozen=True):
    hflip: bool = False
    vflip: bool = False
    rotate: bool = False
    preferuntransformed: bool = False


class Tileset(Described, kw_only=True):
    firstgid: Number = 1
    source: str = ""  # Once the map is read, only a tileset that is missing has one.
    image: str = ""
    imagewidth: int = 0
    imageheight: int = 0
    transparentcolor: str = ""
    tilecount: int = 0
    tilewidth: int = 0
    tileheight: int = 0
    columns: int = 0
    margin: int = 0
    spacing: int = 0
    grid: Values = {}
    objectalignment: str = ""
    tileoffset: Corner = Corner(0, 0)
    tilerendersize: str = "tile"
    transformations: Transformations = Transformations()
    wangsets: list[WangSet] = []
    terrains: list[WangColor] = []  # Before Tiled 1.5.
    tiles: list[Tile] | dict[Number, Tile] = []  # Before Tiled 1.2, by their numbers,
    tileproperties: dict[Number, Values] = {}  # and with their properties apart.

    def by_number(self) -> dict[int, Tile]:
        """The tiles of which it says anything."""
        tiles = self.tiles
        found = {tile.id: tile for tile in tiles} if isinstance(tiles, list) else dict(tiles)
        for number, properties in self.tileproperties.items():
            found.setdefault(number, Tile()).properties = properties
        return found


class Map(Described, kw_only=True):
    orientation: str = "orthogonal"
    width: int
    height: int
    tilewidth: Length
    tileheight: Length
    infinite: bool = False
    backgroundcolor: str = ""
    tilesets: list[Tileset] = []
    layers: list[Layer] = []


def parse(data: bytes, path: FilePath) -> Values:
    """A map, a tileset or a template, as XML or as JSON."""
    if opening(data).startswith("<"):
        root = parse_xml(data, path)
        return _values(root) | {"type": root.tag}
    with reading_json(data, path) as text:
        return msgspec.json.decode(text, type=Values)


def convert(values: object, shape: type[Shape]) -> Shape:
    """Not strictly, since XML has only text. Values that do not fit are a ValueError."""
    try:
        return msgspec.convert(values, shape, strict=False)
    except msgspec.ValidationError as error:  # It is no ValueError in every version of msgspec.
        raise ValueError(error) from None


def from_file(path: Path) -> Values | None:
    """A tileset or a template, in either form, or None where there is no such file."""
    if not is_file(path):
        return None
    return parse(read_bytes(path.absolute(), "map's tileset or template"), path)


def properties_of(listed: list[Values] | Values) -> Values:
    if isinstance(listed, dict):
        return listed
    if not all("name" in each and "value" in each for each in listed):
        raise ValueError("a property lacks its name or its value")
    return {str(each["name"]): _value(each) for each in listed}


def property_types(listed: list[Values] | Values) -> Values:
    """What each property is, where its value does not show that. See `each_reference`."""
    types: Values = {}
    for each in listed if isinstance(listed, list) else ():
        described = {key: str(each[key]) for key in ("type", "propertytype") if each.get(key)}
        if described.get("type") == "list":
            parts = [item | {"name": str(n)} for n, item in enumerate(each["value"])]
        else:
            parts = each.get("members", [])
        if inner := property_types(parts):
            types[str(each["name"])] = described | {"parts": inner}
        elif "propertytype" in described or described.get("type") in NOT_PLAIN_TYPES:
            types[str(each["name"])] = described
    return types


def _value(typed: Values) -> object:
    if typed.get("type") != "list":
        return typed["value"]
    if not all(isinstance(item, dict) and "value" in item for item in typed["value"]):
        raise ValueError("an item of a list lacks its value")
    return [_value(item) for item in typed["value"]]


def _values(element: ElementTree.Element) -> Values:
    values: Values = dict(element.attrib)
    for child in element:
        if child.tag == "properties":
            values["properties"] = [_property(each) for each in child]
        elif child.tag in LAYER_TYPES and element.tag != "tile":
            layer = _values(child) | {"type": LAYER_TYPES[child.tag]}
            values.setdefault("layers", []).append(layer)
        elif child.tag in LISTS and element.tag != "template":
            values.setdefault(LISTS[child.tag], []).append(_values(child))
        else:
            values |= _part(child)
    if element.tag in ("data", "chunk"):  # The oldest maps have an element for each tile.
        gids = [tile.get("gid", 0) for tile in values.pop("tiles", ())]
        values["data"] = gids or element.text or ""
    return values


def _part(element: ElementTree.Element) -> Values:
    """What a child element adds to its parent."""
    match element.tag:
        case "data" | "wangsets" | "terraintypes" | "animation":
            return _values(element)
        case "objectgroup" | "object" | "tileset" | "grid" | "transformations" | "tileoffset":
            return {element.tag: _values(element)}
        case "image":
            return {IMAGE_KEYS[key]: value for key, value in element.items() if key in IMAGE_KEYS}
        case "polygon" | "polyline":
            pairs = (pair.split(",") for pair in element.get("points", "").split())
            return {element.tag: [{"x": x, "y": y} for x, y in pairs]}
        case "point" | "ellipse" | "capsule":
            return {element.tag: True}
        case "text":
            return {"text": {"text": element.text or ""}}
    return {}


def _property(element: ElementTree.Element) -> Values:
    kind, text = element.get("type", "string"), element.get("value", element.text or "")
    found: Values = {"name": "", **element.attrib, "type": kind, "value": text}
    if kind in NUMBER_TYPES:
        found["value"] = NUMBER_TYPES[kind](text or 0)
    elif kind == "bool":
        found["value"] = text.lower() in ("true", "1")
    elif kind == "class":  # TMJ gives only its members' values.
        found["members"] = _values(element).get("properties", [])
        found["value"] = properties_of(found["members"])
    elif kind == "list":
        found["value"] = [_property(item) for item in element]
    return found
