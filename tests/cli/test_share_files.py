"""Which of a user's files a shared page holds, and that it holds nothing private."""

import gzip
import io
import json
import re
from base64 import b64decode
from pathlib import Path
from zipfile import ZipFile

import pytest
from support.programs import gridcade, symlink

from gridcade import kit

pytestmark = pytest.mark.slow

GAME = """
import os
from dataclasses import dataclass
from pathlib import Path
from gridcade import kit

HERE = Path(__file__).parent
TUNING, WORDS = None, ""
{top}

class Game:
    def __init__(self, setup):
        self.status, self.score, self.tuning = kit.Status.PLAYING, 0, setup.tuning

    def step(self, keys):
        self.score += 1
        if self.score == 400:  # Past the trial.
            {later}

def draw(game, canvas):
    canvas.text(WORDS, 0, 0)

def bot(game):
    while True:
        yield kit.hold()

GAME = kit.GameSpec(
    name="dodge", tick_ms=33, start=Game, draw=draw, bot=bot, tuning=TUNING,
    {line}
)
"""
LEVELS = ["levels/1.txt", "levels/2.txt"]
PRIVATE = ["saved_passwords.json", "diary.txt", "unused.py", ".env", "letters/1.txt"]
TUNING = """
@dataclass(frozen=True)
class Tuning:
    levels: str = str(HERE / "levels")
TUNING = Tuning()
"""


@pytest.fixture(autouse=True)
def _in_a_home(tmp_path, monkeypatch):
    (folder := tmp_path / "alice" / "project").mkdir(parents=True)
    monkeypatch.chdir(folder)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder.parent))


def write(*names, text=""):
    for path in map(Path, names):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def share(*words, top="", later="pass", line=""):
    write("dodge.py", text=GAME.format(top=top, later=later, line=line))
    return gridcade("share", *(words or ["dodge.py"]), "-o", "page.html")


def contents():
    text = re.search(r'id="archive".*?>(.*?)<', Path("page.html").read_text("utf-8"))[1]
    archive = ZipFile(io.BytesIO(b64decode(text)))
    files = {name: archive.read(name) for name in archive.namelist()}
    return {
        n: gzip.decompress(data) if n.endswith(".replay") else data for n, data in files.items()
    }


def held(result):
    assert result.exit_code == 0, result.stderr
    assert not [name for name, data in contents().items() if b"alice" in name.encode() + data]
    names = {name.removeprefix("game/") for name in contents() if name.startswith("game/")}
    assert names <= {line.strip() for line in result.stdout.splitlines()}
    return sorted(names - {"dodge.py"})


def refusal(result):
    assert result.exit_code == 2
    assert not Path("page.html").exists() and not Path("dodge.id").exists()
    return result.stderr


def page_data(pattern):
    return re.search(pattern, Path("page.html").read_text("utf-8"))[1]


@pytest.mark.parametrize(
    ("top", "later", "needed"),
    [
        ("def load(name): (HERE / 'levels' / name).read_text()\nload('1.txt')", "load('2.txt')", 0),
        ("def load(n): (HERE / 'levels' / f'{n}.txt').read_text()\nload(1)", "load(2)", 0),
        ("ALL = sorted((HERE / 'levels').glob('*.txt'))\nALL[0].read_text()", "pass", 0),
        ("ALL = os.listdir('levels')", "open(os.path.join('levels', ALL[1])).close()", 0),
        ("", "[path.read_text() for path in (HERE / 'levels').iterdir()]", 0),
        ("", "open(f'levels/{self.score}.txt').close()", 0),
        ("", "open('boss.txt').close()", ["boss.txt"]),
        ("", "open(f'room{self.score}.txt').close()", ["room1.txt", "room2.txt"]),
        ("", "open(f\"{['cave', 'wood'][self.score]}.txt\").close()", ["cave.txt", "wood.txt"]),
        ("", "[path.read_text() for path in HERE.glob('*.map')]", ["a.map", "b.map"]),
        ("open('w1/map.txt').close()", "pass", ["w1/map.txt", "w2/map.txt"]),
        ("open('save1.json').close()", "open(f'save{2}.json')", ["save1.json", "save2.json"]),
        ("import importlib", "importlib.import_module(f'acts.act{2}')", ["acts/act2.py"]),
        ("", "open(f'level_{self.score}.txt').close()", ["level_1.txt", "level_2.txt"]),
        ("", "open('room' + str(self.score) + '.txt').close()", ["room1.txt", "room2.txt"]),
        ("", "open('room%d.txt' % self.score).close()", ["room1.txt", "room2.txt"]),
        ("", "open(f'map-{os.name}.txt').close()", ["map-nt.txt", "map-posix.txt"]),
        ("", "[open(n) for n in os.listdir(HERE) if n.endswith('.map')]", ["a.map", "b.map"]),
        ("", "[path.read_text() for path in HERE.glob('*/*.map')]", ["a/b.map", "c/d.map"]),
        ("", "[path.read_text() for path in HERE.rglob('*.map')]", ["a.map", "b/c/d.map"]),
        ("", "[(d / 'map.txt').read_text() for d in HERE.iterdir()]", ["a/map.txt", "b/map.txt"]),
        ("", "(HERE / f'w{self.score}' / 'map.txt').read_text()", ["w1/map.txt", "w2/map.txt"]),
        ("", "(HERE / 'art' / os.name).read_text()", ["art/nt", "art/posix"]),
        ("from gridcade.kit import load_sprite as picture", "picture('boss.png')", ["boss.png"]),
        ("", "list(map(kit.load_sprite, ['boss.png']))", ["boss.png"]),
        ("import configparser", "configparser.ConfigParser().read('keys.ini')", ["keys.ini"]),
        ("open('maps/a.txt').close()", "pass", ["maps/a.txt", "maps/ice castle.txt"]),
        ("open('w/' + 'a' + '/map.txt').close()", "pass", ["w/a/map.txt", "w/b/map.txt"]),
        ("", "(HERE / 'a b'.split()[1]).with_suffix('.txt').read_text()", ["a.txt", "b.txt"]),
        ("open('level' + 'AB'[0] + '.txt').close()", "pass", ["levelA.txt", "levelB.txt"]),
        ("list(HERE.glob('levels/*.txt'))", "open(f'save{self.score}.json', 'w').close()", 0),
        ("open('best.txt').close()", "open('best.txt', 'w').close()", ["best.txt"]),
        ("open('.hidden').close()", "pass", [".hidden"]),
        ("open('best').close(); open('best', 'w').close()", "pass", ["best"]),
    ],
)
def test_a_game_that_may_need_more_is_given_the_line_that_mends_it(top, later, needed):
    write(*(needed := needed or LEVELS), *PRIVATE)
    line = re.search(r"files=\[.*\],$", refusal(share(top=top, later=later)))[0]
    assert held(share(top=top, later=later, line=line)) == needed


def test_the_line_takes_no_more_of_a_folder_than_the_game_points_to():
    write("data/level1.json", "data/level2.json", "data/tokens.json")
    result = share(later="(HERE / 'data' / f'level{self.score}.json').read_text()")
    assert refusal(result).rstrip().endswith('files=["data/level[0-9]*.json"],')


def test_a_file_that_another_file_names_is_asked_about():
    write("cave.txt", text="attic")
    write("attic.txt", *PRIVATE)
    write("index.json", text='{"next": "cave.txt"}')
    result = share(top="open('index.json').close()", later="open(f'{WORDS}.txt')")
    assert 'files=["attic.txt", "cave.txt"]' in refusal(result)


def test_a_package_that_is_imported_only_late_is_refused_unless_the_game_can_do_without():
    assert "it needs pygame" in refusal(share(later="import pygame"))
    assert held(share(top="try: import pygame\nexcept ImportError: pass")) == []


def test_a_game_in_a_read_only_folder_is_shared(monkeypatch):
    monkeypatch.setattr("os.access", lambda path, mode: Path(path) != Path.cwd())
    assert held(share()) == []
    assert not Path("dodge.id").exists()


def test_the_id_is_written_only_with_a_page_and_is_announced():
    write("dodge.py", text=GAME.format(top="", later="pass", line=""))
    refusal(gridcade("share", "dodge.py", "-o", "missing/page.html"))
    assert "dodge.id" in share().stderr
    assert "dodge.id" not in share().stderr


@pytest.mark.parametrize(
    "later",
    [
        "pass",
        "Path(f'save{self.score}.json').write_text('diary.txt')",
        "open(f'save{self.score}.json', 'w').close()",
        "load_level('letters', '1.txt')",
        "self.open = f'{self.score}/{3}'",
    ],
)
def test_a_game_that_reads_no_files_is_shared_whatever_lies_beside_it(later):
    write(*PRIVATE, *LEVELS, "save1.json")
    assert held(share(top="def load_level(*names): pass", later=later)) == []


def test_a_page_holds_the_modules_and_what_the_trial_read():
    write(*PRIVATE, "opened", "words.py", "acts/__init__.py", "acts/two.py")
    write("acts/one.py", text="from . import two")
    result = share(top="open('open' + 'ed').close()", later="import words, acts.one")
    assert held(result) == ["acts/__init__.py", "acts/one.py", "acts/two.py", "opened", "words.py"]


def test_a_replays_page_holds_what_the_whole_replay_read():
    write(*LEVELS)
    game = {"top": TUNING, "later": "Path(self.tuning.levels, '2.txt').read_text()"}
    share(**game)
    gridcade("simulate", "dodge.py", "--ticks", 500, "--record", "run.replay")
    result = share("run.replay", "--game", "dodge.py", **game, line="files=[]")
    assert held(result) == ["levels/2.txt"]


def test_a_file_in_the_home_folder_reaches_neither_the_archive_nor_the_poster():
    top = "SAVED = Path.home() / '.dodge.json'\nWORDS = SAVED.read_text() if SAVED.exists() else ''"
    share(top=top)
    poster = page_data(r'png;base64,(.*?)"')
    write("../.dodge.json", text="alice")
    assert held(share(top=top)) == []
    assert page_data(r'png;base64,(.*?)"') == poster


@pytest.mark.parametrize(
    "game",
    [
        {"top": "open('../secret.txt').close()"},
        {"top": "(HERE.parent / 'secret.txt').read_text()", "line": "files=[]"},
        {"top": "(Path.home() / 'secret.txt').read_text()"},
        {"top": "import sys\nsys.path.append(str(HERE.parent))\nimport far_module"},
        {"top": "open('link.txt').close()"},
        {"later": "open('../secret.txt').close()"},
        {"later": "import linked_module"},
        {"top": "ALL = sorted((HERE.parent / 'far').glob('*.txt'))"},
        {"later": "(HERE.parent / 'far' / f'{self.score}.txt').read_text()"},
        {"later": "open(f'../far/{self.score}.txt').close()"},
        {"line": "files=['*.txt']"},
        {"line": "files=['up/*.txt']"},
        {"line": "files=['../secret.txt']"},
        {"line": "files=[str(HERE.parent / 'secret.txt')]"},
    ],
)
def test_nothing_outside_the_games_folder_goes_in(game):
    write("../secret.txt", "../far_module.py", "../far/1.txt")
    symlink("link.txt", "../secret.txt")
    symlink("linked_module.py", "../far_module.py")
    symlink("up", "..")
    assert "folder" in refusal(share(**game))


def test_a_whole_path_in_the_source_is_refused():
    write("map.txt")
    assert "it has the path" in refusal(share(top=f"open({str(Path('map.txt').resolve())!r})"))


def test_a_game_is_shared_from_another_folder_without_its_name(monkeypatch):
    write("map.txt")
    share(later="open('map.txt').close()", line="files=['map.txt']")
    monkeypatch.chdir("../..")
    assert held(gridcade("share", "alice/project/dodge.py", "-o", "page.html")) == ["map.txt"]


def test_a_level_brings_no_folder_of_the_games_tuning():
    write("../hall.txt", text="#####\n#S.E#\n#####\n")
    assert held(share("dodge.py", "--level", Path("../hall.txt").resolve(), top=TUNING)) == []
    assert json.loads(contents()["level.json"])["tiles"][1] == "#...#"


@pytest.mark.parametrize("words", ["shooter --stage stage.toml", "run.replay"])
def test_a_stage_brings_no_folder_of_its_patterns(words):
    gridcade("pattern", "convert", "dive", "-o", "../dive.txt")
    names = [Path("../dive.txt").resolve().as_posix(), "../../alice/dive.txt"]
    write("stage.toml", text=f"[[wave]]\npattern = {json.dumps(names)}")
    gridcade("simulate", "shooter", "--stage", "stage.toml", "--record", "run.replay")
    assert held(share(*words.split())) == []
    (replay,) = (data for name, data in contents().items() if name.endswith(".replay"))
    Path("page.replay").write_bytes(gzip.compress(replay))
    assert "verified" in gridcade("replay", "page.replay", "--verify").stdout


def test_a_pattern_that_matches_nothing_is_refused():
    write(*LEVELS)
    assert "matches no file" in refusal(share(line="files=['level/*.txt']"))


def test_files_is_a_list():
    with pytest.raises(TypeError, match="list of patterns"):
        kit.GameSpec(name="a", tick_ms=33, start=print, draw=print, files="levels/*.txt")


def test_a_games_store_outlasts_an_edit_and_a_move_and_is_no_other_games(monkeypatch, tmp_path):
    def store(**game):
        share(**game)
        return page_data(r'data-store="(.*?)"')

    first = store()
    monkeypatch.chdir(tmp_path)
    assert store() != first
    monkeypatch.chdir(Path("alice/project").rename("moved"))
    assert store(top="SPEED = 2") == first
