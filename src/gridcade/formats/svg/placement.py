"""Which shapes of an SVG a browser shows, and where. What we cannot place so is refused by name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import hypot, isclose, sqrt
from xml.etree.ElementTree import Element

import cssselect2
from svgelements import Length, Matrix, Viewbox

from gridcade.core.errors import GridcadeError
from gridcade.core.text import quoted
from gridcade.formats.svg.styles import GEOMETRY, UNREAD, Style, style_of, style_sheets
from gridcade.formats.svg.transforms import PIXELS, transform_matrix

GROUPS = {"svg", "g", "a", "switch"}
SHAPES = {"path", "line", "polyline", "polygon", "rect", "circle", "ellipse"}
DRAWN = GROUPS | SHAPES | {"text", "image", "use", "foreignObject"}
ACROSS, DOWN = ("x", "x1", "x2", "cx", "rx", "width"), ("y", "y1", "y2", "cy", "ry", "height")
SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
NOT_SET = "", "none", "initial", "unset"
BY_LANGUAGE = "what is shown depends on the viewer's language; take systemLanguage out"


@dataclass(frozen=True)
class Placed:
    """An element, with what it takes from the groups round it."""

    element: Element
    matrix: Matrix  # From its own units to the drawing's.
    viewport: tuple[float, float] | None  # What percentages are of, if the file says.
    style: Style = field(default_factory=dict)  # Its own.
    visible: bool = True
    refusal: str = ""  # Why it cannot be placed. That matters only if it is the one chosen.

    def length(self, name: str, text: str) -> float:
        """In its own units. `name` is that of an attribute, which tells the direction."""
        is_share = text.strip().endswith("%")
        if not re.fullmatch(r"\s*[-+]?[\d.]+(e[-+]?\d+)?(px|%|in|cm|mm|pt|pc)?\s*", text, re.I):
            raise GridcadeError(
                f"its {name} of {quoted(text)} cannot be measured; use plain numbers"
            )
        if is_share and self.viewport is None:
            raise GridcadeError(
                f"its {name} is a percentage of no known size; give the SVG a viewBox"
            )
        width, height = self.viewport or (0, 0)
        diagonal = hypot(width, height) / sqrt(2)
        whole = width if name in ACROSS else height if name in DOWN else diagonal
        return float(Length(text.strip()).value(ppi=PIXELS["in"], relative_length=whole))


def shown_shapes(root: Element) -> list[Placed]:
    """Not the arrowheads and clips among the definitions, nor clones."""
    matcher = style_sheets(each for each in root.iter() if tag_of(each) == "style")

    def within(wrapper: cssselect2.ElementWrapper, parent: Placed) -> Iterator[Placed]:
        element, style = wrapper.etree_element, style_of(wrapper, matcher)
        if style.get("display") == "none" or tag_of(element) not in GROUPS | SHAPES:
            return
        try:
            placed = _placed(element, style, parent, is_root=element is root)
        except GridcadeError as error:
            placed = replace(parent, element=element, refusal=str(error))
        if (visibility := style.get("visibility", "inherit")) != "inherit":
            placed = replace(placed, visible=visibility not in ("hidden", "collapse"))
        if tag_of(element) in SHAPES:
            yield from [placed] * placed.visible
            return
        children = [c for c in wrapper.iter_children() if _is_drawn(c.etree_element)]
        if tag_of(element) == "switch":  # It draws only the first child that suits the viewer.
            if children and "systemLanguage" in children[0].etree_element.attrib:
                placed = replace(placed, refusal=BY_LANGUAGE)
            else:
                children = children[:1]
        for child in children:
            yield from within(child, placed)

    return list(within(cssselect2.ElementWrapper.from_xml_root(root), Placed(root, Matrix(), None)))


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _is_drawn(element: Element) -> bool:
    return tag_of(element) in DRAWN and "requiredExtensions" not in element.attrib


def _check_known(element: Element, style: Style) -> None:
    if "systemLanguage" in element.attrib:
        raise GridcadeError(BY_LANGUAGE)
    for name, value in style.items():
        if name in UNREAD and value not in NOT_SET:
            raise GridcadeError(f"the CSS property {name} is not read; use an attribute")
        is_unknown = value.startswith("@") or "var(" in value
        if is_unknown and name not in GEOMETRY:  # A length is checked when it is needed.
            raise GridcadeError(f"its {name} depends on {quoted(value)}; take that out")


def _placed(element: Element, style: Style, parent: Placed, *, is_root: bool) -> Placed:
    _check_known(element, style)
    placed = replace(parent, element=element, style=style)
    if tag_of(element) == "svg":
        placed = _in_viewport(placed, is_root=is_root)
    if (transform := style.get("transform", "")) in NOT_SET:
        return placed
    attribute = element.get("transform", "").strip()
    is_css = transform != attribute.lower()
    own = transform_matrix(transform if is_css else attribute, is_css=is_css)
    if is_root:  # To move or zoom the whole page changes nothing in the drawing's units.
        if own.b or own.c or own.a <= 0 or not isclose(own.a, own.d):
            raise GridcadeError("its <svg> is turned or stretched; put that transform on a group")
        return placed
    if style.get("transform-box", "view-box") != "view-box":
        raise GridcadeError("transform-box is not read; give transform-origin in plain numbers")
    words = style.get("transform-origin", "").split() or ["0", "0"]
    if words[:1] in (["top"], ["bottom"]) or words[1:2] in (["left"], ["right"]):
        words = [*words, "center"][1::-1]
    x, y = (
        parent.length(n, SIDES.get(w, w)) for n, w in zip("xy", [*words, "center"], strict=False)
    )
    own = Matrix.translate(-x, -y) * own * Matrix.translate(x, y)
    inner = placed.matrix * ~parent.matrix if tag_of(element) == "svg" else Matrix()
    return replace(placed, matrix=inner * own * parent.matrix)


def _in_viewport(placed: Placed, *, is_root: bool) -> Placed:
    """The units are those of the root's viewBox, so only an inner `svg` moves anything."""
    # Chromium takes the size of only the root from CSS.
    get = (placed.element.attrib | (placed.style if is_root else {})).get
    box = [float(number) for number in get("viewBox", "").replace(",", " ").split()]
    if is_root and len(box) == 4:
        return replace(placed, viewport=(box[2], box[3]))
    x, y = (placed.length(name, get(name, "0")) for name in "xy") if not is_root else (0, 0)
    try:
        width, height = (placed.length(name, get(name, "100%")) for name in ("width", "height"))
        size = width, height
    except GridcadeError:
        if len(box) == 4:
            raise
        size = None
    if size is None or len(box) != 4:
        return replace(placed, matrix=Matrix.translate(x, y) * placed.matrix, viewport=size)
    fitted = Viewbox.viewbox_transform(x, y, *size, *box, get("preserveAspectRatio"))
    return replace(placed, matrix=Matrix(fitted) * placed.matrix, viewport=(box[2], box[3]))
