"""What the player sees and hears."""

from itertools import product
from math import dist

import numpy as np
import pytest
from support.bots import simulate

from gridcade.app.scene import draw_result
from gridcade.drawing.sprite import CLEAR
from gridcade.engine.canvas import BACKGROUND, Canvas, SpriteItem
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import Button, hold, press
from gridcade.engine.run import Run
from gridcade.engine.sound import Sound
from gridcade.games.runner import SPEC, art, daylight, scenery_art
from gridcade.games.runner.course import Obstacle, Species
from gridcade.games.runner.dino import Dino, Pose
from gridcade.render.cells import Cells, CellStyle, to_cells
from gridcade.render.escapes import Painter
from gridcade.render.pixels import rasterize

LAYERS = ["PEAKS", "MESAS", "FAR_DUNES", "DUNES", "GROUND"]


def played(*inputs):
    run = Run(SPEC, Setup(seed=1))
    for keys in inputs:
        run.step(keys)
    return run


def drawn(run, blend=1.0):
    canvas = Canvas(80, 48, blend=blend)
    run.draw(canvas)
    return canvas


def dino(canvas):
    (place,) = canvas.racers
    return canvas.items[place]


def first_x(canvas, sprite):
    return next(it.x for it in canvas.items if isinstance(it, SpriteItem) and it.sprite is sprite)


def without_color(canvas):
    return ["".join(map(chr, row)) for row in to_cells(canvas, CellStyle.GLYPHS).characters]


def test_up_while_crouched_shows_the_jumping_sprite_and_then_the_running_one():
    run = played(press(Button.DOWN))
    assert dino(drawn(run)).sprite in art.CROUCHING
    run.step(press(Button.UP))
    assert dino(drawn(run)).sprite is art.RISING
    for _ in range(33):
        run.step(hold())
    assert dino(drawn(run)).sprite in art.RUNNING


def test_legs_run_and_wings_flap():
    run, seen = played(), set()
    run.game.course.obstacles[0] = Obstacle(Species.BAT, run.game.tuning.high_bat, 800)
    for _ in range(24):
        run.step(hold())
        seen |= {item.sprite for item in drawn(run).items if isinstance(item, SpriteItem)}
    assert seen >= {*art.RUNNING, *art.BAT}


def test_a_frame_between_two_ticks_shows_things_between_their_places():
    run = played(*[hold()] * 30, press(Button.UP))
    start, half, end = (drawn(run, blend) for blend in (0, 0.5, 1))
    assert [dino(c).y for c in (start, half, end)] == pytest.approx([32, 32 - 5 / 11, 32 - 10 / 11])
    left = run.game.course.obstacles[0].left
    xs = [first_x(canvas, art.NARROW_CACTUS) * 11 for canvas in (start, half, end)]
    assert xs == pytest.approx([left + 10, left + 5, left])


def test_jumps_and_points_make_their_sounds():
    run = simulate(SPEC, Setup(seed=1), ticks=150)
    assert drawn(run).sounds == {Sound.JUMP: 2, Sound.CHIME: 1, Sound.HIT: 0}


@pytest.mark.parametrize("altitude", [0, 110])
def test_a_hit_shows_the_dead_t_rex_and_the_score_beside_the_result(altitude):
    run = played()
    run.game.dino = Dino(Pose.FALLING, altitude)
    run.game.course.passed = 7
    run.game.course.obstacles[0] = Obstacle(Species.BAT, run.game.tuning.high_bat, 285)
    run.step(hold())
    assert run.game.status is Status.LOST
    canvas = drawn(run)
    assert dino(canvas).sprite is art.DEAD
    assert canvas.sounds[Sound.HIT] == 1
    draw_result(run, canvas, ["New best!"], "Press Enter to restart")
    screen = "\n".join(without_color(canvas))
    for part in "Score 7", "A bat got you", *art.DEAD.glyph.split():
        assert part in screen


def test_the_background_scrolls_one_world_pixel_a_tick():
    mesas = scenery_art.lit(scenery_art.MESAS, daylight.DAY)
    assert first_x(drawn(played(*[hold()] * 33)), mesas) == -3


@pytest.mark.parametrize("name", LAYERS)
def test_a_layer_wraps_with_no_seam(name):
    layer = getattr(scenery_art, name)
    heights = (layer.fine != CLEAR).sum(axis=0)
    assert layer.width >= 80
    assert abs(heights[0] - heights[-1]) <= 1


def test_no_gap_ever_opens_in_the_scenery():
    run = played()
    for ticks in range(0, daylight.DAY_TICKS, 137):
        run.game.ticks, run.game.course.distance = ticks, ticks * 17
        canvas = drawn(run, blend=0.3)
        assert not (rasterize(canvas)[: 46 * 8] == BACKGROUND).any()


def test_day_turns_to_night_and_back_a_step_at_a_time():
    steps = [daylight.LIGHTS.index(daylight.light_at(t)) for t in range(daylight.DAY_TICKS + 1)]
    assert steps[0] == steps[-1] == 0
    assert daylight.LIGHTS[max(steps)] == daylight.NIGHT
    assert np.abs(np.diff(steps)).max() == 1


@pytest.mark.parametrize("sprite", [art.RUNNING[0], art.NARROW_CACTUS, art.WIDE_CACTUS, *art.BAT])
def test_the_cast_stands_out_from_the_sand_at_every_hour_in_any_number_of_colors(sprite):
    colors, counts = np.unique(sprite.pixels[sprite.pixels != CLEAR], return_counts=True)
    skin = int(colors[counts.argmax()])
    sands = [sand for light in daylight.LIGHTS for sand in (light.far_dune, light.dune)]
    assert min(dist(skin.to_bytes(3), sand.to_bytes(3)) for sand in sands) > 90
    for sand, depth in product(sands, (256, 8)):
        assert shown(skin, depth) != shown(sand, depth)


def shown(color, depth):
    return Painter(depth).paint(Cells(*(np.array([[n]]) for n in (ord(" "), 0, color))))


def test_without_color_only_the_cast_and_the_ground_show():
    run = played(press(Button.DOWN))
    run.game.course.obstacles[0] = Obstacle(Species.BAT, run.game.tuning.high_bat, 260)
    run.game.course.obstacles[1].left = 400
    rows = without_color(drawn(run))
    assert not "".join(rows[1:15]).strip()
    assert [row[19:42] for row in rows[15:21]] == [
        r"    \\  //             ",
        r"     \oo/              ",
        r"  ___,o--.       | # | ",
        r'<(____,="        ' + "'-#-' ",
        r"  /  L             #   ",
        r"=======================",
    ]
