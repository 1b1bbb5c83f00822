"""The errors a user can cause. Each message says what is wrong and how to mend it."""

from os import PathLike


class GridcadeError(Exception):
    """Bad input, or a request that cannot be met."""


class FileError(GridcadeError):
    """A file cannot be read or written. The message leads with its name and line."""

    def __init__(self, path: str | PathLike[str], problem: str, line: int | None = None) -> None:
        super().__init__(path, problem, line)
        self.path, self.problem, self.line = path, problem, line

    def __str__(self) -> str:
        name = "standard input" if str(self.path) == "-" else self.path
        where = name if self.line is None else f"{name}, line {self.line}"
        return f"{where}: {self.problem}"


def check_version(kind: str, version: int, newest: int) -> None:
    if version > newest:
        problem = f"this {kind} is version {version} of its format, and we read up to {newest}"
        raise GridcadeError(f"{problem}; upgrade gridcade")
