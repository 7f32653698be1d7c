"""The camp after a table, or a trader's stall: offers, a rope to mend, and the pack to sort."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.modes.ascent.actions import (
    Buy,
    BuyChange,
    BuyTool,
    ClimbAction,
    GoOn,
    Mend,
    Purchase,
    Renew,
    Sale,
    Sell,
    SellTool,
)
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.gear import DeckChange, Gear, Tool
from tripeaks.modes.ascent.offers import Ware
from tripeaks.modes.ascent.table import is_frozen, is_out_of_order
from tripeaks.modes.ascent.trading import resale
from tripeaks.rules.cards import Card
from tripeaks.ui.engine.actions import Action, Command
from tripeaks.ui.engine.bindings import AT_THE_TABLE, PadMap
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, columns, cut_bottom, cut_top, grid
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Label, Layer, Panel, Widget
from tripeaks.ui.modes.ascent.carried import Carried
from tripeaks.ui.modes.ascent.deck import ChooseCards
from tripeaks.ui.modes.ascent.dock import Spot
from tripeaks.ui.modes.ascent.frame import frame_of
from tripeaks.ui.modes.ascent.offer import Offer
from tripeaks.ui.modes.ascent.pack import described, offered
from tripeaks.ui.modes.ascent.scene import ClimbScene
from tripeaks.words import N_, listed, tr, trc

ROOMY = 230  # units of height, from which the offers stand upright over the camp itself
SOUNDS: dict[type, str] = {
    Buy: "buy",
    BuyChange: "buy",
    BuyTool: "buy",
    Sell: "sell",
    SellTool: "sell",
    Mend: "key",
    Renew: "deal",
}


def changes_in_the_pack(before: Climb, after: Climb) -> Iterator[str]:
    """Tell a player who listens what has come and gone."""

    def titles(climb: Climb) -> Counter[str]:
        things: tuple[Gear | Tool, ...] = *climb.gear, *climb.tools
        return Counter(thing.shown_title for thing in things)

    old, new = titles(before), titles(after)
    yield from (tr("Out of your pack: {title}", title=title) for title in old - new)
    yield from (tr("Into your pack: {title}", title=title) for title in new - old)
    if before.deck != after.deck:
        yield tr("Your deck has changed.")
    if old == new and list(old) != list(new):
        yield tr("Your gear, in order: {gear}", gear=listed(tr(it.title) for it in after.gear))


class Camp(ClimbScene):
    """The scene of a camp. All that is bought or sold can be undone until the party climbs on."""

    arrival = Motion()

    @property
    def pad_map(self) -> PadMap:
        return AT_THE_TABLE

    @property
    def subject(self) -> Hashable:
        return self.climb.renewals

    def meaning(self, command: Command) -> Hashable:
        """Tell one renewal from the next, so that a double click does not pay for two."""
        meaning = super().meaning(command)
        return (meaning, self.subject) if meaning == "renew" else meaning

    def enter(self) -> None:
        self.game.audio.play("camp")

    def opening_words(self) -> list[str]:
        offers = [it.words for it in self.controls() if isinstance(it, Offer)]
        return super().opening_words() + offers

    def do(self, *actions: ClimbAction) -> None:
        """Make some actions, with the sound of the last."""
        self.game.stack.return_to(self)
        before = self.climb
        for action in actions:
            self.party.act(action)
        self.game.narrator.tell(changes_in_the_pack(before, self.climb))
        self.game.audio.play(SOUNDS.get(type(actions[-1]), "press"))

    def undo(self) -> None:
        before = self.climb
        self.party.ascent.undo(self.party.outing)
        self.game.narrator.tell([tr("Taken back."), *changes_in_the_pack(before, self.climb)])
        self.game.audio.play("undo")

    def buy(self, action: Purchase, thing: Ware) -> None:
        """Buy an offer. If only a sale would make room or money for it, ask which."""
        climb = self.climb
        if isinstance(thing, DeckChange):
            assert isinstance(action, BuyChange)
            self.choose_cards(action.index, thing)
            return
        sales: list[Sale]
        if isinstance(thing, Gear):
            sales = [Sell(n) for n, piece in enumerate(climb.gear) if piece.name != thing.name]
        else:
            sales = [SellTool(index) for index in range(len(climb.tools))]
        swaps = [sale for sale in sales if climb.allows(sale) and climb.act(sale).allows(action)]
        if climb.allows(action):
            self.do(action)
        elif swaps:
            self.game.stack.push(Swap(self, thing, action, swaps))
        else:
            self.game.refuse(tr("Not enough provisions"))

    def choose_cards(self, index: int, change: DeckChange) -> None:
        def buy(cards: tuple[Card, ...]) -> None:
            self.do(BuyChange(index, cards))

        if self.climb.price(change) > self.climb.provisions:
            self.game.refuse(tr("Not enough provisions"))
        else:
            self.game.stack.push(
                ChooseCards(self.game, self.climb.deck, change, buy, self.climb.price(change))
            )

    @property
    def way_on(self) -> str:
        return tr("To the camp") if self.climb.at_a_trader else tr("Climb on")

    def climb_on(self) -> None:
        """Leave the camp. There is no way back, so ask first while something could be had."""
        go = partial(self.party.act, GoOn())
        if not self.climb.can_spend:
            go()
            return
        if self.climb.free_picks and not self.climb.at_a_trader:
            title, question = tr("Take nothing?"), tr("One piece of gear in this camp is free.")
        else:
            title = tr("Leave the trader?") if self.climb.at_a_trader else tr("Leave the camp?")
            question = tr(
                "You can still afford something here. "
                "Provisions that you do not spend are kept for the next camp."
            )
        self.game.stack.push(Ask(self.game, title, question, self.way_on, go))

    def arrange(self) -> Iterator[Widget]:
        layout, climb, party = self.layout, self.climb, self.party
        frame, px = frame_of(layout), layout.px
        area = centred(
            frame.middle.inflate(-px(4), -px(8)), px(620), px(330 if not layout.tall else 480)
        )
        if roomy := area.h >= px(ROOMY + 30) and not layout.tall:
            shelf, foot = cut_top(area, min(px(230), area.h - px(70)), px(4))
            site, buttons = columns(foot, (2, 3))
            site.h = frame.dock.top - px(8) - site.top
            yield Layer(site, partial(self.draw_site, site))
            buttons = centred(buttons, buttons.w, px(32))
        else:
            shelf, buttons = cut_bottom(area, px(30), px(4))
        across = 4 if roomy else 1 if layout.tall else 2
        yield from self.offers(grid(shelf, across, 4 // across, px(5)))
        renew, mend = columns(buttons, 2, px(5))
        label = tr("New offers (cost {price})", price=climb.renewal_price)
        yield Button(
            renew, "renew", partial(self.do, Renew()), label, "retry", enabled=climb.allows(Renew())
        )
        label = tr("Mend a rope (cost {price})", price=climb.mending_price)
        yield Button(
            mend, "mend", partial(self.do, Mend()), label, "plus", enabled=climb.allows(Mend())
        )
        title = tr("Camp {number}", number=climb.passed) if climb.passed else tr("Camp")
        yield from party.heading(frame, tr("Trader") if climb.at_a_trader else title)
        yield Label(frame.news, self.news(), style.BODY, style.GOLD)
        yield Panel(frame.dock, style.WELL)
        yield Button(
            frame.onward, "on", self.climb_on, self.way_on, action=Action.DRAW, primary=True
        )
        yield from party.controls(frame, self.undo, lambda: self.do(party.outing.history.undone[0]))
        yield from self.pack(frame)

    def news(self) -> str:
        """Say what most needs saying in this camp."""
        climb = self.climb
        if climb.at_a_trader:
            return tr("Here you can change your deck. A camp comes next.")
        if climb.free_picks and not climb.gear:
            return tr("Your first piece of gear is free.")
        if is_out_of_order(climb.gear) and not is_frozen(0, climb.routes[0].storm):
            return tr("Gear acts from left to right. Put + before ×.")
        if climb.free_picks:
            return tr("One piece of gear in this camp is free.")
        return self.party.forecast()

    def offers(self, cells: list[Rect]) -> Iterator[Widget]:
        climb = self.climb
        assert climb.offers
        for cell, (purchase, thing) in zip(cells, climb.shelf.items(), strict=False):
            if thing:
                price = climb.price(thing)
                tag = str(price) if price else trc("price", "Free")
                words = offered(thing)
                name = tr("{thing} Price: {price}.", thing=words, price=tag)
                press, means = partial(self.buy, purchase, thing), price <= climb.provisions
                if not means:
                    name = tr("{offer} You cannot afford it.", offer=name)
                yield Offer(
                    cell,
                    str(purchase),
                    press,
                    thing=thing,
                    price=tag,
                    within_means=means,
                    upgrade_of=climb.carried(thing) if isinstance(thing, Gear) else None,
                    name=name,
                )

    def inspect(self, spot: Spot) -> None:
        self.game.stack.push(Carried(self.party, spot, self.party.move_gear, self.do))

    def draw_site(self, site: Rect, canvas: Canvas) -> None:
        """Draw the tent and the fire, on ground of their own, since a landscape may be a lake."""
        screen, side = self.layout.screen, min(site.h, site.w * 2 // 5)
        top = site.bottom - side // 3
        canvas.add(art.picture("scenery/ground", (screen.w, screen.h - top)), (0, top))
        shelter = "ascent/trader" if self.climb.at_a_trader else "scenery/tent"
        pictures = (
            (shelter, 0.2, 1.1, 0),
            ("scenery/climber", 0.56, 0.85, 0),
            ("scenery/flame", 0.82, 0.5, 0.08),
        )
        for name, across, share, lift in pictures:
            image = art.picture(name, (round(side * share),) * 2, style.EMBER)
            foot = site.x + site.w * across, site.bottom - side * lift
            canvas.add(image, image.get_rect(midbottom=foot).topleft)
        logs = art.picture("scenery/logs", (side // 2, side // 6))
        canvas.add(logs, logs.get_rect(midbottom=(site.x + site.w * 0.82, site.bottom)).topleft)


class Swap(Page[Game]):
    """What is carried and could be sold, to make room or money for an offer."""

    face = "ascent"

    def __init__(
        self, camp: Camp, wanted: Gear | Tool, purchase: Purchase, sales: list[Sale]
    ) -> None:
        super().__init__(camp.game)
        self.camp, self.wanted, self.purchase, self.sales = camp, wanted, purchase, sales
        self.title, self.focus = tr("Sell which?"), "back"

    def fill(self, body: Rect) -> Iterator[Widget]:
        climb, px = self.camp.climb, self.layout.px
        cells = grid(body, *((1, 6) if self.layout.tall else (2, 3)), px(4))
        wanted, means = cut_bottom(cells[0], px(18))
        yield Label(wanted, described(self.wanted), colour=style.GOLD)
        words = N_("It costs {price}. You have {provisions}.")
        words = tr(words, price=climb.price(self.wanted), provisions=climb.provisions)
        yield Label(means, words, style.SMALL, style.MIST)
        for cell, sale in zip(cells[1:], self.sales, strict=False):
            thing = (climb.gear if isinstance(sale, Sell) else climb.tools)[sale.index]
            press = partial(self.camp.do, sale, self.purchase)
            name = tr("{thing} Sells for {price}.", thing=described(thing), price=resale(thing))
            yield Offer(cell, str(sale), press, thing=thing, price=f"+{resale(thing)}", name=name)
