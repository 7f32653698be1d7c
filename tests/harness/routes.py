"""The way from the main menu to each scene, and to the last press of each mode."""

from collections.abc import Callable

from tests.harness.stage import CHAIN_DEAL, CHAIN_LINE, Stage
from tests.harness.tour import losing_line
from tripeaks import DRAW, solve
from tripeaks.modes.expedition import LAST_LEVEL
from tripeaks.rules.position import Line
from tripeaks.ui.table.view import STOCK


def classic(stage: Stage, *presses: object) -> None:
    stage.click("Pick a deal", *str(CHAIN_DEAL), "Done")
    stage.play(presses, pace=0)  # type: ignore[arg-type]


def lost(stage: Stage, *presses: str) -> None:
    classic(stage)
    stage.click(*losing_line(stage.position))
    for press in presses:
        stage.settle()
        stage.click(press)
    stage.settle()


def arcade(stage: Stage, *presses: str) -> None:
    stage.click("Arcade", "Start a run")
    stage.click(*winning_line(stage)[:8], *presses)


def winning_line(stage: Stage) -> Line:
    line = solve(stage.position)
    assert line
    return line


def all_but_the_last(stage: Stage, line: Line, result: str) -> str:
    """Leave the focus on a line's last move, and return the scene that it leads to."""
    stage.play(line[:-1], pace=0)
    stage.app.scene.focus = STOCK if line[-1] == DRAW else line[-1]
    return result


def about_to(win: bool, result: str, *presses: object) -> Callable[[Stage], str]:
    def arrive(stage: Stage) -> str:
        stage.click(*presses)
        line = winning_line(stage) if win else losing_line(stage.position)
        return all_but_the_last(stage, line, result)

    return arrive


def out_of_time(stage: Stage) -> str:
    arcade(stage)
    assert stage.profile.run
    stage.profile.run.seconds_left = 1.5
    stage.app.scene.focus = next(
        c for c in stage.position.open_cards if c not in stage.position.fitting
    )
    return "Summary"


def first_level(stage: Stage) -> None:
    stage.click("Expedition", "Play")
    stage.play(winning_line(stage))


def last_level(stage: Stage) -> None:
    stage.profile.stars = dict.fromkeys(range(1, LAST_LEVEL), 1)
    first_level(stage)
    stage.click("ending")
    stage.wait(15, 0.5)


END_RUN = "Menu", "End the run", "End it"
ROUTES: dict[str, Callable[[Stage], object]] = {
    "menu": lambda stage: None,
    "table": lambda stage: classic(stage, DRAW),
    "pause": lambda stage: classic(stage, DRAW, "Menu"),
    "settings": lambda stage: classic(stage, DRAW, "Menu", "Settings"),
    "help": lambda stage: classic(stage, DRAW, "Menu", "How to play"),
    "question": lambda stage: classic(stage, DRAW, "Menu", "Can I still win?"),
    "win": lambda stage: classic(stage, *CHAIN_LINE),
    "statistics": lambda stage: classic(stage, *CHAIN_LINE, "Menu", "Statistics"),
    "lose": lost,
    "review": lambda stage: lost(stage, "Review"),
    "second look": lambda stage: lost(stage, "Review", "choice-1"),
    "deal number": lambda stage: stage.click("Pick a deal", "7"),
    "calendar": lambda stage: stage.click("Daily deal"),
    "gallery": lambda stage: stage.click("Free play"),
    "map": lambda stage: stage.click("Expedition"),
    "level": lambda stage: stage.click("Expedition", "Play"),
    "cleared": first_level,
    "ending": last_level,
    "high scores": lambda stage: stage.click("Arcade"),
    "arcade": arcade,
    "arcade pause": lambda stage: arcade(stage, "Menu"),
    "time up": lambda stage: arcade(stage, *END_RUN),
    "initials": lambda stage: arcade(stage, *END_RUN, "Enter initials"),
}
ENDINGS: dict[str, Callable[[Stage], str]] = {
    "classic win": about_to(True, "Win", "Classic"),
    "classic loss": about_to(False, "Lose", "Pick a deal", *str(CHAIN_DEAL), "Done"),
    "daily win": about_to(True, "Win", "Daily deal", "Play today"),
    "free win": about_to(True, "Win", "Free play", "Ridge"),
    "level win": about_to(True, "Cleared", "Expedition", "Play"),
    "arcade": out_of_time,
}
