"""The statistics of the player's choices, which luck has no part in."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.coach.why import HABITS
from tripeaks.modes.free.mode import on_shape
from tripeaks.player.ratings import RATED_ROUNDS, commonest_slip
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import Line
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Row
from tripeaks.ui.kit.layout import columns, cut_bottom, cut_top, inset
from tripeaks.ui.kit.widgets import Bars, Label, Readout, Widget, well
from tripeaks.ui.modes.door import PlayDeal, Reset, StatisticsTab
from tripeaks.ui.scenes.round.opening import offer_deal
from tripeaks.words import N_, listed, percent, tr

NONE_YET = N_("Play a round to its end, and this page will show how well you choose, luck aside.")


def choices_tab(game: Game, play: PlayDeal) -> StatisticsTab:
    return StatisticsTab(
        "choices",
        N_("Choices"),
        partial(show_choices, game, play),
        Reset(
            N_("Reset Choices?"),
            N_("This erases the ratings of your choices, and nothing else."),
            game.profile.reset_ratings,
        ),
    )


def try_again(game: Game, play: PlayDeal, deal: Deal, line: Line) -> None:
    """Set up the position of a mistake in Free play, where it touches no classic statistics."""

    def set_up(deal: Deal) -> None:
        game.dealer.try_again(deal, line)
        play(deal)

    offer_deal(game, on_shape(deal, deal.shape), set_up)


def show_choices(game: Game, play: PlayDeal, area: Rect) -> Iterator[Widget]:
    """Yield the Choices tab: three totals, a bar for each round, and the commonest mistake."""
    ratings, layout = game.profile.ratings, game.layout
    if not ratings:
        yield well(area)
        yield Label(inset(area, layout.px(30)), tr(NONE_YET), colour=style.MIST)
        return
    if slip := commonest_slip(ratings):
        kind, deal, line = slip
        area, foot = cut_bottom(area, layout.px(66 if layout.tall else 36), layout.gap)
        habit, button = columns(foot, (3, 1.2), layout.gap)
        words = tr("Your most common mistake: {habit}", habit=tr(HABITS[kind]))
        yield Label(habit, words, style.BODY, style.GOLD, "left")
        again = partial(try_again, game, play, deal, line)
        yield Row(button, "again", again, tr("Try it again"), primary=True)
    head, body = cut_top(area, layout.px(42), layout.gap)
    sound, choices = sum(r.sound for r in ratings), sum(r.choices for r in ratings)
    figures = {
        tr("Good choices"): percent(sound / choices),
        tr("Win chance lost"): percent(sum(r.cost for r in ratings) / len(ratings) / 100),
        tr("No mistakes"): f"{sum(r.sound == r.choices for r in ratings)} / {len(ratings)}",
    }
    yield well(head)
    for cell, (title, value) in zip(columns(head, (11, 10, 8)), figures.items(), strict=True):
        yield Readout(cell, title, value, colour=style.GOLD)
    yield well(body)
    caption, bars = cut_top(inset(body, layout.gap), layout.px(50 if layout.tall else 34), 2)
    most = max(10, *(rating.cost for rating in ratings))
    words = tr(
        "Each bar is a round, and shows the win chance that your choices lost. "
        "A gold bar means no mistakes."
    )
    yield Label(caption, words, style.SMALL, style.MIST)
    heights = [(r.cost / most, r.sound == r.choices) for r in ratings]
    costs = listed(percent(rating.cost / 100) for rating in reversed(ratings))
    yield Bars(bars, heights, RATED_ROUNDS, tr("Newest first: {figures}", figures=costs))
