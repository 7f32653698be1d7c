"""Older format versions. Each step turns a document of one version into one of the next.

A step only moves values about. The types check them afterwards, as they do any save's.
"""

from typing import Any

from tripeaks.modes.arcade import HIGH_SCORES

Document = dict[str, Any]


def upgrade(document: Document) -> Document:
    for step in (from_version_1, from_version_2)[document["version"] - 1 :]:
        document = step(document)
    return document


def from_version_2(old: Document) -> Document:
    """Version 2 had the seats in the order of play, and did not tell equal high scores apart."""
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
    """Version 1 had one place for classic and daily rounds, and objects where there are lists."""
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
    return whole.get(name) if isinstance(whole, dict) else None


def entries(whole: Any, name: str) -> list[tuple[str, Any]]:
    return list(found.items()) if isinstance(found := part(whole, name), dict) else []
