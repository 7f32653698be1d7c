"""What `stats` prints, and what `autoplay` says of a climb."""

from typing import Any

from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.listed import modes_of
from tripeaks.player.medals import Medal
from tripeaks.player.profile import Profile
from tripeaks.player.round import Round
from tripeaks.player.stats import RECORD_TITLES, clock_text, record_text
from tripeaks.rules.deals import Kind

Report = dict[str, Any]


def rounded(figure: float) -> float:
    return round(figure, 2)


def stats_report(profile: Profile) -> Report:
    tally, round, records = profile.tally, profile.round, profile.records
    level = profile.seats[Kind.EXPEDITION].round or profile.seats[Kind.SCOUTING].round
    return {
        "played": profile.played,
        "won": tally.won,
        "lost": tally.lost,
        "abandoned": tally.abandoned,
        **dict.fromkeys(RECORD_TITLES),
        **{name: rounded(record.value) for name, record in records.items()},
        "record_deals": {name: record.deal.number for name, record in records.items()},
        "win_rate": tally.win_rate,
        "win_run": tally.win_run,
        "best_win_run": tally.best_win_run,
        "recent_scores": [outcome.score for outcome in tally.recent],
        "daily_won": len(profile.calendar.won),
        "daily_run": profile.calendar.streak(profile.today()),
        "round": round and round_report(round),
        "expedition": {
            "stars": profile.total_stars,
            "levels": dict(sorted(profile.stars.items())),
            "round": level and round_report(level) | {"level": level.deal.level},
        },
        **{key: value for mode in modes_of(profile) for key, value in mode.report().items()},
        "puzzles": {n: Medal(medal).name.lower() for n, medal in sorted(profile.puzzles.items())},
        "badges": sorted(profile.badges),
        "shapes": {name: {"won": won, **best} for name, (won, best) in profile.shapes.items()},
    }


def round_report(round: Round) -> Report:
    return {
        "deal": round.deal.number,
        "moves": round.position.moves,
        "score": round.position.score,
        "chain": round.position.chain,
        "seconds": rounded(round.seconds),
    }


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
    rows = list(profile.counts().items())
    for name, title in RECORD_TITLES.items():
        where = f" ({profile.records[name].deal.title})" if name in profile.records else ""
        rows.append((title, record_text(profile.records, name) + where))
    rows += [
        ("Recent scores", " ".join(str(outcome.score) for outcome in profile.tally.recent) or "-"),
        ("Daily deals won", str(len(profile.calendar.won))),
        ("Day streak", str(profile.calendar.streak(profile.today()))),
        ("Levels cleared", str(len(profile.stars))),
        ("Stars", str(profile.total_stars)),
        ("Puzzles solved", str(len(profile.puzzles))),
        ("Badges", str(len(profile.badges))),
    ]
    rows += [(title, str(it)) for mode in modes_of(profile) for title, it in mode.statistics()]
    if round := profile.round:
        standing = f"moves {round.position.moves}, score {round.position.score}"
        rows.append(("Saved round", f"{round.deal.title}: {standing}, {clock_text(round.seconds)}"))
    return "\n".join(f"{title:<17}{value}".rstrip() for title, value in rows)
