"""Gathering what a page needs: its bill, the user's files, and the parts of gridcade that it runs.

A page has no Pillow and no reader of other editors' files. So a level goes in as our own JSON, and
a stage, with its paths and bullets, as the setup that it made here.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from uuid import uuid4

import msgspec

import gridcade
from gridcade.app.boards import board_name
from gridcade.app.cabinets import GAMES
from gridcade.app.cabinets.cabinet import Cabinet, Options, mode_of
from gridcade.app.cabinets.level_file import chosen_level
from gridcade.app.sharing import posters
from gridcade.app.sharing.bill import BILL, LEVELS, OWN, OWN_LEVEL, REPLAY, SETUP, Bill
from gridcade.app.sharing.own_files import own_files, try_game, whole_path
from gridcade.app.sharing.page_words import page_languages
from gridcade.app.sharing.private_paths import public_json, public_replay, refuse_private_paths
from gridcade.app.sharing.rehearsal import PNG_READER
from gridcade.core.language import Phrase
from gridcade.core.text import clock
from gridcade.engine.replay import Recording, Replay
from gridcade.formats.files import read_bytes, write_bytes
from gridcade.formats.levels.json_format import to_record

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
    earlier_store: str = ""  # Where pages of an earlier gridcade kept them, if elsewhere.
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
    board = board_name(cabinet, options, setup)
    bill, files = Bill(game=cabinet.spec.name, seed="" if seed is None else str(seed)), {}
    for option in cabinet.options:
        value = options[option.name]
        if value == option.default or option.needs == "level":
            continue
        if option.name == "level" and not source:  # The seed may add to it.
            record = to_record(chosen_level(options), derived=False)
            value = f"{Path(value).stem}.json"
            files[f"{LEVELS}/{value}"] = public_json(record)
        elif option.kind in ("file", "files"):  # Their folders are nobody else's business.
            value = Path(value).name if option.kind == "file" else [Path(v).name for v in value]
            bill.board = board
            if source and setup.level:
                files[OWN_LEVEL] = public_json(
                    to_record(setup.level, derived=False), _folder(source)
                )
            else:
                files[SETUP] = public_replay(Recording(cabinet.spec, setup).replay())
        bill.options[option.name] = value
    parcel = Parcel(
        title=cabinet.title,
        blurb=cabinet.in_mode(mode_of(setup)).blurb,
        poster=b"" if source else posters.of_game(cabinet.spec, setup),
        kind="game",
        store=f"{cabinet.spec.name} {board}",
        files=files,
    )
    return _with_game(parcel, bill, cabinet, source, setup.seed)


def pack_replay(cabinet: Cabinet, replay: Replay, source: str | None) -> Parcel:
    length = clock(replay.ticks * replay.tick_ms)
    parcel = Parcel(
        title=cabinet.title,
        blurb=Phrase(
            "A run that scored {score:,} in {time}. Can you beat it?",
            score=replay.score,
            time=length,
        ),
        poster=b"" if source else posters.of_replay(cabinet.spec, replay),
        kind="replay",
        store=f"{cabinet.spec.name} race {replay.checksums[-1]}",
        files={REPLAY: public_replay(replay, _folder(source))},
    )
    return _with_game(parcel, Bill(game=cabinet.spec.name), cabinet, source, replay.setup.seed)


def _with_game(
    parcel: Parcel, bill: Bill, cabinet: Cabinet, source: str | None, seed: int
) -> Parcel:
    """Add the game's code and files. A user's own game gets its poster from its trial."""
    refuse_private_paths(parcel.files, folder := _folder(source))
    if source and folder:
        trial = try_game(source, seed, parcel.files)
        paths = own_files(source, cabinet.spec.files, trial)
        own = {path.relative_to(folder).as_posix(): read_bytes(path, "game") for path in paths}
        refuse_private_paths(own, folder)
        parcel.files |= {f"{OWN}/{name}": data for name, data in own.items()}
        png_reader = Path(str(import_module(PNG_READER).__file__))
        parcel.files[f"{PNG_READER}.py"] = png_reader.read_bytes()
        parcel.poster = trial.poster
        parcel.earlier_store, parcel.store = parcel.store, f"{_game_id(source)} {parcel.store}"
        bill.game, bill.folder = f"{OWN}/{Path(source).name}", OWN
    parcel.files[BILL] = msgspec.json.encode(bill)
    parcel.files |= _library(() if source else (cabinet.spec.name,))
    return parcel


def _folder(source: str | None) -> Path | None:
    return whole_path(source).parent if source else None


def _game_id(source: str) -> str:
    """What tells a game from others of its name. Kept beside it, it outlasts edits and moves."""
    path = Path(source).with_suffix(".id")
    if not path.exists():
        text = f"# Keep this with the game: its pages find players' scores by it.\n{uuid4()}\n"
        write_bytes(path, text.encode())
    return sha256(b"".join(read_bytes(path).split())).hexdigest()[:16]  # Git may change line ends.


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
