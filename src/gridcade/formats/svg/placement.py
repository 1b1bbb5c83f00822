"""Which shapes of an SVG a browser shows, and where. What we cannot place so is refused by name."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from math import hypot, sqrt
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from svgelements import Length, Matrix, Viewbox

from gridcade.core.errors import GridcadeError
from gridcade.core.text import quoted

GROUPS = {"svg", "g", "a", "switch"}
SHAPES = {"path", "line", "polyline", "polygon", "rect", "circle", "ellipse"}
ACROSS, DOWN = ("x", "x1", "x2", "cx", "rx", "width"), ("y", "y1", "y2", "cy", "ry", "height")
ATTRIBUTES = "display", "visibility", "transform", "transform-origin"  # That are CSS too.
UNREAD = (
    "translate",
    "rotate",
    "scale",
    "offset-path",
    "d",
    "r",
    *ACROSS[:-1],
    *DOWN[:-1],
)  # As CSS.
SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
TRANSFORMS = re.compile(
    r"(?i)(\s*,?\s*(matrix|(translate|scale|skew)[xy]?|rotate)\s*\([^()%]*\))*\s*"
)
PIXELS_AN_INCH = 96

Style = dict[str, str]


@dataclass(frozen=True)
class Placed:
    """An element, with what it takes from the groups round it."""

    element: Element
    matrix: Matrix  # From its own units to the drawing's.
    viewport: tuple[float, float] | None  # What percentages are of, if the file says.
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
        whole = (
            width if name in ACROSS else height if name in DOWN else hypot(width, height) / sqrt(2)
        )
        return float(Length(text.strip()).value(ppi=PIXELS_AN_INCH, relative_length=whole))


def shown_shapes(root: Element) -> list[Placed]:
    """Not the arrowheads and clips among the definitions, nor clones."""
    matcher = _style_sheets(root)

    def within(wrapper: cssselect2.ElementWrapper, parent: Placed) -> Iterator[Placed]:
        element, style = wrapper.etree_element, _style(wrapper, matcher)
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
        children = list(wrapper.iter_children())
        if tag_of(element) == "switch":  # Only its first child that needs no extension is drawn.
            children = [c for c in children if c.etree_element.get("requiredExtensions") is None][
                :1
            ]
        for child in children:
            yield from within(child, placed)

    return list(within(cssselect2.ElementWrapper.from_xml_root(root), Placed(root, Matrix(), None)))


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _style_sheets(root: Element) -> cssselect2.Matcher:
    matcher = cssselect2.Matcher()
    text = "\n".join(each.text or "" for each in root.iter() if tag_of(each) == "style")
    for rule in tinycss2.parse_stylesheet(text, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            with suppress(cssselect2.SelectorError):  # A browser passes over it too.
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, _declarations(rule.content))
        elif getattr(rule, "lower_at_keyword", "") in ("media", "supports", "layer") and any(
            name in rule.serialize() for name in ATTRIBUTES
        ):
            problem = f"its @{rule.lower_at_keyword} rule may hide or move a path"
            raise GridcadeError(f"{problem}; take that out")
    return matcher


def _declarations(css: object) -> list[tuple[bool, str, str]]:
    parsed = tinycss2.parse_declaration_list(css, skip_comments=True, skip_whitespace=True)
    return [
        (each.important, each.lower_name, tinycss2.serialize(each.value).strip().lower())
        for each in parsed
        if each.type == "declaration"
    ]


def _style(wrapper: cssselect2.ElementWrapper, matcher: cssselect2.Matcher) -> Style:
    """From the weakest: attributes, style sheets, `style`, and whatever is `!important`."""
    element = wrapper.etree_element
    given = [(False, k, v.strip().lower()) for k, v in element.items() if k in ATTRIBUTES]
    given += [each for *_, pseudo, rule in matcher.match(wrapper) if not pseudo for each in rule]
    given += _declarations(element.get("style", ""))
    return {name: value for _, name, value in sorted(given, key=lambda each: each[0])}


def _placed(element: Element, style: Style, parent: Placed, *, is_root: bool) -> Placed:
    for name in UNREAD:
        if style.get(name, "none") != "none":
            raise GridcadeError(f"the CSS property {name} is not read; use an attribute")
    placed = replace(parent, element=element)
    if tag_of(element) == "svg":
        placed = _in_viewport(placed, is_root=is_root)
    if (transform := style.get("transform", "none")) == "none":
        return placed
    if not TRANSFORMS.fullmatch(transform):
        raise GridcadeError(f"the transform {quoted(transform)} is not read; use a matrix")
    if style.get("transform-box", "view-box") != "view-box":
        raise GridcadeError("transform-box is not read; give transform-origin in plain numbers")
    words = style.get("transform-origin", "0 0").split()
    if words[:1] in (["top"], ["bottom"]) or words[1:2] in (["left"], ["right"]):
        words = [*words, "center"][1::-1]
    x, y = (
        parent.length(n, SIDES.get(w, w)) for n, w in zip("xy", [*words, "center"], strict=False)
    )
    own = Matrix(f"translate({x},{y}) {transform} translate({-x},{-y})", ppi=PIXELS_AN_INCH)
    inner = placed.matrix * ~parent.matrix if tag_of(element) == "svg" else Matrix()
    return replace(placed, matrix=inner * own * parent.matrix)


def _in_viewport(placed: Placed, *, is_root: bool) -> Placed:
    """The units are those of the root's viewBox, so only an inner `svg` moves anything."""
    get = placed.element.get
    box = [float(number) for number in get("viewBox", "").replace(",", " ").split()]
    if is_root and len(box) == 4:
        return replace(placed, viewport=(box[2], box[3]))
    x, y = (placed.length(name, get(name, "0")) for name in "xy") if not is_root else (0, 0)
    try:
        size = (
            placed.length("width", get("width", "100%")),
            placed.length("height", get("height", "100%")),
        )
    except GridcadeError:
        if len(box) == 4:
            raise
        return replace(placed, matrix=Matrix.translate(x, y) * placed.matrix, viewport=None)
    if len(box) != 4:
        return replace(placed, matrix=Matrix.translate(x, y) * placed.matrix, viewport=size)
    fitted = Viewbox.viewbox_transform(x, y, *size, *box, get("preserveAspectRatio"))
    return replace(placed, matrix=Matrix(fitted) * placed.matrix, viewport=(box[2], box[3]))
