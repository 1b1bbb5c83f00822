"""Parsing a map, a tileset or a template that Tiled has saved as XML."""

from xml.etree import ElementTree

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath


def parse_xml(text: str, path: FilePath) -> ElementTree.Element:
    if "<!ENTITY" in text:
        raise FileError(path, "it declares XML entities, which Tiled never does; take them out")
    try:
        return ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        problem = str(error).rpartition(": line")[0]
        raise FileError(path, f"XML is malformed: {problem}", error.position[0]) from None
