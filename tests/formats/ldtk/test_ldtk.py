import json

import pytest
from support.programs import gridcade

from gridcade import GridcadeError, Marker, load_level


def grid(name, values):
    return {"__identifier": name, "__type": "IntGrid", "intGridCsv": values} | {
        "__cWid": len(values),
        "__cHei": 1,
        "__gridSize": 8,
    }


def entity(name, x, **fields):
    """It stands on its point, as most entities do."""
    listed = [{"__identifier": key, "__value": value} for key, value in fields.items()]
    box = {"px": [x * 8 + 4, 8], "__pivot": [0.5, 1], "width": 8, "height": 8}
    return {"__identifier": name, **box, "fieldInstances": listed}


def level(*layers, name="Cave"):
    return {"identifier": name, "layerInstances": layers}


def named(layer, *names):
    values = [{"value": value, "identifier": name} for value, name in enumerate(names, 1)]
    return {"layers": [{"identifier": layer, "intGridValues": values}]}


@pytest.fixture
def project(tmp_path):
    def write(*levels, **more):
        (tmp_path / "a.ldtk").write_text(
            json.dumps({"jsonVersion": "1.5", "levels": levels} | more)
        )
        return tmp_path / "a.ldtk"

    return write


def drawn(path, **hints):
    return "".join(".#"[bool(wall)] for wall in load_level(path, **hints).walls[0])


def test_the_only_intgrid_is_the_walls(project):
    assert drawn(project(level(grid("IntGrid", [1, 0, 1])))) == "#.#"


def test_of_several_it_is_the_one_named_for_collision(project):
    path = project(level(grid("Water", [1, 0, 0]), grid("Collisions", [0, 1, 2])))
    assert drawn(path) == ".##"
    assert drawn(path, solid="water") == "#.."
    assert drawn(path, solid="1") == ".#."
    assert "the layer 'Water'" in gridcade("level", "convert", path).stderr


def test_a_value_named_for_walls_leaves_the_others_floor(project):
    path = project(level(grid("Land", [1, 2, 0])), defs=named("Land", "grass", "walls"))
    assert drawn(path) == ".#."
    assert "read as floor in 'Land': 1 'grass'" in gridcade("level", "check", path).stderr


def test_a_ladder_is_not_taken_for_a_wall(project):
    defs = named("Collisions", "dirt", "ladder", "stone")
    path = project(level(grid("Collisions", [1, 2, 3, 0])), defs=defs)
    with pytest.raises(GridcadeError, match=r"--solid.* 1 'dirt', 2 'ladder', 3 'stone'"):
        load_level(path)
    assert drawn(path, solid="1,3") == drawn(path, solid="dirt,stone") == "#.#."
    assert drawn(path, solid="0") == "...#"


def test_entities_are_ends_and_markers(project):
    placed = [entity("Start", 0), entity("Exit", 3), entity("Chest", 1, loot=["gem"], gold=3)]
    entities = {"__type": "Entities", "entityInstances": placed}
    read = load_level(project(level(entities, grid("Walls", [0, 0, 1, 0]))))
    assert (read.start, read.exits) == ((0, 0), ((3, 0),))
    assert read.markers == (Marker("Chest", (1, 0), properties={"loot": ["gem"], "gold": 3}),)


def test_map_picks_a_level_in_any_world(project):
    up = [level(grid("A", [1, 0])), level(grid("A", [1, 1]), name="Field")]
    worlds = [{"identifier": "Up", "levels": up}]
    path = project(worlds=[*worlds, {"identifier": "Down", "levels": [level(grid("A", [0, 1]))]}])
    assert [drawn(path, map=name) for name in ("field", "Down/Cave", "1")] == ["##", ".#", "#."]
    for unclear in (None, "Cave", "Sea"):
        with pytest.raises(GridcadeError, match="--map with one of 'Up/Cave', 'Up/Field', 'Down"):
            load_level(path, map=unclear)


def test_a_level_may_have_a_file_of_its_own(project, tmp_path):
    path = project({"identifier": "Cave", "layerInstances": None, "externalRelPath": "Cave.ldtkl"})
    with pytest.raises(GridcadeError, match=r"'Cave\.ldtkl' is missing"):
        load_level(path)
    (tmp_path / "Cave.ldtkl").write_text(json.dumps(level(grid("A", [0, 1]))))
    assert drawn(path) == drawn(tmp_path / "Cave.ldtkl") == ".#"


@pytest.mark.parametrize(
    ("layer", "message"),
    [
        (grid("A", [1]) | {"__cWid": 10**9}, "larger than the limit"),
        (grid("A", [1]) | {"__cWid": 2}, "2x1 tiles, but holds 1"),
        (grid("A", ["x"]), "not a valid LDtk file"),
        (grid("A", [1, 2]), "nothing in it says what is wall"),
        ({"__type": "Tiles"}, "no wall was found"),
    ],
)
def test_refusals(project, layer, message):
    with pytest.raises(GridcadeError, match=rf"a\.ldtk: .*{message}"):
        load_level(project(level(layer)))


def test_several_values_with_no_names_are_announced_as_walls(project):
    path = project(level(grid("Collisions", [0, 1, 2])))
    assert "read as wall in 'Collisions': 1, 2" in gridcade("level", "check", path).stderr


TAGS = {"tilesets": [{"uid": 9, "enumTags": [{"enumValueId": "Wall", "tileIds": [15]}]}]}


def art(name, **more):
    """Three places, with a tile that is tagged `Wall` in the middle."""
    tiles = {"__type": "Tiles", "__tilesetDefUid": 9, "gridTiles": [{"px": [8, 0], "t": 15}]}
    return grid(name, [0, 0, 0]) | tiles | more


@pytest.mark.parametrize(
    ("layers", "walls"),
    [
        ([art("Walls"), grid("Collisions", [1, 0, 0])], "#.."),
        ([art("Walls", __pxTotalOffsetY=-4), grid("Collisions", [1, 0, 0])], "#.."),
        ([art("Deco"), grid("IntGrid", [1, 0, 0])], "#.."),
        ([art("Deco"), grid("IntGrid", [0, 0, 0])], ".#."),
        ([art("Deco"), grid("Biomes", [1, 2, 0])], ".#."),
        ([art("Collision", visible=False)], ".#."),
    ],
)
def test_tiles_count_only_where_no_intgrid_gives_a_wall(project, layers, walls):
    assert drawn(project(level(*layers), defs=TAGS)) == walls


@pytest.mark.parametrize(
    "layers",
    [[art("Deco", visible=False)], [grid("Collisions", [0, 0, 0]), grid("Water", [0, 1, 0])]],
)
def test_hidden_art_and_water_do_not_stand_in_for_walls(project, layers):
    with pytest.raises(GridcadeError, match="no wall was found"):
        load_level(project(level(*layers), defs=TAGS))


def test_solid_means_an_intgrids_value_before_a_tag(project):
    path = project(level(art("Deco"), grid("A", [1, 0, 2])), defs=TAGS | named("A", "wall", "ice"))
    assert drawn(path, solid="Wall") == "#.."
    assert drawn(path, solid="Deco") == ".#."
