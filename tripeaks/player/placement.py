"""Where the window was left. It is apart from the other settings, since it is needed first."""

from typing import Annotated

from msgspec import Meta

LARGEST_WINDOW = 8192

Side = Annotated[int, Meta(ge=1, le=LARGEST_WINDOW)]
Offset = Annotated[int, Meta(ge=-(2**15), le=2**15)]
# The window's size, its place, whether it is maximised, and the sizes of the screens.
Placement = tuple[tuple[Side, Side], tuple[Offset, Offset], bool, tuple[tuple[int, int], ...]]
