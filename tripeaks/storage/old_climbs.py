"""The part of the upgrade from format version 3 that is about a climb in progress."""

from typing import Any


def outing_from_version_3(old: dict[str, Any]) -> dict[str, Any]:
    return old | {"started": old.get("counted", False)}
