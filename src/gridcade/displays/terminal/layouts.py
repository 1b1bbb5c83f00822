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


def keys_behind(character: str) -> str:
    """A lower-case character for each key. A Hangul syllable takes several."""
    jamo = [unicodedata.name(part, "") for part in unicodedata.normalize("NFD", character)]
    spelled = "".join(_JAMO_KEYS.get(name.split()[-1], "") for name in jamo if "HANGUL" in name)
    return spelled or character.lower()[0]
