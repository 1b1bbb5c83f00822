"""How many colours a terminal has, as far as its environment says."""

import os
import re

from gridcade.render.escapes import TRUE_COLOR

# By the value of TERM. The first that matches counts.
_COLORS = {
    r"dumb|vt\d+.*|.*-(m|mono)": 0,
    r".*-direct|(xterm-)?(ghostty|kitty)|alacritty|contour|foot|mlterm|rio": TRUE_COLOR,
    r".*256col.*": 256,
    r"(ansi|cygwin|dtterm|Eterm|konsole|linux|putty|rxvt|screen|st|teraterm|tmux|xterm).*": 8,
}


def declared_colors(usual: int) -> int:
    if os.environ.get("NO_COLOR"):
        return 0
    if os.environ.get("COLORTERM") in ("truecolor", "24bit"):
        return TRUE_COLOR
    name = os.environ.get("TERM", "")
    return next((colors for names, colors in _COLORS.items() if re.fullmatch(names, name)), usual)
