"""What a climb's table says to the player: warnings, and a first climb's lessons, one at a time."""

from typing import NamedTuple

from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.gear import kits
from tripeaks.modes.ascent.pay import PAID_CARDS, PAY_FOR_A_CARD
from tripeaks.modes.ascent.table import Table, is_out_of_order
from tripeaks.rules.cards import Card
from tripeaks.ui.engine.actions import Action, Device
from tripeaks.ui.scenes.round.prompts import playing_prompt, special_prompt
from tripeaks.words import N_, tr


class Advice(NamedTuple):
    """Words for the table's note, with the key that goes with them, and the cards they mean."""

    words: str = ""
    action: Action | None = None
    cards: tuple[Card, ...] = ()


def advice_for(climb: Climb, learnt: set[str], device: Device) -> Advice:
    """Choose the one thing that most needs saying at a climb's table, if anything does."""
    table = climb.table
    if words := warning(table):
        return Advice(words)
    if (
        (kit := climb.kit)
        and kit.name != kits()[0].name
        and not (climb.passed or table.position.moves)
    ):
        return Advice(kit.sentence)
    if "play" not in learnt and table.position.fitting and not table.position.top.wild:
        return Advice(*playing_prompt(table.position, device))
    if table.reached and not table.position.fitting:
        return Advice(about_pushing_on(climb, learnt))
    return about_the_hand(table, learnt) or Advice(lesson(climb, learnt))


def warning(table: Table) -> str:
    """Return what any player needs to know just now, or an empty string."""
    position, storm = table.position, table.pitch.route.storm
    if not position.legal_moves and not table.over:
        return tr("Only a tool can keep you going")
    if table.frozen and not position.moves:
        return tr("The storm has frozen this gear: {title}", title=tr(table.frozen.title))
    if (feature := table.pitch.route.feature) and position.moves == 1:
        return feature.sentence
    if storm and not position.moves:
        return storm.sentence
    return ""


def about_pushing_on(climb: Climb, learnt: set[str]) -> str:
    """Say what there is to weigh, now that the target is reached and only the hand can go on."""
    table = climb.table
    if climb.at_the_last_step:
        return tr("The summit is yours. Play on only for the score.")
    if "camp" not in learnt and not climb.passed:
        words = N_("Make camp, and up to {most} spare cards pay {pay} each. Or push on for prizes.")
        return tr(words, pay=PAY_FOR_A_CARD, most=PAID_CARDS)
    if table.pitch.carried:
        return tr("Make camp, and your spare cards pay")
    return tr("Make camp, or push on? A clear wins free gear.")


def about_the_hand(table: Table, learnt: set[str]) -> Advice | None:
    """Teach the hand and its bridges, each at its first chance."""
    position = table.position
    if position.bridges and "bridge" not in learnt:
        words = tr("This hand card fits. It is a bridge, and your chain goes on.")
        return Advice(words, cards=position.bridges[:1])
    if position.held and not (position.fitting or position.bridges) and "hand" not in learnt:
        words = tr("Nothing fits. Start a new chain with any card of your hand.")
        return Advice(words, Action.DRAW, position.held)
    return None


def lesson(climb: Climb, learnt: set[str]) -> str:
    """Return what else is worth teaching. A first climb has a lesson for each of a few moments."""
    table, position = climb.table, climb.table.position
    if words := special_prompt(position, learnt):
        return words
    if not position.moves and climb.passed == 1 and "ropes" not in learnt:
        return tr("Miss a target, and you lose one of your ropes")
    if "order" not in learnt and table.between_chains and is_out_of_order(table.gear):
        return tr("Gear acts from left to right. Put + before ×.")
    if "ropes" in learnt or table.reached:  # which is learnt by the end of a second table
        return ""
    if climb.passed or learnt & {"hand", "bridge"}:
        return tr("Dim cards are still covered. Point at a card to see what could follow.")
    return tr("Reach {target} points. Long chains score most.", target=table.pitch.route.target)
