"""A barrage, tick by tick, as a table or an animation."""

from collections.abc import Iterator

from gridcade.core.errors import FileError
from gridcade.core.geometry import Point
from gridcade.formats.files import STANDARD_STREAM, FilePath, write_bytes
from gridcade.patterns.bullets.barrage import Barrage


def traced(barrage: Barrage, ticks: int, target: Point) -> Iterator[Barrage]:
    """The same barrage, after each of its steps."""
    for _ in range(ticks):
        barrage.step(target)
        yield barrage


def save_trace(barrage: Barrage, ticks: int, target: Point, path: FilePath) -> None:
    steps = traced(barrage, ticks, target)
    if str(path).lower().endswith(".gif"):
        from gridcade.formats.images.bullets import barrage_gif  # Pillow is slow to load.

        write_bytes(path, barrage_gif(steps, target))
    elif str(path).lower().endswith(".csv") or path == STANDARD_STREAM:
        write_bytes(path, _csv(steps))
    else:
        raise FileError(path, "the name does not tell the format; end it with .csv or .gif")


def _csv(steps: Iterator[Barrage]) -> Iterator[bytes]:
    yield b"tick,bullet,x,y\n"
    for barrage in steps:
        rows = zip(barrage.ids.tolist(), barrage.positions.tolist(), strict=True)
        yield "".join(f"{barrage.tick},{id},{x},{y}\n" for id, (x, y) in rows).encode()
