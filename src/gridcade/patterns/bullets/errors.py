"""The limits of a bullet script, and what is raised when one is wrong."""

MAX_BYTES = 2**20
MAX_DEPTH = 100
MAX_BULLETS = 20_000
MAX_WORK = 300_000  # In one tick. Each command is a step, and so is each part of a formula.
MAX_NUMBER = 1e15  # No sum or product that a barrage makes of such numbers can overflow.


class ScriptError(Exception):
    """A fault at a line. Whoever knows the file's name turns it into a `FileError`."""

    def __init__(self, problem: str, line: int | None) -> None:
        super().__init__(problem, line)
        self.problem, self.line = problem, line
