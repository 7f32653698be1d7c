"""The classic round: a clock, Hint, Auto move, Undo and records."""

from collections.abc import Callable, Iterator

from tripeaks.modes.round import Mover, Round
from tripeaks.player.seat import Seat
from tripeaks.player.stats import Figures, clock_text
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import Move, Position
from tripeaks.ui.engine.actions import Action, Command, is_press
from tripeaks.ui.kit import focus, style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.widgets import Caption, Meter, Readout, Widget
from tripeaks.ui.scenes import bars
from tripeaks.ui.scenes.classic.guide import Guide
from tripeaks.ui.scenes.classic.lose import Lose
from tripeaks.ui.scenes.classic.mentor import Mentor
from tripeaks.ui.scenes.classic.prompts import prompt
from tripeaks.ui.scenes.classic.win import Win
from tripeaks.ui.scenes.game import Game
from tripeaks.ui.scenes.pause import Pause
from tripeaks.ui.scenes.play import TABLE_BUTTONS, Mode, Play
from tripeaks.ui.table.marks import Mark

HUD = {"deal": 4, "moves": 3, "score": 3, "time": 3.5, "chain": 4}  # shares of its width
TALL_HUD = {"deal": 4, "moves": 3, "time": 3.5, "score": 3, "chain": 4}


def offer_deal(game: Game, deal: Deal, play: Callable[[Deal], object]) -> None:
    """Play a deal that was picked on a page, but ask first if that would end a round."""
    saved = game.profile.seat_of(deal).round
    if saved and saved.under_way and game.profile.saved(deal) is None:
        question = "You have a round in progress, and this deal would take its place."
        game.stack.push(Ask(game, "Leave that round?", question, "Play this", lambda: play(deal)))
    else:
        play(deal)


def play_deal(game: Game, deal: Deal, mode: Callable[[Play, Round], Mode]) -> None:
    """Go to the table with a deal, resuming it if it is the saved round."""
    round = game.profile.open(deal)
    game.stack.push(Play(game, lambda play: mode(play, round)))


class Classic:
    """The `Mode` of a round that can be undone, and that the coach helps with."""

    pad_map, focus_on_piles, multiplier = TABLE_BUTTONS, True, 1
    move_on = "New"  # the label of `moving_on` where there is little room

    def __init__(self, play: Play, round: Round) -> None:
        self.play, self.game = play, play.game
        self.round, self.guide = round, Guide(play, round)
        self.new_records: Figures = {}

    @property
    def position(self) -> Position:
        return self.round.position

    @property
    def points(self) -> int:
        return self.position.score

    @property
    def theme(self) -> str | None:
        return None

    @property
    def seat(self) -> Seat:
        return self.game.profile.seat_of(self.round.deal)

    @property
    def overtaken(self) -> bool:
        return self.seat.round is not self.round and not self.position.won

    def commit(self, move: Move, mover: Mover) -> None:
        self.new_records = self.game.profile.play(self.round, move, mover)
        self.guide.follow(move)

    def update(self, seconds: float) -> None:
        if self.game.watched and self.round.under_way:
            shown = int(self.round.seconds)
            self.game.profile.tick(self.round, seconds)
            if int(self.round.seconds) != shown and not self.game.settings.hide_clock:
                self.game.clock.start(0)  # one frame: the clock is a `Meter`, and reads itself
        self.guide.update()

    def look_away(self) -> None:
        """The clock waits by itself, and the table stays as it is."""

    def intercept(self, command: Command) -> bool:
        if self.guide.showing and is_press(command):
            self.guide.showing = ()
        elif command in (Action.JUMP_ON, Action.JUMP_BACK):
            self.jump(1 if command is Action.JUMP_ON else -1)
        else:
            return False
        return True

    def jump(self, way: int) -> None:
        """Move the focus sideways, to the next card that fits."""
        cards = [
            control for control in self.play.controls() if control.id in self.position.open_cards
        ]
        here = self.play.focused(cards)
        for _ in cards if here else ():
            assert here
            if (here := focus.in_turn(cards, here, way)).id in self.position.fitting:
                self.play.focus = here.id
                return

    # Going back, and starting again.

    def undo(self) -> None:
        if (round := self.game.profile.undo(self.round)) is self.round:
            self.game.audio.play("undo")
            self.resume()
        else:
            self.take_up(round)

    def redo(self) -> None:
        if self.round.undone:
            self.play.move(self.round.undone[0][0], Mover.REDO)
        else:
            self.take_up(self.game.profile.redo_deal(self.round))

    def rewind(self, moves: int) -> None:
        self.round = self.game.profile.rewind(self.round, moves)
        self.guide = Guide(self.play, self.round)
        self.resume()

    def resume(self) -> None:
        self.guide.hint = None
        self.play.view.clear_effects()
        self.play.catch_up()

    def take_up(self, round: Round) -> None:
        self.round, self.guide, self.new_records = round, Guide(self.play, round), {}
        self.play.deal()

    def go_back(self) -> None:
        """To the page that the round was opened from."""
        self.game.stack.close(self.play)

    def next_deal(self) -> Deal:
        return Deal.random(self.game.settings.difficulty)

    # The choices that its screens offer.

    def undoing(self) -> Choice:
        return Choice("undo", self.undo, "Undo", "undo", Action.UNDO, enabled=self.seat.can_undo)

    def redoing(self) -> Choice:
        return Choice("redo", self.redo, "Redo", "redo", Action.REDO, enabled=self.seat.can_redo)

    def retrying(self) -> Choice:
        def retry() -> None:
            self.take_up(self.game.profile.begin(self.round.deal))

        return Choice("retry", retry, "Retry", "retry", Action.RETRY)

    def moving_on(self) -> Choice:
        def new_deal() -> None:
            self.take_up(self.game.profile.begin(self.next_deal()))

        return Choice("new", new_deal, "New deal", "new", Action.NEW)

    def leaving(self) -> Choice:
        return Choice("menu", self.game.stack.home, "Menu", "home", Action.MENU)

    def pause(self) -> None:
        self.guide.showing = ()
        self.game.stack.push(Pause(self.game, self.while_paused))

    def while_paused(self, pause: Pause) -> list[Choice]:
        return [self.moving_on(), self.retrying(), *self.guide.choices(pause)]

    @property
    def mentor(self) -> Mentor:
        return Mentor(self.guide, self.rewind, self.moving_on())

    def end_if_over(self) -> None:
        game, view, left = self.game, self.play.view, self.position.cards_left
        if not self.position.legal_moves:
            self.mentor.rate()
        if self.position.won:
            self.celebrate()
        elif self.position.lost:
            detail = "1 card to go" if left == 1 else f"{left} cards to go"
            detail = "But a new record!" if self.new_records else detail
            game.stack.push(Lose(game, view, detail, self.after_a_loss))

    def celebrate(self) -> None:
        review = [self.mentor.reviewing()] if self.mentor.fair else []
        choices = [self.moving_on(), self.retrying(), *review, self.leaving()]
        self.game.stack.push(Win(self.game, self.play.view, choices, self.round, self.new_records))

    def sixth_button(self) -> Choice:
        return self.moving_on()._replace(label=self.move_on)

    # The picture.

    def widgets(self) -> Iterator[Widget]:
        yield from self.figures()
        if words := self.note():
            yield Caption(
                self.play.view.layout.note, words[0], words[1] + 2 * self.game.layout.desk, words[2]
            )
        choices = [
            self.undoing(),
            self.redoing(),
            self.play.drawing(),
            Choice("hint", self.guide.show_hint, "Hint", "hint", Action.HINT),
            Choice("auto", self.guide.auto_move, "Auto", "auto", Action.AUTO),
            self.sixth_button(),
            Choice("menu", self.pause, "Menu", "menu", Action.MENU),
        ]
        places = bars.places(self.game.layout, apart=choices[5].id != "wild")
        for place, choice in zip(places, choices, strict=True):
            yield choice.at(place)

    def after_a_loss(self) -> Iterator[Widget]:
        undo, redo, second, third, review, new, menu = bars.places(self.game.layout, labelled=True)
        yield from self.figures()
        yield self.undoing().at(undo, primary=True)
        if self.seat.can_redo:
            yield self.redoing().at(redo)
        elif self.game.layout.desk:
            second, third = redo, second
        retry, review = (second, third) if self.game.layout.desk else (second.union(third), review)
        yield self.retrying().at(retry)
        yield self.mentor.reviewing().at(review)
        yield self.moving_on()._replace(label=self.move_on).at(new)
        yield self.leaving().at(menu)

    def heading(self) -> tuple[str, str]:
        return "Deal", str(self.round.deal.number or "Own")

    def figures(self) -> Iterator[Widget]:
        position, layout = self.position, self.game.layout
        shares, size = dict(TALL_HUD if layout.tall else HUD), bars.figure_size(layout)
        if self.game.settings.hide_clock:
            del shares["time"]
        cells = dict(zip(shares, layout.cells(layout.hud, list(shares.values())), strict=True))
        readouts = [
            Readout(cells["deal"], *self.heading(), size),
            Readout(cells["moves"], "Moves", str(position.moves), size),
            self.play.score_meter(cells["score"]),
            Readout(cells["chain"], "Longest chain", str(position.longest_chain), size),
        ]
        if "time" in cells:
            time = Meter(
                cells["time"], "Time", size=size, read=lambda: clock_text(self.round.seconds)
            )
            readouts.insert(3, time)
        return bars.on_a_panel(readouts)

    def note(self) -> tuple[str, float, str] | None:
        """The words beside the stock, with their size and colour."""
        if self.guide.showing:
            return "Showing a win. Press anything to stop.", style.BODY, style.GOLD
        if self.play.refusal:
            return self.play.refusal, style.BODY, style.CREAM
        if self.guide.hint and not self.guide.followed:
            return self.guide.hint.reason, 17, style.GOLD
        replaced = self.seat.replaced
        if replaced and replaced.started and not self.position.moves:
            return "Undo brings back your last round", style.BODY, style.MIST
        return (words, style.BODY, style.CREAM) if (words := self.teaching()) else None

    def teaching(self) -> str:
        return prompt(self.game.profile, self.position, self.game.input)

    def verdict(self) -> Iterator[Widget]:
        return iter(())

    def marks(self) -> Iterator[Mark]:
        if self.game.settings.mark_fitting:
            fitting = (card for card in self.position.fitting if card != self.play.selected)
            yield from (Mark(card, "check") for card in fitting)
        yield from self.guide.marks()
