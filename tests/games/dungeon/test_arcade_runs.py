"""Arcade's floors, altars and shops, its screens, and whole runs."""

import copy
from dataclasses import replace
from itertools import combinations

import pytest
from support.crawls import arcade_crawl, drawn_dungeon, keep, until
from support.programs import wait_until
from support.screens import glyphs_of
from support.tmux import Tmux

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.geometry import Pos
from gridcade.core.rng import Rng
from gridcade.engine.canvas import Canvas
from gridcade.engine.game import Status
from gridcade.engine.input import Button, press
from gridcade.engine.run import Run
from gridcade.formats.blueprints import load_blueprint
from gridcade.formats.level_files import save_level
from gridcade.games.dungeon import SPEC
from gridcade.games.dungeon.arcade.floor import on_foot
from gridcade.games.dungeon.arcade.generation import SHAPES, dig, template_of
from gridcade.games.dungeon.arcade.hud import ADVICE_TICKS
from gridcade.games.dungeon.arcade.monster_art import FIGURES
from gridcade.games.dungeon.arcade.offers import SETTLING
from gridcade.games.dungeon.arcade.prop_art import ICONS
from gridcade.games.dungeon.arcade.relics import WARES, Supply
from gridcade.games.dungeon.definition import BLUEPRINT, DEFINITION
from gridcade.games.dungeon.floor import Statue
from gridcade.games.dungeon.monsters import Bolt
from gridcade.levels.dungeons import design_of, generate_dungeon
from gridcade.levels.dungeons.blueprint import Blueprint
from gridcade.levels.dungeons.option_values import ALL_LAYOUTS, checked_option
from gridcade.levels.dungeons.proof import checked_design
from gridcade.levels.level import Marker
from gridcade.levels.pathfinding.zones import label_regions
from gridcade.render.pixels import rasterize
from gridcade.storage.replays import check_storable

HALL = "########## #AS.W.,,E# ##########"


def setup(seed=0, **options):
    return DEFINITION.prepare(seed, DEFINITION.defaults | {"mode": "arcade", **options})


def visit(game, way):
    until(game, lambda: game.offer, way)
    keep(game, SETTLING)
    return game.offer


def shown(game):
    canvas = Canvas()
    SPEC.draw(game, canvas)
    rasterize(canvas)
    return glyphs_of(canvas)


def test_an_altar_gives_one_relic_of_three_and_is_gone():
    game = arcade_crawl(HALL)
    cards = list(visit(game, Button.LEFT).cards)
    assert len(set(cards)) == 3
    assert all(card.ware.value.title in shown(game) for card in cards)
    game.step(press(Button.RIGHT, Button.ACTION))
    assert game.hero.relics == [cards[2].ware]
    assert "altar" not in game.floor.landmarks.values()


def test_keys_that_were_already_coming_choose_nothing():
    game = arcade_crawl(HALL)
    until(game, lambda: game.offer, Button.LEFT)
    game.step(press(Button.ACTION))
    assert game.offer
    assert not game.hero.relics


def test_an_altar_that_was_left_keeps_its_cards():
    game = arcade_crawl(HALL)
    cards = list(visit(game, Button.LEFT).cards)
    game.step(press(Button.SPECIAL))
    keep(game, 4, Button.RIGHT)
    assert not game.offer
    assert visit(game, Button.LEFT).cards == cards


def test_a_shop_sells_only_what_the_hero_can_pay_for_and_use():
    game = arcade_crawl(HALL)
    hero, shop = game.hero, visit(game, Button.RIGHT)
    potion = shop.cards[0]
    assert potion.ware is Supply.POTION
    for hearts, coins, after in [
        (5, potion.price, (5, potion.price)),
        (3, potion.price - 1, (3, potion.price - 1)),
        (3, potion.price, (5, 0)),
    ]:
        hero.hearts, hero.coins = hearts, coins
        game.step(press(Button.ACTION))
        assert (hero.hearts, hero.coins) == after
    assert potion not in shop.cards
    assert "Needs 45 coins" in shown(game)


def test_everything_has_a_look_of_its_own():
    assert len({figure.glyph for figure in FIGURES.values()}) == len(FIGURES)
    assert len({ICONS[ware].pixels.tobytes() for ware in WARES.values()}) == len(WARES)


@pytest.mark.parametrize("layout", ALL_LAYOUTS)
def test_no_hazard_cuts_off_any_floor(layout):
    tuning = setup().tuning
    for depth, (plan, theme) in enumerate(zip(tuning.floors, tuning.arcade.haunts, strict=True)):
        for seed in range(3):
            level = dig(tuning.arcade, depth, plan, theme, layout, Rng(seed))
            assert label_regions(~on_foot(level).walls).max() == 1
            kinds = [marker.kind for marker in level.markers]
            assert (kinds.count("altar"), kinds.count("shop")) == (2, 1)
            assert next(r for r in level.rooms if r.contains(level.exit)).role == "throne"


@pytest.mark.parametrize(("layout", "shapes"), [("scatter", SHAPES), ("caves", "cave")])
def test_every_choice_of_arenas_fits_its_floor(layout, shapes):
    tuning = setup().tuning
    for depth, (plan, theme) in enumerate(zip(tuning.floors, tuning.arcade.haunts, strict=True)):
        rooms = [template_of(r) for r in tuning.arcade.rooms if r.floor in (0, depth + 1)]
        always = [room for room in rooms if room.role != "arena"]
        for arenas in combinations([r for r in rooms if r.role == "arena"], theme.arenas):
            blueprint, size = Blueprint("arcade", (*always, *arenas)), (plan.width, plan.height)
            options = {"size": size, "rooms": plan.rooms, "locks": 1, "layout": layout}
            options["shapes"] = checked_option("shapes", shapes)
            design = checked_design(design_of(options, blueprint))
            assert design.rooms == plan.rooms


def test_the_blueprint_is_an_ordinary_one():
    level = generate_dungeon(blueprint=load_blueprint(BLUEPRINT), seed=1)
    assert {"pit", "spikes", "keg", "altar", "shop"} <= {marker.kind for marker in level.markers}


def test_a_replay_can_carry_the_rooms():
    tuning = setup().tuning
    assert tuning.arcade.rooms
    check_storable(tuning)


def test_a_damaged_room_is_refused():
    room = setup().tuning.arcade.rooms[0]
    with pytest.raises(GridcadeError, match="no place for a door"):
        template_of(replace(room, rows=("+###", "#..#", "####")))


def test_a_level_whose_pits_cut_off_the_exit_is_refused(tmp_path):
    save_level(drawn_dungeon("####### #S.O.E# #######"), file := tmp_path / "moat.json")
    with pytest.raises(FileError, match="pits or kegs cut off the exit"):
        setup(level=str(file))


@pytest.mark.parametrize("kind", ["keg", "pit"])
def test_an_obstacle_in_a_doorway_leaves_no_hole_in_a_sealed_room(tmp_path, kind):
    level = drawn_dungeon("########## #M..S.,,,# #.....##,# #.....,,E# ##########")
    doorway = Pos(6, 1)
    level = replace(level, markers=(*level.markers, Marker(kind, doorway)))
    save_level(level, file := tmp_path / "own.json")
    game = SPEC.start(setup(level=str(file)))
    keep(game, 1)
    assert doorway in game.sealed.gates


def test_the_bot_wins_a_level_file(tmp_path):
    save_level(generate_dungeon(41, 25, rooms=3, locks=1, seed=3), file := tmp_path / "own.json")
    run = Run(SPEC, setup(level=str(file)))
    run.play_by_bot(6000)
    assert (run.game.status, len(run.game.hero.relics)) == (Status.WON, 1)


def test_a_copy_plays_on_like_its_original():
    run = Run(SPEC, setup(2))
    bot = run.bot()
    until(run.game, lambda: run.game.fight.knives, player=bot)
    twin = copy.deepcopy(run.game)
    for _ in range(200):
        run.step(keys := next(bot))
        twin.step(keys)
    assert (SPEC.vitals(twin), twin.score) == (SPEC.vitals(run.game), run.game.score)


@pytest.mark.slow
def test_the_perfect_bot_beats_three_bosses_and_every_sight_can_be_drawn():
    run, bosses = Run(SPEC, setup(3)), set()
    bot = run.bot()
    while not run.over and run.ticks < 20_000:
        run.step(next(bot))
        if run.ticks % 97 == 0:
            SPEC.draw(run.game, Canvas())
            bosses.add(run.game.fight.boss and run.game.fight.boss.kind)
    assert run.game.status is Status.WON
    assert bosses == {None, "king", "minotaur", "boss"}


@pytest.mark.parametrize("seed", range(3))
def test_the_novice_loses(seed):
    run = Run(replace(SPEC, bot=DEFINITION.skills["novice"]), setup(seed))
    run.play_by_bot(20_000)
    assert run.game.status is Status.LOST


@pytest.mark.parametrize("skill", DEFINITION.skills)
def test_each_skill_fights_in_classic_too(skill):
    run = Run(DEFINITION.with_skill(skill).spec, DEFINITION.prepare(1, DEFINITION.defaults))
    until(run.game, lambda: run.game.seal and not run.game.sealed, player=run.bot())


def test_monsters_that_wake_together_are_explained_in_turn():
    game = arcade_crawl("############## #S.........,E# ##############")
    game.floor.place(Statue("toadstool", Pos(9, 1)))
    game.floor.place(Statue("knight", Pos(10, 1)))
    keep(game, 1)
    assert "toadstool's spores" in shown(game)
    keep(game, ADVICE_TICKS)
    assert "knight's shield" in shown(game)


@pytest.mark.parametrize(("skill", "lags"), [("perfect", (0, 1)), ("skilled", (8, 9))])
def test_a_bot_answers_a_bolt_only_once_it_has_seen_it(skill, lags):
    def buttons(*bolts):
        game = arcade_crawl(
            "############ #.......#### #..S...M.,E# #.......#### ############", "toadstool"
        )
        bot = DEFINITION.with_skill(skill).spec.bot(game)
        until(game, lambda: game.log.tick == 14, player=bot)
        game.hero.since_hurt = 0  # So that only seeing the bolts can make a difference.
        game.fight.bolts += [Bolt(game.hero.pos + gap, Pos(0, 0)) for gap in bolts]
        pressed = []
        for _ in range(12):
            game.step(keys := next(bot))
            pressed.append(keys)
        return pressed

    calm, alarmed = buttons(), buttons(Pos(0, 0), Pos(30, 0))
    assert [a == b for a, b in zip(calm, alarmed, strict=True)].index(False) in lags


@pytest.mark.slow
def test_a_relic_is_chosen_and_a_knife_thrown_in_a_real_terminal(tmp_path):
    (tmp_path / "a.txt").write_text("######\n#S..E#\n######\n")
    with Tmux(tmp_path) as terminal:
        words = "play", "dungeon", "--mode", "arcade", "--level", "a.txt"
        terminal.gridcade(*words, env="COLORTERM=")  # 256 colours, whoever runs the test.
        terminal.wait_for("Choose one relic")
        wait_until(lambda: terminal.press("Space") or "Choose one relic" not in terminal.screen())

        def knives_held():
            """A held knife is the only thing on the status line with a white top."""
            return terminal.screen(colors=True).partition("Attack")[0].count("48;5;255m")

        wait_until(lambda: knives_held() == 3)
        terminal.press("c")
        wait_until(lambda: knives_held() == 2)
        wait_until(lambda: terminal.press("Right") or "You carried" in terminal.screen())
