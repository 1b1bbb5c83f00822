"""Compiles each language's .po file into the .mo file that gettext reads, whenever we are built."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileLanguages(BuildHookInterface):
    def initialize(self, version, build_data):
        locales = Path(self.root, "src/gridcade/locales")
        for compiled in locales.glob("*.mo"):  # Its language may have gone.
            compiled.unlink()
        for source in locales.glob("*.po"):
            with source.open("rb") as po, source.with_suffix(".mo").open("wb") as mo:
                write_mo(mo, read_po(po, abort_invalid=True))
