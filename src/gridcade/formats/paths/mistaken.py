"""Files that are given as patterns by mistake. Told only once one has failed to read."""

import re

from gridcade.formats.decoding import opening

SIGNS = {
    "a PNG picture": r"\A.PNG",
    "a GIF animation": r"\AGIF8",
    "a PDF": r"\A%PDF-",
    "a replay": r"\A\x1f\ufffd",
    "a BulletML script": r"\A(?=<)[\s\S]*<bulletml\b",
    "a table of waypoints": r"\Atime\W+x\W+y\b",
    "a stage for the shooter": r"(?m)^[ \t]*\[(\[ *wave|boss)\b",
    "a level": r'"gridcade-level"|\A#[#.SE*\s]*\Z|\A([01SE*](,[01SE*]){4,}\s*)+\Z|\A[+o]--',
}


def mistaken_for_pattern(data: bytes) -> str | None:
    return next((name for name, sign in SIGNS.items() if re.search(sign, opening(data))), None)
