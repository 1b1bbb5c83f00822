"""The maze's arcade mode: its things, its clock, and that every maze can be won in its own time."""

from copy import deepcopy
from dataclasses import replace
from itertools import pairwise, product

import pytest
from support.bots import simulate
from support.drawn import drawn_level, find
from support.mazes import steps_from
from support.screens import glyphs_of

from gridcade.core.rng import Rng
from gridcade.drawing.sprite import CLEAR
from gridcade.engine.canvas import BACKGROUND, Canvas, Text, paste_zoomed
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import ARROWS, Button, hold, press
from gridcade.games.maze import SPEC, art
from gridcade.games.maze.arcade.layout import lay_out, safe_tour, with_doors_shut
from gridcade.games.maze.arcade.maze import ArcadeMaze
from gridcade.games.maze.definition import DEFINITION
from gridcade.games.maze.tuning import SECOND, Arcade, Stage, Tuning
from gridcade.levels.level import Marker
from gridcade.render.cells import CellStyle, to_cells
from gridcade.render.zoom import zoomed_sprite

LEFT, RIGHT = Button.LEFT, Button.RIGHT
ARCADE = Arcade()
TUNING = Tuning(arcade=ARCADE)


def level_of(drawing):
    """`k` is the key of the door `D`, `g` is a gem, and a monster walks along each `m`."""
    markers = [
        *(Marker("key", pos, id=0) for pos in find(drawing, "k")),
        *(Marker("lock", pos, id=0) for pos in find(drawing, "D")),
        *(Marker("treasure", pos) for pos in find(drawing, "g")),
    ]
    if patrol := tuple(find(drawing, "m")):
        markers.append(Marker("monster", patrol[0], patrol=patrol))
    return drawn_level(drawing, markers=tuple(markers))


def run_in(drawing):
    run = SPEC.start(Setup(seed=0, tuning=TUNING))
    run.mazes[0] = ArcadeMaze(Setup(seed=0, tuning=TUNING, level=level_of(drawing)), ARCADE)
    return run


def ticks_gained(run, keys):
    before = run.ticks_left
    run.step(keys)
    return run.ticks_left - before + 1


def test_a_door_stops_the_player_until_its_key_is_fetched():
    run = run_in("kSD.E")
    run.step(press(RIGHT))
    assert run.maze.player.x == 1
    run.step(press(LEFT, RIGHT, RIGHT))
    assert run.maze.player.x == 2


def test_a_gem_gives_points_and_time_once():
    run = run_in("Sg..E")
    assert ticks_gained(run, press(RIGHT, LEFT, RIGHT)) == 4 * SECOND
    assert run.score == 100


def test_a_bite_costs_time_and_the_next_does_not_follow_at_once():
    run = run_in("Sm..E")
    assert ticks_gained(run, press(RIGHT)) == -10 * SECOND
    assert ticks_gained(run, hold()) == 0
    assert run.status is Status.PLAYING


def test_a_hint_leads_to_the_key_first_and_costs_time():
    run = run_in("k.SD.E")
    assert ticks_gained(run, press(Button.ACTION)) == -3 * SECOND
    assert run.maze.hint[-1].x == 0


def test_a_hint_asked_for_on_the_way_back_from_a_key_leads_onward():
    run = run_in("k.SD.E")
    run.step(press(Button.ACTION, LEFT, LEFT, RIGHT, Button.ACTION))
    assert run.maze.hint[-1].x == 5


def test_fog_hides_doors_and_far_gems_but_not_the_next_key():
    level = level_of("""
        S.#g######
        #.#.######
        #.......Dg
        #######.#E
        k.......##
    """)
    maze = ArcadeMaze(Setup(seed=0, tuning=Tuning(fog=True), level=level), ARCADE)
    assert [tuple(it.pos) for it in maze.things.values() if maze.shows(it)] == [(0, 4), (3, 0)]


def test_the_clock_rests_between_mazes_and_what_is_left_carries_over():
    run = run_in("SE")
    run.step(press(RIGHT))
    left = run.ticks_left
    while run.number == 1:
        assert run.ticks_left == left
        run.step(press(RIGHT))
    assert run.ticks_left == left + run.change > left
    assert (run.score, run.maze.steps) == (100, 0)


def test_the_run_is_lost_when_the_clock_runs_out():
    run = run_in("S.E")
    for _ in range(run.ticks_left):
        assert run.status is Status.PLAYING
        run.step(hold())
    assert run.status is Status.LOST
    assert SPEC.summary(run)[0] == "Out of time in maze 1 of 9"


@pytest.mark.parametrize("drawing", ["S.Dk.E", "kS.D.mmm.E"], ids=["key too far", "no way past"])
def test_the_proof_fails_for_a_maze_that_cannot_be_won(drawing):
    assert safe_tour(level_of(drawing), TUNING) is None


CRAMMED = Stage(7, 7, pace=4, keys=3, gems=10, monsters=10)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("stage", [*ARCADE.stages, CRAMMED], ids=lambda it: str(it.width))
def test_the_proved_route_wins_unbitten_in_the_time_that_the_maze_alone_grants(stage, seed):
    arcade = Arcade(stages=(replace(stage, fog=False),), first_ticks=0, gem_ticks=0)
    run = SPEC.start(Setup(seed=seed, tuning=Tuning(arcade=arcade)))
    for here, there in pairwise(safe_tour(run.maze.level, TUNING)):
        arrows = [button for button, offset in ARROWS.items() if here + offset == there]
        for keys in press(*arrows), *[hold()] * (TUNING.beat - 1):
            if run.status is Status.PLAYING:
                run.step(keys)
    assert (run.status, run.maze.bites) == (Status.WON, 0)


@pytest.mark.parametrize("seed", range(5))
def test_no_door_can_be_walked_round_and_every_gem_is_a_short_detour(seed):
    level, route = lay_out(Stage(35, 19, pace=4, keys=3, gems=4), TUNING, ARCADE, Rng(seed))
    for key in range(3):
        others = {0, 1, 2} - {key}
        assert level.exit not in steps_from(with_doors_shut(level, but=others), level.start)
    gems = [steps_from(level, it.pos) for it in level.markers if it.kind == "treasure"]
    assert len(gems) == 4
    assert all(0 < min(steps[tile] for tile in route) <= 8 for steps in gems)


def test_the_mazes_grow_and_bring_in_one_idea_at_a_time():
    known = set()
    for smaller, stage in pairwise(ARCADE.stages):
        ideas = {idea for idea in ("keys", "gems", "monsters", "fog") if getattr(stage, idea)}
        assert len(ideas - known) <= 1
        assert smaller.width * smaller.height < stage.width * stage.height
        known |= ideas
    assert len(known) == 4


def test_the_bot_wins_a_run_unbitten_and_a_copy_plays_on_alike():
    run = simulate(SPEC, Setup(seed=1, tuning=TUNING), ticks=1500)
    twin, moves = deepcopy(run.game), run.bot()
    while not run.over:
        run.step(keys := next(moves))
        twin.step(keys)
    assert (twin.status, twin.vitals()) == (Status.WON, run.game.vitals())
    assert not any(maze.bites for maze in twin.mazes)


@pytest.mark.parametrize("options", [{}, {"fog": True}, {"monsters": 2}], ids=str)
def test_the_skilled_bot_escapes_a_classic_maze(options):
    setup = DEFINITION.prepare(1, {**DEFINITION.defaults, "size": (19, 11), **options})
    assert simulate(DEFINITION.with_skill("skilled").spec, setup, 5000).game.status is Status.WON


def test_in_fog_the_skilled_bot_learns_where_a_patrol_leads():
    stages = (Stage(31, 17, pace=30, keys=1, monsters=4, fog=True),)
    for seed in range(3):
        setup = Setup(seed=seed, tuning=Tuning(arcade=Arcade(stages=stages)))
        run = simulate(DEFINITION.with_skill("skilled").spec, setup, 5000).game
        assert (run.status, run.maze.bites) == (Status.WON, 0)


def test_the_novice_finds_keys_but_walks_into_monsters():
    stages = (Stage(19, 9, pace=60, keys=1, monsters=2),)
    setup = Setup(seed=1, tuning=Tuning(arcade=Arcade(stages=stages)))
    run = simulate(DEFINITION.with_skill("novice").spec, setup, 5000).game
    assert run.status is Status.WON
    assert run.maze.bites


def test_only_a_classic_maze_with_no_monsters_waits_for_its_player():
    def waits(**options):
        return DEFINITION.waits_for_player(
            DEFINITION.prepare(1, {**DEFINITION.defaults, **options})
        )

    assert [waits(), waits(monsters=1), waits(mode="arcade")] == [True, False, False]


def cells_of(sprite, look, zoom):
    """A sprite as a terminal shows it, with colours known only by where each first comes."""
    picture, canvas = Canvas(4, 4), Canvas(4 * zoom, 4 * zoom)
    picture.sprite(sprite, 0, 0)
    paste_zoomed(canvas, picture, 0, 0, zoom)
    cells, seen = to_cells(canvas, look), {BACKGROUND: 0}
    colors = [seen.setdefault(color, len(seen)) for color in [*cells.paper.flat, *cells.ink.flat]]
    return cells.characters.tolist(), colors


@pytest.mark.parametrize("look", CellStyle)
@pytest.mark.parametrize(("tile_zoom", "zoom"), [(1, 1), (2, 1), (1, 2), (2, 2)])
def test_a_monster_never_has_the_exit_s_shape_in_blocks(tile_zoom, zoom, look):
    pictures = art.blocks(tile_zoom, False)
    for monster, way_out in product(pictures.monster, pictures.exit):
        assert cells_of(monster, look, zoom) != cells_of(way_out, look, zoom)
        assert ((monster.fine == CLEAR) != (way_out.fine == CLEAR)).any()  # In the window.


@pytest.mark.parametrize("theme", ["classic", "dots"])
def test_nor_in_letters(theme):
    game = SPEC.start(Setup(seed=0, tuning=Tuning(theme=theme), level=level_of("S.m.E")))
    SPEC.draw(game, canvas := Canvas())
    written = {item.x // art.TILE: item.text for item in canvas.items if isinstance(item, Text)}
    assert written[2] != written[4]


@pytest.mark.parametrize("look", CellStyle)
def test_a_key_never_looks_like_its_door(look):
    pictures = art.blocks(1, False)
    assert cells_of(pictures.keys[0], look, 1) != cells_of(pictures.doors[0], look, 1)


def test_a_zoomed_terminal_still_shows_the_trail():
    tiles = art.blocks(1, False).tiles
    fresh, trodden = zoomed_sprite(tiles[0], 2), zoomed_sprite(tiles[art.TRODDEN], 2)
    assert (fresh.pixels != trodden.pixels).all()


def lines_of(run, width=80):
    SPEC.draw(run, canvas := Canvas(width))
    return glyphs_of(canvas).splitlines()


def test_a_locked_door_says_what_it_wants():
    run = run_in("k.S.DE")
    assert "Locked" not in lines_of(run)[1]
    run.step(press(RIGHT))
    assert "Locked" in lines_of(run)[1]
    run.step(press(*[LEFT] * 3, *[RIGHT] * 3))
    assert "Locked" not in lines_of(run)[1]


def test_the_top_lines_are_whole_in_the_launcher_s_preview():
    run = run_in("S.E")
    run.score = 12_345
    for _ in ARCADE.stages:
        narrow, wide = lines_of(run, width=55)[:2], lines_of(run)[:2]
        assert [line.split() for line in narrow] == [line.split() for line in wide]
        run.mazes.append(run.maze)


def test_a_player_whose_last_seconds_are_bitten_off_stays_in_the_picture():
    for wait in range(12):
        run = run_in("Sm..E")
        for keys in *[hold()] * wait, press(RIGHT):
            run.ticks_left = SECOND
            run.step(keys)
        SPEC.draw(run, canvas := Canvas())
        assert run.status is Status.LOST
        assert canvas.racers
