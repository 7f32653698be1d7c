"""Older format versions. Each step turns a document of one version into one of the next.

A step only moves values about. The types check them afterwards, as they do any save's.
"""

from typing import Any

Document = dict[str, Any]


def upgrade(document: Document) -> Document:
    return from_version_1(document) if document["version"] == 1 else document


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
