"""How two saves of one player become one. Each field of the format declares its own rule.

    won: Annotated[Count, LARGER]           what is earned only grows
    run: Annotated[Run | None, LATEST]      what is in progress comes from where it last changed

Every rule picks a maximum of some kind. So neither the order in which saves meet matters, nor how
often they do, and a save can be merged with its own backup at every start.

For `LATEST`, a save notes in `changed` when each such *part* of it last changed, under a path such
as "settings.volume". `stamped` keeps those times, by comparing a save with the one before it.

A reset is the one way down. A save notes in `resets` when each was made, and a section that is
marked with `ErasedBy` counts as empty in any save that has not seen the latest.
"""

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_type_hints

import msgspec
from msgspec import Struct, structs

Times = Mapping[str, int]  # in milliseconds since 1970, by name
Part = tuple[str, object]  # a path, and what it holds


class Mergeable(Struct, frozen=True):
    """What a whole save needs for merging."""

    changed: dict[str, int]
    resets: dict[str, int]


S = TypeVar("S", bound=Mergeable)


class Side(NamedTuple):
    """What one of the two saves holds at a path, and when its parts changed."""

    value: Any
    changed: Times


class Rule:
    """How two values of a field become one."""

    def merge(self, one: Side, other: Side, path: str) -> Any:
        raise NotImplementedError

    def parts(self, value: Any, path: str) -> Iterator[Part]:
        """Those within the value whose time of change this rule reads."""
        return iter(())


@dataclass(frozen=True)
class By(Rule):
    """A function of the two values alone."""

    combine: Callable[[Any, Any], Any]

    def merge(self, one: Side, other: Side, path: str) -> Any:
        return self.combine(one.value, other.value)


def best(rank: Callable[[Any], Any]) -> Rule:
    """The value that ranks higher. A tie goes by their JSON, which both sides agree on."""
    return By(lambda *both: max(both, key=lambda value: (rank(value), msgspec.json.encode(value))))


class Latest(Rule):
    """The value that was changed last."""

    def merge(self, one: Side, other: Side, path: str) -> Any:
        def age(side: Side) -> tuple[int, bytes]:
            return side.changed.get(path, 0), msgspec.json.encode(side.value)

        return max(one, other, key=age).value

    def parts(self, value: Any, path: str) -> Iterator[Part]:
        yield path, value


class Fields(Rule):
    """A struct, each of whose fields has a rule of its own."""

    def merge(self, one: Side, other: Side, path: str) -> Any:
        merged = {}
        for name, rule in rules_of(one.value.__class__).items():
            ours, theirs = (Side(getattr(side.value, name), side.changed) for side in (one, other))
            merged[name] = rule.merge(ours, theirs, within(path, name))
        return structs.replace(one.value, **merged)

    def parts(self, value: Any, path: str) -> Iterator[Part]:
        for name, rule in rules_of(value.__class__).items():
            if not isinstance(rule, By):  # which has none, and this runs at every move
                yield from rule.parts(getattr(value, name), within(path, name))


@dataclass(frozen=True)
class Each(Rule):
    """A dict, or a list in the order of `key`. Entries that have the same key merge by `rule`."""

    rule: Rule
    key: Callable[[Any], Any] | None = None
    most: int | None = None  # only this many are kept, from the first

    def entries(self, value: Any) -> dict[Any, Any]:
        return {self.key(entry): entry for entry in value} if self.key else value

    def merge(self, one: Side, other: Side, path: str) -> Any:
        ours, theirs, merged = self.entries(one.value), self.entries(other.value), {}
        for key in sorted(ours | theirs)[: self.most]:
            sides = [Side(e[key], s.changed) for e, s in ((ours, one), (theirs, other)) if key in e]
            merged[key] = self.rule.merge(sides[0], sides[-1], within(path, key))
        return tuple(merged.values()) if self.key else merged

    def parts(self, value: Any, path: str) -> Iterator[Part]:
        for key, entry in self.entries(value).items():
            yield from self.rule.parts(entry, within(path, key))


class ErasedBy(NamedTuple):
    """Marks a section of the save with the name of the reset that empties it."""

    reset: str


LARGER, LATEST, FIELDS = By(max), Latest(), Fields()
SAME = LARGER  # for the field that entries are matched by
EITHER = By(lambda one, other: one)  # and for such a value that has no order
UNION = By(lambda one, other: tuple(sorted({*one, *other})))


def within(path: str, name: object) -> str:
    return f"{path}.{name}" if path else str(name)


@cache
def marks_of(struct: Any) -> dict[str, tuple[object, ...]]:
    hints = get_type_hints(struct, include_extras=True)
    own = (name for name in struct.__struct_fields__ if name not in Mergeable.__struct_fields__)
    return {name: getattr(hints[name], "__metadata__", ()) for name in own}


@cache
def rules_of(struct: Any) -> dict[str, Rule]:
    marks = marks_of(struct)
    rules = {name: mark for name in marks for mark in marks[name] if isinstance(mark, Rule)}
    if lacking := marks.keys() - rules.keys():
        raise TypeError(f"{struct.__name__}.{min(lacking)} does not say how it merges")
    return rules


def parts(save: Mergeable) -> dict[str, object]:
    return dict(FIELDS.parts(save, ""))


def later_of(one: Times, other: Times) -> dict[str, int]:
    return {name: max(one.get(name, 0), other.get(name, 0)) for name in sorted({*one, *other})}


def after_resets(save: Mergeable, resets: Times) -> Side:
    """A save as it would be if it had seen these resets."""
    missed = [ErasedBy(name) for name in resets if resets[name] > save.resets.get(name, 0)]
    marks = marks_of(type(save))
    erased = [name for name in marks if any(mark in missed for mark in marks[name])]
    sections = {name: value for name, value in structs.asdict(save).items() if name not in erased}
    changed = {path: at for path, at in save.changed.items() if path.split(".")[0] not in erased}
    return Side(type(save)(**sections), changed)


def merge(one: S, other: S) -> S:
    resets = later_of(one.resets, other.resets)
    ours, theirs = after_resets(one, resets), after_resets(other, resets)
    merged: S = FIELDS.merge(ours, theirs, "")
    kept, times = parts(merged), later_of(ours.changed, theirs.changed)
    changed = {path: at for path, at in times.items() if path in kept}
    return structs.replace(merged, changed=changed, resets=resets)


def stamped(save: S, before: S) -> S:
    """Note the time on each part that is not as it was. A clock that is set back does no harm."""
    now = max(time.time_ns() // 10**6, *(at + 2 for at in before.changed.values()), 0)
    old, changed = parts(before), {}
    for path, value in sorted(parts(save).items()):
        if path not in old or old[path] != value:
            changed[path] = now
        elif path in before.changed:
            changed[path] = before.changed[path]
    return structs.replace(save, changed=changed)
