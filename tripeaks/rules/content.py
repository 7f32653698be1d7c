"""Reads the data files, ours and a player's alike. An error names the file and the field."""

import json
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import msgspec

from tripeaks.words import tr

LARGEST_FILE = 256 * 1024
LONGEST_TITLE = 24

T = TypeVar("T")
Version = tuple[tuple[int, ...], ...]


class ContentError(ValueError):
    """A file that cannot be used, and why."""

    def __init__(self, path: Path, why: str) -> None:
        super().__init__(f"{path}: {why}")
        self.path, self.why = path, why


@contextmanager
def reading(path: Path, entry: str = "") -> Iterator[None]:
    """Turn whatever goes wrong in the block into a `ContentError` that names this file."""
    try:
        yield
    except ContentError:
        raise
    except OSError as error:
        raise ContentError(path, error.strerror or str(error)) from None
    except RecursionError:
        raise ContentError(path, tr("its brackets are nested too deeply.")) from None
    except ValueError as error:
        raise ContentError(path, f"{entry}: {error}".removeprefix(": ")[:160]) from None


def opened(path: Path, limit: int) -> BinaryIO:
    """Open an ordinary file of at most `limit` bytes. To open a pipe would be to wait for ever."""
    if path.exists() and not path.is_file():
        raise ValueError(tr("it is not an ordinary file."))
    if path.stat().st_size > limit:
        size = f"{limit // 2**20} MiB" if limit >= 2**20 else f"{limit // 1024} KiB"
        raise ValueError(tr("it is larger than {size}.", size=size))
    return path.open("rb")


def contents(path: Path, limit: int = LARGEST_FILE) -> bytes:
    """Return the bytes of an ordinary file that has at most `limit` of them."""
    with opened(path, limit) as file:
        return file.read()


def version_of(path: Path) -> Version:
    """Return a value that changes whenever a file does, or any file in a folder."""
    version = []
    with suppress(OSError):
        for file in sorted(path.iterdir()) if path.is_dir() else [path]:
            with suppress(OSError):
                status = file.stat()
                version.append((status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return tuple(version)


def title_for(name: str) -> str:
    """Make a title of a file's name: one short line that starts with a capital. It may be empty."""
    name = " ".join(unicodedata.normalize("NFC", name).split())  # a Mac stores é as two signs
    title = "".join(filter(str.isprintable, name))
    return (title[:1].upper() + title[1:])[:LONGEST_TITLE]


def document(path: Path) -> Any:
    """Return the JSON value in a file."""
    found = json.loads(contents(path))
    msgspec.json.encode(found)  # JSON can spell half a character, which could not be shown
    return found


def fields_in(path: Path) -> dict[str, Any]:
    """Return the JSON object in a file. Any other value is an error."""
    return msgspec.convert(document(path), dict[str, Any])


def checked(value: Any, kind: type[T]) -> T:
    """Convert a JSON value to a type. A field that the type lacks is an error, as a likely typo."""
    result = msgspec.convert(value, kind)
    if stray := next(unknown_fields(value, msgspec.to_builtins(result), "$"), None):
        raise ValueError(tr("there is no such field as `{field}`.", field=stray))
    return result


def unknown_fields(given: Any, known: Any, json_path: str) -> Iterator[str]:
    """Yield the path, such as `$.sun.size`, of each field in `given` that `known` lacks."""
    if isinstance(given, dict) and isinstance(known, dict):
        for name, part in given.items():
            here = f"{json_path}.{name}"
            if name in known:
                yield from unknown_fields(part, known[name], here)
            else:
                yield here
    elif isinstance(given, list) and given and isinstance(given[0], dict):
        for number, (part, known_part) in enumerate(zip(given, known, strict=False)):
            yield from unknown_fields(part, known_part, f"{json_path}[{number}]")


def load(path: Path, kind: type[T]) -> T:
    """Read a JSON file as a type, or raise a `ContentError`."""
    with reading(path):
        return checked(document(path), kind)
