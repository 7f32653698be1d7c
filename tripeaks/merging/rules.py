"""How each field of a save merges. A field declares its rule beside its type:

    chain: Annotated[Count, LARGER] = 0

A set needs no rule, since it merges as a union. Nor does a `Stamped` list, or a struct whose own
fields have rules. Every rule picks a maximum of some kind, so neither the order in which saves meet
matters, nor how often they do.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, get_type_hints

from msgspec import Meta, Struct

from tripeaks.merging.stamped import Stamped, Witness, furthest

Count = Annotated[int, Meta(ge=0, le=10**15)]
Ordinal = Annotated[int, Meta(ge=1, le=10**15)]
Amount = Annotated[float, Meta(ge=0, le=10**15)]
Moment = Annotated[int, Meta(ge=-(10**15), le=10**15)]  # a reading of `Ledger.clock`


@dataclass(frozen=True)
class Rule:
    """A way to merge a field: `combine` makes one value from the two saves' values."""

    combine: Callable[[Any, Any], Any]


LARGER = Rule(max)


def each(rule: Rule) -> Rule:
    """Make a rule for a dict, which keeps every key and merges by `rule` where both have it."""

    def combine(one: dict[Any, Any], other: dict[Any, Any]) -> dict[Any, Any]:
        both = one.keys() & other.keys()
        return one | other | {key: rule.combine(one[key], other[key]) for key in both}

    return Rule(combine)


def top(most: int) -> Rule:
    """Make a rule for a board, which keeps the best `most` games and lists each only once."""
    return Rule(lambda one, other: furthest(one + other)[:most])


def merge(one: Any, other: Any, witnesses: tuple[Witness, Witness]) -> Any:
    """Merge two sections. `witnesses` are the ledgers of the saves that they come from."""
    if isinstance(one, Stamped):
        return one.merged(other, *witnesses)
    if isinstance(one, set):
        return one | other
    fields = {}
    for name, rule in rules_of(one.__class__).items():
        ours, theirs = getattr(one, name), getattr(other, name)
        if rule:
            fields[name] = rule.combine(ours, theirs)
        elif isinstance(ours, Stamped | set | Struct):
            fields[name] = merge(ours, theirs, witnesses)
        else:
            raise TypeError(f"the field {type(one).__name__}.{name} must say how it merges")
    return type(one)(**fields)


@cache
def rules_of(section: Any) -> dict[str, Rule | None]:
    """Return the rule that each field of a struct declares, or None where it declares none."""
    hints = get_type_hints(section, include_extras=True)
    rules = {}
    for name in section.__struct_fields__:
        annotations = getattr(hints[name], "__metadata__", ())
        rules[name] = next((it for it in annotations if isinstance(it, Rule)), None)
    return rules
