"""Where a line of text may break. Chinese and Japanese have no spaces to show it."""

import re

WIDE, HAN, HIRAGANA = "\u3000-\uffef", "\u4e00-\u9fff", "\u3041-\u309f"
KANA, KANJI = re.compile("[\u3041-\u30fa]"), re.compile(f"[{HAN}]")
LONGEST_LABEL = 6  # in kanji alone. A text with more, and no kana, is Chinese.
OPENING, CLOSING = "「『（“第", "、。，．！？：；）」』”…・"  # noqa: RUF001
STOPS = "、。，．！？：；…・"  # noqa: RUF001
NEVER_FIRST = "ーァィゥェォッャュョぁぃぅぇぉっゃゅょ々" + CLOSING
ENDINGS = "はがをにでとのもへやてばらるたなうくすどか"  # of particles and verbs

WORD = re.compile(
    f"""\\ *[{OPENING}]*
    (?: [^\\ {WIDE}]*[0-9]\\ ?[{HAN}]   # a number and its counter
      | [一两三四五六七八九十]+[{HAN}]  # the same, in words
      | [{WIDE}]                        # one character of Chinese or Japanese
      | [^\\ {WIDE}]+                   # a word of any other language
    ) [{NEVER_FIRST}]*""",
    re.VERBOSE,
)
PHRASE = re.compile(
    f"""(?: 「[^」]*」 | . )+?                    # a label in quotes stays whole
    (?: [{STOPS}] [{CLOSING}]*                    # a mark of punctuation
      | を (?![{NEVER_FIRST}])                    # the particle that is never part of a word
      | [{ENDINGS}] (?![{HIRAGANA}{NEVER_FIRST}]) # an ending, where the next word begins,
        (?! [{HAN}]$ | 一度 )                     # but not in 見た目, 天の川 or もう一度
      | (?<![0-9]) (?=\\ [^{HIRAGANA}]) | $       # a space, unless a particle follows
    )""",
    re.VERBOSE,
)


def words(text: str) -> list[str]:
    """Cut a text wherever a line can break at all. Each piece keeps the spaces before it."""
    return WORD.findall(text)


def phrases(text: str) -> list[str]:
    """Cut a text where a line breaks well, which in Japanese is only between phrases."""
    by_phrase = KANA.search(text) or 0 < len(KANJI.findall(text)) <= LONGEST_LABEL
    return PHRASE.findall(text) if by_phrase else words(text)
