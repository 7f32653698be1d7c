"""A level is won, and its stars arrive."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from tripeaks.modes.expedition import figure, level_numbered
from tripeaks.modes.round import Round
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import columns, cut_bottom, inset
from tripeaks.ui.kit.theme import Theme, all_themes
from tripeaks.ui.kit.widgets import Label, Widget
from tripeaks.ui.scenes.celebration import Celebration
from tripeaks.ui.scenes.expedition.goals import goal_words
from tripeaks.ui.scenes.game import Game
from tripeaks.ui.table.view import TableView

STAR_TIMES = (1.1, 1.55, 2.0)


class Cleared(Celebration):
    """Three stars on the board, each over what earns it."""

    board_height = (104, 170)

    def __init__(
        self,
        game: Game,
        view: TableView,
        choices: Sequence[Choice],
        round: Round,
        stars_before: int,
    ) -> None:
        super().__init__(game, view, choices)
        assert round.deal.level
        self.round, self.stars_before = round, stars_before
        self.level = level_numbered(round.deal.level)
        self.heading = self.level.name

    @property
    def stars(self) -> list[tuple[bool, str]]:
        """Whether each is earned, and what to say of it. Those that are come first."""
        level, end, by_hand = self.level, self.round.position, bool(self.level.stars(self.round))
        stars = [(by_hand, "Cleared")]
        for goal in level.goals:
            words, met = goal_words(level, goal), level.meets(end, goal)
            stars.append((met and by_hand, words if met else f"{words}: had {figure(end, goal)}"))
        return sorted(stars, key=lambda star: not star[0])

    def enter(self) -> None:
        super().enter()
        earned = STAR_TIMES[: self.level.stars(self.round)]
        self.cues = [(moment + 0.15, f"star-{n}") for n, moment in enumerate(earned, start=1)]

    def fill(self, board: Rect) -> Iterator[Widget]:
        layout = self.layout
        body, news = cut_bottom(inset(board, layout.px(5)), layout.px(34 if layout.tall else 18))
        cells = [
            cut_bottom(cell, layout.px(48 if layout.tall else 18)) for cell in columns(body, 3)
        ]
        yield Label(news, self.news(), colour=style.GOLD if self.unlocked() else style.MIST)
        for (star, caption), (earned, words), moment in zip(
            cells, self.stars, STAR_TIMES, strict=True
        ):
            landed = self.progress(moment) if earned else 0
            yield Label(caption, words, style.SMALL, style.GOLD if landed else style.MIST)
            yield self.stamp(star, "awards/star" if landed else "awards/no-star", landed or 1)

    def unlocked(self) -> Theme | None:
        """The landscape that this win's stars have paid for."""
        stars = self.game.profile.stars_earned
        return next(
            (theme for theme in all_themes() if self.stars_before < theme.price <= stars), None
        )

    def news(self) -> str:
        profile = self.game.profile
        if self.level.level not in profile.stars:
            return "This level is not open yet, so nothing is kept."
        if not self.level.stars(self.round):
            return "Win it by your own hand to earn its stars."
        if theme := self.unlocked():
            return f"New landscape: {theme.title}! Choose it in Settings."
        if theme := next((t for t in all_themes() if t.price > profile.stars_earned), None):
            return f"Stars: {profile.total_stars}. The next landscape comes at {theme.price}."
        return f"Stars: {profile.total_stars}"
