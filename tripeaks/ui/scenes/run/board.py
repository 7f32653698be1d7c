"""A mode's high scores, as one board for the whole household."""

from typing import Any, NamedTuple

from tripeaks.modes.runs import HIGH_SCORES, HighScore, RunMode
from tripeaks.player.identity import Identity
from tripeaks.ui.game.game import Game


class BoardLine(NamedTuple):
    """A high score, whose it is, and its rank among the whole household's, from 1."""

    rank: int
    entry: HighScore
    player: Identity


def household_board(
    game: Game, mode: type[RunMode[Any, Any]], board: str, latest: str
) -> list[BoardLine]:
    """Return the best of everyone's scores.

    Each player's own best has a line however low it ranks, and so has the run with the id `latest`.
    """
    boards = [(it.player, mode(it).high_scores(board)) for it in game.household.players]
    scores = [(entry, player) for player, entries in boards for entry in entries]
    scores.sort(key=lambda score: score[0].score, reverse=True)
    lines = [BoardLine(rank, *score) for rank, score in enumerate(scores, start=1)]
    own_bests = {entries[0].id for _, entries in boards if entries}

    def claim(line: BoardLine) -> int:
        return 2 if line.entry.id == latest else 1 if line.entry.id in own_bests else 0

    shown = sorted(lines, key=claim, reverse=True)[:HIGH_SCORES]
    return sorted(shown, key=lambda line: line.rank)
