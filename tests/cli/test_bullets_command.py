import json

import pytest
from PIL import Image
from support.bullets import fire, repeat, script
from support.programs import gridcade

from gridcade import load_bullets


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    gun = fire(0, "1 + $rank * 2", "<wait>1</wait><vanish/>", type="aim") + "<wait>1</wait>"
    (tmp_path / "gun.xml").write_text(script(repeat(2, gun)).xml)
    return tmp_path


def test_json_is_an_object_a_tick():
    done = gridcade("bullets", "trace", "gun.xml", "--ticks", 3, "--target", "-9.5,0", "--json")
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"tick": 1, "bullets": [[-2, 0]]},
        {"tick": 2, "bullets": [[-4, 0], [-2, 0]]},
        {"tick": 3, "bullets": [[-4, 0]]},
    ]


def test_csv_follows_each_bullet_by_its_number(folder):
    gridcade("bullets", "trace", "gun.xml", "--rank", 1, "-o", "gun.CSV")
    rows = ["tick,bullet,x,y", "1,0,0.0,3.0", "2,0,0.0,6.0", "2,1,0.0,3.0", "3,1,0.0,6.0"]
    assert (folder / "gun.CSV").read_text().splitlines() == rows


def test_a_gif_shows_the_bullets_at_sixty_ticks_a_second():
    gridcade("bullets", "trace", "spiral", "--ticks", 60, "-o", "spiral.gif")
    with Image.open("spiral.gif") as gif:
        ms, whites = 0, []
        for number in range(gif.n_frames):
            gif.seek(number)
            ms += gif.info["duration"]
            whites.append({color: n for n, color in gif.convert("RGB").getcolors()}[255, 255, 255])
    assert ms == 1000
    assert whites[-1] > 5 * whites[0]


def test_a_chosen_seed_is_shown_and_gives_the_same_again():
    first = gridcade("bullets", "trace", "fireworks", "--ticks", 9, "--json")
    seed = first.stderr.removeprefix("seed ").strip()
    again = gridcade("bullets", "trace", "fireworks", "--ticks", 9, "--json", "--seed", seed)
    assert again.stdout == first.stdout


def test_without_an_output_the_bullets_are_counted():
    lines = gridcade("bullets", "trace", "gun.xml", "--ticks", 30).stdout.splitlines()
    assert [line.split()[:2] for line in lines] == [["tick", "bullets"], ["2", "2"], ["30", "0"]]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("spirl", "the bundled scripts are blossom, darts"),
        ("gun.xml --rank 1.5", "from 0 to 1"),
        ("gun.xml --target 5", "is not a point"),
        ("gun.xml --target nan,5 -o a.gif", "the target is two numbers"),
        ("gun.xml -o a.png", ".csv or .gif"),
        ("gun.xml -o a.csv --json", "not both"),
    ],
)
def test_bad_input(words, message):
    done = gridcade("bullets", "trace", *words.split())
    assert done.exit_code == 2
    assert message in done.stderr


def test_a_fault_leaves_the_old_output_as_it_was(folder):
    (folder / "bad.xml").write_text(script(fire() + "<wait>3</wait>\n<wait>1/$rank</wait>").xml)
    (folder / "old.csv").write_text("old")
    done = gridcade("bullets", "trace", "bad.xml", "--rank", 0, "-o", "old.csv")
    assert "bad.xml, line 2: this divides by zero" in done.stderr
    assert (folder / "old.csv").read_text() == "old"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "shift_jis", "euc-jp"])
def test_a_script_reads_alike_however_it_was_saved(folder, encoding):
    opening = f'\r\n<?xml version="1.0" encoding="{encoding}"?>\r\n<!-- 弾幕ソース -->\r\n'
    (folder / "saved.xml").write_bytes((opening + load_bullets("gun.xml").xml).encode(encoding))
    saved, clean = (gridcade("bullets", "trace", it, "--json") for it in ("saved.xml", "gun.xml"))
    assert saved.stdout == clean.stdout
