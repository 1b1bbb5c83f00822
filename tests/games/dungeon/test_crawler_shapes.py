"""The crawler in rooms that are not rectangles, behind wide locks, among kinds that it lacks."""

from dataclasses import replace

import pytest
from support.crawls import drawn_dungeon, keep, until
from support.crypt import crypt, shaped_rooms

from gridcade import generate_dungeon, load_blueprint
from gridcade.core.geometry import Pos
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import Button
from gridcade.formats.blueprints.starters import STARTER
from gridcade.games.dungeon.bot import perfect as bot
from gridcade.games.dungeon.rules import Crawl
from gridcade.games.dungeon.tuning import Tuning
from gridcade.levels.level import Room


def play(level, *, seed=0, waves=(), **changes):
    tuning = Tuning(**changes)
    floors = (replace(tuning.floors[0], waves=waves),)
    return Crawl(Setup(seed=seed, tuning=replace(tuning, floors=floors), level=level))


def shaped(drawing, **options):
    rooms = [Room(rect, "den", tiles=tiles) for rect, tiles in shaped_rooms(drawing, "#,LmE")]
    return play(replace(drawn_dungeon(drawing), rooms=rooms), **options)


# A corridor runs through the corner that the room leaves free.
ELL = """
    ###########
    #....#,,,E#
    #....#,####
    #....#,####
    #....#,####
    #.......M.#
    #S........#
    ###########
"""


def test_a_gate_stands_at_the_rooms_own_floor_and_not_at_its_bounds():
    game = shaped(ELL)
    until(game, lambda: game.sealed)
    assert game.sealed.gates == [Pos(6, 4)]


def test_monsters_are_summoned_only_onto_the_rooms_own_floor():
    game = shaped(ELL, waves=(30,))
    until(game, lambda: game.sealed)
    assert len(game.sealed.foes) > 10
    assert all(game.sealed.room.shape.contains(foe.tile) for foe in game.sealed.foes)


def test_a_room_does_not_give_away_what_lies_within_its_bounds():
    game = shaped(ELL)
    assert game.floor.seen[6, 9]
    assert not game.floor.seen[1, 9]


WIDE_LOCK = """
    #########
    #...L,,,#
    #SK.L,,E#
    #...L,,,#
    #########
"""


def test_one_key_opens_a_wide_lock_all_at_once():
    game = shaped(WIDE_LOCK)
    until(game, lambda: len(game.floor.locks) < 3, Button.RIGHT)
    assert not game.floor.locks
    assert not game.floor.blocked[1:4, 4].any()


def test_the_warden_goes_round_a_wall_in_the_middle_of_its_room():
    game = shaped("""
        #################
        #B..............#
        #.......#.......#
        #.......#.......#
        #...#########...#
        #.......#.......#
        #.......#.......#
        #S..............#
        #################
    """)
    quarters = set()
    for _ in range(900):
        game.hero.hearts = 6
        keep(game, 1)
        boss = game.fight.boss
        assert game.floor.level.is_floor(Pos(*(n // 64 for n in boss.ahead(5))))
        quarters.add((boss.tile.x < 8, boss.tile.y < 4))
    assert len(quarters) == 4


def test_kinds_that_it_does_not_know_change_nothing():
    level = crypt()
    known = [m for m in level.markers if m.kind not in ("queen", "shopkeeper", "sleeping cat")]
    with_them, without = play(level).floor, play(replace(level, markers=known)).floor
    assert with_them.loot == without.loot
    assert [room.statues for room in with_them.rooms] == [room.statues for room in without.rooms]


@pytest.mark.parametrize("seed", range(3))
def test_the_bot_wins_a_hand_drawn_crypt(seed):
    game = play(crypt(), seed=seed)
    until(game, lambda: game.status is Status.WON, player=bot(game), ticks=5000)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_the_bot_wins_a_floor_from_a_plan(seed):
    level = generate_dungeon(
        blueprint=load_blueprint(STARTER), corridor_width=1 + seed % 2, seed=seed
    )
    game = play(level, seed=seed)
    until(game, lambda: game.status is Status.WON, player=bot(game), ticks=30_000)
