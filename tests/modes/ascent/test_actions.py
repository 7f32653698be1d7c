"""A climb's actions as words, which saves and `autoplay` hold."""

import pytest

from tripeaks.modes.ascent import actions
from tripeaks.modes.ascent.actions import parse_action
from tripeaks.rules.cards import Card

WORDS = {
    "route-1": actions.TakeRoute(1),
    "7H": Card(6, 2),
    "draw": "draw",
    "wild": "wild",
    "tool-1": actions.UseTool(1),
    "tool-0:AC": actions.UseTool(0, Card(0, 0)),
    "on": actions.GoOn(),
    "buy-2": actions.Buy(2),
    "buy-tool": actions.BuyTool(),
    "change-1:AC:7H": actions.BuyChange(1, (Card(0, 0), Card(6, 2))),
    "sell-12": actions.Sell(12),
    "sell-tool-1": actions.SellTool(1),
    "move-3:0": actions.MoveGear(3, 0),
    "end": actions.EndTable(),
    "choose-1": actions.Choose(1),
    "choose-0:4": actions.Choose(0, 4),
    "choose-2:2C": actions.Choose(2, None, (Card(1, 0),)),
    "mend": actions.Mend(),
    "renew": actions.Renew(),
}


@pytest.mark.parametrize(("word", "action"), WORDS.items(), ids=WORDS)
def test_an_action_is_written_and_read_as_its_word(word, action):
    assert (str(action), parse_action(word)) == (word, action)


@pytest.mark.parametrize("word", ["", "buy", "buy-", "buy--1", "sell-x", "tool-0:1X", "on-1"])
def test_any_other_word_is_refused(word):
    with pytest.raises(ValueError):
        parse_action(word)


def test_actions_are_values_that_can_key_a_control():
    assert len({*WORDS.values(), *map(parse_action, WORDS)}) == len(WORDS)
