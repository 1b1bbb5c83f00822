"""Both jobs, served from this Python and as a static page. Tests are long, as each loads Python."""

from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from support.browser import PHONE, RUNTIME, chromium, new_tab, serving
from support.programs import gridcade, wait_until
from support.studio import check_equals_commands, studio_server, wait_until_ready

pytestmark = pytest.mark.slow


@pytest.fixture
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture(params=["served", "static"])
def address(request, browser, tmp_path):
    if request.param == "served":
        with studio_server() as served:
            yield served
    else:
        assert gridcade("studio", "--runtime", RUNTIME, "-o", tmp_path / "site").exit_code == 0
        with serving(tmp_path / "site") as static:
            yield static + "index.html"


def check_download(tab, extension, folder):
    with tab.expect_download() as started:
        tab.click(f"[data-format={extension}]")
    name, data = started.value.suggested_filename, Path(started.value.path()).read_bytes()
    wait_until_ready(tab)
    return check_equals_commands(tab.text_content("#command"), name, data, folder)


def command_after(tab, act):
    act()
    wait_until_ready(tab)
    return tab.text_content("#command")


def check_plays(tab):
    tab.click("#play")
    tab.wait_for_selector("#game[open]")
    # The top and bottom lines change with no key, as do about a hundred dots between them.
    field = "document.querySelector('#game canvas').getContext('2d').getImageData(0, 16, 640, 336)"
    dots = f"new Uint32Array({field}.data.buffer)"
    tab.evaluate(f"void (window.first = {dots})")

    def moves():
        for key in ("ArrowDown", "ArrowRight", "ArrowUp"):
            tab.keyboard.press(key, delay=150)
        return tab.evaluate(f"{dots}.filter((dot, at) => dot != first[at]).length") > 300

    wait_until(moves)  # On a busy machine, one frame can take longer than all three keys.
    tab.keyboard.press("Escape")


def test_a_teacher_makes_sheets_and_a_maker_a_floor(browser, address, tmp_path):
    tab, errors, asked = new_tab(browser), [], []
    tab.on("pageerror", errors.append)
    tab.on("request", lambda request: asked.append(request.url))
    tab.goto(address)
    tab.wait_for_selector("#preview[src]")
    wait_until_ready(tab)
    check_download(tab, "pdf", tmp_path)
    check_plays(tab)

    star = command_after(tab, tab.get_by_role("radio", name="Star").locator("..").click)
    tab.click("#language")
    names = command_after(
        tab, lambda: tab.get_by_label("낱말이나 이름").press_sequentially("민준, Al")
    )
    assert '--word "민준, Al"' in names and "--count 2" in names and "--mask" not in names
    assert tab.text_content("#pages output") == "1 / 2"
    check_download(tab, "pdf", tmp_path)
    assert check_download(tab, "svg", tmp_path) == ["maze-1.svg", "maze-2.svg"]
    while "lang=ko" in tab.url:
        tab.go_back()
    wait_until_ready(tab)
    assert tab.get_by_role("radio", name="Star").is_checked()
    assert tab.text_content("#command").split(" -o ")[0].startswith(star.split(" --story")[0])

    tab.get_by_label("Word or names").focus()
    pasted = command_after(tab, lambda: tab.keyboard.insert_text("Al\nBo\nCy\n"))
    assert '--word "Al, Bo, Cy"' in pasted and "--count 3" in pasted
    tab.get_by_text("More choices").click()
    command_after(tab, lambda: tab.get_by_label("Size", exact=True).fill("9"))
    command_after(tab, tab.get_by_role("radio", name="Letter").locator("..").click)
    assert "its own shape and size" in tab.text_content("#problem-size")
    tab.get_by_label("Size", exact=True).fill("")

    fish = Image.new("RGB", (300, 200), "white")
    ImageDraw.Draw(fish).ellipse((20, 30, 280, 170), outline="black", width=4)
    fish.save(tmp_path / "shape.png")
    tab.set_input_files("[type=file]", tmp_path / "shape.png")
    tab.wait_for_url("**picture=*")
    wait_until_ready(tab)
    check_download(tab, "pdf", tmp_path)

    command_after(tab, lambda: tab.get_by_label("Mazes to print").fill("0"))
    assert "from 1 to 500" in tab.text_content("#problem-count")
    tab.get_by_label("Mazes to print").fill("500")
    tab.wait_for_selector("#working progress[value]")
    tab.click("#cancel")
    assert "--count 3" in command_after(tab, lambda: tab.get_by_label("Mazes to print").fill("3"))

    command_after(tab, tab.get_by_role("button", name="Dungeons").click)
    tab.wait_for_selector("#seeds button:last-child img[src]")
    assert "--seed 3" in command_after(tab, tab.get_by_role("button", name="Seed 3").click)
    assert check_download(tab, "tmx", tmp_path) == ["floor-3-tileset.png", "floor-3.tmx"]
    command_after(tab, tab.get_by_role("button", name="Art", exact=True).click)
    for extension in ("tscn", "json", "png"):
        check_download(tab, extension, tmp_path)
    for view in ("Plan", "Colliders", "Answer"):
        command_after(tab, tab.get_by_role("button", name=view, exact=True).click)
    width = tab.locator("#preview").bounding_box()["width"]
    tab.get_by_role("button", name="Zoom in").click()
    assert tab.locator("#preview").bounding_box()["width"] == pytest.approx(1.5 * width, abs=1)
    check_plays(tab)
    assert errors == []
    assert all(
        url.startswith((address.removesuffix("index.html"), "blob:", "data:")) for url in asked
    )


def test_the_page_opens_as_a_file_with_a_sheet_before_python_and_fits_a_phone(browser, tmp_path):
    gridcade("studio", "-o", tmp_path / "studio.html")
    tab = new_tab(browser, PHONE | {"locale": "ko-KR"})
    tab.goto((tmp_path / "studio.html").as_uri())
    tab.wait_for_selector("#preview[src]")
    assert tab.get_attribute("body", "data-state") == "working"
    wait_until_ready(tab)
    assert "--lang ko" in tab.text_content("#command")
    assert tab.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    tab.click("[data-format=png]")  # The tests' Pyodide has no Pillow.
    tab.wait_for_selector("[data-state=failed]", state="attached")
    assert "Pillow" in tab.text_content("#trouble")


def test_a_blueprint_is_followed_and_an_error_shows_over_the_last_floor(browser, tmp_path):
    gridcade("new", blueprint := tmp_path / "crypt.toml")
    with studio_server("crypt.toml", folder=tmp_path) as address:
        (tab := new_tab(browser)).goto(f"{address}#make=dungeon&seed=5&view=plan")
        wait_until_ready(tab)
        assert "--seed 5" in tab.text_content("#command") and tab.is_hidden("[name=rooms]")
        good, floor = blueprint.read_text(), tab.get_attribute("#preview", "src")
        blueprint.write_text(good.replace("monsters =", '"<i>" ='))
        tab.wait_for_selector("#trouble:has-text('crypt.toml, line 5')")
        assert "<i>" in tab.text_content("#trouble")
        assert tab.get_attribute("#preview", "src") == floor
        blueprint.write_text(good)
        tab.wait_for_selector("#trouble", state="hidden")
        assert tab.get_attribute("#preview", "src") != floor
