"""The mountain, with a climb's way up it."""

from pygame import Rect, Surface, transform

from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.mountain import TABLES
from tripeaks.modes.ascent.trails import STAGE
from tripeaks.ui.engine.canvas import Canvas, Size
from tripeaks.ui.engine.tween import mix
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.widgets import Look, Widget
from tripeaks.ui.modes.ascent.pack import emblem
from tripeaks.words import listed, tr

# Where each table is, and last the top, as shares of the picture.
STOPS = [(0.2, 0.95), (0.5, 0.945), (0.78, 0.9), (0.53, 0.82), (0.25, 0.77), (0.47, 0.7)]
STOPS += [(0.72, 0.635), (0.5, 0.545), (0.34, 0.46), (0.6, 0.39), (0.44, 0.28), (0.52, 0.18)]
STOPS += [(0.5, 0.065)]


class Slope(Widget):
    """The mountain with its tables, its storms and the climber."""

    climb: Climb | None
    sky: tuple[str, ...]  # the theme's, so that it is the same time of day as all around
    height: float = 0  # how many tables the climber has passed, with a fraction while walking
    restless = True

    @property
    def words(self) -> str:
        storms = enumerate(self.climb.storms if self.climb else (), start=1)
        return listed(
            tr("Storm at table {number}: {title}", number=stage * STAGE, title=tr(storm.title))
            for stage, storm in storms
        )

    def draw(self, canvas: Canvas, look: Look) -> None:
        side = min(self.rect.h * 12 // 13, self.rect.w * 5 // 4)  # with room to stand on top
        picture = Rect(0, 0, min(side, self.rect.w), side).move_to(midbottom=self.rect.midbottom)
        canvas.add(sky(self.sky, self.rect.size, look.px(style.CORNER)), self.rect.topleft)
        canvas.add(art.picture("scenery/mountain", picture.size), picture.topleft)
        spots = [(picture.x + x * picture.w, picture.y + y * picture.h) for x, y in STOPS]

        def spot(height: float) -> tuple[float, float]:
            leg = min(int(height), TABLES - 1)
            share = min(height - leg, 1)
            (x, y), (to_x, to_y) = spots[leg : leg + 2]
            return mix(x, to_x, share), mix(y, to_y, share)

        def disc(size: int, height: float) -> Surface:
            colour = style.GOLD if height < self.height else style.CREAM
            return art.plate((size, size), size, colour, style.NIGHT, max(1, size // 8))

        for step in range(6 * TABLES):
            canvas.centre(disc(max(4, side // 60), step / 6), spot(step / 6))
        for table, at in enumerate(spots[:-1]):
            canvas.centre(disc(side // 19, table), at)
            if self.climb and table % STAGE == STAGE - 1:
                storm = emblem(self.climb.storms[table // STAGE], side // 8)
                canvas.centre(storm, (at[0] + side * 0.09, at[1] - side * 0.035))
            if self.climb and table in self.climb.falls and table <= self.height:
                canvas.centre(art.icon("cross", side // 22, style.RED), at)
        climber, (x, y) = art.picture("scenery/climber", (side // 7,) * 2), spot(self.height)
        canvas.add(
            climber, climber.get_rect(midbottom=(x, max(y, self.rect.y + climber.height))).topleft
        )


@art.cached(1)
def sky(colours: tuple[str, ...], size: Size, radius: int) -> Surface:
    """Draw a sky that fades through some colours, from the top down."""
    stops = art.clear_surface((1, len(colours)))
    for y, colour in enumerate(colours):
        stops.set_at((0, y), colour)
    return art.rounded(transform.smoothscale(stops, size), radius)
