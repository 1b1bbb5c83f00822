"""A blueprint file: TOML that lists hand-made rooms, each in a file of its own."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.geometry import Pos
from gridcade.core.text import printable
from gridcade.formats.blueprints.rooms import LETTERS, OURS_TO_PLACE, TILES, read_room
from gridcade.formats.files import FilePath, read_bytes
from gridcade.formats.toml_files import TomlTable, parse_toml
from gridcade.levels.dungeons.blueprint import Blueprint, Placement, Template
from gridcade.levels.dungeons.plan import MAX_ROOMS
from gridcade.levels.level import Marker
from gridcade.levels.properties import frozen

_Count = Annotated[int, Meta(ge=0, le=MAX_ROOMS)]
_Word = Annotated[
    str, Meta(pattern=r"^[^\x00]*[^\x00\s][^\x00]*$", description='a name in "quotes"')
]


class _Blueprint(msgspec.Struct):
    room: Annotated[list[dict[str, Any]], Meta(min_length=1, max_length=MAX_ROOMS)]


class _Room(msgspec.Struct):
    file: _Word
    role: _Word = ""
    place: Placement = "anywhere"
    count: Annotated[
        list[_Count],
        Meta(
            min_length=1,
            max_length=2,
            description=f"a number from 0 to {MAX_ROOMS}, or a range such as [0, 3]",
        ),
    ] = msgspec.field(default_factory=lambda: [1])
    turn: bool = False
    markers: Annotated[dict[str, Any], Meta(description='a table such as { Q = "queen" }')] = {}
    properties: Annotated[dict[str, Any], Meta(description="a table such as { dark = true }")] = {}


def load_blueprint(path: FilePath) -> Blueprint:
    """Read a blueprint and its rooms, for `generate_dungeon`."""
    whole = parse_toml(read_bytes(path, "blueprint"), path)
    blueprint = Blueprint(printable(Path(path).name), ())
    for table in whole.tables("room", whole.read(_Blueprint).room):
        template = _template(table, Path(path).parent)
        blueprint = replace(blueprint, templates=(*blueprint.templates, template))
        if template.place in ("start", "exit"):
            if template.count != (1, 1):
                table.refuse("count", f"must be 1 for the {template.place}")
            if blueprint.most(template.place) > 1:
                table.refuse("place", f"is the {template.place}, but so is an earlier room")
        if blueprint.most() > MAX_ROOMS:
            table.refuse(
                "count", f"brings the rooms to {blueprint.most()}; the limit is {MAX_ROOMS}"
            )
    return blueprint


def _template(table: TomlTable, folder: Path) -> Template:
    keys = table.read(_Room)
    count = keys.count[0], keys.count[-1]
    if count[0] > count[1]:
        table.refuse("count", f"has the fewest first: write [{count[1]}, {count[0]}]")
    try:
        properties = frozen(keys.properties)
    except GridcadeError as error:
        table.refuse("properties", f"cannot be kept: {error}")
    letters = {letter: _marker(table, letter, value) for letter, value in keys.markers.items()}
    file = folder / keys.file.replace("\\", "/")
    try:
        rows, markers = read_room(file, LETTERS | letters, keys.place)
    except FileError as error:
        if error.problem.startswith("cannot read it"):
            table.refuse("file", f"names {file}, but we {error.problem}")
        raise
    role = keys.role.strip() or file.stem
    return Template(file.stem, role, rows, markers, keys.place, count, keys.turn, properties)


def _marker(table: TomlTable, letter: str, value: object) -> Marker:
    if len(letter) != 1 or letter in TILES:
        table.refuse(
            "markers", f"has {letter!r}; a marker is one character, and not # . + or a space"
        )
    properties = dict(value) if isinstance(value, dict) else {"kind": value}
    kind = properties.pop(next((key for key in properties if key.lower() == "kind"), ""), None)
    if not isinstance(kind, str) or not kind.strip():
        table.refuse(
            "markers", f'needs a kind for {letter}: "queen", or {{ kind = "queen", age = 9 }}'
        )
    if kind in OURS_TO_PLACE:
        table.refuse(
            "markers", f"cannot have a {kind}, which the generator places; choose another kind"
        )
    try:
        return Marker(kind, Pos(0, 0), properties=properties)
    except GridcadeError as error:
        table.refuse("markers", f"cannot be kept: {error}")
