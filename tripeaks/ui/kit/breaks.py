"""Where a line of text may break. Chinese and Japanese have no spaces to show it."""

import re

WIDE, HAN, HIRAGANA = "\u3000-\uffef", "\u4e00-\u9fff", "\u3041-\u309f"
KANA = re.compile("[\u3041-\u30fa]")
OPENING, CLOSING = "「『（“第", "、。，．！？：；）」』”…・"  # noqa: RUF001
NEVER_FIRST = "ーァィゥェォッャュョぁぃぅぇぉっゃゅょ々" + CLOSING
ENDINGS = "はがをにでとのもへやてばらるたなうくすどか"  # of particles and verbs

WORD = re.compile(
    f"""\\ *[{OPENING}]*
    (?: [^\\ {WIDE}]*[0-9]\\ ?[{HAN}]   # a number and its counter
      | [{WIDE}]                        # one character of Chinese or Japanese
      | [^\\ {WIDE}]+                   # a word of any other language
    ) [{NEVER_FIRST}]*""",
    re.VERBOSE,
)
PHRASE = re.compile(
    f""".+?
    (?: [{CLOSING}]+                              # a mark of punctuation
      | を (?![{NEVER_FIRST}])                    # the particle that is never part of a word
      | [{ENDINGS}] (?![{HIRAGANA}{NEVER_FIRST}]) # an ending, where the next word begins
      | (?<![0-9]) (?=\\ ) | $
    )""",
    re.VERBOSE,
)


def words(text: str) -> list[str]:
    """Cut a text wherever a line can break at all. Each piece keeps the spaces before it."""
    return WORD.findall(text)


def phrases(text: str) -> list[str]:
    """Cut a text where a line breaks well, which in Japanese is only between phrases."""
    return PHRASE.findall(text) if KANA.search(text) else words(text)
