"""Where a line of text may break. Chinese and Japanese have no spaces to show it."""

import re

WIDE, HAN, HIRAGANA = "\u3000-\uffef", "\u4e00-\u9fff", "\u3041-\u309f"
KANA, KANJI = "[\u3041-\u30fa]", f"[{HAN}]"
LONGEST_LABEL = 6  # in kanji alone. A text with more, and no kana, is Chinese.
OPENING, CLOSING = "「『（“第", "、。，．！？：；）」』”…・"  # noqa: RUF001
STOPS = "、。，．！？：；…・"  # noqa: RUF001
NEVER_FIRST = "ーァィゥェォッャュョぁぃぅぇぉっゃゅょ々" + CLOSING
ENDINGS = "はがをにでとのもへやてばらるたなうくすどか"  # of particles and verbs

# Patterns with such wide ranges are slow to compile, so that is left until they are needed.
WORD = f"""(?x)
    \\ *[{OPENING}]*
    (?: [^\\ {WIDE}]*[0-9]\\ ?[{HAN}]   # a number and its counter
      | [一两三四五六七八九十]+[{HAN}]  # the same, in words
      | [{WIDE}]                        # one character of Chinese or Japanese
      | [^\\ {WIDE}]+                   # a word of any other language
    ) [{NEVER_FIRST}]*"""
PHRASE = f"""(?x)
    (?: 「[^」]*」 | . )+?                    # a label in quotes stays whole
    (?: [{STOPS}] [{CLOSING}]*                    # a mark of punctuation
      | を (?![{NEVER_FIRST}])                    # the particle that is never part of a word
      | [{ENDINGS}] (?![{HIRAGANA}{NEVER_FIRST}]) # an ending, where the next word begins,
        (?! [{HAN}]$ | 一度 )                     # but not in 見た目, 天の川 or もう一度
      | (?<![0-9]) (?=\\ [^{HIRAGANA}]) | $       # a space, unless a particle follows
    )"""


def words(text: str) -> list[str]:
    """Cut a text wherever a line can break at all. Each piece keeps the spaces before it."""
    return re.findall(" *[^ ]+" if text.isascii() else WORD, text)


def phrases(text: str) -> list[str]:
    """Cut a text where a line breaks well, which in Japanese is only between phrases."""
    if text.isascii():
        return words(text)
    by_phrase = re.search(KANA, text) or 0 < len(re.findall(KANJI, text)) <= LONGEST_LABEL
    return re.findall(PHRASE, text) if by_phrase else words(text)
