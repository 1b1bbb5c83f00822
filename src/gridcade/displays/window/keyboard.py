"""Naming the window's keys as the terminal would.

Text input is off during play, or an input method would swallow WASD. So SDL tells only what is
on the lower half of a key cap, and what Shift makes of it is worked out here.
"""

from string import ascii_lowercase

import pygame

NAMES = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_SPACE: "space",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_F1: "?",
}

# The keypad's 1 to 9 and 0, with Num Lock off.
KEYPAD = "end", "down", "pagedown", "left", "", "right", "home", "up", "pageup", ""

# What each place on the keyboard holds in the US layout, for keys that are not Latin.
US_LAYOUT = {
    **dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS)),
}
US_SHIFTED = dict(zip("1234567890-=[]\\;'`,./", '!@#$%^&*()_+{}|:"~<>?', strict=True))

# Where other layouts keep their question mark: a place, and the lower half of its cap.
QUESTION_MARKS = {
    (pygame.KSCAN_MINUS, "ß"),  # German
    (pygame.KSCAN_MINUS, "'"),  # Spanish, Italian, Swiss
    (pygame.KSCAN_MINUS, "+"),  # Nordic
    (pygame.KSCAN_M, ","),  # French
    (pygame.KSCAN_7, "7"),  # Russian. Elsewhere this is `&` or `/`, which no screen wants.
}


def key_name(keycode: int, scancode: int, modifiers: int) -> str:
    """The name for `KeyEvent.key`, or nothing for a key that has none."""
    if keycode in NAMES:
        return NAMES[keycode]
    if pygame.KSCAN_KP_1 <= scancode <= pygame.KSCAN_KP_0:
        place = scancode - pygame.KSCAN_KP_1
        return "1234567890"[place] if modifiers & pygame.KMOD_NUM else KEYPAD[place]
    cap = chr(keycode) if ord(" ") < keycode <= ord("ÿ") else ""
    key = cap.lower() if cap and cap.isascii() else US_LAYOUT.get(scancode, "")
    if not modifiers & pygame.KMOD_SHIFT:
        return key
    if (scancode, cap) in QUESTION_MARKS:
        return "?"
    return US_SHIFTED.get(key, key) if key == US_LAYOUT.get(scancode) else key


def typed_by(key: str, modifiers: int) -> str:
    """The text of a key, where the system has not been asked for it."""
    if len(key) > 1:
        return " " if key == "space" else ""
    capital = bool(modifiers & pygame.KMOD_SHIFT) != bool(modifiers & pygame.KMOD_CAPS)
    return key.upper() if capital else key
