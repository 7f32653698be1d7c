"""Older format versions. Each step turns a document of one version into one of the next.

A step only moves values about. The types check them afterwards, as they do any save's.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Any

import msgspec

from tripeaks.merging.ledger import agreed_sitting, one_word
from tripeaks.modes.daily.climbs import first_try
from tripeaks.modes.daily.mode import daily_deal
from tripeaks.modes.expedition.levels import as_in_version_2
from tripeaks.modes.runs import HIGH_SCORES
from tripeaks.player.results import RANKS
from tripeaks.rules.content import contents
from tripeaks.rules.shape import Shape, Slot
from tripeaks.storage.old_climbs import KITS, outing_from_version_3
from tripeaks.storage.paths import BACKUP, SAVE, SIZE_LIMIT
from tripeaks.storage.replays import OwnShapes, SavedDeal, shape_key
from tripeaks.storage.sifting import Sifter

VERSION = 4
RESULT_GAP = 10  # between the moments of old results, which leaves room for the open ones
# These go into ids and stamps on which devices must agree, so they may never change.
STREAK_LIMIT = 10**5  # a stamp's number holds the count of results, and below that the streak
LONG_AGO = -100  # when a kind was opened, if `last_played` does not list it
MOMENTS_A_DAY = 10  # room for a whole board of equal high scores on one day
HIGH_SCORE_EPOCH = -(10**8)  # keeps the moment of every old high score negative
CLOCKS = re.compile(r'"seconds(_left)?": [^,}]*')

Document = dict[str, Any]


def upgrade(document: Document, sifter: Sifter) -> Document:
    """Bring a document up to the current version, by each step from its own version on."""
    steps = from_version_1, from_version_2, lambda old: FromVersion3(old, sifter).document()
    for step in steps[document["version"] - 1 :]:
        document = step(document)
    return document


def old_device_settings(folder: Path) -> Document | None:
    """Find the settings in a save of version 3 or older, which held the device's too."""
    for path in (folder / SAVE, folder / BACKUP, *sorted(folder.glob("save.version-*"))[::-1]):
        with suppress(OSError, ValueError, RecursionError):
            match json.loads(contents(path, SIZE_LIMIT)):
                case {"version": 1 | 2 | 3, "settings": dict(settings)}:
                    return settings
    return None


class FromVersion3:
    """The step from version 3 to version 4.

    Version 3 had no ledger, and so no ids and no stamps.

    They are worked out from what they stand for. So two devices that upgrade the same save agree on
    them, and an old copy that turns up later brings back nothing that has since ended or been
    reset. Their moments are negative, which puts them before all that is played afterwards.
    """

    def __init__(self, old: Document, sifter: Sifter) -> None:
        self.old, self.sifter = old, sifter
        self.sittings: dict[str, tuple[int, list[str]]] = {}
        self.shapes: OwnShapes = {}
        self.counts: Document = {}
        self.modes: Document = {"puzzles": {"medals": {}, "hints": {}}}
        self.new: Document = {
            name: old[name] for name in ("settings", "badges", "lessons") if name in old
        }

    def document(self) -> Document:
        """Convert each section in turn, and return the new document."""
        sections = self.classic, self.rounds, self.arcade, self.ascent, self.calendar, self.earned
        for section in (*sections, self.deals):
            with self.trying(section.__name__):
                section()
        ledger = {"sittings": self.sittings, "inherited": self.counts}
        shapes = msgspec.to_builtins(self.shapes)
        return self.new | {"modes": self.modes, "ledger": ledger, "own_shapes": shapes}

    # The sections.

    def classic(self) -> None:
        """Convert the classic records, counts, recent scores and win streak."""
        book: Document = {"figures": {}, "runs": {}, "wins": {}, "recent": {}}
        self.modes["classic"] = book
        for record in self.each(self.old, "records"):
            with self.trying("records"):
                entry = {"name": record["name"], "value": record["value"]}
                self.add(book["figures"], entry | {"cards": record["deal"]["cards"]})
        closed = self.section("closed")
        self.counts |= {name: closed[name] for name in RANKS if name in closed}
        if best := closed.get("best_win_run"):
            self.add(book["runs"], best)
        # Of two saves, the one that has more results gives the run of wins and the recent scores.
        results = sum(n for name in RANKS if isinstance(n := closed.get(name), int))
        run = 0
        with self.trying("closed.win_run"):
            run = msgspec.convert(closed.get("win_run", 0), int)
        sitting = agreed_sitting("results")
        number = 1 + results * STREAK_LIMIT + min(run, STREAK_LIMIT - 1)
        self.sittings[sitting] = number, []
        for age, outcome in enumerate(self.each(closed, "recent")[::-1], start=1):
            with self.trying("closed.recent"):
                figures = outcome.get("won", False), outcome.get("score", 0)
                at = -RESULT_GAP * age
                book["recent"][f"{at}.{sitting}.{number}"] = at, *figures, f"{sitting}.{age}"
        # The run is cut wherever a loss that is still open would end it.
        seats = self.each(self.old, "seats")
        cuts = (
            part(part(seat, role), "wins_since") for seat in seats for role in ("round", "replaced")
        )
        later = 0
        for age in sorted({run, *(n for n in cuts if isinstance(n, int) and 0 < n < run)} - {0}):
            book["wins"][f"{-RESULT_GAP * age}.{sitting}.{number}"] = (
                f"{sitting}.{later}",
                age - later,
            )
            later = age

    def rounds(self) -> None:
        """Convert the rounds in progress, and the order in which their kinds were played."""
        seats: Document = {}
        opened: Document = {}
        self.new["rounds"] = {"seats": seats, "opened": opened}
        for age, kind in enumerate(self.each(self.old, "last_played"), start=1):
            opened.setdefault(str(kind), [-age, self.id("no round")])
        for old in self.each(self.old, "seats"):
            seat: Document = {}
            for role in ("round", "replaced", "undone"):
                with self.trying(f"the {part(old, 'kind')} round"):
                    if old.get(role):
                        seat[role] = self.round(old, role, list(seat.values()))
            if seat:
                self.add(seats, seat)
                moment, _ = opened.get(str(old["kind"]), (LONG_AGO, ""))
                first_round = next(iter(seat.values()))
                opened[str(old["kind"])] = [moment, first_round["id"]]

    def round(self, seat: Document, role: str, beside: list[Document]) -> Document:
        """Convert one round of a seat. `beside` are the seat's rounds that are already done."""
        old: Document = seat[role]
        kind = seat["kind"]
        deal = self.deal(old["deal"]) | {"kind": kind}
        puzzle = deal.get("puzzle") or deal.get("day")
        seen = self.section("calendar").get("last_seen")
        if kind in ("puzzle", "daily-puzzle") and old.get("helped") and seen:
            self.modes["puzzles"]["hints"][str(puzzle)] = seen
        cards = deal | {"on_time": None}  # which is settled only at the first move
        tries = sum(other["deal"] | {"on_time": None} == cards for other in beside)
        # Open results came before the wins since, classic before daily and replaced before stuck.
        ended = -RESULT_GAP * old.get("wins_since", 0) - 1
        if kind == "classic":
            ended -= 2
        if role != "round":
            ended -= 1
        return old | {"id": self.id(cards, tries), "deal": deal, "ended": ended}

    def arcade(self) -> None:
        """Convert Arcade's two boards, and its run in progress."""
        boards: Document = {"main": [], "slow": []}
        runs: Document = {}
        self.modes["arcade"] = {"runs": runs, "boards": boards}
        for name, board in (("high_scores", boards["main"]), ("slow_scores", boards["slow"])):
            for old in self.each(self.old, name):
                with self.trying(name):
                    day, tie = old.get("day"), old.get("tie", 0)
                    days = date.fromisoformat(day).toordinal() if day else 0
                    moments = {"ended": MOMENTS_A_DAY * days + tie + HIGH_SCORE_EPOCH}
                    moments["signed"] = -1 if old.get("initials", "YOU") == "YOU" else 0
                    board.append(old | moments | {"id": self.id(old["score"], day, tie)})
        if run := self.section("run"):
            self.add(runs, run | {"id": self.id(run.get("cards"))})

    def ascent(self) -> None:
        """Convert the climbs in progress, and the logbook."""
        outings: Document = {}
        self.modes["ascent"] = {"outings": outings}
        for old in self.each(self.old, "outings"):
            with self.trying("a climb"):
                if climb := old.get("anchor"):
                    id = self.id(old["place"] == "practice", climb["seed"], climb["grade"])
                    if old["place"] == "daily":
                        id = first_try(date.fromisoformat(climb["day"]))
                    outing = outing_from_version_3(old) | {"id": id}
                    age = 2 if old["place"] == "aside" else 1
                    self.add(outings, outing, age)
        book = self.section("logbook")
        self.counts |= {"climb": book.get("climbs", 0), "summit": book.get("summits", 0)}
        self.counts |= {
            f"summit/{gear}": n for gear, n in self.section("summits_with", book).items()
        }
        best = self.each(book, "best")
        best = [
            entry | {"id": self.id(entry)} if isinstance(entry, dict) else entry for entry in best
        ]
        grades = dict.fromkeys(KITS, book["grade"]) if book.get("grade") else {}
        self.modes["ascent"] = book | {"best": best, "outings": outings, "grades": grades}

    def calendar(self) -> None:
        """Convert the marks and results of the daily games."""
        old = self.section("calendar")
        marks = "won", "on_time", "silver", "gold", "puzzles", "climbs"
        new: Document = {mark: {"years": {}} for mark in marks}
        new["results"] = {}
        self.modes["daily"] = new
        for year in self.each(old, "years"):
            with self.trying("calendar.years"):
                for mark in year.keys() & set(marks):
                    new[mark]["years"][str(year["year"])] = year[mark]
        new["unaided"] = new["silver"]  # a bronze may have been Auto move's
        self.new["unjudged"] = {}
        for win in self.each(old, "unjudged"):
            with self.trying("calendar.unjudged"):
                deal = SavedDeal.of(daily_deal(date.fromisoformat(win["day"]), on_time=False))
                entry = {"deal": msgspec.to_builtins(deal), "moves": win["moves"]}
                self.add(self.new["unjudged"], entry | {"score": win["score"]})
        for win in self.each(old, "results"):
            new["results"][str(part(win, "day"))] = part(win, "score"), part(win, "chains")
        if "last_seen" in old:
            self.new["last_date"] = 0, old["last_seen"]

    def earned(self) -> None:
        """Convert the Expedition's stars, the puzzles' medals and Free play's records."""
        wins: Document = {}
        self.modes["expedition"] = {"wins": wins}
        self.new["stars_earned"] = self.old.get("most_stars", 0)
        for level in self.each(self.old, "levels"):
            with self.trying("levels"):
                self.add(wins, {"stars": 0, "goals": []} | level)
        self.modes["free"] = {"best": {}}
        for solved in self.each(self.old, "puzzles"):
            with self.trying("puzzles"):
                self.modes["puzzles"]["medals"][str(solved["puzzle"])] = solved.get("medal", 1)
        for shape in self.each(self.old, "shapes"):
            with self.trying("shapes"):
                self.counts[one_word(f"shape/{shape['name']}")] = shape.get("won", 0)
                best = self.each(shape, "best")
                figures = {str(part(record, "name")): part(record, "value") for record in best}
                self.modes["free"]["best"][shape["name"]] = figures

    def deals(self) -> None:
        """Convert the lists of deals that were revealed, tried and rated."""
        for name in ("revealed", "tried"):
            self.new[name] = {}
            for age, old in enumerate(self.each(self.old, name)[::-1], start=1):
                with self.trying(name):
                    deal = msgspec.convert(self.deal(old), SavedDeal).restore(self.shapes)
                    self.add(self.new[name], deal.fingerprint, age)
        self.new["choices"] = {}
        for age, old in enumerate(self.each(self.old, "ratings")[::-1], start=1):
            with self.trying("ratings"):
                self.add(self.new["choices"], old | {"deal": self.deal(old["deal"])}, age)

    def deal(self, old: Document) -> Document:
        """Convert a deal. An old one did not say its kind, and held a player's own shape whole."""
        if old.get("level") is not None and not old.get("shape"):  # as in version 2
            return dict(msgspec.to_builtins(SavedDeal.of(as_in_version_2(old["level"]))))
        if old.get("level") or old.get("puzzle"):
            kind = "expedition" if old.get("level") else "puzzle"
        elif old.get("shape"):
            kind = "daily-puzzle" if old.get("day") else "free"
        else:
            kind = "daily" if old.get("day") else "classic"
        names = "cards", "shape", "day", "on_time", "level", "puzzle"
        new = {"kind": kind} | {name: old[name] for name in names if old.get(name)}
        if rules := (old.get("rules") or {}) | ({"face_up": True} if old.get("face_up") else {}):
            new["rules"] = rules
        if old.get("own_shape"):
            form = tuple[str, int, list[tuple[float, float, tuple[int, ...]]]]
            title, stock, slots = msgspec.json.decode(old["own_shape"], type=form)
            shape = Shape(str(old["shape"]), title, stock, tuple(Slot(*slot) for slot in slots))
            new["shape"] = shape_key(shape)
            self.shapes[new["shape"]] = shape
        return new

    # Ids, stamps, and reading what may be of any type.

    def id(self, *marks: object) -> str:
        """Make a game's id from a hash of some values that tell it from other games."""
        return agreed_sitting(json.dumps(marks, sort_keys=True)) + ".0"

    def add(self, stamped: Document, entry: object, age: int = 1) -> None:
        """Give an entry a stamp that follows from all that it holds, but for its clocks."""
        sitting = agreed_sitting(CLOCKS.sub("", json.dumps([age, entry], sort_keys=True)))
        self.sittings[sitting] = 1, []
        stamped[f"{-age}.{sitting}.1"] = entry

    def section(self, name: str, whole: Document | None = None) -> Document:
        """Return the object of that name, or an empty one if it is missing or faulty."""
        with self.trying(name):
            return msgspec.convert((self.old if whole is None else whole).get(name) or {}, Document)
        return {}

    def each(self, whole: Document, name: str) -> list[Any]:
        """Return the list of that name, or an empty one if it is missing or faulty."""
        with self.trying(name):
            return msgspec.convert(whole.get(name, []), list[Any])
        return []

    @contextmanager
    def trying(self, path: str) -> Iterator[None]:
        """Note a value of the wrong form as a fault under `path`, and skip the rest of a block."""
        with self.sifter.trying(path):
            try:
                yield
            except (AttributeError, KeyError, TypeError):
                raise msgspec.ValidationError(path) from None


def from_version_2(old: Document) -> Document:
    """Upgrade a document to version 3.

    Version 2 had the seats in the order of play, and did not tell equal high scores apart.
    """
    new = dict(old)
    if isinstance(seats := old.get("seats"), list):
        new["last_played"] = [kind for seat in seats if isinstance(kind := part(seat, "kind"), str)]
    if isinstance(scores := old.get("high_scores"), list):
        runs = [(part(entry, "score"), part(entry, "day")) for entry in scores[:HIGH_SCORES]]
        new["high_scores"] = [
            entry | {"tie": runs[:number].count(run)} if isinstance(entry, dict) else entry
            for number, (entry, run) in enumerate(zip(scores, runs, strict=False))
        ]
    return new


def from_version_1(old: Document) -> Document:
    """Upgrade a document to version 2.

    Version 1 had one seat for classic and daily rounds, and had objects where there are now lists.
    """
    seats: dict[str, Document] = {}
    for round in filter(None, (old.get("round"), old.get("replaced"))):
        kind = "daily" if part(part(round, "deal"), "day") else "classic"
        seat = seats.setdefault(kind, {"kind": kind})
        seat["replaced" if "round" in seat else "round"] = round
    records = [
        {"name": name, "value": part(record, "value"), "deal": part(record, "deal")}
        for name, record in entries(old, "records")
        if record is not None
    ]
    calendar = part(old, "calendar")
    on_time = dict(entries(calendar, "on_time"))
    years = [
        {"year": int(year) if year.isdecimal() else year, "won": won}
        | {"on_time": on_time.get(year, "0")}
        for year, won in entries(calendar, "won")
    ]
    calendar = {"years": years, "last_seen": part(calendar, "last_seen")}
    return old | {"seats": list(seats.values()), "records": records, "calendar": calendar}


def part(whole: Any, name: str) -> Any:
    """Return a field of a JSON object, or None if it is missing or `whole` is no object."""
    return whole.get(name) if isinstance(whole, dict) else None


def entries(whole: Any, name: str) -> list[tuple[str, Any]]:
    """Return the items of a field that is a JSON object, or none if it is anything else."""
    return list(found.items()) if isinstance(found := part(whole, name), dict) else []
