"""What a terminal sends, as key events."""

import re
import unicodedata
from collections.abc import Iterator

from blessed import Terminal
from blessed.keyboard import Keystroke

from gridcade.displays.keys import FOCUS_LOST, KeyEvent, Phase

# These two may come as keys, with no signal: always so under the kitty protocol.
INTERRUPT, SUSPEND = "KEY_CTRL_C", "KEY_CTRL_Z"
_CONTROL_KEYS = {"\x03": INTERRUPT, "\x1a": SUSPEND}

_ESCAPE_SECONDS = 0.02  # How long a lone Esc waits for the rest of a sequence.
_MODIFIERS = re.compile(r"^KEY_(SHIFT_|CTRL_|ALT_|SUPER_|META_|HYPER_|KP_)*")
_NAMES = {
    **{name.upper(): name for name in ("up", "down", "left", "right", "home", "end", "space")},
    **{name.upper(): name for name in ("enter", "escape", "tab", "backspace", "delete")},
    "PGUP": "pageup",
    "PGDOWN": "pagedown",
    "SLASH": "?",
}

# The keys that a Korean input method turns into each jamo, in the standard two-set layout.
_JAMO_KEYS = {
    unicodedata.name(jamo).split()[-1]: keys
    for jamo, keys in [
        *zip("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎ", "qwertyuiopasdfg", strict=True),
        *zip("ㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅒㅖ", "hjklzxcvbnmop", strict=True),
        *zip("ㅃㅉㄸㄲㅆㅘㅚㅢ", ("qq", "ww", "ee", "rr", "tt", "hk", "hl", "ml"), strict=True),
    ]
}


def read_keys(terminal: Terminal) -> Iterator[KeyEvent]:
    """Every key that is waiting."""
    if not terminal.kbhit(timeout=0):
        terminal.ungetch(waiting := terminal.flushinp())
        if not waiting:  # `inkey` would try nothing against every sequence that it knows.
            return
    while stroke := terminal.inkey(timeout=0, esc_delay=_ESCAPE_SECONDS):
        if stroke.name == "CSI":
            if _finish_sequence(terminal) == "O":
                yield KeyEvent(FOCUS_LOST)
        elif stroke.name == "KEY_ALT_ESCAPE":  # Esc, and hard on its heels another Esc or an arrow.
            yield KeyEvent("escape")
            terminal.ungetch("\x1b" + terminal.flushinp())
        elif stroke.is_sequence:
            yield from _named_key(stroke)
        elif stroke in _CONTROL_KEYS:
            yield KeyEvent(_CONTROL_KEYS[stroke])
        elif stroke.isprintable():
            yield from _typed_keys(str(stroke))


def _finish_sequence(terminal: Terminal) -> str:
    """The rest of a sequence that blessed does not know: a focus report, or a late answer."""
    waiting = terminal.flushinp()
    match = re.match(r"[0-?]*[ -/]*[@-~]?", waiting)
    sequence = match[0] if match else ""
    terminal.ungetch(waiting[len(sequence) :])
    return sequence


def _named_key(stroke: Keystroke) -> Iterator[KeyEvent]:
    phase = Phase.RELEASE if stroke.released else Phase.REPEAT if stroke.repeated else Phase.PRESS
    full_name = stroke.key_name or ""
    # Shift may go down between a press and its release, which must still match.
    name = _MODIFIERS.sub("", full_name)
    if full_name in (INTERRUPT, SUSPEND):
        if phase is Phase.PRESS:
            yield KeyEvent(full_name)
    elif name in _NAMES:
        yield KeyEvent(_NAMES[name], phase)
    elif "CTRL_" not in full_name or phase is Phase.RELEASE:
        key = name if len(name) == 1 else stroke.key_value
        if key and key.isprintable():
            yield KeyEvent(key.lower(), phase)


def _typed_keys(text: str) -> Iterator[KeyEvent]:
    """A character. A Hangul syllable stands for all the keys that spelled it."""
    jamo = [unicodedata.name(part, "") for part in unicodedata.normalize("NFD", text)]
    spelled = "".join(_JAMO_KEYS.get(name.split()[-1], "") for name in jamo if "HANGUL" in name)
    first, *rest = list(spelled) or ["space" if text == " " else text.lower()]
    yield KeyEvent(first, text=text)
    yield from map(KeyEvent, rest)
