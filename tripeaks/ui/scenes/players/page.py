"""The household's players: the page that lists them, and their row on the main menu."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.player.profile import Profile
from tripeaks.ui.game.game import BADGE_SECONDS, Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, columns, cut_bottom, grid
from tripeaks.ui.kit.sheets import Sheets
from tripeaks.ui.kit.widgets import Label, Widget
from tripeaks.ui.scenes.players.editing import PlayerPage
from tripeaks.ui.scenes.players.naming import NameEntry
from tripeaks.ui.scenes.players.portraits import PlayerButton, all_portraits, portrait_of
from tripeaks.words import N_, tr

MOST_IN_A_ROW, MOST_IN_A_NARROW_ROW = 8, 5


def switch_button(game: Game, profile: Profile, cell: Rect, id: object) -> PlayerButton:
    """Return a button that hands the game to a player, and goes back to the main menu."""

    def switch() -> None:
        menu = game.stack.scenes[0]
        if game.stack.top is not menu:
            game.stack.home()
            menu.focus = None  # on Play, and not on the way that led to this page
        game.switch_to(profile)

    player, playing = profile.player, profile is game.profile
    words = N_("{name} is playing") if playing else N_("Play as {name}")
    button = partial(PlayerButton, cell, id, switch, player.name, primary=playing)
    return button(picture=portrait_of(player), name=tr(words, name=player.name))


def players_row(game: Game) -> Iterator[Widget]:
    """Yield the main menu's row of players. If space is short, only the one playing is named."""
    layout, gap, everyone = game.layout, game.layout.px(4), game.household.players
    area = layout.players
    most = MOST_IN_A_NARROW_ROW if layout.tall else MOST_IN_A_ROW
    others = [it for it in everyone if it is not game.profile][: most - 1]
    shown = [it for it in everyone if any(it is each for each in (game.profile, *others))]
    room = area.w - area.h - gap * len(shown)
    widths = [min(layout.px(124), room // len(shown))] * len(shown)
    if widths[0] < layout.px(84):
        small = layout.px(36)
        rest = min(layout.px(124), room - small * len(others))
        widths = [rest if it is game.profile else small for it in shown]
    row = centred(area, sum(widths) + area.h + gap * len(shown), area.h)
    *cells, last = columns(row, [*widths, area.h], gap)
    for number, (cell, profile) in enumerate(zip(cells, shown, strict=True)):
        yield switch_button(game, profile, cell, f"player-{number}")
    yield Button(
        last,
        "players",
        lambda: game.stack.push(PlayersPage(game)),
        icon="players",
        name=tr("Players"),
    )


class PlayersPage(Sheets[Game]):
    """The page that lists the players. A press on one hands the game to them."""

    title = N_("Players")
    face = "settings"
    grids = (4, 1), (2, 2)
    chooses_player = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.household.roster.look_for_players()
        self.turn_to(self.index_of(game.profile))

    @property
    def profiles(self) -> list[Profile]:
        return self.game.household.players

    def index_of(self, profile: Profile) -> int:
        return next((n for n, it in enumerate(self.profiles) if it is profile), 0)

    def entries(self) -> range:
        return range(len(self.profiles))

    def add(self) -> None:
        """Ask for a name, and add that player, or bring them back if they had been removed."""
        game, household = self.game, self.game.household

        def take(name: str) -> None:
            was_removed = household.named(name) is not None
            used = {portrait_of(it.player) for it in self.profiles}
            profile = household.add(name)
            if was_removed:
                words = N_("{name} had been removed, and is back with all their progress.")
                game.notices.tell(tr(words, name=profile.player.name), BADGE_SECONDS)
            else:
                unused = (picture for picture in all_portraits() if picture not in used)
                profile.change_player(picture=next(unused, ""))
                profile.choose(language=game.settings.language)
            household.save(exactly=True)
            self.turn_to(self.index_of(profile))
            game.stack.return_to(self)
            self.edit(profile)

        def taken(name: str) -> bool:
            return any(it.player.is_called(name) for it in self.profiles)

        game.stack.push(NameEntry(game, take, taken))

    def edit(self, profile: Profile) -> None:
        self.game.stack.push(PlayerPage(self.game, profile))

    def tiles(self, area: Rect) -> Iterator[Widget]:
        gap, sheet = self.layout.gap, self.sheets[self.sheet % len(self.sheets)]
        across, down = self.grid_size
        if len(self.sheets) == 1 and not self.layout.tall:
            area, across = centred(area, area.w * len(sheet) / across, area.h), len(sheet)
        for cell, number in zip(grid(area, across, down, gap), sheet, strict=False):
            assert isinstance(number, int)
            yield from self.player(cell, number)

    def player(self, cell: Rect, number: int) -> Iterator[Widget]:
        """Yield the widgets for one player."""
        profile = self.profiles[number]
        tile, under = cut_bottom(cell, self.layout.px(30), self.layout.px(4))
        yield switch_button(self.game, profile, tile, number)
        words = tr("Edit {name}", name=profile.player.name)
        edit = partial(self.edit, profile)
        yield Button(under, f"edit-{number}", edit, tr("Edit"), "pencil", name=words)

    def divide(self, body: Rect) -> tuple[Rect, Rect, Rect]:
        """Return the areas for the tiles, for the page's own buttons and for turning the sheets."""
        layout, gap = self.layout, self.layout.gap
        area, foot = cut_bottom(body, layout.px(34), 2 * gap)
        if len(self.sheets) == 1:
            return area, foot, foot
        if layout.tall:
            area, turning = cut_bottom(area, layout.px(30), gap)
            return area, foot, turning
        foot, turning = columns(foot, (2, 1), gap)
        return area, foot, turning

    def fill(self, body: Rect) -> Iterator[Widget]:
        game = self.game
        area, foot, turning = self.divide(body)
        yield from self.tiles(area)
        add, *rest = columns(foot, 2 if game.household.removed else 1, self.layout.gap)
        yield Button(add, "add", self.add, tr("Add a player"), "plus")
        for cell in rest:
            yield Button(
                cell, "removed", lambda: game.stack.push(RemovedPage(game)), tr("Removed"), "undo"
            )
        yield from self.turning(turning)


class RemovedPage(PlayersPage):
    """The players who have been removed. A press brings one back."""

    title = N_("Removed")

    @property
    def profiles(self) -> list[Profile]:
        return self.game.household.removed

    def bring_back(self, profile: Profile) -> None:
        profile.change_player(removed=False)
        self.game.household.save(exactly=True)
        self.leave()

    def player(self, cell: Rect, number: int) -> Iterator[Widget]:
        profile = self.profiles[number]
        name, picture = profile.player.name, portrait_of(profile.player)
        words, press = tr("Bring back {name}", name=name), partial(self.bring_back, profile)
        yield PlayerButton(cell, number, press, name, picture=picture, name=words)

    def fill(self, body: Rect) -> Iterator[Widget]:
        area, foot, turning = self.divide(body)
        yield from self.tiles(area)
        yield Label(foot, tr("Choose a player to bring back."), colour=style.MIST)
        yield from self.turning(turning)
