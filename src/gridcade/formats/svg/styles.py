"""The CSS of an SVG, as far as it hides, moves or sizes a shape on a screen."""

from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

GEOMETRY = "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"
LENGTHS = *GEOMETRY, "transform-origin"
ATTRIBUTES = "display", "visibility", "transform", *LENGTHS  # That are CSS too.
UNREAD = "translate", "rotate", "scale", "offset-path", "d"
PROPERTIES = *ATTRIBUTES, *UNREAD, "transform-box"
CONDITIONS = "media", "supports", "layer", "container", "scope"

# A value that holds only under a condition is replaced by that, such as `@media`.
Style = dict[str, str]


def style_sheets(sheets: Iterable[Element]) -> cssselect2.Matcher:
    matcher = cssselect2.Matcher()

    def add(css: Any, keyword: str, query: str, condition: str) -> None:
        if (keyword, query) == ("media", "print"):
            return
        if keyword != "media" or query not in ("", "all", "screen"):
            condition = f"@{keyword}"
        for rule in tinycss2.parse_stylesheet(css):
            if rule.type == "qualified-rule":
                given = list(_declarations(rule.content, LENGTHS, condition))
                # A browser passes over a bad selector. cssselect2 trips in three ways.
                with suppress(cssselect2.SelectorError, SyntaxError, AttributeError):
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        matcher.add_selector(selector, given)
            elif rule.type == "at-rule" and rule.lower_at_keyword in CONDITIONS:
                add(rule.content or "", rule.lower_at_keyword, _text(rule.prelude), condition)

    for sheet in sheets:
        add(sheet.text or "", "media", sheet.get("media", "").strip().lower(), "")
    return matcher


def style_of(wrapper: cssselect2.ElementWrapper, matcher: cssselect2.Matcher) -> Style:
    """From the weakest: attributes, style sheets, `style`, and whatever is `!important`."""
    element = wrapper.etree_element
    given = [(False, k, v.strip().lower()) for k, v in element.items() if k in ATTRIBUTES]
    given += [each for *_, pseudo, rule in matcher.match(wrapper) if not pseudo for each in rule]
    given += _declarations(element.get("style", ""), ["transform-origin"])
    return {name: value for _, name, value in sorted(given, key=lambda each: each[0])}


def _declarations(
    css: Any, need_units: Container[str], condition: str = ""
) -> Iterator[tuple[bool, str, str]]:
    """A browser passes over a bare number such as `30`, in a property that needs its unit."""
    for each in tinycss2.parse_declaration_list(css):
        if each.type == "declaration" and each.lower_name in PROPERTIES:
            is_bare = any(token.type == "number" and token.value for token in each.value)
            if not (is_bare and each.lower_name in need_units):
                yield each.important, each.lower_name, condition or _text(each.value)


def _text(tokens: list[Any]) -> str:
    return str(tinycss2.serialize(t for t in tokens if t.type != "comment")).strip().lower()
