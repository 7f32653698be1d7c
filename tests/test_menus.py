import pytest
from helpers import START, WINNING, buttons, keys, words

from tools.monkey import Monkey
from tools.stage import CHAIN_DEAL
from tripeaks.deals import Difficulty, graded


@pytest.fixture
def statistics(launch):
    stage = launch(CHAIN_DEAL)
    stage.play(WINNING, pace=0)
    keys(stage, "escape")
    stage.click("Statistics")
    return stage


def test_a_record_can_be_played_again(statistics):
    assert "Played | 1 | Won | 1 | Lost | 0 | Abandoned | 0 | Win rate | 100%" in words(statistics)
    statistics.click("Best score")
    assert (statistics.scene, statistics.position) == ("Classic", START)


def test_reset_asks_first(launch, statistics):
    statistics.click("Reset")
    keys(statistics, "return")
    assert statistics.app.profile.played == 1
    statistics.click("Reset", "Reset")
    assert "Best score" not in buttons(statistics)
    assert launch().app.profile.played == 0


def test_a_deal_number_can_be_typed_and_one_out_of_range_is_refused(launch):
    stage = launch()
    stage.click("Pick a deal")
    keys(stage, *"9999999999", "return")
    assert "is no deal" in words(stage)
    keys(stage, "backspace", "return")
    assert stage.app.profile.round.deal.number == 999_999_999


@pytest.mark.parametrize("difficulty", [Difficulty.EASY, Difficulty.HARD])
def test_new_deals_are_of_the_chosen_difficulty(launch, difficulty):
    stage = launch()
    stage.click("Settings", difficulty.title(), "Back", "Play")
    for _ in range(5):
        assert stage.app.profile.round.deal.number in graded(difficulty)
        keys(stage, "n")


@pytest.mark.parametrize(
    "setting",
    ["Four-colour suits", "Left-handed table", "Hide the clock", "Mark the cards that fit"],
)
def test_a_setting_shows_on_the_table_at_once(launch, setting):
    stage = launch(CHAIN_DEAL)
    pictures = []
    for toggles in ([], [setting], [setting]):
        stage.click("Menu", "Settings", *toggles, "Back", "Resume")
        stage.settle()
        pictures.append(stage.picture().get_buffer().raw)
    assert pictures[0] == pictures[2] != pictures[1]


def test_a_monkey_breaks_nothing(launch):
    monkey = Monkey(launch(), seed=1)
    monkey.run(3000)
    assert len(monkey.visits) >= 8
