"""A bullet script as a value."""

from dataclasses import dataclass, replace
from functools import lru_cache
from numbers import Real

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.rng import Rng, fresh_seed
from gridcade.patterns.bullets.barrage import Barrage
from gridcade.patterns.bullets.commands import REVISION, Program
from gridcade.patterns.bullets.errors import MAX_BYTES, ScriptError
from gridcade.patterns.bullets.markup import parse_program

DEFAULT_RANK = 0.5


@dataclass(frozen=True)
class Script:
    """BulletML that has been checked. It is only its text, so a replay can store it as it is."""

    name: str  # For messages.
    xml: str
    revision: int = REVISION  # An older one comes only from a replay.

    def __post_init__(self) -> None:
        try:
            _program(self.xml)
        except ScriptError as error:
            raise FileError(self.name, error.problem, error.line) from None

    def __repr__(self) -> str:
        return f"<Script {self.name!r}>"

    def start(self, *, rank: float = DEFAULT_RANK, seed: int | None = None) -> Barrage:
        """A new barrage. `rank` is the difficulty from 0 to 1, and `seed` decides `$rand`."""
        if not isinstance(rank, Real) or not 0 <= float(rank) <= 1:
            raise GridcadeError(f"a rank is a number from 0 to 1, not {rank!r}")
        rng = Rng(fresh_seed() if seed is None else seed).fork("bullets")
        program = replace(_program(self.xml), revision=self.revision)
        return Barrage(program, self.name, float(rank), rng)


@lru_cache(maxsize=64)
def _program(xml: str) -> Program:
    if len(xml) > MAX_BYTES:
        raise ScriptError(f"larger than the limit for a script, {MAX_BYTES // 2**20} MiB", None)
    return parse_program(xml)
