"""Files of patterns and curves: reading them, the bundled ones, and every export."""

from pathlib import Path

from gridcade.core.errors import FileError, GridcadeError
from gridcade.formats import registry
from gridcade.formats.bundled import CONTENT, file_to_load, files_by_name, own_or_bundled
from gridcade.formats.files import STANDARD_STREAM, FilePath, OutputFile, read_bytes, write_files
from gridcade.formats.paths.mistaken import mistaken_for_pattern
from gridcade.formats.paths.options import PathOptions
from gridcade.formats.tile_size import TILE_SIZE, checked_tile_sides
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.pattern import Pattern

BUNDLED_FOLDER = CONTENT / "patterns"
BUNDLED_CURVES_FOLDER = CONTENT / "curves"
MAX_BYTES = 20 * 2**20  # Room for the most rows, even as indented JSON.


def bundled_patterns() -> dict[str, Path]:
    return files_by_name(BUNDLED_FOLDER, "txt")


def bundled_curves() -> dict[str, Path]:
    return files_by_name(BUNDLED_CURVES_FOLDER, "txt")


def bundled_movements() -> dict[str, Path]:
    return bundled_patterns() | bundled_curves()


def find_pattern(name: FilePath, folder: FilePath = "") -> Path:
    """The file that `name` means: one in `folder`, or failing that a bundled one."""
    return own_or_bundled(name, bundled_movements(), folder)


def load_pattern(path: FilePath) -> Pattern:
    """Read a pattern from a text or JSON file, or a bundled one by its name."""
    return _rows_only(load_movement(path), path)


def load_curve(
    path: FilePath, *, duration_ms: float | None = None, name: str | None = None
) -> Curve:
    """Read a curve from text, JSON, SVG, Tiled or Godot, or a bundled one by its name.

    With `duration_ms` it is made faster or slower all along, so as to take that long. `name`
    chooses among a drawing's paths.
    """
    curve = load_movement(path, name)
    if not isinstance(curve, Curve):
        raise FileError(path, "this is a pattern of rows, not a curve; read it with load_pattern")
    return curve if duration_ms is None else curve.lasting(duration_ms)


def load_movement(path: FilePath, name: str | None = None) -> Pattern | Curve:
    """Read rows or a curve, whichever the file holds."""
    found = file_to_load(path, bundled_movements(), "patterns")
    return decode_movement(read_bytes(found, "pattern"), found, name)


def decode_pattern(data: bytes, path: FilePath) -> Pattern:
    return _rows_only(decode_movement(data, path), path)


def decode_movement(data: bytes, path: FilePath, name: str | None = None) -> Pattern | Curve:
    if len(data) > MAX_BYTES:
        raise FileError(path, f"larger than the limit for a pattern, {MAX_BYTES // 2**20} MiB")
    try:
        pattern: Pattern | Curve = registry.read(registry.PATH_READERS, data, path, name)
    except FileError:
        if other := mistaken_for_pattern(data):
            problem = f"this is {other}, not a gridcade pattern; give a pattern's .txt or .json"
            raise FileError(path, problem) from None
        raise
    return pattern


def save_pattern(
    pattern: Pattern | Curve,
    path: FilePath,
    *,
    tile_size: int | tuple[int, int] = TILE_SIZE,
    godot: int = 4,
) -> None:
    """Write the format that the extension names.

    In an engine a unit is `tile_size` pixels. For rows that may be a width and a height.
    `godot` is the version that a scene is for, 3 or 4.
    """
    if not isinstance(pattern, Pattern | Curve):
        raise GridcadeError(
            f"save_pattern takes one Pattern, not a {type(pattern).__name__}; a Curve will also do"
        )
    options = PathOptions(checked_tile_sides(tile_size), godot)
    write_files(export_movement(pattern, path, options), back_up=False)


def export_movement(
    movement: Pattern | Curve, path: FilePath, options: PathOptions
) -> list[OutputFile]:
    formats = registry.PATH_FORMATS
    extension = "txt" if path == STANDARD_STREAM else registry.extension_of(path, formats)
    if options.godot not in (3, 4):
        raise GridcadeError(f"godot is one of 3, 4, not {options.godot!r}")
    width, height = options.tile_size
    if isinstance(movement, Curve) and width != height:
        raise GridcadeError(
            f"a curve's unit is square, so its tile size is one number; "
            f"{width} matches rows at {width}x{2 * width}"
        )
    return registry.export(formats[extension], movement, path, options)


def _rows_only(movement: Pattern | Curve, path: FilePath) -> Pattern:
    if isinstance(movement, Curve):
        raise FileError(path, "this is a curve, not a pattern of rows; read it with load_curve")
    return movement
