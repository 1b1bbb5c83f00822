"""From the XML of a script to its commands, refusing whatever BulletML does not have."""

from collections import Counter
from difflib import get_close_matches
from itertools import chain

from gridcade.core.text import quoted
from gridcade.patterns.bullets import commands as c
from gridcade.patterns.bullets.elements import Element, parse_xml
from gridcade.patterns.bullets.errors import ScriptError
from gridcade.patterns.bullets.formulas import Formula, parse_formula

# What each element holds, in any order. `?`, `*`, `+` and `|` are as in a regular expression.
GRAMMAR = {
    "bulletml": "action|bullet|fire*",
    "action": "fire|fireRef|wait|repeat|changeDirection|changeSpeed|accel|vanish|action|actionRef*",
    "repeat": "times action|actionRef+",
    "fire": "direction? speed? bullet|bulletRef",
    "bullet": "direction? speed? action|actionRef*",
    "changeDirection": "direction term",
    "changeSpeed": "speed term",
    "accel": "horizontal? vertical? term",
    "actionRef": "param*",
    "fireRef": "param*",
    "bulletRef": "param*",
    "vanish": "",
}
TYPES = {  # The first is the default.
    "bulletml": ("none", "vertical", "horizontal"),
    "direction": ("aim", "absolute", "relative", "sequence"),
    **dict.fromkeys(("speed", "horizontal", "vertical"), ("absolute", "relative", "sequence")),
}
LABELLED = ("action", "fire", "bullet")


def parse_program(text: str) -> c.Program:
    root = parse_xml(text)
    if root.tag != "bulletml":
        problem = f"this is not BulletML: it opens with {quoted(root.tag)}, not <bulletml>"
        raise ScriptError(problem, root.line)
    _check(root)
    reader = _Reader()
    for child in root.children:
        reader.command(child)
    reader.check_references()
    if not reader.tops:
        raise ScriptError('nothing would run: give an <action> the label "top"', root.line)
    return c.Program(root.line, tuple(reader.tops), reader.labelled, _type(root) == "horizontal")


class _Reader:
    def __init__(self) -> None:
        self.tops: list[c.Command] = []
        self.labelled: dict[tuple[str, str], c.Command] = {}
        self.references: list[c.Reference] = []
        self.kinds = 0

    def command(self, element: Element) -> c.Command:
        command = self._built(element)
        if element.tag in LABELLED and "label" in element.attributes:
            label = element.attributes["label"]
            self.labelled[element.tag, label] = command  # Of two with one label, the last counts.
            if element.tag == "action" and label.startswith("top"):
                self.tops.append(command)
        return command

    def _built(self, element: Element) -> c.Command:
        line = element.line
        child = {each.tag: each for each in element.children}
        amount = {tag: _amount(each) for tag, each in child.items() if tag in TYPES}
        direction, speed = amount.get("direction"), amount.get("speed")
        match element.tag:
            case "action":
                return c.Action(line, tuple(map(self.command, element.children)))
            case "repeat":
                return c.Repeat(line, _formula(child["times"]), self._repeated(element))
            case "fire":
                bullet = self.command(child.get("bullet") or child["bulletRef"])
                return c.Fire(line, direction, speed, bullet)
            case "bullet":
                return self._bullet(element, direction, speed)
            case "changeDirection":
                return c.ChangeDirection(line, amount["direction"], _formula(child["term"]))
            case "changeSpeed":
                return c.ChangeSpeed(line, amount["speed"], _formula(child["term"]))
            case "accel":
                term = _formula(child["term"])
                return c.Accel(line, amount.get("horizontal"), amount.get("vertical"), term)
            case "wait":
                return c.Wait(line, _formula(element))
            case "vanish":
                return c.Vanish(line)
        return self._reference(element)

    def _repeated(self, repeat: Element) -> tuple[c.Command, ...]:
        """libbulletml begins at the first `action`, if any, and runs all that follow it."""
        bodies = [self.command(child) for child in repeat.children if child.tag != "times"]
        first = next((n for n, body in enumerate(bodies) if isinstance(body, c.Action)), 0)
        parts = [each.commands if isinstance(each, c.Action) else (each,) for each in bodies]
        return tuple(chain(*parts[first:]))

    def _bullet(
        self, element: Element, direction: c.Amount | None, speed: c.Amount | None
    ) -> c.Bullet:
        kind = self.kinds
        self.kinds += 1
        # libbulletml runs a bullet's own actions before those that it refers to.
        actions = [
            self.command(child)
            for tag in ("action", "actionRef")
            for child in element.children
            if child.tag == tag
        ]
        return c.Bullet(element.line, direction, speed, tuple(actions), kind)

    def _reference(self, element: Element) -> c.Reference:
        if "label" not in element.attributes:
            raise ScriptError(f'<{element.tag}> needs a label="..."', element.line)
        tag, label = element.tag.removesuffix("Ref"), element.attributes["label"]
        reference = c.Reference(element.line, tag, label, tuple(map(_formula, element.children)))
        self.references.append(reference)
        return reference

    def check_references(self) -> None:
        for reference in self.references:
            if (reference.tag, reference.label) not in self.labelled:
                labels = [label for tag, label in self.labelled if tag == reference.tag]
                problem = f"no <{reference.tag}> has the label {quoted(reference.label)}"
                raise ScriptError(problem + _suggestion(reference.label, labels), reference.line)


def _formula(element: Element) -> Formula:
    if not element.text:
        raise ScriptError(f"<{element.tag}> is empty; write a number in it", element.line)
    return parse_formula(element.text, element.line)


def _amount(element: Element) -> c.Amount:
    return c.Amount(_type(element), _formula(element))


def _type(element: Element) -> str:
    types = TYPES[element.tag]
    given = element.attributes.get("type", types[0])
    if given.strip().lower() not in types:
        problem = f"the type of <{element.tag}> is one of {', '.join(types)}, not {quoted(given)}"
        raise ScriptError(problem, element.line)
    return given.strip().lower()


def _check(element: Element) -> None:
    """Hold an element and all inside it to the grammar."""
    _check_attributes(element)
    if element.tag in GRAMMAR and element.text:
        raise ScriptError(f"<{element.tag}> holds stray text, {quoted(element.text)}", element.line)
    rules = {rule: rule.rstrip("?*+").split("|") for rule in GRAMMAR.get(element.tag, "").split()}
    allowed = [tag for tags in rules.values() for tag in tags]
    for child in element.children:
        if child.tag not in allowed:
            hint = _suggestion(child.tag, allowed) or f"; it takes {', '.join(allowed) or 'none'}"
            problem = f"<{element.tag}> cannot hold the element {quoted(child.tag)}{hint}"
            raise ScriptError(problem, child.line)
        _check(child)
    counts = Counter(child.tag for child in element.children)
    for rule, tags in rules.items():
        count, names = sum(counts[tag] for tag in tags), " or ".join(f"<{tag}>" for tag in tags)
        if count > 1 and not rule.endswith(("*", "+")):
            raise ScriptError(f"<{element.tag}> takes only one {names}", element.line)
        if count == 0 and not rule.endswith(("?", "*")):
            raise ScriptError(f"<{element.tag}> lacks its {names}", element.line)


def _check_attributes(element: Element) -> None:
    """Editors add attributes of their own, so only what looks like a slip for ours is refused."""
    if "type" in element.attributes and element.tag not in TYPES and element.tag not in LABELLED:
        raise ScriptError(f"<{element.tag}> has no type", element.line)
    if element.tag in TYPES and element.tag != "bulletml":
        for name in element.attributes:
            if name != "type":
                problem = f"<{element.tag}> takes the attribute type, not {quoted(name)}"
                raise ScriptError(problem, element.line)


def _suggestion(wrong: str, known: list[str]) -> str:
    close = get_close_matches(wrong[:40], [name for name in known[:1000] if len(name) <= 40], n=1)
    return f"; did you mean {quoted(close[0])}?" if close else ""
