"""The parts of an LDtk file that we read."""

from typing import Annotated, Any

import msgspec

Number = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]
Pixels = Annotated[float, msgspec.Meta(gt=-(2**31), lt=2**31)]


class _Field(msgspec.Struct, rename={"name": "__identifier", "value": "__value"}):
    name: str
    value: Any = None


class _Entity(msgspec.Struct, rename="camel"):
    name: str = msgspec.field(name="__identifier")
    px: tuple[Pixels, Pixels] = (0, 0)
    pivot: tuple[Pixels, Pixels] = msgspec.field(name="__pivot", default=(0, 0))
    width: Pixels = 0
    height: Pixels = 0
    field_instances: list[_Field] = []


class _Tile(msgspec.Struct):
    px: tuple[Pixels, Pixels] = (0, 0)
    t: int = 0  # Its number in the tileset.


class Layer(msgspec.Struct, rename="camel", kw_only=True):
    name: str = msgspec.field(name="__identifier", default="")
    type: str = msgspec.field(name="__type")
    width: int = msgspec.field(name="__cWid", default=0)
    height: int = msgspec.field(name="__cHei", default=0)
    grid_size: Annotated[int, msgspec.Meta(ge=1, lt=2**31)] = msgspec.field(
        name="__gridSize", default=16
    )
    left: Pixels = msgspec.field(name="__pxTotalOffsetX", default=0)
    top: Pixels = msgspec.field(name="__pxTotalOffsetY", default=0)
    visible: bool = True
    int_grid_csv: list[Number] | None = None
    entity_instances: list[_Entity] = []
    tileset: int | None = msgspec.field(name="__tilesetDefUid", default=None)
    auto_layer_tiles: list[_Tile] = []
    grid_tiles: list[_Tile] = []

    @property
    def tiles(self) -> list[_Tile]:
        return self.grid_tiles + self.auto_layer_tiles

    @property
    def values(self) -> set[int]:
        """Those that its IntGrid uses."""
        return set(self.int_grid_csv or ()) - {0}


class LdtkLevel(msgspec.Struct, rename="camel", kw_only=True):
    identifier: str = ""
    external_rel_path: str | None = None
    field_instances: list[_Field] = []
    layer_instances: list[Layer] | None = None


class _World(msgspec.Struct):
    identifier: str = ""
    levels: list[LdtkLevel] = []


class _Value(msgspec.Struct):
    value: int = 0
    identifier: str | None = None


class _LayerDefinition(msgspec.Struct, rename="camel"):
    identifier: str = ""
    int_grid_values: list[_Value] = []


class _Tag(msgspec.Struct, rename="camel"):
    enum_value_id: str = ""
    tile_ids: list[int] = []


class _Tileset(msgspec.Struct, rename="camel"):
    uid: int = 0
    enum_tags: list[_Tag] = []


class Definitions(msgspec.Struct):
    layers: list[_LayerDefinition] = []
    tilesets: list[_Tileset] = []


class Project(LdtkLevel, kw_only=True):
    """A level's own file has none of these, and is itself the level."""

    defs: Definitions = msgspec.field(default_factory=Definitions)
    levels: list[LdtkLevel] = []
    worlds: list[_World] = []
