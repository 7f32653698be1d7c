"""Arcade's high scores, as one table for the whole household."""

from typing import NamedTuple

from tripeaks.modes.arcade import HIGH_SCORES, HighScore
from tripeaks.player.identity import Identity
from tripeaks.player.profile import Profile


class Line(NamedTuple):
    """A high score, whose it is, and its place among the whole household's."""

    place: int
    entry: HighScore
    player: Identity


def household_board(players: list[Profile], slow: bool, latest: str) -> list[Line]:
    """The best of everyone's scores. Each player's own best has a line, and so has the `latest`."""
    scores = [(entry, it.player) for it in players for entry in it.board(slow)]
    scores.sort(key=lambda score: score[0].score, reverse=True)
    lines = [Line(place, *score) for place, score in enumerate(scores, start=1)]
    owed = {it.board(slow)[0].id for it in players if it.board(slow)}
    lines.sort(key=lambda line: (line.entry.id != latest, line.entry.id not in owed))
    return sorted(lines[:HIGH_SCORES], key=lambda line: line.place)
