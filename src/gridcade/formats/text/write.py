"""Writing a level as text or CSV, one character a tile."""

from gridcade.formats.files import FilePath, write_bytes
from gridcade.formats.options import ExportOptions
from gridcade.formats.tile_codes import spell
from gridcade.levels.level import Level


def write_text(level: Level, path: FilePath, options: ExportOptions) -> None:
    write_bytes(path, b"\n".join([*spell(level, options.solution(level), b".#SE*"), b""]), "level")


def write_csv(level: Level, path: FilePath, options: ExportOptions) -> None:
    rows = spell(level, options.solution(level), b"01SE*")
    write_bytes(path, b"".join(row.replace(b"", b",")[1:-1] + b"\n" for row in rows), "level")
