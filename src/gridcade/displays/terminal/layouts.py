"""Which keys were pressed to type a character, so that WASD steers in any script."""

import unicodedata

# The keys that a Korean input method turns into each jamo, in the standard two-set layout.
_JAMO_KEYS = {
    unicodedata.name(jamo).split()[-1]: keys
    for jamo, keys in [
        *zip("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎ", "qwertyuiopasdfg", strict=True),
        *zip("ㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅒㅖ", "hjklzxcvbnmop", strict=True),
        *zip("ㅃㅉㄸㄲㅆㅘㅚㅢ", ("qq", "ww", "ee", "rr", "tt", "hk", "hl", "ml"), strict=True),
    ]
}
# The Russian layout, and the Ukrainian letter that takes the place of its S.
_CYRILLIC = str.maketrans("йцукенгшщзхъфывапролджэячсмитьбюі", "qwertyuiop[]asdfghjkl;'zxcvbnm,.s")
_FULL_WIDTH = {0x3000: ord(" "), **dict(enumerate(range(ord("!"), ord("~") + 1), 0xFF01))}


def keys_behind(character: str) -> str:
    """A lower-case character for each key. A Hangul syllable takes several."""
    jamo = [unicodedata.name(part, "") for part in unicodedata.normalize("NFD", character)]
    spelled = "".join(_JAMO_KEYS.get(name.split()[-1], "") for name in jamo if "HANGUL" in name)
    return spelled or character.lower()[0].translate(_CYRILLIC | _FULL_WIDTH)
