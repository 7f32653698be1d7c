"""Reads the data files, ours and a player's alike. An error names the file and the field."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

LARGEST_FILE = 256 * 1024

T = TypeVar("T")


class ContentError(ValueError):
    """A file that cannot be used, and why."""

    def __init__(self, path: Path, why: str) -> None:
        super().__init__(f"{path}: {why}")
        self.path, self.why = path, why


@contextmanager
def reading(path: Path, entry: str = "") -> Iterator[None]:
    """Whatever is found wrong in the block is laid at this file's door."""
    try:
        yield
    except ContentError:
        raise
    except OSError as error:
        raise ContentError(path, error.strerror or str(error)) from None
    except (ValueError, RecursionError) as error:
        raise ContentError(path, f"{entry}: {error}".removeprefix(": ")[:160]) from None


def contents(path: Path, limit: int = LARGEST_FILE) -> bytes:
    if path.exists() and not path.is_file():
        raise ValueError("it is not a file")
    if path.stat().st_size > limit:
        raise ValueError(f"it is larger than {limit // 1024} KiB")
    return path.read_bytes()


def document(path: Path) -> Any:
    found = json.loads(contents(path))
    msgspec.json.encode(found)  # JSON can spell half a character, which could not be shown
    return found


def fields_in(path: Path) -> dict[str, Any]:
    return msgspec.convert(document(path), dict[str, Any])


def checked(value: Any, kind: type[T]) -> T:
    """A value as its type. A field that the type lacks is a slip of the pen, and so an error."""
    result = msgspec.convert(value, kind)
    if stray := next(strays(value, msgspec.to_builtins(result), "$"), None):
        raise ValueError(f"there is no such field as `{stray}`")
    return result


def strays(given: Any, known: Any, place: str) -> Iterator[str]:
    if isinstance(given, dict) and isinstance(known, dict):
        for name, part in given.items():
            here = f"{place}.{name}"
            yield from strays(part, known[name], here) if name in known else [here]
    elif isinstance(given, list) and given and isinstance(given[0], dict):
        for number, pair in enumerate(zip(given, known, strict=False)):
            yield from strays(pair[0], pair[1], f"{place}[{number}]")


def load(path: Path, kind: type[T]) -> T:
    with reading(path):
        return checked(document(path), kind)
