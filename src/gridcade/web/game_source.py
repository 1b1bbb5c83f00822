"""What the source of a user's game shows without being run: its imports, strings and calls."""

import ast
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

IMPORTING = {"import_module", "__import__", "run_path", "spec_from_file_location"}
LISTING = {"glob", "iglob", "rglob", "iterdir", "listdir", "scandir", "walk"}
READING = re.compile(r"open|read_text|read_bytes|load|load_\w+|loadtxt|genfromtxt|fromfile")
WRITE_MODE = re.compile(r"[wax][bt+]*")


class GameSource:
    """The source of `modules`, and of all in `folder` that they import, even inside a function."""

    def __init__(self, folder: Path, modules: set[Path]) -> None:
        self.folder, self.modules = folder, set[Path]()
        nodes: list[ast.AST] = []
        while unread := modules - self.modules:
            self.modules.add(module := min(unread))
            with suppress(SyntaxError, ValueError):  # It is data, or fails here as in the page.
                nodes += (found := list(ast.walk(ast.parse(module.read_bytes()))))
                modules = modules | {file for node in found for file in self._imports(module, node)}
        self.strings = {text for node in nodes if (text := _text(node))}
        own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        called = {ast.unparse(n.func) for n in nodes if isinstance(n, ast.Call) and not _writes(n)}
        # The game's own `load_level` may read nothing.
        calls = {c.rpartition(".")[2] for c in called if c.removeprefix("self.") not in own}
        self.imports_by_name = bool(calls & IMPORTING)
        self.lists = bool(calls & LISTING - own)
        self.reads = self.imports_by_name or self.lists or any(map(READING.fullmatch, calls))

    def named_files(self) -> set[Path]:
        """The files that its strings name, if it reads any."""
        paths = (os.path.normpath(self.folder / text) for text in self.strings if self.reads)
        return set(map(Path, filter(os.path.isfile, paths)))

    def _imports(self, module: Path, node: ast.AST) -> Iterator[Path]:
        if not isinstance(node, ast.Import | ast.ImportFrom):
            return
        level, package = getattr(node, "level", 0), getattr(node, "module", None) or ""
        starts = module.parents[level - 1 : level] if level else (self.folder, module.parent)
        for path in starts:
            for alias in node.names:
                parts = f"{package}.{alias.name}".strip(".").split(".")
                for count in range(1, len(parts) + 1):
                    stem = path.joinpath(*parts[:count])
                    yield from filter(Path.is_file, (stem.with_suffix(".py"), stem / "__init__.py"))


def _text(node: ast.AST) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _writes(call: ast.Call) -> bool:
    arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
    opens = ast.unparse(call.func).endswith("open")
    return opens and any(WRITE_MODE.fullmatch(_text(each)) for each in arguments)
