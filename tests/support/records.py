"""Input records of a Windows console. A key is its virtual key and its scan code."""

from gridcade.displays.terminal.records import FOCUS, KEY, RECORD

LEFT_ALT, CTRL, SHIFT, ALTGR = 0x02, 0x08, 0x10, 0x09


def down(key, character="\0", held=0, times=1):
    return RECORD.pack(KEY, True, times, *key, ord(character), held)


def up(key, character="\0"):
    return RECORD.pack(KEY, False, 1, *key, ord(character), 0)


def focus(gained):
    return RECORD.pack(FOCUS, gained, 0, 0, 0, 0, 0)
