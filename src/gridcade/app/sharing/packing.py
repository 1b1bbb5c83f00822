"""Gathering what a page needs: its bill, the user's files, and the parts of gridcade that it runs.

A page has no Pillow and no reader of other editors' files. So a level goes in as our own JSON, and
a stage, with its paths and bullets, as the setup that it made here.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path, PurePosixPath

import msgspec

import gridcade
from gridcade.app.boards import board_name
from gridcade.app.cabinets import GAMES
from gridcade.app.cabinets.cabinet import Cabinet, Options, mode_of
from gridcade.app.cabinets.level_file import chosen_level
from gridcade.app.sharing import posters
from gridcade.app.sharing.bill import BILL, LEVELS, OWN, REPLAY, SETUP, Bill
from gridcade.app.sharing.own_files import own_files
from gridcade.app.sharing.page_words import page_languages
from gridcade.app.sharing.rehearsal import PNG_READER
from gridcade.core.language import Phrase
from gridcade.core.text import clock
from gridcade.engine.replay import Recording, Replay
from gridcade.formats.files import read_bytes
from gridcade.formats.levels.json_format import to_record
from gridcade.formats.replays import encode_replay

POSTER_SEED = 7
DESKTOP_ONLY = (
    "cli/",
    "app/sharing/page/",
    "app/viewer/",
    "displays/terminal/",
    "formats/drawing/",
    "formats/fonts/",
    "formats/levels/pictures/",
    "formats/levels/worksheets/",
    "locales/",  # But for the page's own languages.
)
FOR_OWN_GAMES = ("formats/blueprints/starter", "formats/engines/", "formats/levels/maps/")


@dataclass(kw_only=True)
class Parcel:
    """All that goes into one page."""

    title: str
    blurb: str
    poster: bytes  # A PNG.
    kind: str  # "arcade", "game" or "replay", which have different buttons.
    store: str  # Pages with the same one share their scores.
    files: dict[str, bytes] = field(default_factory=dict)


def pack_arcade(seed: int | None) -> Parcel:
    bill = Bill(seed="" if seed is None else str(seed))
    return Parcel(
        title="gridcade",
        blurb=Phrase("A maze, a T-Rex runner, a dungeon crawler and a shooter."),
        poster=posters.of_arcade(POSTER_SEED),
        kind="arcade",
        store="arcade",
        files={BILL: msgspec.json.encode(bill), **dict(_library(GAMES))},
    )


def pack_game(cabinet: Cabinet, options: Options, seed: int | None, source: str | None) -> Parcel:
    """`source` is the file of a user's own game."""
    setup = cabinet.prepare(POSTER_SEED if seed is None else seed, options)
    start = Recording(cabinet.spec, setup).replay()
    bill, files = _game_files(cabinet, source, start)
    bill.seed = "" if seed is None else str(seed)
    for option in cabinet.options:
        value = options[option.name]
        if value == option.default or option.needs == "level":
            continue
        if option.name == "level" and not source:  # The seed may add to it.
            record = to_record(chosen_level(options), derived=False)
            value = f"{Path(value).stem}.json"
            files[f"{LEVELS}/{value}"] = msgspec.json.encode(record)
        elif option.kind in ("file", "files"):  # Their folders are nobody else's business.
            value = Path(value).name if option.kind == "file" else [Path(v).name for v in value]
            files[SETUP] = encode_replay(start)
        bill.options[option.name] = value
    return Parcel(
        title=cabinet.title,
        blurb=cabinet.in_mode(mode_of(setup)).blurb,
        poster=posters.of_game(cabinet.spec, setup),
        kind="game",
        store=f"{cabinet.spec.name} {board_name(cabinet, options, setup)}",
        files={BILL: msgspec.json.encode(bill), **files},
    )


def pack_replay(cabinet: Cabinet, replay: Replay, source: str | None) -> Parcel:
    bill, files = _game_files(cabinet, source, replay)
    length = clock(replay.ticks * replay.tick_ms)
    return Parcel(
        title=cabinet.title,
        blurb=Phrase(
            "A run that scored {score:,} in {time}. Can you beat it?",
            score=replay.score,
            time=length,
        ),
        poster=posters.of_replay(cabinet.spec, replay),
        kind="replay",
        store=f"{cabinet.spec.name} race {replay.checksums[-1]}",
        files={BILL: msgspec.json.encode(bill), REPLAY: encode_replay(replay), **files},
    )


def _game_files(
    cabinet: Cabinet, source: str | None, start: Replay
) -> tuple[Bill, dict[str, bytes]]:
    if source is None:
        return Bill(game=cabinet.spec.name), dict(_library((cabinet.spec.name,)))
    own = own_files(source, start)

    def place(path: Path) -> str:
        return str(PurePosixPath(OWN, *path.relative_to(own.root).parts))

    files = {place(path): read_bytes(path, "game") for path in own.files}
    files[f"{PNG_READER}.py"] = Path(str(import_module(PNG_READER).__file__)).read_bytes()
    return Bill(game=place(own.source), folder=place(own.folder)), files | dict(_library(()))


def _library(games: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    """gridcade's own files, without the desktop's and those of other games."""
    others = [game for game in GAMES if game not in games]
    unused = FOR_OWN_GAMES if games else ()
    left_out = (*DESKTOP_ONLY, *unused, *(f"games/{game}/" for game in others))
    catalogues = [f"locales/{language}.mo" for language in page_languages()]
    package = Path(gridcade.__file__).parent
    for path in sorted(package.rglob("*")):
        name = path.relative_to(package).as_posix()
        wanted = name in catalogues or not name.startswith(left_out)
        if wanted and path.is_file() and "__pycache__" not in name:
            yield f"gridcade/{name}", path.read_bytes()
