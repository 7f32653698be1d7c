"""The way from the main menu to each scene, and to the last press of each mode."""

from collections.abc import Callable

from tools.harness.climbing import open_climb, packed, play_place
from tools.harness.profiles import give_stars
from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE, Stage
from tools.harness.tour import losing_line
from tripeaks import DRAW, solve
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.expedition.levels import last_level
from tripeaks.rules.position import Line
from tripeaks.ui.table.view import STOCK


def classic(stage: Stage, *presses: object) -> None:
    stage.click("number", *str(CHAIN_DEAL), "done")
    stage.play(presses, pace=0)  # type: ignore[arg-type]


def lost(stage: Stage, *presses: str) -> None:
    classic(stage)
    stage.click(*losing_line(stage.position))
    for press in presses:
        stage.settle()
        stage.click(press)
    stage.settle()


def arcade(stage: Stage, *presses: str) -> None:
    stage.click("more", "arcade", "start")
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
    assert Arcade(stage.profile).run
    Arcade(stage.profile).run.seconds_left = 1.5
    stage.app.scene.focus = next(
        c for c in stage.position.open_cards if c not in stage.position.fitting
    )
    return "Summary"


def first_level(stage: Stage) -> None:
    stage.click("expedition", "play")
    stage.play(winning_line(stage))


def final_level(stage: Stage) -> None:
    give_stars(stage.profile, dict.fromkeys(range(1, last_level()), 1))
    first_level(stage)
    stage.click("ending")
    stage.wait(15, 0.5)


END_RUN = "menu", "end", "yes"
ROUTES: dict[str, Callable[[Stage], object]] = {
    "menu": lambda stage: None,
    "table": lambda stage: classic(stage, DRAW),
    "pause": lambda stage: classic(stage, DRAW, "menu"),
    "settings": lambda stage: classic(stage, DRAW, "menu", "settings"),
    "help": lambda stage: classic(stage, DRAW, "menu", "help"),
    "question": lambda stage: classic(stage, DRAW, "menu", "ask"),
    "win": lambda stage: classic(stage, *CHAIN_LINE),
    "statistics": lambda stage: classic(stage, *CHAIN_LINE, "menu", "statistics"),
    "lose": lost,
    "review": lambda stage: lost(stage, "review"),
    "second look": lambda stage: lost(stage, "review", "choices"),
    "deal number": lambda stage: stage.click("number", "7"),
    "today": lambda stage: stage.click("daily"),
    "calendar": lambda stage: stage.click("daily", "calendar"),
    "puzzles": lambda stage: stage.click("more", "puzzles"),
    "puzzle pause": lambda stage: stage.click("more", "puzzles", 1, "menu"),
    "gallery": lambda stage: stage.click("more", "free"),
    "map": lambda stage: stage.click("expedition"),
    "level": lambda stage: stage.click("expedition", "play"),
    "cleared": first_level,
    "ending": final_level,
    "high scores": lambda stage: stage.click("more", "arcade"),
    "arcade": arcade,
    "more": lambda stage: stage.click("more"),
    "climb": lambda stage: stage.click("ascent"),
    "camp": lambda stage: (
        stage.click("ascent") or play_place(stage, Ascent(stage.profile).outing())
    ),
    "fork": lambda stage: open_climb(stage, packed(1, 2)),
    "marathon": lambda stage: stage.click("more", "marathon", "start"),
    "arcade pause": lambda stage: arcade(stage, "menu"),
    "time up": lambda stage: arcade(stage, *END_RUN),
    "initials": lambda stage: arcade(stage, *END_RUN, "onward"),
}
ENDINGS: dict[str, Callable[[Stage], str]] = {
    "classic win": about_to(True, "Win", "classic"),
    "classic loss": about_to(False, "Lose", "number", *str(CHAIN_DEAL), "done"),
    "daily win": about_to(True, "Win", "daily", "play"),
    "free win": about_to(True, "Win", "more", "free", "ridge"),
    "puzzle win": about_to(True, "Solved", "more", "puzzles", 1),
    "level win": about_to(True, "Cleared", "expedition", "play"),
    "marathon clear": about_to(True, "Summary", "more", "marathon", "start"),
    "arcade": out_of_time,
}
