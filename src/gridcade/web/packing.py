"""What a page needs: its manifest, the user's files, and the parts of gridcade that it runs.

A page has no Pillow and no reader of other editors' files. So a level goes in as our own JSON, and
a stage, with its paths and bullets, as the setup that it made here.
"""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from uuid import uuid4

import msgspec

import gridcade
from gridcade.core.language import Phrase
from gridcade.core.options import Options
from gridcade.core.text import clock
from gridcade.engine.replay import Recording, Replay
from gridcade.formats.files import OutputFile, read_bytes
from gridcade.formats.level_files import load_tile_level
from gridcade.formats.native.level import to_record
from gridcade.games.built_in import GAMES
from gridcade.games.definition import GameDefinition, mode_of
from gridcade.storage.score_keys import score_key
from gridcade.web import posters
from gridcade.web.manifest import LEVELS, MANIFEST, OWN, OWN_LEVEL, REPLAY, SETUP, PageManifest
from gridcade.web.own_files import own_files, try_game, whole_path
from gridcade.web.page_words import page_languages
from gridcade.web.private_paths import public_json, public_replay, refuse_private_paths
from gridcade.web.trial_run import PNG_READER

POSTER_SEED = 7
ID_COMMENT = "# Keep this with the game: its pages find players' scores by it."
DESKTOP_ONLY = (
    "cli/",
    "web/page/",
    "web/studio/",
    "content/godot/",
    "content/blueprints/crypt/",
    "app/viewer/",
    "displays/terminal/",
    "content/stories/",
    "drawing/print_font/",
    "formats/pictures/",
    "formats/worksheets/",
    "locales/",  # But for the page's own languages.
)
FOR_OWN_GAMES = ("formats/godot/", "formats/ldtk/", "formats/tiled/")


@dataclass(kw_only=True)
class PageBundle:
    """All that goes into one page."""

    title: str
    blurb: str
    poster: bytes  # A PNG.
    kind: str  # "arcade", "game" or "replay", which have different buttons.
    store: str  # Pages with the same one share their scores.
    earlier_store: str = ""  # Where pages of an earlier gridcade kept them, if elsewhere.
    files: dict[str, bytes] = field(default_factory=dict)
    new_id: OutputFile | None = None  # To write beside a user's game, once its page is written.


def pack_arcade(seed: int | None) -> PageBundle:
    manifest = PageManifest(seed="" if seed is None else str(seed))
    return PageBundle(
        title="gridcade",
        blurb=Phrase("A maze, a T-Rex runner, a dungeon crawler and a shooter."),
        poster=posters.of_arcade(POSTER_SEED),
        kind="arcade",
        store="arcade",
        files={MANIFEST: msgspec.json.encode(manifest), **_library(GAMES)},
    )


def pack_game(
    definition: GameDefinition, options: Options, seed: int | None, source: str | None
) -> PageBundle:
    """`source` is the file of a user's own game."""
    setup = definition.prepare(POSTER_SEED if seed is None else seed, options)
    scores_key = score_key(definition, options, setup)
    manifest = PageManifest(seed="" if seed is None else str(seed))
    files = {}
    for option in definition.options:
        value = options[option.name]
        if value == option.default or option.needs:
            continue
        if option.name == "level" and not source:  # The seed may add to it.
            level = load_tile_level(options["level"], solid=options["solid"], map=options["map"])
            value = f"{Path(value).stem}.json"
            files[f"{LEVELS}/{value}"] = public_json(to_record(level, derived=False))
        elif option.kind in ("file", "files"):  # Their folders are nobody else's business.
            value = Path(value).name if option.kind == "file" else [Path(v).name for v in value]
            manifest.scores_key = scores_key
            if source and setup.level:
                record = to_record(setup.level, derived=False)
                files[OWN_LEVEL] = public_json(record, _folder(source))
            else:
                files[SETUP] = public_replay(Recording(definition.spec, setup).replay())
        manifest.options[option.name] = value
    bundle = PageBundle(
        title=definition.title,
        blurb=definition.in_mode(mode_of(setup)).blurb,
        poster=b"" if source else posters.of_game(definition.spec, setup),
        kind="game",
        store=f"{definition.spec.name} {scores_key}",
        files=files,
    )
    return _with_game(bundle, manifest, definition, source, setup.seed)


def pack_replay(definition: GameDefinition, replay: Replay, source: str | None) -> PageBundle:
    score, length = replay.score, clock(replay.ticks * replay.tick_ms)
    bundle = PageBundle(
        title=definition.title,
        blurb=Phrase(
            "A run that scored {score:,} in {time}. Can you beat it?", score=score, time=length
        ),
        poster=b"" if source else posters.of_replay(definition.spec, replay),
        kind="replay",
        store=f"{definition.spec.name} race {replay.checksums[-1]}",
        files={REPLAY: public_replay(replay, _folder(source))},
    )
    return _with_game(bundle, PageManifest(), definition, source, replay.setup.seed)


def _with_game(
    bundle: PageBundle,
    manifest: PageManifest,
    definition: GameDefinition,
    source: str | None,
    seed: int,
) -> PageBundle:
    refuse_private_paths(bundle.files, _folder(source))
    manifest.game = definition.spec.name
    if source:
        _add_own_game(bundle, source, definition.spec.files, seed)
        manifest.game, manifest.folder = f"{OWN}/{Path(source).name}", OWN
    bundle.files[MANIFEST] = msgspec.json.encode(manifest)
    bundle.files |= _library(() if source else (definition.spec.name,))
    return bundle


def _add_own_game(bundle: PageBundle, source: str, listed: Sequence[str] | None, seed: int) -> None:
    folder, trial = whole_path(source).parent, try_game(source, seed, bundle.files)
    paths = own_files(source, listed, trial)
    own = {path.relative_to(folder).as_posix(): read_bytes(path, "game") for path in paths}
    refuse_private_paths(own, folder)
    bundle.files |= {f"{OWN}/{name}": data for name, data in own.items()}
    bundle.files[f"{PNG_READER}.py"] = Path(str(import_module(PNG_READER).__file__)).read_bytes()
    bundle.poster = trial.poster

    # An id tells a game from others of its name. Kept beside it, it outlasts edits and moves.
    id_file = Path(source).with_suffix(".id")
    if id_file.exists():
        text = read_bytes(id_file)
    elif os.access(folder, os.W_OK):
        text = f"{ID_COMMENT}\n{uuid4()}\n".encode()
        bundle.new_id = OutputFile(id_file, text)
    else:  # In a read-only folder, the game's path serves as its id.
        text = os.fsencode(whole_path(source))
    game_id = sha256(b"".join(text.split())).hexdigest()[:16]  # Git may change line ends.
    bundle.earlier_store, bundle.store = bundle.store, f"{game_id} {bundle.store}"


def _folder(source: str | None) -> Path | None:
    return whole_path(source).parent if source else None


def _library(games: tuple[str, ...]) -> dict[str, bytes]:
    """Without the desktop's files, and those of other games and languages."""
    others = [f"games/{game}/" for game in GAMES if game not in games]
    catalogues = [f"locales/{language}.mo" for language in page_languages()]
    return our_files((*DESKTOP_ONLY, *others, *(FOR_OWN_GAMES if games else ())), catalogues)


def our_files(left_out: tuple[str, ...], kept: Sequence[str] = ()) -> dict[str, bytes]:
    """gridcade's package, but for what starts as one of `left_out` does and is not `kept`."""
    package, files = Path(gridcade.__file__).parent, {}
    for path in sorted(package.rglob("*")):
        name = path.relative_to(package).as_posix()
        wanted = name in kept or not name.startswith(left_out)
        if wanted and path.is_file() and "__pycache__" not in name:
            files[f"gridcade/{name}"] = path.read_bytes()
    return files
