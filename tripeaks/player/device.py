"""The settings that belong to the device, whoever plays: the window, the volume and the pad."""

from typing import Annotated

from msgspec import Meta, Struct

LARGEST_WINDOW = 8192
FULL_VOLUME = 10

Volume = Annotated[int, Meta(ge=0, le=FULL_VOLUME)]
Side = Annotated[int, Meta(ge=1, le=LARGEST_WINDOW)]
Offset = Annotated[int, Meta(ge=-(2**15), le=2**15)]
Milliseconds = Annotated[int, Meta(ge=0, le=10_000)]
Name = Annotated[str, Meta(min_length=1, max_length=48)]  # of a key or a button
Swaps = Annotated[tuple[tuple[Name, Name], ...], Meta(max_length=200)]  # see `bindings.Rebinding`
# The window's size and position, whether it is maximised, and the sizes of the screens.
Placement = tuple[tuple[Side, Side], tuple[Offset, Offset], bool, tuple[tuple[int, int], ...]]


class Aids(Struct, frozen=True, omit_defaults=True):
    """Settings that the last player has lent to this one, in case the change was a slip."""

    speak: bool | None = None
    scan: Milliseconds | None = None
    keys: Swaps | None = None
    buttons: Swaps | None = None


class DeviceSettings(Struct, frozen=True):
    """The settings that all players share. They have a file of their own, which is never merged."""

    window: Placement | None = None
    fullscreen: bool = False
    large_interface: bool = False
    volume: Volume = 6
    music: Volume = 6
    muted: bool = False
    music_behind: bool = False  # the music plays on behind other windows
    swap_ab: bool = False
    player: str = "."  # the folder of whoever played last
    aids: Aids = Aids()
