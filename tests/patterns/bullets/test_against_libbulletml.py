"""Real scripts, run by us and by the real libbulletml, with `$rand` fixed."""

import os
import random
from pathlib import Path

import numpy as np
import pytest
from support.bullets import after, fire, repeat, script
from support.libbulletml import HEADER, Libbulletml
from support.programs import need

from gridcade.formats.bullet_files import bundled_scripts
from gridcade.patterns.bullets import Script

pytestmark = pytest.mark.slow

GAMES = {"noiz2sa": 73, "rrootage": 68, "parsec47": 85, "torus-trooper": 28, "tumiki-fighters": 69}
TRIALS = [(0.5, 0.5, (30, 200)), (1, 0.83, (-70, 130)), (0, 0, (5, 250))]  # Rank, $rand, target.
TICKS = 180


def installed(path):
    if not path.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{path} is not installed")
    return path


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    need("g++")
    installed(HEADER)
    return Libbulletml(tmp_path_factory.mktemp("libbulletml"))


def agrees(reference, path, rank, rand, target):
    theirs, _ = reference.run(path, TICKS, rank, rand, target)
    xml = path.read_text(encoding="utf-8").replace("$rand", str(rand))
    ours = np.reshape(after(TICKS, Script(path.name, xml).start(rank=rank), target), (-1, 2))
    return ours.shape == theirs.shape and np.allclose(ours, theirs, rtol=0, atol=0.001)


@pytest.mark.parametrize("trial", TRIALS, ids=str)
@pytest.mark.parametrize("game", GAMES)
def test_every_script_of_a_real_game(reference, game, trial):
    paths = sorted(installed(Path("/usr/share/games", game)).rglob("*.xml"))
    assert len(paths) == GAMES[game]
    assert [path for path in paths if not agrees(reference, path, *trial)] == []


@pytest.mark.parametrize("trial", TRIALS, ids=str)
def test_the_bundled_scripts_mean_the_same_in_other_games(reference, trial):
    paths = bundled_scripts().values()
    assert [path for path in paths if not agrees(reference, path, *trial)] == []


def steering(type):
    amount = f'type="{type}">0.25'
    return f"""
        <changeDirection><direction {amount}</direction><term>7.9</term></changeDirection>
        <changeSpeed><speed {amount}</speed><term>0</term></changeSpeed><wait>3</wait>
        <accel>
          <horizontal {amount}</horizontal><vertical {amount}</vertical><term>9</term>
        </accel>
        <fire><speed type="sequence">1</speed><bullet/></fire><wait>4</wait>"""


CORNERS = {
    **{it: fire(40, 2, repeat(3, steering(it))) for it in ("absolute", "relative", "sequence")},
    "a moving emitter": repeat(3, steering("relative")),
    "no times": repeat(0, fire()) + repeat(-2, fire(90)),
    "firing after vanish": fire(9, 1, "<vanish/>" + fire() + "<wait>1</wait>" + fire(90)),
    "a vanished emitter": fire() + "<vanish/><wait>2</wait>" + fire(90),
    "a missing param": '<actionRef label="two"><param>5</param></actionRef>',
    "actions in a row": f"""<fire><bullet>
        <actionRef label="two"><param>3</param></actionRef>
        <action>{fire()}</action><action>{fire(50)}</action>
        <action>{steering("relative")}</action><action>{fire(90)}</action>
    </bullet></fire>""",
}


@pytest.mark.parametrize("type", ["vertical", "horizontal"])
@pytest.mark.parametrize("corner", CORNERS)
def test_corners_that_real_scripts_seldom_reach(reference, corner, type, tmp_path):
    path = tmp_path / "corner.xml"
    two = f'<action label="two">{fire("$1", "$2")}</action>'
    path.write_text(script(CORNERS[corner], two, type).xml)
    assert agrees(reference, path, *TRIALS[0])


def random_actions(rng, depth):
    def amount(tag, *types):
        number = rng.randint(-70, 70) / (1 if tag == "direction" else 40) + 0.013
        return f'<{tag} type="{rng.choice(types)}">{number}</{tag}>'

    direction = amount("direction", "aim", "absolute", "relative", "sequence")
    speed = amount("speed", "absolute", "relative", "sequence")
    term = f"<term>{rng.randint(1, 6)}</term>"
    kinds = [
        f"<fire>{rng.choice(['', direction])}{rng.choice(['', speed])}<bullet/></fire>",
        f"<fire>{direction}<bullet/></fire>",
        f"<wait>{rng.randint(1, 9)}</wait>",
        f"<changeDirection>{direction}{term}</changeDirection>",
        f"<changeSpeed>{speed}{term}</changeSpeed>",
    ]
    if depth:
        bodies = [f"<action>{random_actions(rng, depth - 1)}</action>" for _ in range(2)]
        some = "".join(rng.sample([*bodies, '<actionRef label="one"/>'], rng.randint(1, 3)))
        kinds += [f"<repeat><times>{rng.randint(1, 3)}</times>{some}</repeat>"]
        kinds += [f"<fire>{direction}<bullet>{bodies[0]}</bullet></fire>"]
    return "".join(rng.choices(kinds, k=4))


def test_random_scripts(reference, tmp_path):
    rng, path = random.Random(1), tmp_path / "random.xml"
    for _ in range(200):
        one = f'<action label="one">{fire(33)}<wait>2</wait></action>'
        path.write_text(xml := script(random_actions(rng, 2), one).xml)
        assert agrees(reference, path, *TRIALS[0]), xml
