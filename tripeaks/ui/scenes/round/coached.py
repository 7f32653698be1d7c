"""A round with all that Classic has: a clock, Hint, Auto move, the review and records."""

from collections.abc import Iterator

from tripeaks.player.round import Mover, Round
from tripeaks.rules.deals import Deal
from tripeaks.rules.goals import Goal
from tripeaks.rules.position import Move
from tripeaks.ui.engine.actions import Action, Command, is_press
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.widgets import Widget
from tripeaks.ui.scenes.lose import Lose
from tripeaks.ui.scenes.pause import Pause
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.scenes.round import hud
from tripeaks.ui.scenes.round.guide import Guide
from tripeaks.ui.scenes.round.mentor import Mentor
from tripeaks.ui.scenes.round.prompts import Prompt, prompt
from tripeaks.ui.scenes.round.table import OnLeaving, RoundTable
from tripeaks.ui.scenes.round.win import Win, WinStory
from tripeaks.ui.table import bars
from tripeaks.ui.table.marks import Mark
from tripeaks.words import N_, tr, trc, trn


class CoachedTable(RoundTable):
    """A round that the coach helps with. A subclass gives `kind`, and changes what it needs."""

    short_onward_label = N_("New")  # the label of `moving_on` where there is little room
    cleared = N_("Peaks cleared!")  # the heading over a win

    def __init__(self, play: Play, round: Round, on_leaving: OnLeaving | None) -> None:
        super().__init__(play, round, on_leaving)
        self.guide = Guide(play, round, self.goals)

    @property
    def goals(self) -> tuple[Goal, ...]:
        """What the hint should play for, besides the win."""
        return ()

    def forget_advice(self) -> None:
        self.guide = Guide(self.play, self.round, self.goals)

    def reword(self) -> None:
        self.guide.reword()

    def commit(self, move: Move, mover: Mover) -> None:
        super().commit(move, mover)
        self.guide.follow(move)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.guide.update()

    def intercept(self, command: Command) -> bool:
        """Stop Show me at any press, and use up that press."""
        if self.guide.showing and is_press(command):
            self.guide.showing = ()
            return True
        return False

    # The choices that its screens offer.

    def next_deal(self) -> Deal:
        """Pick the deal that New deal starts."""
        return self.game.dealer.random_deal()

    def moving_on(self) -> Choice:
        """Return the button that leads on from this round, which is usually New deal."""
        return Choice(
            "new", lambda: self.begin(self.next_deal()), tr("New deal"), "new", Action.NEW
        )

    def leaving(self) -> Choice:
        """Return the button that leaves the table once the round is over."""
        return Choice("menu", self.game.stack.home, tr("Menu"), "home", Action.MENU)

    def sixth_button(self) -> Choice:
        """Return the bar's last button before the menu, which varies with the mode."""
        return self.moving_on()._replace(label=tr(self.short_onward_label))

    def pause(self) -> None:
        self.guide.showing = ()
        self.game.stack.push(Pause(self.game, self.while_paused))

    def while_paused(self, pause: Pause) -> list[Choice]:
        """Return the choices that this mode adds to the pause menu."""
        waste = self.play.seeing_the_waste()
        return [self.moving_on(), self.retrying(), waste, *self.guide.choices(pause)]

    # Its end.

    @property
    def mentor(self) -> Mentor:
        return Mentor(self.guide, self.rewind, self.moving_on())

    def end_if_over(self) -> None:
        if not self.position.legal_moves:
            self.mentor.rate()
        if self.position.won:
            self.celebrate()
        elif self.position.lost:
            left = trn("{n} card to go", "{n} cards to go", self.position.cards_left)
            detail = tr("But a new record!") if self.new_records else left
            self.game.stack.push(Lose(self.game, self.play.view, detail, self.after_a_loss))

    def celebrate(self) -> None:
        """Open the screen for a win."""
        review = [self.mentor.reviewing()] if self.mentor.can_review else []
        choices = [self.moving_on(), self.retrying(), *review, self.leaving()]
        story = WinStory(tr(self.cleared), self.win_remark(), self.new_records)
        self.game.stack.push(Win(self.game, self.play.view, choices, self.round, story))

    def win_remark(self) -> str:
        """Say where a win leaves the player, such as on a streak."""
        return ""

    # The picture.

    def heading(self) -> tuple[str, str]:
        """Return the title and the value of the first figure, which says what is being played."""
        return tr("Deal"), str(self.round.deal.number or tr("Custom"))

    def figures(self) -> Iterator[Widget]:
        return hud.figures(self.play, self.round, self.heading())

    def teaching(self) -> Prompt:
        """Return the prompt for a new player, which is empty if there is nothing to teach."""
        return prompt(self.game.profile, self.position, self.game.input.device)

    def widgets(self) -> Iterator[Widget]:
        yield from self.figures()
        yield from hud.note(self.play, self.guide, self.seat, self.teaching())
        yield from self.bar(self.pausing())

    def bar(self, menu: Choice) -> Iterator[Widget]:
        """Return the buttons. After a loss each keeps its place, though some are disabled."""
        lost = self.position.lost
        choices = [
            self.undoing(),
            self.redoing(),
            self.play.drawing(),
            Choice("hint", self.guide.show_hint, tr("Hint"), "hint", Action.HINT, not lost),
            Choice("auto", self.guide.auto_move, tr("Auto"), "auto", Action.AUTO, not lost),
            self.sixth_button(),
            menu,
        ]
        if bars.has_room_for_eight(self.game.layout):
            choices.insert(5, self.play.seeing_the_waste()._replace(label=trc("button", "Waste")))
        return bars.buttons(self.game.layout, choices, "undo" if lost else "")

    def after_a_loss(self) -> Iterator[Widget]:
        """Yield the figures and buttons that go with the "No moves left" sign."""
        layout = self.game.layout
        undo, *others = self.bar(self.leaving())
        yield from self.figures()
        yield undo
        more = [self.retrying(), self.mentor.reviewing()]
        yield from bars.beside_the_waste(layout, self.play.view.layout.streak, more)
        yield from others

    def coming(self) -> Iterator[object]:
        self.guide.think_ahead()
        return super().coming()

    def marks(self) -> Iterator[Mark]:
        yield from super().marks()
        yield from self.guide.marks()
