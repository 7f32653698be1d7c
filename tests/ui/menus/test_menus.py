import msgspec
import pytest

from tests.helpers import START, WINNING, buttons, keys, words
from tools.harness.stage import CHAIN_DEAL
from tools.measure.monkey import Monkey
from tripeaks import DRAW
from tripeaks.modes.classic.mode import Classic
from tripeaks.player.settings import Settings
from tripeaks.rules.deals import Difficulty, graded
from tripeaks.ui.scenes.settings import options


@pytest.fixture
def statistics(launch):
    stage = launch(CHAIN_DEAL)
    stage.play(WINNING, pace=0)
    keys(stage, "x", "escape")
    stage.click("statistics")
    return stage


def test_a_record_can_be_played_again(statistics):
    assert "Played 1 | Won 1 | Lost 0 | Abandoned 0 | Win rate 100%" in words(statistics)
    statistics.click("records", "best_score")
    assert statistics.scene == "ClassicTable"
    assert statistics.position == START


def test_reset_asks_first(launch, statistics):
    statistics.click("reset")
    keys(statistics, "return")
    assert Classic(statistics.game.profile).played == 1
    statistics.click("records", "reset", "yes")
    assert "best_score" not in buttons(statistics)
    assert Classic(launch().profile).played == 0


def test_a_deal_number_can_be_typed_and_one_out_of_range_is_refused(launch):
    stage = launch()
    stage.click("number")
    keys(stage, *"9999999999", "return")
    assert "is out of range" in words(stage)
    keys(stage, "backspace", "return")
    assert Classic(stage.profile).last_round.deal.number == 999_999_999


@pytest.mark.parametrize("difficulty", [Difficulty.EASY, Difficulty.HARD])
def test_new_deals_are_of_the_chosen_difficulty(launch, difficulty):
    stage = launch()
    stage.click("settings", difficulty, "back", "classic")
    for _ in range(5):
        assert Classic(stage.profile).last_round.deal.number in graded(difficulty)
        keys(stage, "n")


@pytest.mark.parametrize(
    "setting",
    ["four_colours", "left_handed", "hide_clock", "mark_fitting", "large_text", "plain_background"],
)
def test_a_setting_shows_on_the_table_at_once(launch, setting):
    stage = launch(CHAIN_DEAL)
    pictures = []
    tab = next(tab for tab, names in options.ON_TAB.items() if setting in names)
    for toggles in ([], [setting], [setting]):
        stage.click("menu", "settings", tab, *toggles, "back", "resume")
        stage.settle()
        pictures.append(stage.picture().get_buffer().raw)
    assert pictures[0] == pictures[2] != pictures[1]


@pytest.mark.thorough
@pytest.mark.filmed
def test_a_monkey_breaks_nothing(launch):
    monkey = Monkey(launch(), seed=1)
    monkey.run(3000)
    assert len(monkey.visits) >= 8


def test_a_record_asks_before_it_takes_the_place_of_a_round(statistics):
    statistics.click("back", "classic", DRAW, "menu", "home", "statistics")
    statistics.click("records", "best_score")
    keys(statistics, "return")
    assert Classic(statistics.profile).last_round.position.line == (DRAW,)


def test_the_menu_shows_what_is_in_progress_and_continues_the_latest(launch):
    stage = launch(CHAIN_DEAL)
    stage.click(WINNING[0], "menu", "home", "more", "arcade", "start", DRAW, "menu", "home")
    stage.click("daily", "play", DRAW, "menu", "home")
    assert stage.control("classic").words == "Classic, Clear the three peaks, 27 cards left"
    assert stage.control("continue-more").words == "Continue: Arcade, Table 1, Score: 0"
    keys(stage, "return")
    assert stage.scene == "DailyTable"


@pytest.mark.parametrize("size", [(480, 320), (1920, 1080), (480, 800)], ids=str)
def test_tiles_hold_still_and_each_continues_its_own_game(launch, size):
    def places():
        stage.game.stack.home()
        on_the_menu = {it.id: it.rect for it in stage.app.scene.controls()}
        stage.click("more")
        both = on_the_menu | {it.id: it.rect for it in stage.app.scene.controls()}
        stage.click("back")
        return both

    stage = launch(size=size, reduced_motion=True, muted=True)
    at_first, tables = places(), {}
    stage.click("expedition", "play")
    assert places() == at_first  # a game that has only been looked at is not offered
    for way in (["classic"], ["ascent"], ["expedition", "play"], ["daily", "play"]):
        stage.click(*way)
        stage.click(stage.position.legal_moves[-1])
        tables[f"continue-{way[0]}",] = stage.scene, stage.position
        assert at_first.items() <= places().items()
    for way in (["free", "ridge"], ["arcade", "start"], ["marathon", "start"]):
        stage.click("more", *way, DRAW)
        tables["more", f"continue-{way[0]}"] = stage.scene, stage.position
        assert at_first.items() <= places().items()
    for way, table in tables.items():
        stage.click(*way)
        assert (stage.scene, stage.position) == table
        stage.game.stack.home()


def test_the_settings_page_takes_any_number_of_settings_and_says_what_each_does(
    launch, monkeypatch
):
    more = {f"extra_{n}": (f"Extra {n}", f"Does thing {n}.") for n in range(25)}
    fields = [(name, bool, False) for name in more]
    grown = msgspec.defstruct("Grown", fields, bases=(Settings,))
    for name, texts in more.items():
        monkeypatch.setitem(options.OPTIONS, name, options.Option(*texts))
    monkeypatch.setitem(options.ON_TAB, "game", " ".join(more))
    stage = launch()
    stage.profile.settings = grown()
    stage.click("settings")
    for name, (_, about) in more.items():
        while name not in buttons(stage):
            stage.click("more")
        stage.click(name)
        assert getattr(stage.game.settings, name)
        assert about in words(stage)


def test_the_arrows_come_up_to_the_tab_that_is_open(launch):
    stage = launch()
    stage.click("settings", "hard")
    keys(stage, "up")
    assert (stage.app.scene.focus, stage.app.scene.tab) == ("game", "game")


@pytest.mark.parametrize("way", [[], ["more"], ["daily"]])
def test_back_leads_to_the_page_that_one_came_from(launch, way):
    stage = launch()
    stage.click(*way)
    page, returns = stage.app.scene, 0
    for id in set(buttons(stage)) - {"back", "quit"}:
        stage.click(id)
        if "back" in buttons(stage) and stage.app.scene is not page:
            stage.click("back")
            assert stage.app.scene is page, id
            returns += 1
        stage.game.stack.return_to(page)
    assert returns


@pytest.mark.parametrize("control", ["demo", "play-demo"])
def test_a_press_on_the_demo_starts_its_deal_and_asks_if_a_round_is_in_the_way(launch, control):
    stage = launch()
    stage.wait(5)
    shown = stage.app.scene.demo.view.position
    stage.click(control)
    assert (stage.scene, stage.position.deck) == ("ClassicTable", shown.deck)
    assert (shown.moves > 0, stage.position.moves) == (True, 0)
    stage.click("new", DRAW, "menu", "home", control)
    assert stage.scene == "Ask"
