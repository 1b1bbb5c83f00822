import json

import pytest
from support.programs import gridcade

from gridcade.formats.native.level import from_record
from gridcade.levels.dungeons import generate_dungeon


def test_it_prints_80_by_50_tiles_and_tells_the_seed():
    result = gridcade("dungeon")
    assert [len(row) for row in result.stdout.split()] == [80] * 50
    assert gridcade("dungeon", "--seed", result.stderr.split()[1]).stdout == result.stdout


def test_every_option_reaches_the_generator():
    words = "dungeon --size 51x31 --layout BSP --rooms 6 --loops 1 --locks 2 --seed 9 --format json"
    assert from_record(json.loads(gridcade(*words.split()).stdout)) == generate_dungeon(
        51, 31, layout="bsp", rooms=6, loops=1, locks=2, seed=9
    )


def test_a_batch_of_maps_each_gets_a_tileset(tmp_path):
    gridcade("dungeon", "--size", 21, "--seed", 1, "--count", 2, "-o", tmp_path / "f{seed}.tmx")
    names = sorted(path.name for path in tmp_path.iterdir())
    assert names == ["f1-tileset.png", "f1.tmx", "f2-tileset.png", "f2.tmx"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--rooms 500", "would do"),
        ("--size 3000", "2,001 tiles a side"),
        ("--loops nan", "from 0 to 1"),
        ("-o nowhere/floor.tmx", "folder"),
    ],
)
def test_bad_input_gets_a_plain_message(words, message):
    result = gridcade("dungeon", *words.split())
    assert result.exit_code == 2
    assert message in result.stderr
