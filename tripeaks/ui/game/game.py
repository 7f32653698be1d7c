"""What all the game's scenes share."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec import structs

from tripeaks.languages import ENGLISH, matching
from tripeaks.modes.dealer import Dealer
from tripeaks.player.badges import all_backs, all_badges
from tripeaks.player.device import FULL_VOLUME, Aids, DeviceSettings
from tripeaks.player.profile import Profile
from tripeaks.player.settings import Settings
from tripeaks.rules.paths import ASSETS
from tripeaks.solver.steps import Search, T
from tripeaks.storage.household import Household
from tripeaks.ui.engine.audio import Audio
from tripeaks.ui.engine.bindings import Rebinding
from tripeaks.ui.engine.clock import Clock, Motion
from tripeaks.ui.engine.input import Input
from tripeaks.ui.engine.music import Music
from tripeaks.ui.engine.stack import Stack
from tripeaks.ui.engine.voice import Manner
from tripeaks.ui.engine.window import Window
from tripeaks.ui.game.language import system_language, use_language
from tripeaks.ui.game.narrator import Narrator
from tripeaks.ui.game.own_files import OwnFiles
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.backdrop import Backdrop, Plain
from tripeaks.ui.kit.layout import Layout
from tripeaks.ui.kit.notices import Notices
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.theme import Theme, theme_named
from tripeaks.ui.table.faces import BOLD, LARGE_TRADITIONAL, TRADITIONAL, Faces, Finish
from tripeaks.ui.table.own_faces import faces_of
from tripeaks.words import N_, tr

Overrides = Mapping[str, object]  # settings that flags give, for one launch
CONTROLS = ["scan", "keys", "buttons"]  # the settings by which a player gets about
LARGE_TEXT = 1.35
BADGE_SECONDS = 3.5
HANDHELD_HEIGHT = 800  # a screen of no more pixels than this may be held in the hand
LEAST_THEME_SECONDS = 0.35  # however fast the player is, the whole picture must not flash


class Game:
    """What every scene can reach: the player's profile, the window, the clock, input and sound."""

    def __init__(self, household: Household, window: Window, overrides: Overrides) -> None:
        self.household = household
        self.window = window
        self.overrides = dict(overrides)
        self.language = ENGLISH
        self.clock = Clock()
        self.input = Input()
        self.audio = Audio(ASSETS / "sounds")
        self.stack: Stack[Scene[Any]] = Stack(self.clock)
        self.notices = Notices(self.clock)
        self.narrator = Narrator(self.clock, self.notices)
        self.zoom = 1.0  # of text
        self.music = Music()
        self.backdrop = Backdrop(self.clock)
        self.errands: deque[Iterator[None]] = deque()  # slow work that outlives its scene
        self.layout = Layout(window.surface.size)
        self.apply_language()
        self.own = OwnFiles(household.folder, self.notices)
        self.read_own_looks()
        self.theme = self.theme_named(self.settings.theme)
        self.finish = self.wanted_finish
        self.tune = self.theme.music
        self.running = True
        self.watched = True  # false while another window is in front
        self.last_input = 0.0
        self.shows_given = 0  # after wins, so that the next is another
        self._theme_change = Motion()
        self.judge_wins()
        self.look_for_files()

    @property
    def profile(self) -> Profile:
        return self.household.profile

    @property
    def dealer(self) -> Dealer:
        return Dealer(self.profile)

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def device(self) -> DeviceSettings:
        return self.household.device

    @property
    def is_shared(self) -> bool:
        """Is there more than one player? If not, nothing shows that there could be."""
        return len(self.household.players) > 1

    def choose(self, **settings: object) -> None:
        """Change settings and apply them. A choice replaces any flag or aid for that setting."""
        self.overrides = {name: it for name, it in self.overrides.items() if name not in settings}
        self.drop_aids(*settings)
        self.household.choose(**settings)
        self.apply_settings()

    def switch_to(self, profile: Profile) -> None:
        """Hand the game to a player.

        Whoever pressed may need their own speech or controls to press again, so those stay on as
        aids: the controls until a press shows other hands, and speech while the menu is open or
        Scanning is on.
        """
        scan, keys, buttons = map(self.setting, CONTROLS)
        slower = scan if scan > profile.settings.scan else None
        aids = Aids(self.setting("speak") or None, slower, keys, buttons)
        steering = self.input.steering
        self.household.save(exactly=True)
        self.household.switch_to(profile)
        self.read_own_looks()
        self.choose(aids=Aids(aids.speak))
        if self.input.steering != steering:
            self.choose(aids=aids)
        self.narrator.tell([tr("{name} is playing", name=profile.player.name)])
        self.judge_wins()

    def drop_aids(self, *names: str) -> None:
        """Stop lending some of the last player's settings. `switch_to` explains aids."""
        aids = self.device.aids
        if lent := [name for name in names if getattr(aids, name, None) is not None]:
            self.choose(aids=structs.replace(aids, **dict.fromkeys(lent)))

    def read_own_looks(self) -> None:
        """Load the chosen theme, faces and back at once, if they are the player's own files."""
        for name in ("theme", "faces", "back"):
            self.own.read_now(self.setting(name))

    def apply_settings(self) -> None:
        """Pass the settings on to the clock, the input, the speech, the sound and the layout."""
        settings, device = self.settings, self.device
        self.apply_language()
        self.clock.reduced_motion = settings.reduced_motion
        self.clock.slowness = settings.animation / 100
        self.clock.message_slowness = settings.messages / 100
        self.input.swapped = self.setting("swap_ab")
        self.input.repeat_wait = settings.repeat / 100
        self.input.keys = Rebinding(self.setting("keys"))
        self.input.buttons = Rebinding(self.setting("buttons"))
        self.input.scan_seconds = self.setting("scan") / 1000
        manner = Manner(self.language, settings.speech_rate / 100)
        self.narrator.switch(manner if self.setting("speak") else None)
        self.zoom = LARGE_TEXT if settings.large_text else 1.0
        self.audio.volume = 0 if device.muted else device.volume / FULL_VOLUME
        self.fit_window()
        self.clock.change()

    def setting(self, name: str) -> Any:
        """Return a setting as it is in force: a trial, an aid or a flag may stand in for it."""
        if self.stack.scenes and name in self.stack.top.trying:
            return self.stack.top.trying[name]
        if (aid := getattr(self.device.aids, name, None)) is not None:
            return aid
        owner = self.device if hasattr(self.device, name) else self.settings
        return self.overrides.get(name, getattr(owner, name))

    def apply_language(self) -> None:
        """Switch to the language of the settings, and have the open scenes reworded."""
        if (code := matching(self.setting("language")) or system_language()) != self.language:
            use_language(code)
            self.language = code
            for scene in self.stack.scenes:
                scene.reword()

    def keep_sound_device(self, *, at_rest: bool = True) -> None:
        """Have the sound device open while there is something to hear."""
        device = self.device
        wanted = not device.muted and bool(device.volume or device.music)
        self.audio.keep_device(wanted, self.clock.now, at_rest=at_rest)

    def theme_named(self, name: str) -> Theme:
        return self.own.themes.get(name) or theme_named(name)

    def back_named(self, name: str) -> str:
        """Return the picture of a card back. An unknown name gives the landscape's back."""
        if name in self.own.themes:
            return self.own.themes[name].back
        return f"backs/{name}" if name and name in all_backs() else self.theme.back

    def faces_named(self, name: str) -> Faces:
        """Return a set of faces. An unknown name gives the set that suits the screen."""
        if (own := self.own.themes.get(name)) and own.faces:
            return faces_of(own)
        at_a_desk = self.layout.desk and self.window.screen_height > HANDHELD_HEIGHT
        if name == "traditional":
            return TRADITIONAL if at_a_desk else LARGE_TRADITIONAL
        return TRADITIONAL if at_a_desk and name != "bold" and self.zoom == 1 else BOLD

    @property
    def wanted_finish(self) -> Finish:
        settings, faces = self.settings, self.faces_named(self.setting("faces"))
        back = self.back_named(settings.back)
        return Finish(back, faces, settings.four_colours, settings.left_handed)

    def announce_awards(self) -> None:
        """Show a notice for each badge, or other award, that has just been earned."""
        while self.profile.new_awards:
            words, picture = self.profile.new_awards.pop(0)
            self.notices.tell(words, BADGE_SECONDS, picture)
            self.audio.play("badge")
        while self.profile.new_badges:
            badge = all_badges()[self.profile.new_badges.pop(0)]
            back = next((it.title for it in all_backs().values() if it.badge == badge.name), "")
            words = (
                N_("New badge: {title}. New card back: {back}.")
                if back
                else N_("New badge: {title}")
            )
            words = tr(words, title=tr(badge.title), back=tr(back))
            self.notices.tell(words, BADGE_SECONDS, f"badges/{badge.name}")
            self.audio.play("badge")

    def look_for_files(self) -> None:
        """Look between frames for the player's own shapes and themes."""
        self.run_errand(self.own.look())

    @property
    def themed_scene(self) -> Scene[Any]:
        """The topmost scene that has a theme of its own, or else the top scene."""
        return next((it for it in reversed(self.stack.scenes) if it.theme), self.stack.top)

    @property
    def wanted_theme(self) -> Theme:
        return self.theme_named(self.themed_scene.theme or self.settings.theme)

    def choose_theme(self) -> None:
        """Take up the theme and the music of the scenes that are open, or else the player's."""
        if self.wanted_theme != self.theme and self.clock.passed(self._theme_change.end):
            self.theme = self.wanted_theme
            self._theme_change = self.clock.start(LEAST_THEME_SECONDS)
        self.finish = self.wanted_finish
        tunes = (scene.music for scene in reversed(self.stack.scenes))
        self.tune = next(filter(None, tunes), self.theme.music)

    def choose_backdrop(self) -> None:
        """Tell the backdrop what to show. While a change of theme waits, it keeps its picture."""
        if self.wanted_theme == self.theme or not self.backdrop.landscape:
            plain = Plain(self.theme.colour(style.LIP)) if self.settings.plain_background else None
            self.backdrop.want(
                self.theme, self.layout.screen.size, plain or self.themed_scene.foreground
            )

    def fit_window(self) -> None:
        """Lay everything out afresh, if the window or a setting for it has changed."""
        size, settings, old = self.window.surface.size, self.settings, self.layout
        wanted = size, settings.left_handed, self.device.large_interface, self.is_shared
        if wanted != (old.size, old.left_handed, old.large, old.shared):
            if size != self.layout.size:
                art.forget()
            self.layout = Layout(*wanted)
            for scene in self.stack.scenes:
                scene.fit()
            self.clock.change()

    def run_errand(self, search: Search[T], then: Callable[[T], object] | None = None) -> None:
        """Run a search between frames, and call `then` with its answer.

        Unlike a scene's `run_between_frames`, it goes on whichever scene is open.
        """

        def errand() -> Iterator[None]:
            answer = yield from search
            if then:
                then(answer)
            self.errands.popleft()
            self.clock.change()

        self.errands.append(errand())

    def judge_wins(self) -> None:
        """Start to work out any medals that were still owed when a save was written."""
        if self.profile.unjudged:
            self.run_errand(self.dealer.judging())

    def refuse(self, why: str) -> None:
        """Turn a press down, with a sound and a reason."""
        self.audio.play("refuse")
        self.notices.flash(why)

    def toggle_fullscreen(self) -> None:
        self.window.toggle_fullscreen()
        self.choose(fullscreen=self.window.fullscreen)

    def toggle_mute(self) -> None:
        self.choose(muted=not self.device.muted)

    def toggle_speech(self) -> None:
        self.choose(speak=not self.setting("speak"))
        self.notices.flash(tr("Speech on") if self.settings.speak else tr("Speech off"))

    def quit(self) -> None:
        self.running = False
