"""A user's game as a program: `kit.run`, `--level`, and saving it while it plays."""

import json
import subprocess
import sys

import pytest
from PIL import Image
from support.programs import gridcade
from support.screens import opened, tap, text_of

from gridcade.app.play import PlayScreen
from gridcade.app.user_game import user_game
from gridcade.formats.files import guarding_inputs
from gridcade.storage.score_keys import score_key

COINS = """\
import gridcade.kit as kit

class Coins:
    def __init__(self, setup):
        self.status = kit.Status.PLAYING
        self.score = len(setup.level.markers)

    def step(self, keys):
        pass

def draw(game, canvas):
    canvas.text(f"first {game.score}", 0, 20)

GAME = kit.GameSpec(
    name="coins", tick_ms=50, start=Coins, draw=draw, bot=lambda game: iter(()),
    level="#$#", markers={"$": "coin", "*": ["coin", "gem"]},
)
"""


@pytest.fixture
def coins(tmp_path):
    (tmp_path / "coins.py").write_text(COINS)
    return tmp_path / "coins.py"


def python(*words):
    return subprocess.run([sys.executable, *words], capture_output=True, text=True, timeout=60)


ENDINGS = [
    "kit.run(GAME)",
    "if __name__ == '__main__':\n    kit.run(GAME)",
    "def main():\n    kit.run(GAME)\nmain()",
]


@pytest.mark.parametrize("ending", ENDINGS)
def test_python_plays_the_file_and_a_command_does_not_start_it_twice(coins, ending):
    coins.write_text(COINS + ending)
    assert "this needs a terminal" in python(coins, "--seed", "3").stderr
    result = gridcade("simulate", coins, "--ticks", 3, "--json")
    assert json.loads(result.stdout)["ticks"] == 3


def test_python_takes_the_flags_of_play(coins):
    coins.write_text(COINS + ENDINGS[0])
    assert "--ghost" in python(coins, "--help").stdout
    assert "none.txt: cannot read it" in python(coins, "--level", "none.txt").stderr


def test_importing_a_game_does_not_play_it(coins):
    coins.write_text(COINS + ENDINGS[0])
    coins.with_name("look.py").write_text("import coins; print(coins.GAME.name)")
    assert python(coins.with_name("look.py")).stdout == "coins\n"


def test_a_level_reaches_the_game_and_its_replay(coins, tmp_path):
    level, run = tmp_path / "rich.txt", tmp_path / "run.replay"
    level.write_bytes(b"\r\n  #####\r\n  #$ *#\r\n  ###\r\n\r\n")
    result = gridcade("simulate", coins, "--level", level, "--ticks", 3, "--record", run)
    assert "score 3 " in result.stdout
    level.unlink()
    assert "score 3 " in gridcade("replay", run, "--game", coins, "--verify").stdout


def test_any_level_file_that_we_read_will_do(coins, tmp_path):
    gridcade("dungeon", "--seed", 1, "-o", tmp_path / "floor.json")
    markers = json.loads((tmp_path / "floor.json").read_text())["markers"]
    result = gridcade("simulate", coins, "--level", tmp_path / "floor.json", "--ticks", 1)
    assert f"score {len(markers)} " in result.stdout


def test_a_level_with_a_marker_moved_has_its_own_scores(coins, tmp_path):
    definition, level = user_game(str(coins)), tmp_path / "one.txt"
    options = definition.defaults | {"level": str(level)}

    def board(drawing, seed):
        level.write_text(drawing)
        return score_key(definition, options, definition.prepare(seed, options))

    assert board("#$ #", 1) == board("#$ #\n", 2) != board("# $#", 1)
    assert board("#$ #", 1).startswith("--level one.txt #")
    assert (
        score_key(definition, definition.defaults, definition.prepare(1, definition.defaults)) == ""
    )


@pytest.mark.parametrize(
    ("drawing", "message"),
    [
        ("Level 1\n#$#", "line 1: 'L' means nothing in this game"),
        ("#$#\n\n#$#", "line 2: an empty line"),
        ("#SS#", "a second start"),
        (" \n", "it is empty"),
        ("#" * 502, "limit of 501"),
    ],
)
def test_a_faulty_level_is_named(coins, tmp_path, drawing, message):
    (tmp_path / "bad.txt").write_text(drawing)
    assert message in gridcade("simulate", coins, "--level", tmp_path / "bad.txt").stderr


@pytest.fixture
def play():
    with guarding_inputs():
        yield lambda file, **options: opened(PlayScreen(user_game(str(file)), options, 1))


def after_saving(screen, file, text=None):
    if text is not None:
        file.write_text(text)
    for _ in range(10):
        screen.tick()
    return " ".join(text_of(screen).split())


def test_saving_the_game_restarts_it(coins, play):
    screen = play(coins)
    changed = COINS.replace("first", "second").replace("tick_ms=50", "tick_ms=100")
    assert "second 1" in after_saving(screen, coins, changed)
    assert screen.tick_ms == 100


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("def draw(game, canvas):", "def draw(game, canvas)", "coins.py, line 11: SyntaxError"),
        ("game.score", "gaem.score", "coins.py, line 12: NameError"),
        ("pass", "self.score //= 0", "coins.py, line 9: ZeroDivisionError"),
        ("tick_ms=50", "tick_ms=0", "coins.py, line 14: ValueError: tick_ms"),
        ("import gridcade.kit as kit", "raise SystemExit", "coins.py, line 1: SystemExit"),
        (COINS, "", "coins.py: it must make one GameSpec"),
    ],
)
def test_a_broken_save_is_shown_while_the_last_good_game_goes_on(
    coins, play, right, wrong, message
):
    screen = play(coins)
    run = screen.attempt.run
    shown = after_saving(screen, coins, COINS.replace(right, wrong))
    assert message in shown and "first 1" in shown
    assert screen.attempt.run is run and run.ticks == 10
    tap(screen, "r")
    assert message in after_saving(screen, coins)
    shown = after_saving(screen, coins, COINS.replace("first", "mended"))
    assert "mended 1" in shown and "coins.py" not in shown


def test_a_module_that_a_save_begins_to_use_is_watched_too(coins, play):
    screen, words = play(coins), coins.with_name("coin_words.py")
    words.write_text("WORD = 'one")
    game = COINS.replace("first", "{WORD}") + "from coin_words import WORD"
    assert "coin_words.py, line 1" in after_saving(screen, coins, game)
    assert "one 1" in after_saving(screen, words, "WORD = 'one'")
    assert "two 1" in after_saving(screen, words, "WORD = 'two'")


def test_a_picture_and_a_level_are_watched(coins, play):
    picture, level = coins.with_name("coin.png"), coins.with_name("one.txt")
    Image.new("RGB", (3, 3)).save(picture)
    level.write_text("#$$#")
    coins.write_text(COINS.replace("first", "{COIN.width}") + "COIN = kit.load_sprite('coin.png')")
    screen = play(coins, level=str(level))
    assert "3 2" in after_saving(screen, coins)
    assert "3 4" in after_saving(screen, level, "#$$$$#")
    assert "coin.png: this is not a PNG" in after_saving(screen, picture, "half written")
    Image.new("RGB", (5, 3)).save(picture)
    assert "5 4" in after_saving(screen, picture)
