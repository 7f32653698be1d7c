"""A level is won, and its stars arrive."""

from collections.abc import Iterator, Sequence
from itertools import chain

from tripeaks.modes.expedition import figure, level_numbered
from tripeaks.modes.round import Round
from tripeaks.ui.engine.actions import Command, is_press
from tripeaks.ui.engine.tween import overshoot
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import centred, columns, rows
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Banner, Label, Panel, Picture, Widget
from tripeaks.ui.scenes import bars
from tripeaks.ui.scenes.celebration import Celebration
from tripeaks.ui.scenes.expedition.goals import goal_words
from tripeaks.ui.scenes.game import Game
from tripeaks.ui.table.view import TableView

STAR_TIMES = (0.7, 1.15, 1.6)


class Cleared(Scene[Game]):
    """Three stars in the sky, each over what earns it."""

    def __init__(
        self,
        game: Game,
        view: TableView,
        round: Round,
        stars_before: int,
        choices: Sequence[Choice],
    ) -> None:
        super().__init__(game)
        assert round.deal.level
        self.view, self.round, self.choices = view, round, choices
        self.level, self.stars_before = level_numbered(round.deal.level), stars_before
        self.party = Celebration(self, view)

    @property
    def stars(self) -> list[tuple[bool, str]]:
        """Whether each is earned, and what to say of it. Those that are come first."""
        level, end, by_hand = self.level, self.round.position, bool(self.level.stars(self.round))
        stars = [(by_hand, "Cleared")]
        for goal in level.goals:
            words, met = goal_words(level, goal), level.meets(end, goal)
            stars.append(
                (met and by_hand, words if met else f"{words} (you had {figure(end, goal)})")
            )
        return sorted(stars, key=lambda star: not star[0])

    def enter(self) -> None:
        earned = STAR_TIMES[: self.level.stars(self.round)]
        self.party.start([(moment, f"star-{n}") for n, moment in enumerate(earned, start=1)])

    def update(self, seconds: float) -> None:
        self.party.update()

    def handle(self, command: Command) -> None:
        if is_press(command):
            self.party.skip()
        super().handle(command)

    def arrange(self) -> Iterator[Widget]:
        return self.view.around(chain(self.sky(), bars.in_a_row(self.game.layout, self.choices)))

    def sky(self) -> Iterator[Widget]:
        layout, party = self.game.layout, self.party
        title, stars, captions, news = rows(party.stage(400, 210), (40, 66, 42, 28), layout.px(2))
        yield Banner(title, self.level.name, 32, grown=overshoot(party.progress(0.2)))
        cells = zip(columns(stars, 3), columns(captions, 3, layout.px(4)), strict=True)
        for (star, caption), (earned, words), moment in zip(
            cells, self.stars, STAR_TIMES, strict=True
        ):
            side, landed = min(star.size), party.progress(moment) if earned else 0
            if landed:
                image = art.picture("awards/star", (side, side))
                yield Picture(star, art.scaled(image, 1 + 1.2 * (1 - overshoot(landed))))
            else:
                yield Picture(star, art.picture("awards/no-star", (side, side)))
            yield Panel(caption := centred(caption, caption.w, layout.px(38)), style.WELL, "none")
            yield Label(caption, words, style.SMALL, style.GOLD if landed else style.MIST)
        if party.progress(STAR_TIMES[-1] + 0.4) and (words := self.news()):
            yield Panel(news, style.SHEET, style.GOLD)
            yield Label(news, words, colour=style.GOLD)

    def news(self) -> str:
        profile = self.game.profile
        if self.level.level not in profile.stars:
            return "This level is not open yet, so nothing is kept."
        if not self.level.stars(self.round):
            return "Win it by your own hand to earn its stars."
        return ""
