"""The statistics of the player's choices, which luck has no part in."""

from collections.abc import Iterator

from pygame import Rect

from tripeaks.player.ratings import RATED_ROUNDS, Rating
from tripeaks.ui.kit import style
from tripeaks.ui.kit.layout import Layout, columns, cut_top, inset
from tripeaks.ui.kit.widgets import Bars, Label, Readout, Widget, well

NONE_YET = "Play a round to its end, and this page will show how well you choose, luck aside."


def choosing(ratings: list[Rating], layout: Layout, area: Rect) -> Iterator[Widget]:
    if not ratings:
        yield well(area)
        yield Label(inset(area, layout.px(30)), NONE_YET, colour=style.MIST)
        return
    head, body = cut_top(area, layout.px(48), layout.gap)
    sound, choices = sum(r.sound for r in ratings), sum(r.choices for r in ratings)
    figures = {
        "Sound choices": f"{sound / choices:.0%}",
        "Average cost": f"{sum(r.cost for r in ratings) / len(ratings):.1f}",
        "Faultless": f"{sum(r.sound == r.choices for r in ratings)} of {len(ratings)}",
    }
    yield well(head)
    for cell, (title, value) in zip(columns(head, (11, 10, 8)), figures.items(), strict=True):
        yield Readout(cell, title, value, colour=style.GOLD)
    yield well(body)
    caption, bars = cut_top(inset(body, layout.gap), layout.px(50 if layout.tall else 34), 2)
    most = max(10, *(rating.cost for rating in ratings))
    words = (
        f"What your choices cost in each round, in points of winning chance, up to {most:.0f}. "
        "Lower is better, and gold is faultless."
    )
    yield Label(caption, words, style.SMALL, style.MIST)
    yield Bars(bars, [(r.cost / most, r.sound == r.choices) for r in ratings], RATED_ROUNDS)
