"""The player's language. Whatever a player reads or hears is a whole sentence that passes here.

    tr("Deal {number}", number=7)       a sentence, with named placeholders
    trn("{n} card", "{n} cards", 3)     one that depends on a count
    trc("button", "Back")               a short word, with what it is
    TITLE = N_("Paused")                marks a constant, which goes through `tr` where it is shown

Until `use` is called the language is English, as it stays for scripts and the command line.
"""

import gettext
from collections.abc import Iterable
from dataclasses import dataclass

PREFIXES = "kMGTPE"  # the metric ones, which need no translating

_catalogue = gettext.NullTranslations()


def use(catalogue: gettext.NullTranslations) -> None:
    """Translate with this catalogue from now on."""
    global _catalogue
    _catalogue = catalogue


def tr(sentence: str, **values: object) -> str:
    """Translate a sentence, and fill its placeholders."""
    words = _catalogue.gettext(sentence) if sentence else ""
    return words.format(**values) if values else words


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate the form of a sentence that suits the count `n`, and fill its placeholders."""
    return _catalogue.ngettext(one, many, n).format(n=n, **values)


def trc(context: str, sentence: str) -> str:
    """Translate a short word whose meaning depends on a context."""
    return _catalogue.pgettext(context, sentence)


def figure(number: float) -> str:
    """Return a number that may have a fraction, as the language writes it."""
    # Translators: what stands between the 2 and the 5 of two and a half.
    return f"{number:g}".replace(".", trc("decimal mark", "."))


def short_score(points: int) -> str:
    """Return a score in a few signs: from 100,000 on, as in 123k, 1.23M and 1.2e21."""
    if points < 100_000:
        return str(points)
    digits = str(points)
    thousands, whole = divmod(len(digits) - 1, 3)
    if thousands > len(PREFIXES):
        return f"{figure(int(digits[:2]) / 10)}e{len(digits) - 1}"
    return figure(int(digits[:3]) / 10 ** (2 - whole)) + PREFIXES[thousands - 1]


def listed(items: Iterable[str]) -> str:
    """Join items into a list, with the language's own comma."""
    # Translators: what stands between the items of a list.
    return tr(", ").join(items)


def percent(share: float) -> str:
    return tr("{percent}%", percent=round(100 * share))


def N_(sentence: str) -> str:
    """Mark a sentence for the translators, and return it as it is. Call `tr` where it is shown."""
    return sentence


@dataclass(frozen=True)
class Message:
    """Marked sentences that wait to be worded, since the language may not be known yet."""

    sentences: tuple[str, ...] = ()
    detail: str = ""  # for their one placeholder, {detail}

    def __bool__(self) -> bool:
        return bool(self.sentences)

    def __str__(self) -> str:
        return " ".join(tr(sentence, detail=self.detail) for sentence in self.sentences)

    def then(self, *more: str) -> "Message":
        """Return the message with more sentences after it."""
        return Message(self.sentences + more, self.detail)
