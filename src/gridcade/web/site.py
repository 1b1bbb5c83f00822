"""Writing a page: one HTML file, or a folder or zip that may also hold Pyodide."""

import io
import json
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.language import ENGLISH, speaking, tr, translated
from gridcade.core.text import printable
from gridcade.formats.files import OutputFile, check_writable, read_bytes, write_bytes, write_files
from gridcade.web.packing import PageBundle
from gridcade.web.page_words import page_languages, page_phrases
from gridcade.web.trial_run import PACKAGES

PYODIDE = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
BESIDE = "pyodide/"
LOCK = "pyodide-lock.json"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)
SCRIPTS = "words", "stage", "mixer", "store", "keys", "touch", "loading", "main"


def write_page(
    html: Callable[[str], str], output: str, runtime: str | None, optional: Sequence[str] = ()
) -> int:
    """Write it, and say how many bytes it has. `html` takes where Pyodide is.

    The `optional` packages are copied from a `runtime` that has them.
    """
    suffix = Path(output).suffix.lower()
    is_page = suffix in (".html", ".htm")
    if is_page and runtime:
        raise GridcadeError("--runtime adds files, so give -o a folder or a .zip")
    if suffix and not is_page and suffix != ".zip" and not _names_folder(output):
        raise FileError(output, "a page is saved as .html, as .zip, or in a folder")
    page = html(BESIDE if runtime else CDN).encode()
    site = {**(_runtime_files(Path(runtime), optional) if runtime else {}), "index.html": page}
    if is_page or suffix == ".zip":
        data = page if is_page else zipped(site)
        write_bytes(output, data)
        return len(data)
    try:
        Path(output, BESIDE if runtime else "").mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(output, f"cannot make this folder: {error.strerror}") from None
    check_writable(Path(output, "index.html"))
    write_files(OutputFile(Path(output, name), data, "runtime") for name, data in site.items())
    return sum(map(len, site.values()))


def page_html(bundle: PageBundle, base: str) -> str:
    """Users' words are escaped, and their files are base64, so neither can end a tag."""
    words = {language: _words(bundle, language) for language in page_languages()}
    language, first = next(iter(words.items()))
    return Template(page_part("page/page.html")).substitute(
        language=language.replace("_", "-"),
        title=escape(first["title"]),
        blurb=escape(first["blurb"]),
        needs_script=escape(tr("This game needs JavaScript.")),
        words=json.dumps(words).replace("<", r"\u003c"),
        store=escape(printable(bundle.store)),
        earlier_store=escape(printable(bundle.earlier_store)),
        kind=bundle.kind,
        base=base,
        packages=" ".join(PACKAGES),
        poster=b64encode(bundle.poster).decode(),
        archive=b64encode(zipped(bundle.files)).decode(),
        style=page_part("page/page.css"),
        script="\n".join(page_part(f"page/{name}.js") for name in SCRIPTS),
    )


def page_part(path: str) -> str:
    return files(__package__).joinpath(path).read_text("utf-8")


def _words(bundle: PageBundle, language: str) -> dict[str, Any]:
    with speaking(language):
        return {
            "title": printable(translated(bundle.title)),
            "blurb": printable(translated(bundle.blurb)),
            "phrases": {} if language == ENGLISH else {each: tr(each) for each in page_phrases()},
        }


def _names_folder(output: str) -> bool:
    return output.endswith(("/", "\\")) or Path(output).is_dir()


def _runtime_files(folder: Path, optional: Sequence[str]) -> dict[str, bytes]:
    def read(name: str) -> bytes:
        if not (folder / name).is_file():
            raise FileError(folder, f"it has no {name}; give the whole of Pyodide {PYODIDE}")
        return read_bytes(folder / name, "runtime")

    found = {name: read(name) for name in RUNTIME}
    if f'"{PYODIDE}"'.encode() not in found["pyodide.mjs"]:
        raise FileError(folder, f"this is another version of Pyodide; pages run on {PYODIDE}")
    try:
        packages = json.loads(found[LOCK])["packages"]
        wheels = [Path(packages[name]["file_name"]).name for name in PACKAGES]
        extras = (Path(packages[name]["file_name"]).name for name in optional)
        wheels += [wheel for wheel in extras if (folder / wheel).is_file()]
    except (ValueError, LookupError, TypeError):
        raise FileError(folder / LOCK, f"it does not list {', '.join(PACKAGES)}") from None
    found |= {wheel: read(wheel) for wheel in wheels}
    return {BESIDE + name: data for name, data in found.items()}


def zipped(contents: Mapping[str, bytes]) -> bytes:
    """With no dates, so that the same game gives the same page."""
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for name, data in contents.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return file.getvalue()
