"""From a viewer into the shooter, against the open files."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from gridcade.app.loop import App
from gridcade.app.play import PlayScreen
from gridcade.app.viewer.document import Document
from gridcade.app.viewer.watched_file import WatchedFile
from gridcade.core.language import tr
from gridcade.core.options import Options
from gridcade.engine.game import Setup
from gridcade.formats.files import write_bytes
from gridcade.formats.pattern_files import decode_movement, save_pattern
from gridcade.games.built_in import built_in
from gridcade.games.definition import GameDefinition


def fight_patterns(app: App, documents: Sequence[Document], active: Document) -> None:
    if readable := [document for document in documents if document.was_ever_read]:
        with active.reporting(tr("No fight.")):
            app.show(FightScreen(built_in("shooter"), "pattern", readable))


def fight_script(app: App, document: WatchedFile, rank: float) -> None:
    shooter = built_in("shooter")

    def prepare_at_rank(seed: int, options: Options) -> Setup:
        setup = shooter.prepare(seed, options)
        return replace(setup, tuning=replace(setup.tuning, rank=rank))

    if document.was_ever_read:
        with document.reporting(tr("No fight.")):
            app.show(FightScreen(replace(shooter, prepare=prepare_at_rank), "bullets", [document]))


class FightScreen(PlayScreen):
    """The open files in the shooter, just as the viewer shows them."""

    def __init__(
        self, shooter: GameDefinition, option: str, documents: Sequence[WatchedFile]
    ) -> None:
        with ExitStack() as stand_ins:
            folder = stand_ins.enter_context(TemporaryDirectory())
            # The shooter has one --path for all its files, and a text file takes none.
            is_alone = len(documents) == 1 and not documents[0].is_edited
            wanted = documents[0].wanted if is_alone else None
            paths = (_playable(d, Path(folder, str(n)), wanted) for n, d in enumerate(documents))
            super().__init__(shooter, {option: tuple(map(str, paths)), "path": wanted})
            self._stand_ins = stand_ins.pop_all()

    def close(self) -> None:
        with self._stand_ins:
            super().close()


def _playable(document: WatchedFile, folder: Path, wanted: str | None) -> Path:
    """The file itself, which the shooter goes on watching, or a stand-in where that differs."""
    if not document.is_edited and not document.error and document.wanted == wanted:
        return document.path
    folder.mkdir()
    stand_in, data = folder / document.path_as_shown.name, document.as_shown()
    if document.wanted != wanted and not document.is_edited:
        chosen = decode_movement(data, document.path, document.wanted)
        stand_in = stand_in.with_suffix(".txt")
        save_pattern(chosen, stand_in)
    else:
        write_bytes(stand_in, data)
    return stand_in
