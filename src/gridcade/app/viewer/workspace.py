"""The files that are open in the viewer, which all of its pages share."""

from gridcade.app.viewer.document import Document

TICK_MS = 32  # A multiple of 4, so that quarter speed is whole ms too.


class Workspace:
    def __init__(self) -> None:
        self.documents: list[Document] = []

    def add(self, document: Document) -> None:
        if all(document.path != other.path for other in self.documents):
            self.documents.append(document)

    def follow_files(self) -> None:
        for document in self.documents:
            document.follow_file()
