from support.crawls import crawl, keep, until

from gridcade.core.geometry import Pos
from gridcade.engine.game import Status
from gridcade.engine.input import Button, press
from gridcade.games.dungeon.bot import perfect as bot
from gridcade.games.dungeon.events import EventKind
from gridcade.games.dungeon.floor import Loot
from gridcade.games.dungeon.motion import in_units

GUARDED = """
    ################
    ####.......#####
    #S,,.....M.,,,E#
    ####.......#####
    ################
"""
LOCKED = """
    ##########
    #K,S,,L,E#
    ##########
"""


def test_a_room_seals_only_once_the_hero_is_clear_of_its_door():
    game = crawl(GUARDED)
    until(game, lambda: game.hero.tile == Pos(4, 2), Button.RIGHT)
    assert not game.sealed
    until(game, lambda: game.sealed, Button.RIGHT)
    assert game.sealed.gates == [Pos(3, 2), Pos(11, 2)]
    assert game.hero.box.x >= in_units(game.sealed.room.rect).x


def test_a_sealed_room_cannot_be_left():
    game = crawl(GUARDED)
    until(game, lambda: game.sealed, Button.RIGHT)
    keep(game, 20, Button.LEFT)
    assert game.hero.tile == Pos(4, 2)


def test_the_last_monster_clears_the_room_which_opens_and_leaves_a_reward():
    game = crawl(GUARDED, heart_chance=100)
    until(game, lambda: game.sealed, Button.RIGHT)
    until(game, lambda: not game.sealed, player=bot(game))
    assert game.seal.room.cleared
    assert not game.floor.blocked[2, 1:-1].any()
    assert list(game.floor.loot.values()) == [[Loot("heart")]]
    assert game.score == game.tuning.skeleton.score + game.tuning.room_score


def test_every_wave_must_fall_before_the_room_is_clear():
    game = crawl(GUARDED, waves=(1, 2))
    until(game, lambda: game.log.totals[EventKind.CLEAR], player=bot(game))
    assert game.log.totals[EventKind.KILL] == 4


def test_a_missing_wall_is_sealed_from_end_to_end():
    game = crawl("""
        ###########
        #,,,....###
        #S,,..M.,E#
        #,,,....###
        ###########
    """)
    until(game, lambda: game.sealed, Button.RIGHT)
    assert game.sealed.gates == [Pos(3, 1), Pos(3, 2), Pos(3, 3), Pos(8, 2)]


def test_a_monster_that_is_walled_in_neither_wakes_nor_holds_the_gates():
    game = crawl("""
        #############
        ###.......###
        ###..###..###
        #S,..#M#.M,E#
        ###..###..###
        ###.......###
        #############
    """)
    room, walled_in = game.floor.rooms[1], game.floor.rooms[2]
    room.statues += walled_in.statues
    until(game, lambda: game.status is Status.WON, player=bot(game))
    assert game.log.totals[EventKind.KILL] == 1


def test_a_monster_in_a_corridor_wakes_when_seen_and_seals_nothing():
    game = crawl("""
        ############
        #S,,,,,,m,E#
        ############
    """)
    assert not game.fight.monsters
    until(game, lambda: game.fight.monsters, Button.RIGHT)
    until(game, lambda: game.status is Status.WON, player=bot(game))
    assert game.seal is None
    assert game.log.totals[EventKind.KILL] == 1


def test_a_lock_holds_until_its_key_is_found():
    game = crawl(LOCKED)
    keep(game, 40, Button.RIGHT)
    assert game.hero.tile == Pos(5, 1)
    assert game.log.totals[EventKind.LOCKED] == 1
    until(game, lambda: game.hero.keys, Button.LEFT)
    until(game, lambda: game.status is Status.WON, Button.RIGHT)


def test_another_locks_key_opens_nothing():
    game = crawl(LOCKED)
    game.hero.keys.append(2)
    keep(game, 40, Button.RIGHT)
    assert game.hero.tile == Pos(5, 1)


def test_treasure_sharpens_the_sword_adds_a_heart_heals_and_scores():
    game = crawl("""
        ##########
        #S$$$$,,E#
        ##########
    """)
    game.hero.hearts = 1
    until(game, lambda: not game.floor.loot, Button.RIGHT)
    assert (game.hero.power, game.hero.hearts, game.hero.most_hearts) == (3, 4, 7)
    assert game.score == game.tuning.gem_score


def test_a_heart_is_left_lying_until_it_is_needed():
    game = crawl(LOCKED)
    game.floor.drop(Loot("heart"), game.hero.tile)
    keep(game, 1)
    assert game.hero.tile in game.floor.loot
    game.hero.hearts -= 1
    keep(game, 1)
    assert game.hero.tile not in game.floor.loot
    assert game.hero.hearts == game.hero.most_hearts


def test_a_room_is_seen_whole_from_its_doorway_and_what_lies_beyond_stays_dark():
    game = crawl(GUARDED)
    assert not game.floor.seen[2, 9]
    until(game, lambda: game.hero.tile == Pos(3, 2), Button.RIGHT)
    assert game.floor.seen[:, :12].all(axis=0)[3:].all()
    assert not game.floor.seen[:, 12:].any()


def test_the_large_map_stops_the_world_until_any_button():
    game = crawl(GUARDED)
    game.step(press(Button.MAP))
    keep(game, 10, Button.RIGHT)
    assert (game.showing_map, game.log.tick) == (True, 0)
    game.step(press(Button.RIGHT))
    assert (game.showing_map, game.log.tick) == (False, 1)
