"""The Expedition as a mode."""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace

from tripeaks.modes.commands import Report
from tripeaks.modes.expedition import commands
from tripeaks.modes.expedition.journey import Journey, LevelWin
from tripeaks.modes.expedition.levels import (
    LOCKED_LEVEL,
    MOST_STARS,
    OPEN_LEVEL,
    Region,
    Stars,
    is_open,
    last_level,
    level_numbered,
    levels,
    levels_in,
    regions,
)
from tripeaks.modes.mode import Opening
from tripeaks.modes.rounds import RoundMode, round_report
from tripeaks.player.badges import Feats
from tripeaks.player.records import rounded
from tripeaks.player.round import Round
from tripeaks.rules.deals import Deal
from tripeaks.rules.goals import Goal
from tripeaks.words import tr


class Expedition(RoundMode[Journey]):
    """Levels that open one after another, and whose stars unlock looks and kits."""

    id, section, kinds = "expedition", Journey, (OPEN_LEVEL, LOCKED_LEVEL)
    flag, subcommands = commands.FLAG, commands.SUBCOMMANDS
    data_files = (levels,)

    @property
    def stars(self) -> Stars:
        return self.saved.stars

    @property
    def total_stars(self) -> int:
        return sum(self.stars.values())

    def has_met(self, level: int, goal: Goal) -> bool:
        """Has a goal been met in any win? An older save tells that only by all three stars."""
        return self.stars.get(level) == MOST_STARS or goal.kind in self.saved.goals(level)

    def deal_of_level(self, number: int) -> Deal:
        """Return a level's deal. A round under way keeps its own, if a release has changed it."""
        round = self.profile.round_of(OPEN_LEVEL)
        if round and round.under_way and round.deal.level == number:
            return round.deal
        return level_numbered(number).deal

    def opening(self, args: Namespace) -> Opening:
        return self.deal_of_level(args.level) if args.level else None

    @classmethod
    def check(cls, deal: Deal) -> None:
        level_numbered(deal.level or 0)

    def seated(self, deal: Deal) -> Deal:
        return replace(
            deal, kind=OPEN_LEVEL if is_open(deal.level or 0, self.stars) else LOCKED_LEVEL
        )

    def count_result(self, round: Round) -> None:
        deal = round.deal
        # A level that was open at its deal counts, though another device's reset may have shut it.
        if deal.level and round.position.won and OPEN_LEVEL in (deal.kind, self.seated(deal).kind):
            level = level_numbered(deal.level)
            win = LevelWin(deal.level, level.stars(round), frozenset(level.met(round)))
            self.saved.add(self.ledger, win)

    def reset(self) -> None:
        """Erase the stars and the level in progress. What the stars unlocked stays."""
        self.profile.modes[self.id] = Journey()
        self.profile.rounds.clear(OPEN_LEVEL)

    def award(self) -> None:
        super().award()
        self.profile.stars_earned = max(self.profile.stars_earned, self.total_stars)

    def feats(self) -> Feats:
        stars = self.stars
        if not stars:  # so a new player's start need not read the levels
            return {}

        def is_complete(region: Region) -> bool:
            return all(stars.get(level) == MOST_STARS for level in levels_in(region))

        return {
            "last-level": stars.get(last_level(), 0),
            "whole-region": any(map(is_complete, regions())),
        }

    def figures(self) -> dict[str, str]:
        cleared = len(self.stars)
        return {
            tr("Stars"): f"{self.total_stars} / {MOST_STARS * last_level()}",
            tr("Levels"): f"{cleared} / {last_level()}",
            tr("Average stars"): rounded(self.total_stars / cleared if cleared else None, 1),
        }

    def report(self) -> Report:
        round = self.profile.round_of(OPEN_LEVEL) or self.profile.round_of(LOCKED_LEVEL)
        standing = round_report(round) | {"level": round.deal.level} if round else None
        levels = dict(sorted(self.stars.items()))
        return {"expedition": {"stars": self.total_stars, "levels": levels, "round": standing}}

    def statistics(self) -> Iterator[tuple[str, object]]:
        yield "Levels cleared", len(self.stars)
        yield "Stars", self.total_stars
