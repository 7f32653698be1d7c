"""What the player has chosen. A save holds each field under its name, so the names must stay."""

from typing import Annotated

from msgspec import Meta, Struct, structs

from tripeaks.merging.stamped import Stamp, in_order
from tripeaks.player.device import Milliseconds, Swaps
from tripeaks.rules.deals import Difficulty

NEVER = "0.0.0"  # a stamp that comes before any choice

Initials = Annotated[str, Meta(pattern=r"^[A-Z]{1,3}\Z")]


class Settings(Struct, frozen=True):
    """One player's settings.

    To add one, give it a field here, with its default, and a row on the settings page.
    """

    difficulty: Difficulty = Difficulty.WINNABLE
    reduced_motion: bool = False
    four_colours: bool = False
    left_handed: bool = False
    hide_clock: bool = False
    mark_fitting: bool = False
    select_then_place: bool = False
    plain_background: bool = False
    large_text: bool = False
    speak: bool = False
    speech_rate: Annotated[int, Meta(ge=25, le=400)] = 100  # in percent of the voice's own
    slow_arcade: bool = False
    animation: Annotated[int, Meta(ge=25, le=400)] = 100  # how long it takes, in percent
    messages: Annotated[int, Meta(ge=100, le=1000)] = 100  # how long they stay, likewise
    repeat: Annotated[int, Meta(ge=0, le=1000)] = 100  # the wait for a held key, or 0 for never
    second_press: Milliseconds = 0  # one that comes sooner is ignored
    scan: Milliseconds = 0  # on each control, or 0 for no scanning
    keys: Swaps = ()
    buttons: Swaps = ()
    face_up: bool = False  # in Free play
    language: str = ""  # a code, or nothing for the system's
    initials: Initials = "YOU"
    theme: str = "dusk"
    back: str = ""  # of the cards, in place of the theme's
    faces: str = (
        ""  # "bold", "traditional" or a player's own, in place of those that suit the screen
    )
    kit: str = ""  # these two are for the next climb
    grade: Annotated[int, Meta(ge=1, le=99)] = 1
    chosen: dict[str, Stamp] = {}  # the change that last set each of the others


def later_choices(one: Settings, other: Settings) -> Settings:
    """Take each setting from where it was chosen last. In a tie, a default gives way."""
    usual = Settings()

    def priority(settings: Settings, name: str) -> tuple[object, bool]:
        is_changed = getattr(settings, name) != getattr(usual, name)
        return in_order(settings.chosen.get(name, NEVER)), is_changed

    values, chosen = {}, {}
    for name in set(Settings.__struct_fields__) - {"chosen"}:
        later = one if priority(one, name) >= priority(other, name) else other
        values[name] = getattr(later, name)
        if name in later.chosen:
            chosen[name] = later.chosen[name]
    return structs.replace(usual, **values, chosen=chosen)
