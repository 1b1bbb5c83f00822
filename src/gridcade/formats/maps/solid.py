"""What Tiled and LDtk share in finding walls: the names that mean wall, and `--solid`."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from gridcade.core.errors import GridcadeError
from gridcade.core.text import quoted
from gridcade.levels.level import MAX_SIDE
from gridcade.tilesets.pixels import MAX_SIDE as LARGEST_SQUARE

COLLISION = re.compile(r"collisions?|colliders?|collides|collidable|solids?|obstacles?|blocked")
WALLS = re.compile(r"walls?")
MAX_TILES = LARGEST_SQUARE**2  # The largest map that we write can be read again.


def plain(name: str) -> str:
    """`Wall_Layer 2` is `wall`. Any other word stays, so `wall shadows` is no wall."""
    return re.sub(r"layer|tiles|[\W\d_]", "", name.lower())


def named_for_walls(names: Iterable[str]) -> set[str]:
    """Beside a layer named for collision, one named for walls is only their picture."""
    names = set(names)
    collision = {name for name in names if COLLISION.fullmatch(plain(name))}
    return collision or {name for name in names if WALLS.fullmatch(plain(name))}


@dataclass(frozen=True)
class Solid:
    """What `--solid` asks for. With both names and numbers, it is those numbers in those layers."""

    names: frozenset[str]
    ranges: tuple[range, ...]

    def has(self, number: int) -> bool:
        return any(number in each for each in self.ranges)


def parse_solid(text: str, names: Collection[str], contents: str) -> Solid:
    """Names in any case, numbers and ranges, with commas between. `contents` is for the error."""
    chosen, ranges = set(), []
    for word in [text] if text in names else map(str.strip, text.split(",")):
        if numbers := re.fullmatch(r"([0-9]{1,10})(?:-([0-9]{1,10}))?", word):
            ranges.append(range(int(numbers[1]), int(numbers[2] or numbers[1]) + 1))
        elif alike := {name for name in names if name.casefold() == word.casefold()}:
            chosen |= {word} if word in alike else alike
        else:
            raise GridcadeError(f"--solid names {quoted(word)}, which it lacks. {contents}")
    return Solid(frozenset(chosen), tuple(ranges))


def check_area(width: int, height: int, *, spare: int = 0) -> None:
    """That many columns and rows do not count towards the limit."""
    if min(width, height) < 1:
        raise GridcadeError(f"a map or layer of {width}x{height} has no tiles")
    if max(width, height) - spare > MAX_SIDE or (width - spare) * (height - spare) > MAX_TILES:
        raise GridcadeError(
            f"{width:,}x{height:,} is larger than the limit for a map,"
            f" {MAX_TILES:,} tiles and {MAX_SIDE:,} a side"
        )
