"""The part of the upgrade from format version 3 that is about a climb in progress."""

from typing import Any


def outing_from_version_3(old: dict[str, Any]) -> dict[str, Any]:
    """Return a saved climb in version 4's form."""
    anchor = dict(old["anchor"])
    anchor["phase"] = anchor.pop("place", "fork")
    # The actions that stood for good were in the anchor. Now they lead the others.
    actions = " ".join([*anchor.pop("actions", []), old.get("actions", "")])
    return old | {"anchor": anchor, "actions": actions, "started": old.get("counted", False)}
