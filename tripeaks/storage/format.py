"""The save format: how each section of a profile is written, and how it is read back."""

import json
import re
from dataclasses import replace
from datetime import date
from typing import Any

from tripeaks.arcade import HIGH_SCORES, HighScore, Run
from tripeaks.cards import LAST_DEAL, Card, Deck
from tripeaks.daily import FIRST_DAY, Calendar, Days
from tripeaks.deals import Deal, Difficulty
from tripeaks.profile import REVEALED_DEALS, Profile
from tripeaks.round import Round
from tripeaks.rules import Position, parse_move
from tripeaks.settings import FULL_VOLUME, Settings
from tripeaks.stats import RECENT_SCORES, RECORD_TITLES, Outcome, Record, Tally
from tripeaks.storage.readers import (
    Damaged,
    Reader,
    amount,
    exactly,
    fields,
    flag,
    many,
    optional,
    parsed,
    text,
    whole,
)

VERSION = 1


def dumps(profile: Profile) -> str:
    """One section a line, so that the others can be rescued when one line is damaged."""
    records = {name: profile.records.get(name) for name in RECORD_TITLES}
    sections = {"version": VERSION, **vars(profile), "records": records}
    lines = [f'"{name}": {json.dumps(plain(value))}' for name, value in sections.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def plain(value: Any) -> Any:
    """A part of the profile, in the types that JSON has."""
    match value:
        case None | str() | int() | float():
            return value
        case list():
            return [plain(item) for item in value]
        case dict():
            return {name: plain(item) for name, item in value.items()}
        case date():
            return value.isoformat()
        case Days():
            return {year: f"{mask:x}" for year, mask in value.years.items()}
        case Outcome() | Record() | HighScore():
            return plain(value._asdict())
        case Tally():
            return plain({**vars(value), "recent": list(value.recent)})
        case Deal():
            cards = value.number or spell(value.deck)
            return {"cards": cards, "day": plain(value.day), "on_time": value.on_time}
        case Round():
            kept = pick(value, "deal", "seconds", "started", "helped", "auto")
            return {**kept, "moves": spell(value.position.line)}
        case Run():
            kept = pick(value, "seconds_left", "score", "multiplier", "table")
            return {
                **kept,
                "cards": spell(value.position.deck),
                "moves": spell(value.position.line),
            }
    return plain(vars(value))


def pick(value: object, *names: str) -> dict[str, Any]:
    return {name: plain(getattr(value, name)) for name in names}


def spell(moves: tuple[object, ...]) -> str:
    return " ".join(map(str, moves))


def parse_deck(cards: str) -> Deck:
    return Position.deal(map(Card.parse, cards.split())).deck


def parse_day(day: str) -> date:
    if (result := date.fromisoformat(day)) < FIRST_DAY:
        raise ValueError(day)
    return result


def parse_initials(initials: str) -> str:
    if not re.fullmatch("[A-Z]{1,3}", initials):
        raise ValueError(initials)
    return initials


def read_days(data: Any) -> Days:
    years = exactly(dict)(data)
    if not all(re.fullmatch("[0-9]{4} [0-9a-f]{1,92}", f"{y} {text(m)}") for y, m in years.items()):
        raise Damaged
    return Days({int(year): int(mask, 16) for year, mask in years.items()})


def read_cards(data: Any) -> Deal:
    if isinstance(data, str):
        return Deal(parsed(parse_deck)(data))
    return Deal.numbered(whole(1, LAST_DEAL)(data))


def build_round(deal: Deal, moves: str = "", **rest: Any) -> Round:
    """Put a round's moves through the rules. An illegal one costs only the moves from there on."""
    round = Round(deal, **rest)
    try:
        for word in moves.split():
            position = round.position.play(parse_move(word))
            if position.won:
                raise ValueError("a win is counted, and its round dropped, in the same write")
            round.history.append(position)
    except ValueError:
        round.rewind(round.position.moves)
        raise Damaged(round) from None
    return round


def build_run(cards: Deck, moves: str, **rest: Any) -> Run:
    try:
        return Run(Position.deal(cards).follow(map(parse_move, moves.split())), **rest)
    except ValueError:
        raise Damaged(Run(Position.deal(cards), **rest)) from None


count, day, initials = whole(), parsed(parse_day), parsed(parse_initials)
deal = fields(
    lambda cards, **rest: replace(cards, **rest), cards=read_cards, day=optional(day), on_time=flag
)
saved_round = fields(
    build_round,
    deal=deal,
    moves=text,
    seconds=amount,
    started=flag,
    helped=flag,
    auto=many(whole(1, 52), 52),
)

SECTIONS: dict[str, Reader[Any]] = {
    "closed": fields(
        lambda recent=(), **counts: Tally(recent=tuple(recent), **counts),
        won=count,
        lost=count,
        abandoned=count,
        win_run=count,
        best_win_run=count,
        recent=many(fields(Outcome, score=count, won=flag), RECENT_SCORES),
    ),
    "records": fields(
        lambda **records: {name: record for name, record in records.items() if record},
        **dict.fromkeys(RECORD_TITLES, optional(fields(Record, value=amount, deal=deal))),
    ),
    "round": optional(saved_round),
    "replaced": optional(saved_round),
    "revealed": many(deal, REVEALED_DEALS),
    "calendar": fields(Calendar, won=read_days, on_time=read_days, last_seen=day),
    "run": optional(
        fields(
            build_run,
            cards=parsed(parse_deck),
            moves=text,
            seconds_left=amount,
            score=count,
            multiplier=whole(1),
            table=whole(1),
        )
    ),
    "high_scores": many(
        fields(HighScore, score=count, initials=initials, day=optional(day)), HIGH_SCORES
    ),
    "settings": fields(
        Settings,
        difficulty=parsed(Difficulty),
        volume=whole(0, FULL_VOLUME),
        initials=initials,
        **{name: flag for name, default in vars(Settings()).items() if isinstance(default, bool)},
    ),
    "lessons": many(text, 20),
}
