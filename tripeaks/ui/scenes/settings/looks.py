"""What Looks has to offer: the backgrounds, the faces and the backs, each with its picture."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Surface

from tripeaks.player.badges import all_backs, all_badges
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.game.game import Game
from tripeaks.ui.game.scenery import is_unlocked
from tripeaks.ui.kit import art
from tripeaks.ui.kit.landscape import theme_thumbnail
from tripeaks.ui.kit.theme import Theme, all_themes
from tripeaks.ui.table import faces
from tripeaks.ui.table.faces import SAMPLE_CARDS, Finish
from tripeaks.ui.table.layout import card_rect
from tripeaks.words import N_, tr, trn

AUTOMATIC = "usual"  # the id of the tile that leaves a setting empty
FACES = {
    AUTOMATIC: N_("To suit the screen"),
    "traditional": N_("Traditional"),
    "bold": N_("Large print"),
}


class Offer(NamedTuple):
    """One tile of Looks."""

    title: str
    picture: Callable[[Size, int], Surface]  # is given a size and a corner's radius
    lock: str = ""  # in a few words, what it needs, if it is locked
    refusal: str = ""  # and in full, for when it is pressed


def backgrounds(game: Game) -> dict[str, Offer]:
    """Return the landscapes and the felts, by their names."""
    own = (theme for theme in game.own.themes.values() if theme.files.keys() - {"back"})
    themes = sorted((*all_themes(), *own), key=lambda theme: theme.price)  # the locked ones last
    return {
        theme.name: Offer(
            tr(theme.title), partial(landscape_picture, theme), *theme_lock(game, theme)
        )
        for theme in themes
    }


def sets_of_faces(game: Game) -> dict[str, Offer]:
    """Return the sets of faces, by their names."""
    titles = {name: tr(title) for name, title in FACES.items()}
    titles |= {name: theme.title for name, theme in game.own.themes.items() if theme.faces}
    return {
        name: Offer(
            title, partial(faces_picture, game.finish._replace(faces=game.faces_named(name)))
        )
        for name, title in titles.items()
    }


def backs(game: Game) -> dict[str, Offer]:
    """Return the card backs, by their names."""
    offers = {AUTOMATIC: Offer(tr("Automatic"), partial(back_picture, game.theme.back))}
    for name, theme in game.own.themes.items():
        if "back" in theme.files:
            offers[name] = Offer(theme.title, partial(back_picture, theme.back))
    for name, back in all_backs().items():
        lock = star_lock(game, back.stars)
        if back.badge and not game.profile.opens(back):
            badge, words = (
                all_badges()[back.badge],
                N_("To unlock it, earn the badge {title}: {task}"),
            )
            lock = tr("Needs a badge"), tr(words, title=tr(badge.title), task=tr(badge.text))
        offers[name] = Offer(tr(back.title), partial(back_picture, game.back_named(name)), *lock)
    return offers


def theme_lock(game: Game, theme: Theme) -> tuple[str, str]:
    """Return a landscape's `lock` and `refusal`, which are empty if it has been unlocked."""
    if is_unlocked(theme, game.profile):
        return "", ""
    if not theme.wins:
        return star_lock(game, theme.price)
    words = N_("To unlock it, reach {wins} wins in Classic, or {stars} stars in the Expedition.")
    refusal = tr(words, wins=theme.wins, stars=theme.price)
    return trn("Needs {n} win", "Needs {n} wins", theme.wins), refusal


def star_lock(game: Game, stars: int) -> tuple[str, str]:
    """Return an offer's `lock` and `refusal`, which are empty if the player has so many stars."""
    if game.profile.stars_earned >= stars:
        return "", ""
    refusal = tr("To unlock it, earn {stars} stars in the Expedition.", stars=stars)
    return trn("Needs {n} star", "Needs {n} stars", stars), refusal


@art.cached(8)
def landscape_picture(theme: Theme, size: Size, radius: int) -> Surface:
    return art.rounded(theme_thumbnail(theme, size), radius)


@art.cached(8)
def back_picture(back: str, size: Size, radius: int) -> Surface:
    image = art.clear_surface(size)
    art.stamp(image, faces.back(back, card_rect(min(size[0], size[1] / 1.5)).size), 0.5, 0.52)
    return image


@art.cached(8)
def faces_picture(finish: Finish, size: Size, radius: int) -> Surface:
    image, card = art.clear_surface(size), card_rect(min(size[0] * 0.46, size[1] / 1.5))
    for sample, x in zip(SAMPLE_CARDS, (0.26, 0.74), strict=True):
        art.stamp(image, faces.face(sample, card.size, finish), x, 0.52)
    return image
