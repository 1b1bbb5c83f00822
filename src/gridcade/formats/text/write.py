"""Writing a level as text or CSV, one character a tile."""

from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.options import ExportOptions
from gridcade.formats.tile_codes import spell
from gridcade.levels.level import Level


def export_text(level: Level, path: FilePath, options: ExportOptions) -> list[OutputFile]:
    rows = spell(level, options.solution(level), b".#SE*")
    return [OutputFile(path, b"\n".join([*rows, b""]), "level")]


def export_csv(level: Level, path: FilePath, options: ExportOptions) -> list[OutputFile]:
    rows = spell(level, options.solution(level), b"01SE*")
    with_commas = (row.replace(b"", b",")[1:-1] for row in rows)
    return [OutputFile(path, b"\n".join([*with_commas, b""]), "level")]
