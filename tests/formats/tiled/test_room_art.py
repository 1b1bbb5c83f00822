import json
import re
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from support.decorated import CRATE, FLOOR, HEIGHT, SIZE, WALL, WIDTH, decorated_floor, write_room
from support.programs import gridcade, run_in_sid
from support.tilesets import COLORS, write_tileset

from gridcade import generate_dungeon, kit, load_blueprint, load_level, save_level
from gridcade.formats.blueprints.starters import STARTER
from gridcade.levels.level import secret_tiles


def picture(level, folder, **options):
    save_level(level, folder / "floor.png", **options)
    return np.asarray(Image.open(folder / "floor.png"))


def tiles(rgba, x, y, width=1, height=1):
    return rgba[y * SIZE : (y + height) * SIZE, x * SIZE : (x + width) * SIZE]


def layers_of(level, folder, **options):
    save_level(level, folder / "floor.tmj", **options)
    return {each["name"]: each for each in json.loads((folder / "floor.tmj").read_text())["layers"]}


@pytest.mark.parametrize("kind", ["mixed", "corner"])
def test_a_room_arrives_pixel_for_pixel_in_every_turn_but_for_its_doors(tmp_path, kind):
    turns = set()
    for seed in range(5):
        level, options = decorated_floor(tmp_path, seed, kind)
        drawn, floor = (
            picture(load_level(tmp_path / "den.tmx"), tmp_path),
            picture(level, tmp_path, **options),
        )
        for room in (each for each in level.rooms if each.template):
            expected = drawn[:: -1 if room.turn & 2 else 1, :: -1 if room.turn & 1 else 1]
            expected = expected.swapaxes(0, 1) if room.turn & 4 else expected
            area = room.rect.grown(1)
            differs = (tiles(floor, *area) != expected).any(axis=-1)
            places = {(area.x + x, area.y + y) for y, x in np.argwhere(differs) // SIZE}
            assert places <= {marker.pos for marker in level.markers if marker.kind == "door"}
            assert places or kind == "corner"
            turns.add(room.turn)
    assert len(turns) == 8


def test_no_room_or_corridor_shares_a_wall_that_is_drawn(tmp_path):
    level, _ = decorated_floor(tmp_path)
    for room in (each for each in level.rooms if each.template):
        others = (each.rect for each in level.rooms if each is not room)
        assert not any(room.rect.grown(2).overlaps(each) for each in others)


def test_objects_arrive_in_their_own_layer_and_so_do_those_on_walls(tmp_path):
    level, options = decorated_floor(tmp_path)
    layers = layers_of(level, tmp_path, **options)
    assert list(layers)[:7] == ["tiles", "ground", "props", "things", "roof", "notes", "secrets"]
    assert not layers["notes"]["visible"]
    kinds = [each["type"] for each in layers["things"]["objects"]]
    assert (kinds.count("treasure"), kinds.count("art_only")) == (6, 12)
    torches = [each for each in layers["markers"]["objects"] if each["type"] == "torch"]
    assert [level.walls[it["y"] // SIZE, it["x"] // SIZE] for it in torches] == [True] * 6


def test_a_secret_door_looks_like_the_wall_until_its_layer_is_cleared(tmp_path):
    level, options = decorated_floor(tmp_path)
    [(x, y)] = secret_tiles(level)
    layers = layers_of(level, tmp_path, **options)
    secret, ground = (layers[name]["data"][y * level.width + x] for name in ("secrets", "ground"))
    corner = next(room.rect for room in level.rooms if room.name == "den.3").grown(1)
    assert (secret, ground) == (layers["ground"]["data"][corner.y * level.width + corner.x], 0)
    assert load_level(tmp_path / "floor.tmj").is_floor((x, y))


def test_a_secret_door_looks_like_wall_in_our_plain_tiles_too(tmp_path):
    level, _ = decorated_floor(tmp_path)
    [(x, y)] = secret_tiles(level)
    layers = layers_of(level, tmp_path, art=False)
    assert list(layers)[:3] == ["tiles", "secrets", "rooms"]
    assert np.flatnonzero(layers["secrets"]["data"]).tolist() == [y * level.width + x]
    back = load_level(tmp_path / "floor.tmj")
    assert np.array_equal(back.walls, level.walls) and back.art is None


def test_a_crate_with_no_ground_under_it_stands_on_floor_and_not_on_masonry(tmp_path):
    level, options = decorated_floor(tmp_path, ground=False)
    props = np.reshape(layers_of(level, tmp_path, **options)["props"]["data"], level.walls.shape)
    floor, first = picture(level, tmp_path, **options), 51
    crates = np.argwhere(props & 0xFFF == first + CRATE - 1)
    assert len(crates) == 6
    for y, x in crates:
        colors = set(map(tuple, tiles(floor, x, y).reshape(-1, 4).tolist()))
        assert level.walls[y, x] and COLORS[2] in colors and COLORS[1] not in colors


@pytest.mark.parametrize("kind", ["mixed", "corner"])
@pytest.mark.parametrize("name", ["b.tmx", "b.tmj"])
def test_a_floor_comes_back_and_converts_with_all_its_art(tmp_path, kind, name):
    level, options = decorated_floor(tmp_path, kind=kind)
    save_level(level, tmp_path / "a.tmx", **options)
    assert "walls_are_colliders" not in (tmp_path / "a.tmx").read_text()
    assert gridcade("level", "convert", tmp_path / "a.tmx", "-o", tmp_path / name).stderr == ""
    assert gridcade("level", "check", tmp_path / name).exit_code == 0
    back = load_level(tmp_path / name)
    assert back == level
    assert np.array_equal(picture(back, tmp_path), picture(level, tmp_path, **options))


def test_a_crate_that_is_erased_in_tiled_leaves_floor(tmp_path):
    level, options = decorated_floor(tmp_path)
    save_level(level, path := tmp_path / "a.tmj", **options)
    tiled = json.loads(path.read_text())
    tiled["layers"][2]["data"] = [0] * level.walls.size
    path.write_text(json.dumps(tiled))
    assert level.walls.sum() - load_level(path).walls.sum() == 6


def test_a_new_tileset_repaints_the_corridors_and_keeps_the_rooms(tmp_path):
    level, options = decorated_floor(tmp_path)
    save_level(level, tmp_path / "a.tmx", **options)
    write_tileset(tmp_path / "new.tsx", "edge", size=(SIZE, SIZE))
    convert = "level", "convert", tmp_path / "a.tmx", "--tileset", tmp_path / "new.tsx"
    assert "the art of the layer 'tiles'." in gridcade(*convert, "-o", tmp_path / "b.tmj").stderr
    names = [each["name"] for each in json.loads((tmp_path / "b.tmj").read_text())["layers"]]
    assert names[:7] == ["tiles", "ground", "props", "things", "roof", "notes", "secrets"]


def test_with_no_tileset_corridors_have_the_rooms_commonest_tiles(tmp_path):
    level, _ = decorated_floor(tmp_path)
    assert set(layers_of(level, tmp_path)["ground (generated)"]["data"]) == {0, FLOOR, WALL}
    save_level(level, tmp_path / "a.tmx")
    assert np.array_equal(load_level(tmp_path / "a.tmx").walls, level.walls)


def test_what_cannot_be_carried_is_named(tmp_path):
    decorated_floor(tmp_path)
    room = tmp_path / "den.tmx"
    room.write_text(room.read_text().replace("</map>", '<imagelayer name="sky"/></map>'))
    make = "dungeon", "--blueprint", tmp_path / "floor.toml", "-o", tmp_path / "a.tmx"
    assert "den.tmx: the image layer 'sky'." in gridcade(*make).stderr
    assert "'ground' (its tiles are of another size)" in gridcade(*make, "--tile-size", 8).stderr
    (tmp_path / "den.png").unlink()
    assert "the art of the layer 'ground', the layer 'props'" in gridcade(*make).stderr


def test_art_is_not_used_for_walls_that_a_program_has_changed(tmp_path):
    room = load_level(write_room(tmp_path))
    assert picture(room, tmp_path).shape[:2] == (HEIGHT * SIZE, WIDTH * SIZE)
    changed = replace(room, walls=np.zeros_like(room.walls))
    assert "ground" not in layers_of(changed, tmp_path)


def test_the_kit_draws_a_level_as_our_png_has_it(tmp_path):
    level, options = decorated_floor(tmp_path)
    grid, sprites = kit.level_tiles(level, options["tileset"])
    shown = np.block([[sprites[number].fine for number in row] for row in grid])
    assert np.array_equal(shown, kit.Sprite(picture(level, tmp_path, **options)).pixels)
    assert np.array_equal(np.array([each.glyph == "#" for each in sprites])[grid], level.walls)


def test_the_starter_is_decorated_and_loses_nothing(tmp_path):
    blueprint = load_blueprint(STARTER)
    assert blueprint.left_out == ()
    level = generate_dungeon(blueprint=blueprint, seed=1)
    assert {"tiles", "ground", "rugs", "props", "things"} <= layers_of(level, tmp_path).keys()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["a.tmx", "a.tmj"])
def test_tiled_draws_turned_rooms_as_our_png_has_them(tmp_path, name):
    level, options = decorated_floor(tmp_path, seed=len(name) + name.count("j"))
    save_level(level, tmp_path / name, **options)
    hidden = [word for each in ("rooms", "markers", "colliders") for word in ("--hide-layer", each)]
    done = run_in_sid(tmp_path, "tmxrasterizer", "--no-smoothing", *hidden, name, "tiled.png")
    assert (tmp_path / "tiled.png").exists(), done.stderr
    shown = np.asarray(Image.open(tmp_path / "tiled.png").convert("RGBA"))
    assert np.array_equal(shown, picture(level, tmp_path, **options))


def test_floor_that_is_painted_on_the_rooms_ground_hides_the_rock(tmp_path):
    level, options = decorated_floor(tmp_path)
    save_level(level, path := tmp_path / "a.tmj", **options)
    tiled = json.loads(path.read_text())
    ground = tiled["layers"][1]["data"]
    ground[0] = ground[level.start.y * level.width + level.start.x]
    path.write_text(json.dumps(tiled))
    assert np.argwhere(load_level(path).walls != level.walls).tolist() == [[0, 0]]


def test_repainting_leaves_a_secret_door_as_hidden_as_it_was(tmp_path):
    level, options = decorated_floor(tmp_path)
    save_level(level, tmp_path / "a.tmx", **options)
    again = picture(load_level(tmp_path / "a.tmx"), tmp_path, **options)
    assert np.array_equal(again, picture(level, tmp_path, **options))


def test_an_earlier_scene_keeps_its_tile_set_when_a_tile_becomes_animated(tmp_path):
    level, options = decorated_floor(tmp_path)
    save_level(level, tmp_path / "a.tscn", **options)
    [(first, before)] = [(path, path.read_bytes()) for path in tmp_path.glob("*.tres")]
    tsx, frames = options["tileset"], '<animation><frame tileid="1"/></animation>'
    tsx.write_text(tsx.read_text().replace('<tile id="0" />', f'<tile id="0">{frames}</tile>'))
    save_level(level, tmp_path / "b.tscn", **options)
    assert first.read_bytes() == before and first.name not in (tmp_path / "b.tscn").read_text()


def test_converting_names_the_structure_that_it_flattens(tmp_path):
    room = write_room(tmp_path)
    room.write_text(room.read_text().replace("<map ", '<map backgroundcolor="#112233" '))
    said = gridcade("level", "convert", room, "-o", tmp_path / "b.tmx").stderr
    assert "the background colour" in said and "the object layer 'doors'" in said
    said = gridcade(
        "level", "convert", room, "--collision", "tiles", "-o", tmp_path / "b.tmx"
    ).stderr
    assert "no collision shape" in said and "--no-art" in said


def test_a_room_that_does_not_say_what_is_wall_goes_by_the_examples_tiles(tmp_path):
    level, _ = decorated_floor(tmp_path)
    tsx, blueprint = tmp_path / "den.tsx", tmp_path / "floor.toml"
    tsx.write_text(re.sub('<tile id="[12]".*?</tile>', "", tsx.read_text()))
    assert "tileset_solid" in gridcade("dungeon", "--blueprint", blueprint).stderr
    blueprint.write_text('[options]\ntileset_solid = "2-3"\n' + blueprint.read_text())
    again = generate_dungeon(blueprint=load_blueprint(blueprint), seed=1)
    assert np.array_equal(again.walls, level.walls)


def test_a_missing_font_is_not_blamed_on_the_art(tmp_path):
    gridcade("new", tmp_path / "crypt.toml")
    words = "--blueprint", tmp_path / "crypt.toml", "--font", tmp_path / "no.ttf", "--title", "x"
    said = gridcade("dungeon", *words, "-o", tmp_path / "a.pdf").stderr
    assert "no.ttf: cannot read it" in said and "--no-art" not in said


def test_a_blueprint_may_list_its_solid_tiles_and_terrains(tmp_path):
    (tmp_path / "a.toml").write_text('[options]\ntileset_solid = [2, "5-7"]\nterrain = ["a", "b"]')
    options = load_blueprint(tmp_path / "a.toml").options
    assert dict(options) == {"tileset_solid": "2,5-7", "terrain": "a,b"}
