"""What the source of a user's game shows without being run: its imports and its file names."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

IMPORTING = {"import_module", "__import__", "run_path", "spec_from_file_location"}
LISTING = {"glob", "iglob", "rglob", "iterdir", "listdir", "scandir", "walk"}
READING = re.compile(r"open|connect|read|read_\w+|load|load_\w+|loadtxt|genfromtxt|fromfile")
WRITE_MODE = re.compile(r"[wax][bt+]*")
FORMAT_FIELD = re.compile(r"{[^{}]*}|%\d*[sd]")
NOT_RUN_IN_A_PAGE = re.compile(r"TYPE_CHECKING|__main__")
BLANK = "\0"  # In a string, what the game fills in as it runs.


class GameSource:
    """The source of `modules`, and of all in `folder` that they import, even inside a function."""

    def __init__(self, folder: Path, modules: set[Path]) -> None:
        self.folder, self.modules = folder, set[Path]()
        self.packages = set[str]()  # What it imports, and does not expect to do without.
        nodes: list[ast.AST] = []
        while unread := modules - self.modules:
            self.modules.add(module := min(unread))
            with suppress(SyntaxError, ValueError):  # It is data, or fails here as in the page.
                tree = ast.parse(module.read_bytes())
                nodes += (found := list(ast.walk(tree)))
                self.packages.update(_required(tree))
                modules = modules | {file for node in found for file in self._imports(module, node)}
        written = [path for node in nodes if (path := _written_path(node))]
        parts = {part for node in nodes if _text(node) for part in ast.iter_child_nodes(node)}
        not_names = parts.union(*map(ast.walk, written))
        self.strings = {_text(node) for node in nodes if node not in not_names} - {""}
        self.written = {_text(node) for path in written for node in ast.walk(path)}
        self.words = {_text(node) for node in nodes if isinstance(node, ast.Constant)} - {""}
        self.words |= {node.id.lower() for node in nodes if isinstance(node, ast.Name)}  # Enums.
        self.path_parts = {_text(part) for node in nodes for part in _joined_to_a_path(node)}
        names = _functions_used(nodes)
        self.imports_by_name = bool(names & IMPORTING)
        self.lists = bool(names & LISTING)
        self.lists_deeply = bool(names & {"rglob", "walk"})
        self.reads = self.imports_by_name or self.lists or any(map(READING.fullmatch, names))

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


def _required(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Import(names):
            yield from (alias.name.partition(".")[0] for alias in names)
        case ast.ImportFrom(str(module), _, 0):
            yield module.partition(".")[0]
        case ast.Try(handlers=[_, *_]):
            pass
        case ast.If(test) if NOT_RUN_IN_A_PAGE.search(ast.unparse(test)):
            pass
        case ast.With([item, *_]) if "suppress" in ast.unparse(item):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _required(child)


def _text(node: ast.AST) -> str:
    match node:
        case ast.Constant(str(text)):
            return FORMAT_FIELD.sub(BLANK, text)
        case ast.JoinedStr(parts):
            return "".join(_text(part) or BLANK for part in parts)
        case ast.BinOp(left, ast.Add(), right) if _text(right) or _text(left):
            return (_text(left) or BLANK) + (_text(right) or BLANK)
    return ""


def _joined_to_a_path(node: ast.AST) -> list[ast.expr]:
    """But for the home folder, which in a page is the player's own."""
    match node:
        case ast.BinOp(path, ast.Div(), part) if "home()" not in ast.unparse(path):
            return [part]
        case ast.Call(ast.Attribute(_, "join" | "joinpath"), parts) if "~" not in ast.unparse(node):
            return parts
    return []


def _functions_used(nodes: list[ast.AST]) -> set[str]:
    """But for the game's own: its `load_level` may read nothing."""
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    imported = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    called = {node.func for node in nodes if isinstance(node, ast.Call) and not _written_path(node)}
    names = set()
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(module), name) if module in imported:
                names.add(name)
            case ast.Name(name) | ast.Attribute(_, name) if node in called and name not in own:
                names.add(name)
            case ast.ImportFrom(_, aliases):
                names |= {alias.name for alias in aliases} - own
    return names


def _written_path(node: ast.AST) -> ast.expr | None:
    match node:
        case ast.Call(ast.Attribute(path, "write_text" | "write_bytes")):
            return path
        case ast.Call(ast.Name("open"), [path, *_]) | ast.Call(ast.Attribute(path, "open")):
            arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
            return path if any(WRITE_MODE.fullmatch(_text(each)) for each in arguments) else None
    return None
