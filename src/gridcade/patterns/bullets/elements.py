"""XML as a tree whose elements know their lines. Nothing is expanded, and nothing fetched."""

from dataclasses import dataclass, field
from xml.parsers import expat

from gridcade.patterns.bullets.errors import MAX_DEPTH, ScriptError


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.texts).strip()


def parse_xml(text: str) -> Element:
    # expat opens no file or address by itself, so a DOCTYPE is only a name to it.
    parser = expat.ParserCreate()
    parser.specified_attributes = True
    opened = [Element("", {}, 0)]

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(opened) > MAX_DEPTH:
            problem = f"elements are nested deeper than the limit of {MAX_DEPTH} levels"
            raise ScriptError(problem, parser.CurrentLineNumber)
        element = Element(tag.rpartition(":")[2], attributes, parser.CurrentLineNumber)
        opened[-1].children.append(element)
        opened.append(element)

    def refuse_entity(*_: object) -> None:
        problem = "XML entities are not allowed; write out what this one stands for"
        raise ScriptError(problem, parser.CurrentLineNumber)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: opened.pop()
    parser.CharacterDataHandler = lambda data: opened[-1].texts.append(data)
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse_entity
    # XML allows nothing before `<?xml`, but a pasted script often has an empty line there.
    body = text.lstrip("\ufeff \t\r\n")
    if body.startswith("<?xml") and "?>" in body:
        end = text.index("?>") + 2
        text = "\n" * text.count("\n", 0, end) + text[end:]
    try:
        parser.Parse(text.encode(errors="replace"), True)
    except expat.ExpatError as error:
        problem = f"this is not well-formed XML: {expat.ErrorString(error.code)}"
        if len(opened) > 1:
            problem += f", inside the <{opened[-1].tag[:40]}> of line {opened[-1].line}"
        raise ScriptError(problem, error.lineno) from None
    return opened[0].children[0]
