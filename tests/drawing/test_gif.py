import weakref

import numpy as np
import pytest
from PIL import Image, ImageSequence

from gridcade.core.errors import GridcadeError
from gridcade.core.palette import Color
from gridcade.drawing.gif import encode_gif
from gridcade.engine.canvas import Canvas
from gridcade.formats.files import write_bytes
from gridcade.render.image import canvas_image


def ball_at(x):
    canvas = Canvas(12, 4)
    canvas.text("ball", 0, 0)
    canvas.fill(Color.RED, x, 3, 1, 1)
    return canvas_image(canvas)


def played(path):
    with Image.open(path) as gif:
        return [(f.convert("RGB"), f.info["duration"]) for f in ImageSequence.Iterator(gif)]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "film.gif"


def test_a_canvas_becomes_an_rgb_picture():
    image = ball_at(2)
    assert (image.mode, image.size) == ("RGB", (96, 32))
    assert image.getpixel((16, 24)) == tuple(Color.RED.to_bytes(3))


def test_a_gif_plays_back_exactly_and_loops(path):
    animation = [(ball_at(x), 50) for x in (0, 3, 3.5, 0)]
    write_bytes(path, encode_gif(animation))
    assert [(f.tobytes(), ms) for f, ms in played(path)] == [
        (f.tobytes(), ms) for f, ms in animation
    ]
    with Image.open(path) as gif:
        assert gif.info["loop"] == 0


def test_only_what_changed_is_written(path):
    write_bytes(path, encode_gif([(ball_at(1), 50), (ball_at(2), 50)]))
    with Image.open(path) as gif:
        gif.seek(1)
        assert gif.dispose_extent == (8, 24, 24, 32)


def test_identical_frames_are_merged(path):
    write_bytes(path, encode_gif([(ball_at(x), 30) for x in (1, 1, 1, 2, 2)]))
    assert [ms for _, ms in played(path)] == [90, 60]


@pytest.mark.parametrize("tick_ms", [5, 15, 33])
def test_time_stays_true_with_no_delay_that_a_browser_would_stretch(path, tick_ms):
    write_bytes(path, encode_gif([(ball_at(n / 8), tick_ms) for n in range(60)]))
    delays = [ms for _, ms in played(path)]
    assert abs(sum(delays) - 60 * tick_ms) <= 20
    assert min(delays) >= 20
    assert played(path)[-1][0].tobytes() == ball_at(59 / 8).tobytes()


def test_a_pause_longer_than_a_gif_can_say_is_split(path):
    hour = 3_600_000
    write_bytes(path, encode_gif([(ball_at(1), hour)]))
    assert sum(ms for _, ms in played(path)) == hour
    assert played(path)[-1][0].tobytes() == ball_at(1).tobytes()


def test_too_many_colours_are_approximated(path):
    ramp = np.linspace(0, 255, 64).astype(np.uint8)
    rainbow = np.dstack([*np.meshgrid(ramp, ramp), np.full((64, 64), 90, np.uint8)])
    write_bytes(
        path, encode_gif([(Image.new("RGB", (64, 64)), 50), (Image.fromarray(rainbow), 50)])
    )
    assert abs(np.asarray(played(path)[1][0], int) - rainbow).max() < 24


def test_frames_are_not_kept(path):
    alive = []

    def animation():
        for n in range(20):
            image = ball_at(n / 2)
            alive.append(weakref.ref(image))
            yield image, 20
            assert sum(ref() is not None for ref in alive) <= 2

    write_bytes(path, encode_gif(animation()))
    assert len(played(path)) == 20


@pytest.mark.parametrize(
    ("animation", "problem"),
    [([], "nothing to show"), ([(Image.new("RGB", (70_000, 1)), 20)], "at most 65,535")],
)
def test_an_animation_that_cannot_be_written_leaves_the_old_file(path, animation, problem):
    path.write_text("old")
    with pytest.raises(GridcadeError, match=problem):
        write_bytes(path, encode_gif(animation))
    assert path.read_text() == "old"
