"""The arithmetic in a script, such as `360 / (8 + $rank * 16)`.

A formula is kept in postfix order, `360 8 $rank 16 * + /`, which one loop and a stack work out.
"""

import re
from dataclasses import dataclass

from gridcade.core.rng import Rng
from gridcade.core.text import quoted
from gridcade.patterns.bullets.errors import MAX_NUMBER, ScriptError

Params = tuple[float, ...]
FormulaPart = float | int | str  # A number, the index of a parameter, or a variable or operator.

NEGATE = "negate"
PRECEDENCE = {"(": 0, "+": 1, "-": 1, "*": 2, "/": 2, NEGATE: 3}
MISSING_PARAM = 1.0  # As in libbulletml.

_TOKEN = re.compile(
    r"(?P<number>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|\$(?P<param>[1-9]\d{0,5})|\$?\w+|\S",
    re.ASCII,
)


@dataclass(frozen=True, slots=True, eq=False)
class Formula:
    parts: tuple[FormulaPart, ...]
    line: int
    varies: bool  # Within one barrage: it has a parameter or $rand.

    def value(self, params: Params, rank: float, rng: Rng) -> float:
        stack: list[float] = []
        for part in self.parts:
            if isinstance(part, float):
                stack.append(part)
            elif isinstance(part, int):
                stack.append(params[part] if part < len(params) else MISSING_PARAM)
            elif part == "$rank":
                stack.append(rank)
            elif part == "$rand":
                stack.append(rng.below(2**53) / 2**53)
            elif part == NEGATE:
                stack[-1] = -stack[-1]
            else:
                right = stack.pop()
                stack[-1] = self._combined(stack[-1], part, right)
        if not -MAX_NUMBER <= stack[0] <= MAX_NUMBER:
            raise ScriptError(f"this comes to more than the limit, {MAX_NUMBER:g}", self.line)
        return stack[0]

    def _combined(self, left: float, operator: str, right: float) -> float:
        if operator == "*":
            return left * right
        if operator == "+":
            return left + right
        if operator == "-":
            return left - right
        if right == 0:
            raise ScriptError("this divides by zero", self.line)
        return left / right


def parse_formula(text: str, line: int) -> Formula:
    try:
        parts = _postfix(text)
    except ValueError as error:
        one_line = " ".join(text.split())
        raise ScriptError(f"cannot read the formula {quoted(one_line)}: {error}", line) from None
    varies = any(isinstance(part, int) or part == "$rand" for part in parts)
    formula = Formula(tuple(parts), line, varies)
    if not varies and "$rank" not in parts:
        formula.value((), 0, Rng(0))  # If it can only fail, say so now.
    return formula


def _postfix(text: str) -> list[FormulaPart]:
    """Dijkstra's shunting yard: an operator waits until one that binds no tighter comes."""
    parts: list[FormulaPart] = []
    waiting: list[str] = []
    wants_number = True
    for match in _TOKEN.finditer(text):
        token = match[0]
        if wants_number and token in ("(", "-"):
            waiting.append(NEGATE if token == "-" else token)
        elif wants_number and token != "+":
            parts.append(_operand(match))
            wants_number = False
        elif not wants_number:
            _shunt(token, waiting, parts)
            wants_number = token != ")"
    if wants_number:
        raise ValueError("a number is missing at its end")
    if "(" in waiting:
        raise ValueError("a ( is never closed")
    return parts + waiting[::-1]


def _operand(match: re.Match[str]) -> FormulaPart:
    if match["number"]:
        return float(match["number"])
    if match["param"]:
        return int(match["param"]) - 1
    if match[0].lower() in ("$rank", "$rand"):
        return match[0].lower()
    raise ValueError(f"{quoted(match[0])} is not a number, $rank, $rand or a parameter such as $1")


def _shunt(token: str, waiting: list[str], parts: list[FormulaPart]) -> None:
    if token not in ("+", "-", "*", "/", ")"):
        raise ValueError(f"{quoted(token)} stands where one of + - * / should")
    while waiting and PRECEDENCE[waiting[-1]] >= PRECEDENCE.get(token, 1):
        parts.append(waiting.pop())
    if token != ")":
        waiting.append(token)
    elif waiting:
        waiting.pop()
    else:
        raise ValueError("a ) closes nothing")
