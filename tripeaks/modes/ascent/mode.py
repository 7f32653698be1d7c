"""The Ascent as a mode: a player's climbs, and what comes of them."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from tripeaks.merging.ledger import result
from tripeaks.modes.ascent import commands
from tripeaks.modes.ascent.actions import (
    ClimbAction,
    EndTable,
    GoOn,
)
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.codes import Code
from tripeaks.modes.ascent.encounters import encounters
from tripeaks.modes.ascent.gear import (
    Kit,
    all_gear,
    all_tools,
    challenges,
    deck_changes,
    kits,
    storms,
)
from tripeaks.modes.ascent.logbook import ENDED, Logbook, climb_result
from tripeaks.modes.ascent.mountain import TABLES, mountain, short_seed
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.ascent.saved import SavedOuting
from tripeaks.modes.commands import Report
from tripeaks.modes.mode import Mode, Opening, Reward
from tripeaks.player.badges import Feats
from tripeaks.player.lessons import lessons_in
from tripeaks.player.records import rounded
from tripeaks.player.resuming import to_resume
from tripeaks.rules.cards import Card
from tripeaks.words import N_, tr, trn


class Ascent(Mode[Logbook]):
    """Twelve tables up a mountain, with gear that changes what fits and what scores."""

    id, section = "ascent", Logbook
    saved_as = {Outing: SavedOuting}
    flag, subcommands = commands.FLAG, commands.SUBCOMMANDS
    data_files = all_gear, all_tools, deck_changes, storms, kits, challenges, encounters, mountain

    # Climbs in progress.

    @property
    def outings(self) -> list[Outing]:
        """The climbs that can be resumed, daily ones too."""

        def outdone(outing: Outing) -> bool:
            """Has another device ended this climb further up?"""
            return self.ledger.result_of(outing.id) >= result(ENDED + outing.climb.passed + 1)

        return [outing for outing in to_resume(self.saved.outings) if not outdone(outing)]

    def games(self) -> list[Outing]:
        return [outing for outing in self.outings if not outing.climb.day]

    def outing(self, day: date | None = None) -> Outing | None:
        """Return the climb that the menu would resume: that day's, or else the player's own."""
        return next((outing for outing in self.outings if outing.climb.day == day), None)

    def occasion(self, outing: Outing) -> str:
        """Return the word for a climb that is not the player's own, such as the day's."""
        if outing.practice:
            return N_("Practice")
        return N_("Challenge") if outing.climb.kit in challenges() else ""

    def has_ended(self, outing: Outing) -> bool:
        """Has this device or another ended the climb?"""
        return self.ledger.result_of(outing.id) >= result(ENDED)

    def begin(self, climb: Climb, id: str = "", *, practice: bool = False) -> Outing:
        """Start a climb, with a new id unless given one. Any other that was played stays."""
        outing = Outing(climb, id or self.ledger.new_game(), practice=practice)
        self._keep(outing)
        return outing

    def opening(self, args: Namespace) -> Opening:
        if args.ascent == commands.ANY_CLIMB:
            return self.outing() or self.begin(Climb.start(short_seed()))
        return self.outing_on(args.ascent) if args.ascent else None

    def outing_on(self, chosen: Code | int) -> Outing:
        """Return the saved climb of a code or a seed, or else start it as practice."""
        saved = (
            it for it in self.games() if chosen == it.climb.seed or str(chosen) == it.climb.code
        )
        code = chosen if isinstance(chosen, Code) else Code(chosen)
        return next(saved, None) or self.begin(Climb.of(code), practice=True)

    def act(self, outing: Outing, action: ClimbAction) -> None:
        """Make one action of a climb, and keep what comes of it."""
        before = outing.climb
        outing.act(action)
        if (
            before.pitch
            and isinstance(action, Card | str)
            and action in before.table.position.legal_moves
        ):
            self.profile.lessons |= lessons_in(before.table.position, action)
        if outing.climb.passed > 1 or outing.climb.falls:
            self.profile.learn("ropes")
        self.ledger.record(outing.id, climb_result(outing, ended=False))
        with self._announcing_kits(outing):
            self.note_progress(outing)
        self._keep(outing)
        if outing.climb.phase == "summit":
            self._enter(outing)  # it stays in progress, since it may go on into the sky
        elif outing.climb.over:
            self.end(outing)
        if not outing.practice:
            self.profile.award(feats_of_an_action(before, outing.climb))
        self.award()

    def note_progress(self, outing: Outing) -> None:
        """Keep what a climb has shown and reached. This follows each action."""
        if not outing.practice:
            self.saved.note(outing.climb)

    def undo(self, outing: Outing) -> None:
        """Take back a climb's last action, unless it stands for good."""
        outing.undo()
        self._keep(outing)

    def pass_the_table(self, outing: Outing) -> None:
        """Go on from a table, if the climb is at one whose target has been reached."""
        while outing.climb.phase == "table" and outing.climb.table.reached:
            self.act(outing, GoOn() if outing.climb.table.over else EndTable())

    def end(self, outing: Outing) -> None:
        """End a climb wherever it stands. A table whose target has been reached is passed first."""
        self.pass_the_table(outing)
        self.saved.outings = self.saved.outings.without(lambda other: other.id == outing.id)
        self._enter(outing)

    def _enter(self, outing: Outing) -> None:
        """Enter a climb's result in the statistics, the ledger and the logbook."""
        if outing.started and not self.has_ended(outing):
            self.add("tables", outing.climb.passed)
            self.add("score", outing.climb.total)
        if outing.started:
            self.ledger.record(outing.id, climb_result(outing, ended=True))
            with self._announcing_kits(outing):
                self.saved.close(outing, self.ledger.tick())

    @contextmanager
    def _announcing_kits(self, outing: Outing) -> Iterator[None]:
        """Announce each kit that the block unlocks, and note that this climb did so."""
        before = self.open_kits
        yield
        for kit in self.open_kits:
            if kit not in before:
                outing.opened += (kit.name,)
                words = tr("New kit for the Ascent: {title}!", title=tr(kit.title))
                self.profile.new_awards.append((words, "ascent/rucksack"))

    def _keep(self, outing: Outing) -> None:
        """Stamp a climb, and clear away its other versions and those that cannot be resumed."""
        wanted = {other.id for other in self.outings if other.started} - {outing.id}
        others = self.saved.outings.without(lambda other: other.id not in wanted)
        self.saved.outings = others.plus(self.ledger.stamp(), outing)

    # What has been earned.

    @property
    def climbs_begun(self) -> int:
        return self.ledger.count("climb")

    @property
    def summits(self) -> int:
        return self.ledger.count("summit")

    def summits_with(self, gear: str) -> int:
        """Count the summits that were reached with the piece of that name."""
        return self.ledger.count(f"summit/{gear}")

    @property
    def open_kits(self) -> list[Kit]:
        """The kits that the player has unlocked."""
        return [kit for kit in kits() if self.saved.opens(kit, self.profile.stars_earned)]

    @property
    def challenges_done(self) -> list[Kit]:
        return [challenge for challenge in challenges() if challenge.name in self.saved.grades]

    def feats(self) -> Feats:
        return {"summit": self.saved.grade}

    def rewards(self) -> Iterator[Reward]:
        for kit in kits():
            ahead = trn("New Ascent kit at {n} star", "New Ascent kit at {n} stars", kit.stars)
            opened = tr("New kit for the Ascent: {title}!", title=tr(kit.title))
            yield Reward(kit.stars, ahead, opened)

    def figures(self) -> dict[str, str]:
        book, gear = self.saved, all_gear()
        return {
            tr("Climbs"): str(self.climbs_begun),
            tr("Summits"): str(self.summits),
            tr("Highest grade"): rounded(book.grade or None),
            tr("Most tables"): tables_passed(book.passed),
            tr("Average tables"): rounded(self.average("tables"), 1),
            tr("Average score"): rounded(self.average("score")),
            tr("Longest chain"): str(book.chain),
            tr("Challenges"): f"{len(self.challenges_done)} / {len(challenges())}",
            tr("Gear found"): f"{len(book.found & gear.keys())} / {len(gear)}",
        }

    def report(self) -> Report:
        outing = self.outing()
        climb = standing_of(outing.climb) if outing else None
        return {"ascent": {"climbs": self.climbs_begun, "summits": self.summits, "climb": climb}}

    def statistics(self) -> Iterator[tuple[str, object]]:
        yield "Climbs", self.climbs_begun
        yield "Summits", self.summits


def tables_passed(passed: int) -> str:
    """Write how many tables were passed: out of twelve, unless some were in the sky."""
    return f"{passed} / {TABLES}" if passed <= TABLES else str(passed)


def feats_of_an_action(before: Climb, after: Climb) -> Feats:
    """Return what one action has done towards the badges."""
    feats = Feats()
    if before.pitch and after.pitch:
        feats["card-worth"] = after.table.position.score - before.table.position.score
        feats["storm-cleared"] = bool(after.pitch.route.storm) and after.table.position.won
    if after.phase == "summit":
        feats["no-multiplier"] = not any(piece.multiplies for piece in after.gear)
        feats |= {"no-fall": not after.falls, "last-rope": after.ropes == 1}
    return feats


def standing_of(climb: Climb) -> Report:
    """Describe a climb in progress, for `stats --json`."""
    table = climb.table if climb.pitch else None
    return {
        "seed": climb.seed,
        "grade": climb.grade,
        "table": climb.passed + 1,
        "ropes": climb.ropes,
        "provisions": climb.provisions,
        "gear": [piece.name for piece in climb.gear],
        "moves": table.position.moves if table else 0,
        "score": table.score if table else 0,
    }
