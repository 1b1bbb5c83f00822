import pytest
from support.crawls import crawl, keep, until

from gridcade.core.geometry import Pos
from gridcade.core.vectors import distance
from gridcade.engine.game import Status
from gridcade.engine.input import Button, press
from gridcade.games.dungeon.boss import boss_route
from gridcade.games.dungeon.bot import perfect as bot
from gridcade.games.dungeon.events import EventKind
from gridcade.games.dungeon.monsters import Bolt, MonsterState
from gridcade.games.dungeon.motion import middle_of
from gridcade.games.dungeon.tuning import TILE, HeroTuning, Tuning

ARENA = """
    #############
    #.........###
    #.........###
    #.S....M..,E#
    #.........###
    #.........###
    #############
"""
LAIR = """
    ###########
    #.........#
    #.........#
    #.........#
    #....B....#
    #.........#
    #.........#
    #S........#
    ###########
"""


def duel(drawing=ARENA, **more):
    game = crawl(drawing, **more)
    until(game, lambda: game.fight.monsters and game.fight.monsters[0].awake)
    return game, game.fight.monsters[0]


def test_a_skeleton_finds_its_way_round_a_wall():
    game, _ = duel("""
        #############
        #...#.....###
        #.S.#.M...,E#
        #...#.....###
        #...####..###
        #.........###
        #############
    """)
    until(game, lambda: game.hero.hearts < game.hero.most_hearts, ticks=200)


@pytest.mark.parametrize("hunter", ["slime", "skeleton", "mage"])
def test_an_attack_is_seen_coming_and_a_step_aside_avoids_it(hunter):
    for dodge, hits in ((), 1), ((Button.UP,), 0):
        game, monster = duel(hunter=hunter)
        until(game, lambda monster=monster: monster.state is MonsterState.WARNING)
        stood = monster.pos
        keep(game, 8)
        keep(game, 6, *dodge)
        assert (monster.pos, monster.state) == (stood, MonsterState.WARNING)
        keep(game, 35)
        assert game.log.totals[EventKind.HURT] == hits


def test_a_mage_backs_away():
    game, mage = duel(ARENA.replace(".S....M.", "...S.M.."), hunter="mage")
    keep(game, 65)
    assert mage.tile.steps_to(game.hero.tile) >= game.tuning.shyness


def test_a_beetle_keeps_to_its_patrol():
    game, beetle = duel(patrol=[(7, 1), (9, 1), (9, 3)])
    visited = []
    for _ in range(150):
        keep(game, 1)
        visited.append(beetle.tile)
    lap = [(7, 3), (7, 2), (7, 1), (8, 1), (9, 1), (9, 2), (9, 3), (8, 3)]
    assert list(dict.fromkeys(visited)) == lap


def test_a_hit_costs_a_heart_throws_the_hero_back_and_gives_a_moment_of_safety():
    game, skeleton = duel()
    hero = game.hero
    until(game, lambda: hero.hearts == 5)
    stood = hero.pos
    for _ in range(hero.tuning.safety - 1):
        keep(game, 1)
        skeleton.pos = hero.pos
    assert hero.pos.x < stood.x - TILE // 2
    assert hero.hearts == 5
    keep(game, 1)
    assert hero.hearts == 4


def test_standing_still_loses():
    game, _ = duel()
    until(game, lambda: game.status is Status.LOST)
    assert game.hero.hearts == 0


def test_the_sword_turns_to_a_monster_behind_and_strikes_once_a_swing():
    game, skeleton = duel()
    skeleton.pos = game.hero.pos + Pos(TILE, 0)
    game.step(press(Button.LEFT, Button.ACTION))
    keep(game, 5)
    assert skeleton.health == skeleton.full_health - game.hero.power
    assert distance(skeleton.pos, game.hero.pos) > 2 * TILE


def test_the_sword_does_not_reach_through_a_wall():
    game, beetle = duel(
        """
        ########
        #.#.####
        #S#M####
        #.#.####
        #....,E#
        ########
        """,
        patrol=[(3, 1)],
        hero=HeroTuning(reach=3 * TILE),
    )
    keep(game, 60, Button.ACTION)
    assert beetle.health == beetle.full_health


def test_a_press_just_after_a_swing_is_not_lost():
    game = crawl(ARENA)
    game.step(press(Button.ACTION))
    game.step(press(Button.ACTION))
    keep(game, 30)
    assert game.log.totals[EventKind.SWING] == 2


@pytest.mark.parametrize(
    ("buttons", "hits"), [((), 1), ((Button.ACTION,), 0), ((Button.SPECIAL,), 0)]
)
def test_a_bolt_can_be_struck_down_or_rolled_through(buttons, hits):
    game = crawl(ARENA)
    game.fight.bolts.append(Bolt(game.hero.pos + Pos(0, TILE), Pos(0, -11)))
    game.step(press(*buttons))
    keep(game, 10)
    assert game.log.totals[EventKind.HURT] == hits


def test_the_fastest_bolt_stops_at_a_thin_wall():
    game = crawl("######## #S,#,,E# #,,,,### ########")
    game.fight.bolts.append(Bolt(middle_of(Pos(4, 1)), Pos(-3 * TILE, 0)))
    keep(game, 1)
    assert not game.fight.bolts
    assert game.hero.hearts == game.hero.most_hearts


def test_the_wardens_route_is_a_closed_loop_that_is_the_same_on_both_sides():
    route = boss_route(Tuning())
    assert route.end == route.start
    assert set(route.waypoints) == set(route.mirrored("x").waypoints)


def test_the_warden_roams_its_room_and_fires_fans_and_rings():
    game, boss = duel(LAIR)
    game.hero.hearts = 99
    tiles, volleys = set(), set()
    for _ in range(600):
        keep(game, 1)
        tiles.add(boss.tile)
        volleys.add(len(boss.volley()))
    assert {tile.x for tile in tiles} >= set(range(2, 9))
    assert volleys == {3, 8}


def test_the_last_exit_opens_only_when_the_warden_falls_after_calling_for_help():
    game, boss = duel(LAIR)
    game.hero.pos = middle_of(game.floor.level.exit)
    keep(game, 1)
    assert game.status is Status.PLAYING
    until(game, lambda: game.status is Status.WON, player=bot(game))
    assert boss.health == 0
    assert game.log.totals[EventKind.KILL] == 1 + game.tuning.boss_minions
