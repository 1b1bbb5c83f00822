"""Every reader, number and writer of the content commands, given what it cannot use."""

import random
import zlib
from pathlib import Path

import pytest
import reportlab
from PIL import Image
from support.programs import gridcade

from gridcade import GridcadeError, save_level, save_pattern
from gridcade.formats.files import MAX_BYTES
from gridcade.formats.registry import LEVEL_FORMATS, PATH_FORMATS
from gridcade.games.shooter.stage_files import BUNDLED_STAGES

FONT = Path(reportlab.__file__).parent / "fonts/Vera.ttf"
# Each command that reads a file, and a file of its kind that was cut short.
READERS = {
    "level check": b"#####\n#S E#\n##",
    "level solve": b"+--+--+\n|S   E|\n+--+-",
    "level convert": b'{"format": "gridcade-level", "til',
    "maze --mask": b"\x89PNG\r\n\x1a\n\0\0",
    "maze -o out.pdf --font": FONT.read_bytes()[:5000],
    "pattern check": b"2\n30 0\n4 10 1000 1\n",
    "pattern convert -o out.txt": b'{"format": "gridcade-pattern", "ver',
    "simulate shooter --stage": b'[[wave]]\npattern = "di',
}
HUGE = "9" * 400
NUMBERS = {
    "maze": "--size --count --tile-size --per-page",
    "dungeon": "--size --rooms",
    "pattern convert dive -o out.tmx": "--repeat --speed --tile-size",
    "pattern check dive": "--field",
}
MAY_BE_ZERO = {"maze": "--braid", "dungeon": "--loops --locks"}
WRITTEN = {
    "maze --size 5": [*LEVEL_FORMATS, "gif"],
    "dungeon --size 11": ["png", "svg"],
    "pattern convert dive --speed 50": PATH_FORMATS,
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def refusal(command, *words):
    result = gridcade(*command.split(), *words)
    assert result.exit_code == 2, (words, result.output, result.exception)
    assert not list(Path().glob("out.*"))
    return result.stderr


@pytest.mark.parametrize("command", READERS)
def test_a_file_that_cannot_be_read_is_named(command):
    Path("empty").touch()
    Path("binary").write_bytes(random.Random(1).randbytes(5000))
    Path("truncated").write_bytes(READERS[command])
    Path("folder").mkdir()
    with Path("oversized").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    for name in ("empty", "binary", "truncated", "folder", "oversized", "missing"):
        assert f"Error: {name}" in refusal(command, name)


@pytest.mark.parametrize(("options", "zero"), [(NUMBERS, ["0"]), (MAY_BE_ZERO, [])])
def test_an_absurd_number_is_refused(options, zero):
    for command, flags in options.items():
        for flag in flags.split():
            for value in (*zero, "-1", HUGE, "nan", "inf"):
                assert "Error: " in refusal(command, flag, value)


@pytest.mark.parametrize("command", WRITTEN)
def test_a_failed_write_is_reported_and_the_old_file_survives(command):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    for extension in WRITTEN[command]:
        old = Path(f"old.{extension}")
        assert "folder" in refusal(command, "-o", "gone" / old)
        old.write_text("precious")
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))  # As good as a full disk.
        try:
            message = refusal(command, "-o", old)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert f"{old}: cannot write it" in message
        assert old.read_text() == "precious"
    assert len(list(Path().iterdir())) == len(WRITTEN[command])


@pytest.mark.parametrize(
    ("make", "name", "what"),
    [
        ("pattern convert dive -o", "x.csv", "a table of waypoints"),
        ("pattern convert dive -o", "x.svg", "an SVG picture"),
        ("pattern convert dive -o", "x.png", "a PNG picture"),
        ("pattern convert dive --speed 50 -o", "x.gif", "a GIF animation"),
        ("pattern convert dive -o", "x.tmx", "a Tiled map"),
        ("pattern convert dive -o", "x.tmj", "a Tiled map"),
        ("pattern convert dive -o", "x.tscn", "a Godot scene"),
        ("maze -o", "x.txt", "a level"),
        ("maze -o", "x.csv", "a level"),
        ("maze -o", "x.json", "a level"),
        ("maze -o", "x.pdf", "a PDF"),
        ("simulate runner --ticks 5 --record", "x.replay", "a replay"),
    ],
)
def test_another_kind_of_file_given_as_a_pattern_is_named(make, name, what):
    gridcade(*make.split(), name)
    assert f"this is {what}, not a gridcade pattern" in refusal("pattern check", name)


def test_a_stage_given_as_a_pattern_is_named():
    assert "this is a stage" in refusal("pattern check", BUNDLED_STAGES["orbit"])


def test_a_faulty_pattern_under_a_banner_is_still_a_pattern():
    Path("p.txt").write_text("#######\n# [[wave]] one\n#######\n1\n30 0\n4 10 100\n")
    assert "line 6" in refusal("pattern check", "p.txt")


def test_a_picture_with_damaged_notes_is_refused():
    Image.new("L", (4, 4)).save("cut.png", exif=b"Exif\0\0II*\0\x08")
    assert "picture is damaged" in refusal("maze --mask cut.png")


@pytest.mark.parametrize("command", ["maze --mask", "level check"])
def test_a_picture_with_an_empty_colour_profile_is_refused(command):
    Image.new("L", (4, 4)).save("whole.png")
    data = Path("whole.png").read_bytes()
    profile = bytes(4) + b"iCCP" + zlib.crc32(b"iCCP").to_bytes(4)
    Path("cut.png").write_bytes(data[:-12] + profile + data[-12:])
    assert "picture is damaged" in refusal(command, "cut.png")


@pytest.mark.parametrize("save", [save_level, save_pattern])
def test_saving_a_list_is_refused(save):
    with pytest.raises(GridcadeError, match=r"takes one \w+, not a list"):
        save([], "out.txt")
