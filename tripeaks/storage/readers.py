"""Small parts for reading JSON that cannot be trusted. A reader returns a value or raises."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")
Reader = Callable[[Any], T]

LARGEST = 10**9


class Damaged(ValueError):
    """The data is not as it was written. `rest` is as much of it as made sense, if any did."""

    def __init__(self, rest: Any = None) -> None:
        self.rest = rest


def exactly(kind: type[T]) -> Reader[T]:
    def read(data: Any) -> T:
        if type(data) is not kind:
            raise Damaged
        return data

    return read


flag, text = exactly(bool), exactly(str)


def whole(low: int = 0, high: int = LARGEST) -> Reader[int]:
    def read(data: Any) -> int:
        if not low <= (number := exactly(int)(data)) <= high:
            raise Damaged
        return number

    return read


def amount(data: Any) -> float:
    if type(data) not in (int, float) or not 0 <= data <= LARGEST:
        raise Damaged
    number: float = data
    return number


def parsed(parse: Callable[[str], T]) -> Reader[T]:
    def read(data: Any) -> T:
        try:
            return parse(text(data))
        except ValueError:
            raise Damaged from None

    return read


def optional(reader: Reader[T]) -> Reader[T | None]:
    return lambda data: None if data is None else reader(data)


def many(reader: Reader[T], most: int) -> Reader[list[T]]:
    """A list. A damaged item costs only that item."""

    def read(data: Any) -> list[T]:
        items = []
        for item in exactly(list)(data)[:most]:
            try:
                items.append(reader(item))
            except Damaged:
                continue
        if len(items) < len(data):
            raise Damaged(items)
        return items

    return read


def fields(build: Callable[..., T], **readers: Reader[Any]) -> Reader[T]:
    """An object, passed to `build` by name. A damaged field gets its default, if it has one."""

    def read(data: Any) -> T:
        values, intact = {}, exactly(dict)(data).keys() == readers.keys()
        for name in [name for name in readers if name in data]:
            try:
                values[name] = readers[name](data[name])
            except Damaged as damage:
                intact = False
                if damage.rest is not None:
                    values[name] = damage.rest
        try:
            value = build(**values)
        except TypeError:
            raise Damaged from None
        if not intact:
            raise Damaged(value)
        return value

    return read
