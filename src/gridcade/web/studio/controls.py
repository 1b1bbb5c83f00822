"""The studio's controls, which are the commands' own options, and their values from an address."""

import re
import shlex
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from gridcade.core.errors import GridcadeError
from gridcade.core.language import ENGLISH, Phrase, chosen_language, tr
from gridcade.core.options import GRADES, Option, grades_in, size_in
from gridcade.formats.sheet_options import PAPERS, SHEET_OPTIONS
from gridcade.levels.dungeons.layout.shapes import SHAPES
from gridcade.levels.dungeons.options import DUNGEON_OPTIONS
from gridcade.levels.grids.grades import YOUNGEST
from gridcade.levels.grids.silhouettes import SILHOUETTES
from gridcade.levels.mazes.options import MAZE_OPTIONS

MOST_SHEETS = 500
MOST_LETTERS = 2000  # In one value.
PICTURE = "shape.png"  # The mask that was dropped on the page. The address holds it as `picture`.

Progress = Callable[[float], None]  # It takes a share from 0 to 1.

_SEED = Option(name="seed", kind="count", help="The same seed gives the same result.", default=1)
_COUNT = Option(name="count", kind="count", help="", default=1, limits=(1, MOST_SHEETS))
_SOLVE = Option(name="solve", kind="flag", help="Add the answers, on pages of their own.")
# What the studio offers, where the command takes any text or number.
_OFFERED = {
    "age": range(YOUNGEST, YOUNGEST + len(GRADES)),
    "mask": SILHOUETTES,
    "paper": PAPERS,
    "shapes": SHAPES,
    "corridor_width": (1, 2, 3),
}
LABELS = {  # In the order of the page.
    "age": Phrase("Age"),
    "mask": Phrase("Shape"),
    "word": Phrase("Word or names"),
    "story": Phrase("Story"),
    "count": Phrase("Mazes to print"),
    "paper": Phrase("Paper"),
    "solve": Phrase("Add the answers"),
    "layout": Phrase("Layout"),
    "rooms": Phrase("Rooms"),
    "locks": Phrase("Locked doors"),
    "shapes": Phrase("Room shapes"),
    "corridor_width": Phrase("Corridor width"),
    "loops": Phrase("Loops"),
    "title": Phrase("Title"),
    "grid": Phrase("Cells"),
    "difficulty": Phrase("Difficulty"),
    "size": Phrase("Size"),
    "algorithm": Phrase("Algorithm"),
    "ends": Phrase("Start and finish"),
    "braid": Phrase("Fewer dead ends"),
    "per_page": Phrase("Mazes on a page"),
    "answers_per_page": Phrase("Answers on a page"),
    "book": Phrase("A book for a printer"),
    "monsters": Phrase("Monsters in a room"),
    "treasures": Phrase("Treasures in a room"),
    "seed": Phrase("Seed"),
}


def _controls(*options: Option) -> dict[str, Option]:
    named = {
        it.name: replace(it, choices=tuple(_OFFERED.get(it.name, it.choices))) for it in options
    }
    return {name: named[name] for name in sorted(named, key=list(LABELS).index)}


CONTROLS = {
    "maze": _controls(*MAZE_OPTIONS.values(), *SHEET_OPTIONS.values(), _COUNT, _SOLVE, _SEED),
    "dungeon": _controls(*(it for it in DUNGEON_OPTIONS.values() if it.name != "blueprint"), _SEED),
}


class ChoiceError(GridcadeError):
    def __init__(self, option: str, sentence: str) -> None:
        super().__init__(sentence)
        self.option = option


def chosen(make: str, values: Mapping[str, str]) -> dict[str, Any]:
    """The values as the library takes them. One that is empty is left to its default."""
    texts = {name: values.get(name, "").strip() for name in CONTROLS[make]}
    return {name: _parsed(CONTROLS[make][name], text) for name, text in texts.items() if text}


def _parsed(option: Option, text: str) -> Any:
    least, most = option.limits
    offered = {str(choice): choice for choice in option.choices}
    value: object
    match option.kind:
        case "count":
            number = int(text) if re.fullmatch(r"[0-9]{1,99}", text) else -1
            value = number if least <= number <= (most or number) else None
            advice = tr("Type a whole number from {least} up.", least=least)
            if most:
                advice = tr("Type a whole number from {least} to {most}.", least=least, most=most)
        case "share":
            value = float(text) if re.fullmatch(r"0?\.[0-9]+|[01](\.0*)?", text) else None
            advice = tr("Choose a share from 0 to 1.")
        case "grades":
            value = grades_in(text)
            advice = tr("Type a grade from 1 to 10, or a rising range such as 2-6.")
        case "size":
            value, advice = size_in(text), tr("Type a size such as 25 or 41x21.")
        case "choice":
            value, advice = offered.get(text), tr("Choose one of these.")
        case "flag":
            value, advice = text == "1" or None, tr("Choose one of these.")
        case _:
            value, advice = text if len(text) <= MOST_LETTERS else None, tr("That is too long.")
    if value is None:
        raise ChoiceError(option.name, advice)
    return value


def command(make: str, values: Mapping[str, object], output: str) -> str:
    """The one that writes the same file."""
    words = ["gridcade", make]
    language = {} if chosen_language() in (None, ENGLISH) else {"lang": chosen_language()}
    for name, value in {**values, **language}.items():
        flag, text = f"--{name.replace('_', '-')}", _as_typed(value)
        if isinstance(value, bool):
            words.append(flag if value else f"--no-{name}")
        else:
            words += [f"{flag}={text}"] if text.startswith("-") else [flag, text]
    return " ".join(map(_quoted, [*words, "-o", output]))


def _quoted(word: str) -> str:
    """Letters of any script need no quotes, and double ones work on Windows too."""
    if re.fullmatch(r"[\w.,/=:-]+", word):
        return word
    return f'"{word}"' if re.fullmatch(r"[\w.,/=:{} '-]+", word) else shlex.quote(word)


def _as_typed(value: object) -> str:
    if isinstance(value, range):
        return f"{value[0]}-{value[-1]}" if value[1:] else str(value[0])
    return "{}x{}".format(*value) if isinstance(value, tuple) else str(value)


def in_plain_words(message: str) -> dict[str, str]:
    """A command's error, with labels for its flags. Errors are English, so others get a lead."""

    def label(flag: re.Match[str]) -> str:
        name = flag[1].replace("-", "_")
        return f"“{tr(LABELS[name])}”" if name in LABELS else flag[0]

    sentence = re.sub(r"--([a-z-]+)", label, message[:1].upper() + message[1:]).rstrip(".") + "."
    if chosen_language() in (None, ENGLISH):
        return {"error": sentence}
    return {"error": tr("This cannot be made. Try another choice here."), "detail": sentence}
