"""The studio's page as one file. For a static host it also holds the Python that it runs."""

import json
import re
from base64 import b64encode
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from typing import Any

import numpy as np

from gridcade.core.language import ENGLISH, speaking, tr
from gridcade.core.options import Option
from gridcade.drawing import svg
from gridcade.formats.worksheets.stories import line_art
from gridcade.levels.grids.contours import contours
from gridcade.levels.grids.silhouettes import SILHOUETTES, WIDTH
from gridcade.web.packing import our_files
from gridcade.web.page_words import page_languages, page_phrases
from gridcade.web.site import page_part, zipped
from gridcade.web.studio.controls import CONTROLS, LABELS, PICTURE
from gridcade.web.studio.mazes import MAX_PICTURE_SIDE, MazeJob
from gridcade.web.trial_run import PACKAGES

SCRIPTS = "address", "python", "controls", "map", "play", "main"
FIRST_SHEET = {"age": "6", "mask": "cat", "story": "mouse", "seed": "1"}
OURS_LEFT_OUT = (
    *("cli/", "web/page/", "web/studio/page/", "app/viewer/", "app/visualizer/", "app/launcher/"),
    *("displays/terminal/", "games/runner/", "games/shooter/", "content/godot/"),
)
# Pure Python that goes into the page, so that its PDFs are those of this computer.
# Each has how the paths of its wanted files begin.
LIBRARIES = {
    "pypng": r"png\.py",
    "reportlab": r"reportlab/(__|rl_|lib/|pdf|fonts/Vera|fonts/bitstream)",
    "fonttools": r"fontTools/(__|agl|fontB|unicode"
    r"|(config|cu2qu|cffLib|encodings|misc|otlLib|pens|svgLib|ttLib|feaLib)/)",
}


def studio_html(*, blueprint: str | None = None, base: str = "") -> str:
    """`base` is where Pyodide is. Without it, the page asks the server that it came from."""
    words = {language: _words(language) for language in page_languages()}
    worker = page_part("studio/page/worker.js")
    setup = {
        "words": words,
        "controls": {make: list(map(_control, own.values())) for make, own in CONTROLS.items()},
        "firstSheet": FIRST_SHEET,
        "picture": {"name": PICTURE, "side": MAX_PICTURE_SIDE},
        "blueprint": blueprint and Path(blueprint).name,
        "pyodide": base and {"base": base, "packages": PACKAGES, "worker": worker},
    }
    return Template(page_part("studio/page/studio.html")).substitute(
        language=next(iter(words)).replace("_", "-"),
        setup=json.dumps(setup).replace("<", r"\u003c"),
        archive=b64encode(zipped(_python_files())).decode() if base else "",
        style=page_part("studio/page/studio.css"),
        script="\n".join(page_part(f"studio/page/{name}.js") for name in SCRIPTS),
    )


def offered_names() -> list[str]:
    """Those of the choices that are words, and so are translated."""
    options = (option for own in CONTROLS.values() for option in own.values())
    return [it for option in options for it in option.choices if isinstance(it, str)]


def _words(language: str) -> dict[str, Any]:
    with speaking(language):
        phrases = () if language == ENGLISH else page_phrases("studio/page")
        return {
            "phrases": {each: tr(each) for each in phrases},
            "labels": {name: tr(label) for name, label in LABELS.items()},
            "choices": {name: tr(name, context="option") for name in offered_names()},
            "sheet": MazeJob(FIRST_SHEET, lambda share: None).show(1, None)[1].decode(),
        }


def _control(option: Option) -> dict[str, Any]:
    draw = {"mask": _silhouette, "story": _story}.get(option.name)
    return {
        "name": option.name,
        "kind": option.kind,
        "help": option.help,
        "usual": "" if option.default is None else option.show(option.default),
        "limits": option.limits,
        "choices": list(map(str, option.choices)),
        "pictures": draw and list(map(draw, option.choices)),
        "insteadOf": option.instead_of,
    }


def _silhouette(name: str) -> str:
    _, height, covers = SILHOUETTES[name]
    y, x = np.mgrid[:height:0.25, :WIDTH:0.25]
    loops = (loop[::8] / 4 for loop in contours(covers(x, y)))
    path = "".join("M" + " ".join(f"{z.real:.0f} {z.imag:.0f}" for z in it) + "z" for it in loops)
    return f'<svg viewBox="0 0 {WIDTH} {height}"><path fill-rule="evenodd" d="{path}"/></svg>'


def _story(name: str) -> str:
    parts = (element for shape in line_art(name, "start") for element in svg.elements(shape))
    return f'<svg viewBox="0 0 100 100">{"".join(parts)}</svg>'


def _python_files() -> dict[str, bytes]:
    files = our_files(OURS_LEFT_OUT)
    for library, wanted in LIBRARIES.items():
        for file in distribution(library).files or ():
            is_code = re.match(wanted, str(file)) and file.suffix in (".py", ".ttf", ".txt")
            if is_code or file.name.upper().startswith(("LICENSE", "LICENCE")):
                files[str(file)] = file.read_binary()
    return files
