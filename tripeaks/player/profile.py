"""All that is kept for a player. It is what a save holds."""

from __future__ import annotations

from datetime import date
from functools import cached_property
from typing import Annotated

from msgspec import Struct, field, structs

from tripeaks.merging.ledger import Ledger
from tripeaks.merging.rules import LARGER, Count, Moment, Rule, merge
from tripeaks.merging.stamped import Stamped
from tripeaks.merging.totals import Totals
from tripeaks.player import days
from tripeaks.player.badges import Back, Feats, earned_by
from tripeaks.player.identity import Identity
from tripeaks.player.medals import UnjudgedWin
from tripeaks.player.ratings import RATED_ROUNDS, Rating
from tripeaks.player.round import Round
from tripeaks.player.rounds import Rounds
from tripeaks.player.seat import Seat
from tripeaks.player.sections import Section, merge_sections
from tripeaks.player.settings import Settings, later_choices
from tripeaks.rules.deals import Kind


class Profile(Struct, dict=True):
    """A player's settings, seats and badges, and a section for each mode. It names no mode.

    Each field is saved, and says how it merges: see `merging/rules.py`.
    """

    player: Identity = field(default_factory=Identity)
    settings: Annotated[Settings, Rule(later_choices)] = Settings()
    rounds: Rounds = field(default_factory=Rounds)
    choices: Stamped[Rating] = Stamped()  # the coach's ratings of the last rounds
    unjudged: Stamped[UnjudgedWin] = Stamped()
    revealed: Stamped[str] = Stamped()  # the last deals whose every card was shown, by fingerprint
    tried: Stamped[str] = Stamped()  # and the last that were played at all
    badges: set[str] = set()
    lessons: set[str] = set()  # the table's prompts that have been acted on
    # The most stars ever held in the Expedition. What they unlock stays, whatever is reset.
    stars_earned: Annotated[Count, LARGER] = 0
    wins_earned: Annotated[Count, LARGER] = 0  # and likewise the most classic wins
    # The last date that was plausible, which stands in for today while the clock is wrong.
    last_date: Annotated[tuple[Moment, date], LARGER] = (0, days.FIRST_DAY)
    # Each mode's section, by its id. These need the ledgers, so `merged` sees to them.
    modes: Annotated[dict[str, Section], Rule(lambda ours, theirs: {})] = {}
    totals: Totals = field(default_factory=Totals)  # for the averages and the time played
    ledger: Ledger = field(default_factory=Ledger)

    def merged(self, other: Profile) -> Profile:
        """Return a profile with the best of both. It shares its games in progress with them."""
        ledgers = self.ledger, other.ledger
        both: Profile = merge(self, other, ledgers)
        both.modes = merge_sections(self.modes, other.modes, ledgers)
        return both

    # Rounds in progress. `modes/dealer.py` changes them.

    @property
    def rounds_in_progress(self) -> list[Round]:
        return [seat.round for seat in self.rounds.in_progress(self.ledger) if seat.round]

    def round_of(self, kind: Kind) -> Round | None:
        """Return the round of a kind that the menu would resume."""
        return next((it for it in self.rounds_in_progress if it.deal.kind == kind), None)

    @property
    def round_to_continue(self) -> Round | None:
        """The round in progress of the kind that was last played."""
        last = self.rounds.last_played[:1]
        return next((it for it in self.rounds_in_progress if it.deal.kind.id in last), None)

    def seat_of(self, round: Round) -> Seat:
        """Return a round's seat, or an empty one if it has been won or a merge has overtaken it."""
        seats = self.rounds.in_progress(self.ledger)
        return next((seat for seat in seats if seat.round is round), Seat())

    @property
    def ratings(self) -> list[Rating]:
        """The ratings of the last deals, oldest first. Two devices may each have rated one."""
        firsts: dict[str, Rating] = {}
        for rating in self.choices:
            firsts.setdefault(rating.deal.fingerprint, rating)
        return list(firsts.values())[-RATED_ROUNDS:]

    def reset_ratings(self) -> None:
        self.choices = Stamped()

    # Totals.

    @cached_property
    def device(self) -> str:
        """The name under which this copy of the game adds to the totals. It is not saved."""
        return "unknown"

    def add_to_total(self, name: str, figure: float) -> None:
        self.totals.add(self.device, name, figure)

    # Badges and lessons.

    @cached_property
    def new_badges(self) -> list[str]:
        """The badges that have yet to be announced. This list is not saved."""
        return []

    @cached_property
    def new_awards(self) -> list[tuple[str, str]]:
        """Other awards that have yet to be announced, each as its words and its picture."""
        return []

    def award(self, feats: Feats) -> None:
        """Give the badges that some feats earn."""
        earned = earned_by(feats)
        self.new_badges.extend(name for name in earned if name not in self.badges)
        self.badges.update(earned)

    def opens(self, back: Back) -> bool:
        """Has the player unlocked this card back?"""
        return self.stars_earned >= back.stars and (not back.badge or back.badge in self.badges)

    def learn(self, lesson: str) -> None:
        self.lessons.add(lesson)

    # The player's choices.

    def choose(self, **settings: object) -> None:
        """Change some settings, and stamp those that differ, so that the later choice wins."""
        old = self.settings
        if changed := [name for name, value in settings.items() if value != getattr(old, name)]:
            chosen = old.chosen | dict.fromkeys(changed, self.ledger.stamp())
            self.settings = structs.replace(old, **settings, chosen=chosen)

    def change_player(self, name: str = "", picture: str = "", removed: bool | None = None) -> None:
        """Change the player's name or picture, or whether they are removed."""
        player, now = self.player, self.ledger.tick()
        self.player = structs.replace(
            player,
            named=(now, name) if name else player.named,
            pictured=(now, picture) if picture else player.pictured,
            hidden=player.hidden if removed is None else (now, removed),
        )

    # The date.

    def today(self) -> date:
        """Return the date, or the last plausible one if the device's clock has been reset."""
        return days.local_date() or max(self.last_date[1], days.FIRST_DAY)

    def remember_the_date(self) -> bool:
        """Keep the date, against a reset of the device's clock. Return whether it has changed."""
        today = self.today()
        if today == self.last_date[1]:
            return False
        self.last_date = self.ledger.tick(), today
        return True
