"""Turn JSON into typed values, so that a bad field costs that field alone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec
from msgspec import Struct, ValidationError, structs

# Reads a type that msgspec does not know. It is given the JSON, the type's arguments and the path.
Reader = Callable[[Any, tuple[Any, ...], str], Any]


class Sifter:
    """Reads what is sound, and names in `faults` what it has left out."""

    def __init__(self) -> None:
        self.faults: list[str] = []
        self.readers: dict[Any, Reader] = {}  # by the type that each reads

    @contextmanager
    def trying(self, path: str) -> Iterator[None]:
        """Catch a fault in the block, and note it under `path`.

        The rest of the block is skipped.
        """
        try:
            yield
        except ValidationError:
            self.faults.append(path)
        except ValueError as error:
            self.faults.append(f"{path} ({error})")

    def read(self, value: Any, kind: Any, path: str = "") -> Any:
        """Return a value as its type. Raise a ValueError if what is sound in it will not do."""
        form = bare(kind)
        origin, parts = get_origin(form) or form, get_args(form)
        if origin in self.readers:
            return self.readers[origin](value, parts, path)
        with suppress(ValidationError):
            return msgspec.convert(value, kind, str_keys=True)
        if isinstance(value, dict) and isinstance(origin, type) and issubclass(origin, Struct):
            return self._struct(value, origin, path)
        if isinstance(value, dict) and origin is dict:
            return self.entries(value, parts[0], parts[1], path)
        if isinstance(value, list) and origin in (list, set):
            return origin(self.entries(dict(enumerate(value)), int, parts[0], path).values())
        raise ValidationError(path)

    def entries(self, whole: Any, key_kind: Any, kind: Any, path: str) -> dict[Any, Any]:
        """Read a dict, and leave out each entry whose key or value is faulty."""
        sound = {}
        for key, value in msgspec.convert(whole, dict).items():
            with self.trying(here := f"{path}[{key}]"):
                sound[msgspec.convert(key, key_kind, strict=False)] = self.read(value, kind, here)
        return sound

    def _struct(self, value: dict[str, Any], struct: type[Struct], path: str) -> Struct:
        sound = {}
        for field in structs.fields(struct):
            if field.name in value:
                with self.trying(here := f"{path}.{field.name}".lstrip(".")):
                    sound[field.name] = self.read(value[field.name], field.type, here)
            if field.required and field.name not in sound:
                raise ValidationError(path)
        return struct(**sound)


def bare(kind: Any) -> Any:
    """Return a type without its annotations, and without `| None`."""
    origin, parts = get_origin(kind), get_args(kind)
    optional = origin in (Union, UnionType) and parts[1:] == (NoneType,)
    return bare(parts[0]) if origin is Annotated or optional else kind
