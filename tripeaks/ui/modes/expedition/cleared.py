"""The screen for a won level."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from tripeaks.modes.expedition.levels import MOST_STARS, by_hand, level_numbered
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.player.round import Round
from tripeaks.rules.goals import figure
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import columns, cut_bottom, inset
from tripeaks.ui.kit.widgets import Label, Widget
from tripeaks.ui.modes.expedition.rewards import just_opened, next_reward
from tripeaks.ui.scenes.celebration import Celebration
from tripeaks.ui.table.view import TableView
from tripeaks.words import N_, tr

STAR_TIMES = (1.1, 1.55, 2.0)


class Cleared(Celebration):
    """The celebration of a level: three stars on the board, each over what earns it."""

    board_height, has_show = (112, 180), True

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
        self.heading = tr(self.level.name)

    @property
    def stars(self) -> list[tuple[bool, str]]:
        """For each star, whether it is held and its caption. Those that are held come first."""
        level, end, profile = self.level, self.round.position, self.game.profile
        stars = [(by_hand(self.round), tr("Cleared, with {score} points", score=end.score))]
        for goal in level.aims:
            held, words = goal.kind in level.met(self.round), goal.words
            if not held and Expedition(profile).has_met(level.level, goal):
                held, words = True, tr("{goal} (done before)", goal=words)
            elif goal.kind in ("chain", "score", "stock") and not goal.standing(end):
                words = tr(
                    "{goal} (you had only {figure})", goal=words, figure=figure(end, goal.kind)
                )
            stars.append((held, words))
        earned = [(held, words) for held, words in stars if held]
        missed = [(held, words) for held, words in stars if not held]
        return [*earned, *missed]

    def enter(self) -> None:
        super().enter()
        earned = STAR_TIMES[: sum(held for held, _ in self.stars)]
        self.make_grand(len(earned))
        self.cues = [(moment + 0.15, f"star-{n}") for n, moment in enumerate(earned, start=1)]

    def fill(self, board: Rect) -> Iterator[Widget]:
        layout = self.layout
        body, news = cut_bottom(inset(board, layout.px(5)), layout.px(34 if layout.tall else 18))
        cells = [
            cut_bottom(cell, layout.px(64 if layout.tall else 32))
            for cell in columns(body, MOST_STARS)
        ]
        yield Label(news, self.news(), colour=style.GOLD if self.unlocked() else style.MIST)
        for (star, caption), (earned, words), moment in zip(
            cells, self.stars, STAR_TIMES, strict=True
        ):
            landed = self.progress(moment) if earned else 0
            said = tr(N_("Goal met: {goal}") if earned else N_("Goal missed: {goal}"), goal=words)
            yield Label(
                caption, words, style.SMALL, style.GOLD if landed else style.MIST, name=said
            )
            yield self.stamp(star, "awards/star" if landed else "awards/no-star", landed or 1)

    def unlocked(self) -> str:
        """Say what this win has unlocked, if anything."""
        return just_opened(self.game.profile, self.stars_before)

    def news(self) -> str:
        """Return the line under the stars: why none was earned, or what they unlock."""
        profile = self.game.profile
        if self.level.level not in Expedition(profile).stars:
            return tr("You have not reached this level yet, so it earns no stars.")
        if not self.level.stars(self.round):
            return tr("Win it by yourself to earn its stars.")
        coming = next_reward(profile)
        return self.unlocked() or tr(
            "Stars: {stars}. {reward}", stars=Expedition(profile).total_stars, reward=coming
        )
