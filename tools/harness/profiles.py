"""Profiles that have a past, for tests and pictures."""

from collections.abc import Mapping
from datetime import date

from tripeaks.merging.stamped import Stamped
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.classic.scorebook import RecentScore, Record, Scorebook, Win
from tripeaks.modes.daily.mode import Daily
from tripeaks.modes.expedition.journey import LevelWin
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.modes.free.mode import FreePlay
from tripeaks.modes.listed import modes_of
from tripeaks.modes.marathon.mode import Marathon
from tripeaks.modes.puzzles.mode import Puzzles
from tripeaks.modes.runs import HIGH_SCORES, HighScore
from tripeaks.modes.upkeep import merge_into
from tripeaks.player.days import DAY
from tripeaks.player.medals import MEDALS, Medal
from tripeaks.player.profile import Profile
from tripeaks.player.ratings import Rating, Slip
from tripeaks.player.records import RECORD_TITLES
from tripeaks.rules.cards import LAST_DEAL
from tripeaks.rules.deals import Deal


def give_stars(profile: Profile, stars: Mapping[int, int]) -> None:
    """Set the Expedition's stars, by level."""
    wins = {profile.ledger.stamp(): LevelWin(level, count) for level, count in stars.items()}
    Expedition(profile).saved.wins = Stamped(wins)
    profile.stars_earned = max(profile.stars_earned, sum(stars.values()))


def make_veteran(profile: Profile) -> None:
    """Give a profile the largest numbers and the widest letters that a player could reach."""
    ledger, calendar, today = profile.ledger, Daily(profile).calendar, profile.today()
    stamp, game = ledger.stamp, ledger.new_game
    ledger.inherited = {"won": 488_888, "lost": 288_888, "abandoned": 88_888}
    ledger.inherited |= {"shape/ridge": 888, "shape/camp": 3}
    for mode in modes_of(profile):
        mode.count_time(3_199_888)
    words = [f"{mode}/{medal.name.lower()}" for mode in ("classic", "free") for medal in MEDALS]
    ledger.inherited |= dict.fromkeys(words, 88_888)
    records = zip(RECORD_TITLES, (388_888, 51, 406, 28), strict=True)
    outcomes = (RecentScore(n, n % 3 > 0, 30 + n * 37 % 110, game()) for n in range(30))
    profile.modes[Classic.id] = Scorebook(
        figures=Stamped({stamp(): Record(name, value, LAST_DEAL) for name, value in records}),
        runs=Stamped({stamp(): 8888}),
        wins=Stamped({stamp(): Win(game(), 888)}),
        recent=Stamped({stamp(): outcome for outcome in outcomes}),
    )
    scores = [888_888 // 4**place for place in range(HIGH_SCORES - 1)]
    Arcade(profile).saved.boards["main"] = [
        HighScore(game(), score, "WWW", date(2028, 5, 28)) for score in scores
    ]
    Marathon(profile).saved.boards["main"] = [
        HighScore(game(), score, "WWW", date(2028, 5, 28)) for score in (*scores, 1)
    ]
    for back in (1, 2, 3, 5, 6, 9, 12, 13):
        calendar.mark(today - back * DAY, on_time=back < 9)
        calendar.award(today - back * DAY, Medal(1 + back % 3))
        calendar.puzzles.raise_to(today - back // 2 * DAY, 1 + back % 3)
        calendar.climbs.raise_to(today - back * DAY, min(12, 2 * back))
    for month, days in ((1, 31), (2, 20), (4, 9), (5, 4), (7, 12)):
        for day in (date(2026, month, number + 1) for number in range(days)):
            calendar.mark(day, on_time=False)
            calendar.puzzles.raise_to(day, Medal.SILVER)
            calendar.climbs.raise_to(day, 6)
    calendar.mark(date(2026, 3, 30), on_time=True)
    Puzzles(profile).saved.medals = {number: 1 + number % 3 for number in range(1, 109)}
    costs = (n * 17 % 43 * (n % 4 > 0) for n in range(30))
    ratings = (
        Rating(Deal.numbered(n), 24, 24 - cost // 9, cost, (Slip("scarce", 0),))
        for n, cost in enumerate(costs, start=1)
    )
    profile.choices = Stamped({stamp(): rating for rating in ratings})
    give_stars(profile, {level: level % 4 for level in range(1, 43)})
    FreePlay(profile).saved.best = {"ridge": {"best_score": 120}, "camp": {}}
    merge_into(profile, Profile())  # which counts the ledger afresh
