"""Writing the viewer's edits to their file, or dropping them."""

from pathlib import Path

from gridcade.app.loop import App
from gridcade.app.question import Question
from gridcade.app.viewer.document import Document
from gridcade.core.errors import GridcadeError
from gridcade.core.language import Phrase, tr

WRITE_HERE = Phrase("Write {name} in this folder?")
REPLACE_HERE = Phrase("Replace {name} in this folder?")
WRITE_BESIDE = Phrase("Write {name} beside it?")
REPLACE_BESIDE = Phrase("Replace {name} beside it?")


def write_back(app: App, document: Document) -> None:
    """Write the edits to the file, asking first wherever that could surprise."""
    seen = document.on_disk()
    document.reload()

    def write(data: bytes, path: Path, *, back_up: bool = True) -> None:
        with document.reporting(tr("Not written.")):
            if document.on_disk() != seen:
                raise GridcadeError(tr("{name} has just changed again.", name=document.name))
            document.write(data, path, back_up=back_up)
            document.notice = tr("Wrote {name}.", name=document.name)

    def ask(sentences: list[str], data: bytes, path: Path = document.path) -> None:
        app.show(Question(tr("Write"), " ".join(sentences), lambda: write(data, path)))

    changed = tr("{name} has changed on disk.", name=document.name)
    with document.reporting(tr("Not written.")):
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
            # As an editor saves: only the numbers that the user edited change.
            write(document.as_shown(), document.path, back_up=False)
        elif merged := seen and document.merged(seen):
            ask([changed, tr("Write your numbers into its new text?")], merged)
        else:
            ask([changed, tr("Replace it with your version?")], document.as_shown())


def ask_to_drop_edits(app: App, document: Document) -> None:
    if document.is_edited:
        question = tr("Drop your changes to {names}?", names=document.name)
        app.show(Question(tr("Undo"), question, document.drop_edits))
