"""What can be set, in a player's words, and on which tab."""

from collections.abc import Mapping
from typing import NamedTuple

from tripeaks.rules.deals import Difficulty
from tripeaks.words import N_, figure, tr


class Option(NamedTuple):
    """How a setting is shown.

    It is a switch, unless it has `steps`: the values that a press goes through, with their names.
    """

    label: str
    about: str
    steps: Mapping[int, str] = {}

    def state(self, value: int) -> str:
        """Name one of its steps. A length of time is in milliseconds."""
        return tr(self.steps.get(value, str(value)), seconds=figure(value / 1000))


OFF, NORMAL, SLOW, FAST = N_("Off"), N_("Normal"), N_("Slow"), N_("Fast")
SECONDS = N_("{seconds} s")
OPTIONS = {  # by the field of `Settings`
    "mark_fitting": Option(
        N_("Mark the cards that fit"), N_("Puts a tick under each, except in Arcade.")
    ),
    "select_then_place": Option(
        N_("Select, then place"), N_("Choose a card, then the waste, to play it.")
    ),
    "left_handed": Option(N_("Left-handed table"), N_("The stock lies to the left of the waste.")),
    "hide_clock": Option(N_("Hide the clock"), N_("The time is still kept, for your records.")),
    "swap_ab": Option(
        N_("Swap A and B"), N_("Also swaps X and Y, for a pad labelled the other way.")
    ),
    "muted": Option(N_("Mute"), N_("Silences the game. Your volume settings are kept.")),
    "music_behind": Option(
        N_("Keep music playing"), N_("The music plays on while another window is in front.")
    ),
    "fullscreen": Option(N_("Full screen"), N_("Fills the screen, now and at the next start.")),
    "large_interface": Option(
        N_("Large interface"), N_("Buttons and numbers stay large in a large window.")
    ),
    "four_colours": Option(N_("Four-colour suits"), N_("Clubs are green and diamonds are blue.")),
    "reduced_motion": Option(N_("Reduced motion"), N_("Cards move at once, with no sparks.")),
    "speak": Option(N_("Speech"), N_("Speaks through your screen reader, or the system's voice.")),
    "speech_rate": Option(
        N_("Speech rate"),
        N_("How fast the voice speaks. A screen reader keeps its own rate."),
        {100: NORMAL, 150: FAST, 220: N_("Very fast"), 70: SLOW},
    ),
    "large_text": Option(N_("Larger text"), N_("Text grows wherever there is room for it.")),
    "plain_background": Option(
        N_("Plain background"), N_("One dark colour in place of the landscape.")
    ),
    "slow_arcade": Option(
        N_("Slow Arcade"), N_("New runs get three times the time, and their own high scores.")
    ),
    "scan": Option(
        N_("Scanning"),
        N_("The focus moves by itself, so that one button plays."),
        {0: OFF} | dict.fromkeys((2500, 1500, 1000, 600), SECONDS),
    ),
    "animation": Option(
        N_("Animation"),
        N_("How fast cards and points move."),
        {100: NORMAL, 200: SLOW, 50: FAST},
    ),
    "messages": Option(
        N_("Messages"),
        N_("How long a message stays."),
        {100: NORMAL, 250: N_("Long"), 600: N_("Very long")},
    ),
    "repeat": Option(
        N_("Key repeat"),
        N_("How fast a key or button repeats while it is held."),
        {100: NORMAL, 300: SLOW, 0: OFF},
    ),
    "second_press": Option(
        N_("Press guard"),
        N_("Ignores a second press of the same key within this time."),
        {0: OFF} | dict.fromkeys((500, 1000), SECONDS),
    ),
}
DEALS = {
    Difficulty.WINNABLE: Option(N_("Winnable"), N_("Every new deal can be won.")),
    Difficulty.EASY: Option(N_("Easy"), N_("Classic deals that you win almost however you play.")),
    Difficulty.HARD: Option(N_("Hard"), N_("Classic deals that only careful play wins.")),
    Difficulty.ANY: Option(
        N_("Any"), N_("A plain shuffle. About one deal in thirty cannot be won.")
    ),
}
LEVELS = {
    "volume": Option(N_("Volume"), N_("How loud the cards and chimes are.")),
    "music": Option(N_("Music"), N_("How loud the music is.")),
}
PAGES = {
    "language": Option(N_("Language"), N_("The language of all that you read and hear.")),
    "theme": Option(N_("Looks"), N_("The background, the cards and the music.")),
    "players": Option(N_("Players"), N_("Give each person in the house their own game.")),
    "bindings": Option(N_("Keys and buttons"), N_("Choose a key or a button for each action.")),
}
TABS = {
    "game": N_("Game"),
    "sound": N_("Sound"),
    "display": N_("Display"),
    "access": N_("Accessibility"),
}
ON_TAB = {
    "game": "deals language theme mark_fitting select_then_place left_handed hide_clock swap_ab "
    "players",
    "sound": "volume music muted music_behind",
    "display": "fullscreen large_interface four_colours reduced_motion plain_background",
    "access": "speak speech_rate scan large_text animation messages repeat second_press "
    "slow_arcade bindings",
}
