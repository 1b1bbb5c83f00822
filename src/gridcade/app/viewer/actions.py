"""What the viewer does beyond its page: writing a file, dropping edits, starting a fight."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from gridcade.app.cabinets import built_in
from gridcade.app.cabinets.cabinet import Cabinet, Options
from gridcade.app.loop import App
from gridcade.app.play import PlayScreen
from gridcade.app.question import Question
from gridcade.app.viewer.document import Document
from gridcade.app.viewer.followed import FollowedFile
from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.language import Phrase, tr
from gridcade.engine.game import Setup
from gridcade.formats.files import write_bytes

WRITE_HERE = Phrase("Write {name} in this folder?")
REPLACE_HERE = Phrase("Replace {name} in this folder?")
WRITE_BESIDE = Phrase("Write {name} beside it?")
REPLACE_BESIDE = Phrase("Replace {name} beside it?")


def write_back(app: App, document: Document) -> None:
    """Write the edits to the file, asking first wherever that could surprise."""
    seen = document.on_disk()
    document.reload()

    def write(data: bytes, path: Path) -> None:
        with _reporting(document, tr("Not written.")):
            if document.on_disk() != seen:
                raise GridcadeError(tr("{name} has just changed again.", name=document.name))
            document.write(data, path)
            document.notice = tr("Wrote {name}.", name=document.name)

    def ask(sentences: list[str], data: bytes, path: Path = document.path) -> None:
        app.show(Question(tr("Write"), " ".join(sentences), lambda: write(data, path)))

    changed = tr("{name} has changed on disk.", name=document.name)
    with _reporting(document, tr("Not written.")):
        if not document.is_edited:
            document.notice = tr("There are no changes to write.")
        elif document.is_bundled:
            copy = Path(document.path.name).absolute()
            offer = tr(REPLACE_HERE if copy.exists() else WRITE_HERE, name=copy.name)
            ask([tr("Bundled patterns stay as they are."), offer], document.as_shown(), copy)
        elif document.is_drawing:
            text = document.path_as_shown
            offer = tr(REPLACE_BESIDE if text.exists() else WRITE_BESIDE, name=text.name)
            stays = tr("{name} stays as it is.", name=document.name)
            ask([stays, offer], document.as_shown(), text)
        elif not (document.outdated or document.error):
            write(document.as_shown(), document.path)
        elif merged := seen and document.merged(seen):
            ask([changed, tr("Write your numbers into its new text?")], merged)
        else:
            ask([changed, tr("Replace it with your version?")], document.as_shown())


def ask_to_drop_edits(app: App, document: Document) -> None:
    if document.is_edited:
        app.show(
            Question(
                tr("Undo"),
                tr("Drop your changes to {names}?", names=document.name),
                document.drop_edits,
            )
        )


def fight_patterns(app: App, documents: Sequence[Document], active: Document) -> None:
    if readable := [document for document in documents if document.was_ever_read]:
        with _reporting(active, tr("No fight.")):
            app.show(Fight(built_in("shooter"), "pattern", readable))


def fight_script(app: App, document: FollowedFile, rank: float) -> None:
    shooter = built_in("shooter")

    def prepare_at_rank(seed: int, options: Options) -> Setup:
        setup = shooter.prepare(seed, options)
        return replace(setup, tuning=replace(setup.tuning, rank=rank))

    if document.was_ever_read:
        with _reporting(document, tr("No fight.")):
            app.show(Fight(replace(shooter, prepare=prepare_at_rank), "bullets", [document]))


class Fight(PlayScreen):
    """The open files in the shooter, just as the viewer shows them."""

    def __init__(self, shooter: Cabinet, option: str, documents: Sequence[FollowedFile]) -> None:
        with ExitStack() as stand_ins:
            folder = stand_ins.enter_context(TemporaryDirectory())
            paths = (_playable(d, Path(folder, str(n))) for n, d in enumerate(documents))
            super().__init__(shooter, {option: tuple(map(str, paths))})
            self._stand_ins = stand_ins.pop_all()

    def close(self) -> None:
        with self._stand_ins:
            super().close()


def _playable(document: FollowedFile, folder: Path) -> Path:
    """The file itself, which the shooter goes on watching, or a stand-in where that differs."""
    if not document.is_edited and not document.error:
        return document.path
    folder.mkdir()
    stand_in = folder / document.path_as_shown.name
    write_bytes(stand_in, document.as_shown())
    return stand_in


@contextmanager
def _reporting(document: FollowedFile, outcome: str) -> Iterator[None]:
    """An error is shown beside the path, and the viewer goes on."""
    try:
        yield
    except FileError as error:  # The panel has no room for a whole path.
        document.notice = f"{outcome} {FileError(Path(error.path).name, error.problem, error.line)}"
    except GridcadeError as error:
        document.notice = f"{outcome} {error}"
