"""No command replaces one of its inputs with something of another kind."""

import shutil
import subprocess
from pathlib import Path

import pytest
import reportlab
from PIL import Image
from support.programs import GRIDCADE, gridcade, symlink

from gridcade import load_level, save_level

LEVEL = "#####\n#S.E#\n#####\n"
PATTERN = "1\n30 0\n4 10 100 1\n"


@pytest.fixture(autouse=True)
def inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("x.png", "m2.png", "m-tileset.png", "x.gif"):
        Image.new("L", (4, 4)).save(name)
    for name in ("level.txt", "level.svg"):
        Path(name).write_text(LEVEL)
    for name in ("p.txt", "p.csv"):
        Path(name).write_text(PATTERN)
    Path("stage.toml").write_text('[[wave]]\npattern = "p.txt"\n')
    shutil.copy(Path(reportlab.__file__).parent / "fonts/Vera.ttf", "font.pdf")
    Path("hard.png").hardlink_to("x.png")
    gridcade("new", "g.py")
    gridcade("simulate", "runner", "--ticks", 5, "--record", "run.png")


@pytest.mark.parametrize(
    ("command", "victim", "kind"),
    [
        ("maze --mask x.png -o x.png", "x.png", "mask"),
        ("maze --mask x.png -o ./soft.png", "x.png", "mask"),
        ("maze --mask soft.png -o hard.png", "hard.png", "mask"),
        ("maze --mask x.gif -o x.gif", "x.gif", "mask"),
        ("maze --mask level.txt -o level.txt", "level.txt", "mask"),
        ("maze --mask m2.png --seed 1 --count 2 -o m{seed}.png", "m2.png", "mask"),
        ("maze --font font.pdf -o font.pdf", "font.pdf", "font"),
        ("level convert x.png -o x.png", "x.png", "pixel map"),
        ("level solve level.svg -o level.svg", "level.svg", "level"),
        ("pattern convert p.csv -o p.csv", "p.csv", "pattern"),
        ("simulate g.py --record g.py", "g.py", "game"),
        ("simulate maze --level level.txt --record level.txt", "level.txt", "level"),
        ("simulate shooter --stage stage.toml --record stage.toml", "stage.toml", "stage"),
        ("simulate shooter --stage stage.toml --record p.txt", "p.txt", "pattern"),
        ("play maze --level level.txt --record level.txt", "level.txt", "level"),
        ("play shooter --pattern p.txt --record p.txt", "p.txt", "pattern"),
        ("play g.py --record g.py", "g.py", "game"),
        ("replay run.png -o run.png", "run.png", "replay"),
    ],
)
def test_an_input_of_another_kind_is_refused(command, victim, kind):
    if command.startswith("maze --mask level.txt"):
        Path(victim).write_text("###\n###\n")
    if "soft.png" in command:
        symlink("soft.png", "x.png")
    before = Path(victim).read_bytes()
    result = gridcade(*command.split())
    assert Path(victim).read_bytes() == before
    assert result.exit_code == 2
    assert f"it is the {kind} that this command reads" in result.stderr


def test_a_tileset_does_not_replace_an_input():
    before = Path("m-tileset.png").read_bytes()
    gridcade("maze", "--mask", "m-tileset.png", "-o", "m.tmx")
    assert Path("m-tileset.png").read_bytes() == before


def test_an_input_is_known_through_standard_input():
    with Path("x.png").open("rb") as mask:
        words = [*GRIDCADE, "maze", "--mask", "-", "-o", "x.png"]
        result = subprocess.run(words, stdin=mask, capture_output=True, check=False)
    assert b"it is the mask" in result.stderr


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.json", "a.png"])
def test_a_level_may_be_rewritten_as_it_was_written(name):
    gridcade("maze", "-o", name)
    before = Path(name).read_bytes()
    assert gridcade("level", "convert", name, "-o", name).exit_code == 0
    assert Path(name).read_bytes() == before


def test_a_program_may_save_over_what_it_loaded():
    gridcade("level", "check", "level.svg")
    save_level(load_level("level.svg"), "level.svg")
    assert Path("level.svg").read_text().startswith("<svg")


@pytest.mark.parametrize(
    ("command", "name", "text", "lost"),
    [
        ("pattern", "a.txt", f"# Dives\n{PATTERN[:-1]} // slow", "'# Dives', '// slow'"),
        ("level", "a.txt", f"My first maze\n{LEVEL}", "'My first maze'"),
        ("level", "a.txt", LEVEL.replace(".", "*"), "the way marked *"),
        ("level", "a.csv", "left,mid,right\n1,1,1\nS,0,E\n1,1,1\n", "'left,mid,right'"),
        ("level", "a.txt", "+--+--+\n|S   E|\n+--+--+\n", "'+--+--+'"),
        ("level", "a.txt", LEVEL.replace(".", " "), None),
        ("pattern", "a.txt", PATTERN.replace("4", "down"), None),
    ],
)
def test_a_rewrite_says_what_it_drops(command, name, text, lost):
    Path(name).write_text(text)
    assert gridcade(command, "convert", name, "-o", f"other-{name}").stderr == ""
    result = gridcade(command, "convert", name, "-o", name)
    assert result.exit_code == 0
    losses = f"{name} was rewritten without {lost}.\n" if lost else ""
    assert result.stderr == f"{losses}The earlier {name} is kept as {name}.bak.\n"


@pytest.mark.parametrize(
    ("make", "command", "inner", "lost"),
    [
        ("dungeon", "level", "role", ""),  # A room keeps its own keys, as properties.
        ("pattern convert dive", "pattern", "steps", ", the key 'rows.start'"),
    ],
)
def test_a_rewrite_names_unknown_keys(make, command, inner, lost):
    gridcade(*make.split(), "-o", "a.json")
    extra = "1e999" if command == "level" else '"me"'  # A level's reader skips it unread.
    text = Path("a.json").read_text().replace("{", f'{{"author": {extra},', 1)
    Path("a.json").write_text(text.replace(f'"{inner}"', f'"start": 1, "{inner}"'))
    said = gridcade(command, "convert", "a.json", "-o", "a.json").stderr
    assert said.splitlines() == [
        f"a.json was rewritten without the key 'author'{lost}.",
        "The earlier a.json is kept as a.json.bak.",
    ]
    assert ('"start": 1' in Path("a.json").read_text()) == (not lost)
