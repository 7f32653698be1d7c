"""The figures over the table and the buttons under it, laid out alike in every mode."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import Layout, centred, rows
from tripeaks.ui.kit.widgets import Panel, Widget

DECK_HEIGHT = 800
TIGHT_BAR = (68, 53, 68, 62, 78, 66, 72)  # the pad's Select and Start need the room


def on_a_panel(readouts: Sequence[Widget]) -> Iterator[Widget]:
    """Yield some figures, with one panel behind them all."""
    first, *others = (readout.rect for readout in readouts)
    yield Panel(first.unionall(others), style.WELL)
    yield from readouts


def figure_size(layout: Layout) -> float:
    """Return the size of a figure's lettering. At a desk, all but the score are small."""
    return style.BODY if layout.desk else style.LARGE


def button_rects(layout: Layout, *, apart: bool = True) -> list[Rect]:
    """Return where a round's seven buttons go.

    They are the same on every device and after a loss, so that nothing moves under a finger. The
    sixth may end the round, and then stands `apart`: far from Undo, with room on both sides.
    """
    if layout.desk:  # five in one corner and two in the other
        bar = layout.bar
        # Such a screen may be in the hand, with no pointer.
        labelled = layout.size[1] <= DECK_HEIGHT
        first = Rect(bar.topleft, (layout.px(90) if labelled else bar.h, bar.h))
        pitch, last = first.w + 2 * layout.gap, first.move_to(right=bar.right)
        sixth = last.move(-pitch - 2 * layout.gap, 0) if apart else first.move(5 * pitch, 0)
        return [*(first.move(n * pitch, 0) for n in range(5)), sixth, last]
    tight = layout.bar.w < layout.px(580) and not layout.tall
    cells = layout.cells(
        layout.bar, TIGHT_BAR if tight else (1, 1, 1, 1, 1.1, 1.1, 1.1), layout.px(3)
    )
    if apart:
        cells[5].inflate_ip(-layout.px(6), 0)
    return cells


def beside_the_waste(layout: Layout, area: Rect, choices: Sequence[Choice]) -> Iterator[Widget]:
    """Yield the buttons that a loss adds. `area` is one where the table had nothing to press."""
    room = centred(area, layout.px(130), layout.px(35 * len(choices)))
    for cell, choice in zip(rows(room, len(choices), layout.gap), choices, strict=True):
        yield choice.at(cell, primary=choice.id == "next")


def in_a_row(layout: Layout, choices: Sequence[Choice], *, plain: bool = False) -> Iterator[Widget]:
    """Yield buttons of one size in the bar. The first stands out, unless `plain` is set."""
    cells = layout.cells(layout.bar, [1] * len(choices), layout.gap)
    for cell, choice in zip(cells, choices, strict=True):
        yield choice.at(cell, primary=choice is choices[0] and not plain)
