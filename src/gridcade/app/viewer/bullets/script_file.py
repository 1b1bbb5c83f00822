"""An open BulletML file, and its last good script."""

import os

from gridcade.app.viewer.watched_file import WatchedFile
from gridcade.formats.bullet_files import BUNDLED_FOLDER, decode_script, find_script
from gridcade.formats.files import FilePath
from gridcade.patterns.bullets import Script

SILENCE = Script("", '<bulletml><action label="top"/></bulletml>')  # For a file never yet readable.


class ScriptFile(WatchedFile):
    kind = "bullet script"
    bundled_folders = (BUNDLED_FOLDER,)

    def __init__(self, path: FilePath) -> None:
        self.script = SILENCE
        super().__init__(find_script(os.path.expanduser(path)))  # noqa: PTH111

    def _load(self, data: bytes) -> None:
        self.script, self._data = decode_script(data, self.path), data
