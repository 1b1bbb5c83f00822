"""Writing a level as text or CSV, one character a tile."""

from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.options import ExportOptions
from gridcade.formats.tile_codes import spell
from gridcade.levels.level import Level


def export_text(level: Level, path: FilePath, options: ExportOptions) -> list[OutputFile]:
    return [
        OutputFile(
            path, b"\n".join([*spell(level, options.solution(level), b".#SE*"), b""]), "level"
        )
    ]


def export_csv(level: Level, path: FilePath, options: ExportOptions) -> list[OutputFile]:
    rows = spell(level, options.solution(level), b"01SE*")
    return [
        OutputFile(path, b"".join(row.replace(b"", b",")[1:-1] + b"\n" for row in rows), "level")
    ]
