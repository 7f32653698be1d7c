"""What `stats` prints, and what `autoplay` says of a climb."""

from typing import Any

from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.listed import modes_of
from tripeaks.player.profile import Profile

Report = dict[str, Any]


def stats_report(profile: Profile) -> Report:
    report: Report = {}
    for mode in modes_of(profile):
        report |= mode.report()
    return report | {"badges": sorted(profile.badges)}


def climb_report(states: list[Climb]) -> Report:
    *tries, end = states
    tables = [
        {
            "shape": climb.table.pitch.route.shape,
            "cards": list(map(str, climb.table.position.deck)),
            "stock": climb.table.pitch.route.stock,
            "target": climb.table.pitch.route.target,
            "gear": [piece.name for piece in climb.gear],
            "line": list(map(str, climb.actions[:-1] if climb.table.left else climb.actions)),
            "score": climb.table.score,
        }
        for climb in tries
    ]
    gear = [piece.name for piece in end.gear]
    won = end.won
    return {"seed": end.seed, "won": won, "passed": end.passed, "gear": gear, "tables": tables}


def stats_table(profile: Profile) -> str:
    rows = [row for mode in modes_of(profile) for row in mode.statistics()]
    rows.append(("Badges", len(profile.badges)))
    return "\n".join(f"{title:<17}{value}".rstrip() for title, value in rows)
