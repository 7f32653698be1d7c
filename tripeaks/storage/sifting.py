"""Check JSON against a type, so that a bad field costs that field alone."""

from contextlib import suppress
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec
from msgspec import Struct, ValidationError, structs


def sift(value: Any, kind: Any, faults: list[str], place: str = "") -> Any:
    """The value without what is wrong in it, each of which is named in `faults`.

    Raises ValidationError if what is left will not do.
    """
    with suppress(ValidationError):
        msgspec.convert(value, kind)
        return value
    form = bare(kind)
    if isinstance(value, dict) and isinstance(form, type) and issubclass(form, Struct):
        kinds: dict[Any, Any] = {f.name: f.type for f in structs.fields(form) if f.name in value}
        places: dict[Any, str] = {name: f"{place}.{name}".lstrip(".") for name in kinds}
        value = sound_parts(value, kinds, places, faults)
    elif isinstance(value, list) and get_args(form)[1:] == (...,):
        places = {number: f"{place}[{number}]" for number in range(len(value))}
        kinds = dict.fromkeys(places, get_args(form)[0])
        value = list(sound_parts(value, kinds, places, faults).values())
    msgspec.convert(value, kind)
    return value


def sound_parts(
    whole: Any, kinds: dict[Any, Any], places: dict[Any, str], faults: list[str]
) -> dict[Any, Any]:
    sound = {}
    for key, kind in kinds.items():
        try:
            sound[key] = sift(whole[key], kind, faults, places[key])
        except ValidationError:
            faults.append(places[key])
    return sound


def bare(kind: Any) -> Any:
    """A type without its annotations, and without `| None`."""
    origin, parts = get_origin(kind), get_args(kind)
    optional = origin in (Union, UnionType) and parts[1:] == (NoneType,)
    return bare(parts[0]) if origin is Annotated or optional else kind
