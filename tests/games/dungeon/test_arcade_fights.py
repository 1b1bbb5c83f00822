"""Arcade's ground, knives, monsters and relics, each in a small drawn room."""

import pytest
from support.crawls import arcade_crawl, keep, until

from gridcade.core.geometry import Pos
from gridcade.engine.input import Button, press
from gridcade.games.dungeon.arcade.floor import SPIKES_CYCLE, SPIKES_RISE
from gridcade.games.dungeon.arcade.relics import Relic
from gridcade.games.dungeon.events import EventKind
from gridcade.games.dungeon.floor import Statue
from gridcade.games.dungeon.monsters import Bolt, MonsterState
from gridcade.games.dungeon.motion import middle_of

SWORD, KNIFE, ROLL = Button.ACTION, Button.INSPECT, Button.SPECIAL


def room(middle, top=None):
    """A room three tiles deep, with this as its middle row."""
    wall, floor = "#" * (len(middle) + 4), "." * len(middle)
    return f"{wall} #{top or floor},E# #{middle}### #{floor}### {wall}"


def awake(game):
    until(game, lambda: game.fight.monsters and all(m.awake for m in game.fight.monsters))
    return game.fight.monsters


def harm_to(monster):
    return monster.full_health - monster.health


def hits(game):
    return game.log.totals[EventKind.HURT]


def test_a_pit_stops_the_hero_but_not_a_knife():
    game = arcade_crawl(room("S.O..M"), "toadstool")
    (toadstool,) = awake(game)
    keep(game, 12, Button.RIGHT, KNIFE)
    assert game.hero.tile == Pos(2, 2)
    assert harm_to(toadstool) > 0


def test_a_pillar_stops_a_knife():
    game = arcade_crawl(room("S.#..M"), "toadstool")
    (toadstool,) = awake(game)
    keep(game, 30, Button.RIGHT, KNIFE)
    assert game.log.totals[EventKind.THROW] == 3
    assert harm_to(toadstool) == 0


def test_a_monster_that_is_knocked_into_a_pit_is_gone():
    game = arcade_crawl(room(".SMO.."), "knight")
    until(game, lambda: game.fight.monsters and game.fight.monsters[0].awake)
    until(game, lambda: game.log.totals[EventKind.CLEAR], SWORD, ticks=12)
    assert game.log.totals[EventKind.FALL] == 1


def test_a_boar_that_misses_runs_into_the_pit():
    game = arcade_crawl(room("O.S...M"), "boar")
    (boar,) = awake(game)
    until(game, lambda: boar.state is MonsterState.WARNING)
    until(game, lambda: game.log.totals[EventKind.FALL], Button.DOWN, ticks=60)
    assert hits(game) == 0


def test_bats_that_jostle_over_a_pit_are_not_pushed_into_the_wall():
    game = arcade_crawl(room("S..M.MOO"), "bat")
    one, other = awake(game)
    one.pos, other.pos = middle_of(Pos(8, 2)) - Pos(20, 0), middle_of(Pos(8, 2))
    keep(game, 1)
    assert one.tile == other.tile == Pos(8, 2)


def test_spikes_hurt_only_while_they_stand_in_a_sealed_room():
    game = arcade_crawl(room("S^.#.M"), "toadstool")
    until(game, lambda: game.hero.tile == Pos(2, 2), Button.RIGHT)
    until(game, lambda: hits(game))
    assert (game.fight.spike_clock, game.fight.last_harm) == (SPIKES_RISE, "spikes")

    quiet = arcade_crawl(room("S^...."))
    until(quiet, lambda: quiet.hero.tile == Pos(2, 2), Button.RIGHT)
    keep(quiet, 2 * SPIKES_CYCLE)
    assert hits(quiet) == 0


def test_a_keg_lights_the_next_and_both_leave_open_floor():
    game = arcade_crawl(room("S...X.XM"), "toadstool")
    game.step(press(Button.RIGHT, KNIFE))
    until(game, lambda: game.log.totals[EventKind.BLAST] == 2, ticks=70)
    assert not game.fight.monsters
    assert not game.floor.kegs
    assert not game.floor.blocked[2, 1:9].any()


@pytest.mark.parametrize(("relics", "expected"), [((), 1), ((Relic.POWDER,), 0)])
def test_a_keg_hurts_a_hero_without_powder(relics, expected):
    game = arcade_crawl(room("SX...."), relics=relics)
    game.step(press(Button.RIGHT, SWORD))
    until(game, lambda: game.log.totals[EventKind.BLAST])
    assert hits(game) == expected


def test_a_hit_with_the_sword_wins_back_a_knife():
    game = arcade_crawl(room("SM...."), "toadstool")
    awake(game)
    game.step(press(KNIFE))
    assert game.hero.knives == 2
    game.step(press(SWORD))
    assert game.hero.knives == 3


def test_an_empty_hand_gets_one_knife_in_time():
    game = arcade_crawl(room("S....."))
    until(game, lambda: game.hero.knives == 0, KNIFE)
    assert until(game, lambda: game.hero.knives == 1) == game.arcade.knife_return


def test_a_knight_is_open_only_after_its_thrust():
    game = arcade_crawl(room("S....M"), "knight")
    (knight,) = awake(game)
    until(game, lambda: game.log.totals[EventKind.CLANG], KNIFE)
    assert harm_to(knight) == 0
    until(game, lambda: knight.state is MonsterState.RESTING)
    until(game, lambda: harm_to(knight), KNIFE, ticks=knight.stats.rest)


@pytest.mark.parametrize(
    "kind",
    "slime bat toadstool skeleton mage knight bomber cinder eye boar king minotaur boss".split(),  # noqa: SIM905
)
def test_whoever_stands_still_is_warned_and_then_hurt(kind):
    game = arcade_crawl(room(".S......."))
    game.floor.place(Statue(kind, Pos(7, 2)))
    (monster,) = awake(game)
    until(game, lambda: monster.state is MonsterState.WARNING)
    assert hits(game) == 0
    assert until(game, lambda: hits(game)) >= 12  # 400 ms


def test_storm_carries_fire_and_frost_to_a_second_monster():
    relics = Relic.STORM, Relic.EMBER, Relic.FROST
    game = arcade_crawl(room("S..M.M"), "toadstool", relics=relics)
    both = set(awake(game))
    until(game, lambda: game.log.totals[EventKind.HIT], KNIFE)
    assert set(game.fight.burning) == set(game.fight.chilled) == both
    game.fight.knives.clear()
    health = [monster.health for monster in both]
    keep(game, 13)
    assert all(monster.health < before for monster, before in zip(both, health, strict=True))


def test_crest_throws_a_trident_of_knives_for_nothing():
    game = arcade_crawl(room("S....."), relics=(Relic.CREST, Relic.TRIDENT))
    game.step(press(Button.RIGHT, SWORD))
    assert (len(game.fight.knives), game.hero.knives) == (3, 3)


@pytest.mark.parametrize(("relics", "struck"), [((), 1), ((Relic.NEEDLE,), 2)])
def test_a_needle_goes_through(relics, struck):
    game = arcade_crawl(room("S..M.M"), "toadstool", relics=relics)
    both = list(awake(game))
    game.step(press(KNIFE))
    keep(game, 14)
    assert sum(harm_to(monster) > 0 for monster in both) == struck


def test_a_boomerang_comes_back_off_a_wall():
    game = arcade_crawl(room("S..."), relics=(Relic.BOOMERANG,))
    game.step(press(Button.RIGHT, KNIFE))
    keep(game, 10)
    assert game.fight.knives[0].velocity.x < 0


def test_a_mirror_turns_a_bolt_into_a_knife():
    game = arcade_crawl(room("S....."), relics=(Relic.MIRROR,))
    game.fight.bolts.append(Bolt(middle_of(Pos(2, 2)), Pos(-8, 0)))
    game.step(press(Button.RIGHT, SWORD))
    assert not game.fight.bolts
    assert game.fight.knives[0].velocity.x > 0


def test_a_bandolier_scatters_knives_on_a_roll():
    game = arcade_crawl(room("..S..."), relics=(Relic.BANDOLIER,))
    game.step(press(ROLL))
    assert len({knife.velocity for knife in game.fight.knives}) == 6


def test_spurs_hit_once_in_a_roll():
    game = arcade_crawl(room("SM...."), "toadstool", relics=(Relic.SPURS,))
    (toadstool,) = awake(game)
    game.step(press(Button.RIGHT, ROLL))
    keep(game, 8)
    assert (harm_to(toadstool), hits(game)) == (8, 0)


@pytest.mark.parametrize(
    ("relics", "harm"),
    [((), 5), ((Relic.MAUL,), 10), ((Relic.CLOAK,), 10), ((Relic.PURSE,), 7)],
)
def test_relics_that_add_to_a_blow(relics, harm):
    game = arcade_crawl(room("SM...."), "toadstool", relics=relics)
    (toadstool,) = awake(game)
    game.hero.power, game.hero.coins = 5, 50
    game.step(press(Button.LEFT, ROLL))
    game.step(press(SWORD))
    assert harm_to(toadstool) == harm


@pytest.mark.parametrize(("relics", "struck"), [((), 1), ((Relic.WHIRLWIND,), 2)])
def test_a_whirlwind_cuts_behind_too(relics, struck):
    game = arcade_crawl(room("MSM..."), "toadstool", relics=relics)
    both = awake(game)
    game.step(press(SWORD))
    assert sum(harm_to(monster) > 0 for monster in both) == struck


def test_a_ward_takes_the_first_hit_only():
    game = arcade_crawl(room("S..M.."), "slime", relics=(Relic.WARD,))
    until(game, lambda: not game.hero.warded)
    assert game.hero.hearts == game.hero.most_hearts
    until(game, lambda: game.hero.hearts < game.hero.most_hearts)


def test_a_fang_heals_at_the_twentieth_kill():
    hero = arcade_crawl(room("S."), relics=(Relic.FANG,)).hero
    hero.hearts = 1
    healed = [hero.count_kill() or hero.hearts for _ in range(20)]
    assert healed == [1] * 19 + [2]


def test_an_untouched_room_raises_the_streak_and_a_hit_ends_it():
    game = arcade_crawl(room("SM...."), "toadstool")
    until(game, lambda: game.log.totals[EventKind.CLEAR], SWORD)
    assert game.streak == 2
    until(game, lambda: not game.hero.swinging)
    game.fight.bolts.append(Bolt(game.hero.pos, Pos(1, 0)))
    keep(game, 1)
    assert game.streak == 1
