"""Gear, tools and storms as pictures and in words."""

from pygame import Surface

from tripeaks.modes.ascent.gear import DeckChange, Gear, Kit, Thing, Tool
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.scoring import Step
from tripeaks.ui.kit import art, style
from tripeaks.ui.table.marks import pill
from tripeaks.ui.table.tags import mark_picture
from tripeaks.words import N_, figure, short_score, tr, trn

ADDS, TIMES = "#7cc8ff", "#ff8f98"  # the two halves of a score
TOOL_GROUND, CHANGE_GROUND = "#177f80", "#b4531f"
RARITIES = {
    "common": N_("Common. {thing}"),
    "uncommon": N_("Uncommon. {thing}"),
    "rare": N_("Rare. {thing}"),
}
GROUNDS = {
    "adds": "#2f74c9",
    "multiplies": "#a82f55",
    "rule": "#6746c3",
    "grows": "#1d7a52",
    "repeats": "#a83a9e",
    "pays": "#8f5c1d",
    "bargain": "#4b4f70",
}


def ground_of(thing: Thing) -> str:
    """Return the colour of a thing's kind."""
    if isinstance(thing, DeckChange):
        return CHANGE_GROUND
    return GROUNDS[thing.kind] if isinstance(thing, Gear) else TOOL_GROUND


def picture_of(thing: Thing) -> str:
    """Return the name of a thing's picture."""
    if isinstance(thing, DeckChange) and thing.is_mark:
        return mark_picture(thing.name)
    if isinstance(thing, Kit):
        return drawing_or_a_spare(f"ascent/{thing.picture or f'kit-{thing.name}'}")
    return drawing_or_a_spare(f"ascent/{thing.name}")


def drawing_or_a_spare(name: str) -> str:
    """Return the name of a drawing, or of a spare if this release no longer has it."""
    return name if (ASSETS / f"{name}.svg").is_file() else "ascent/rucksack"


@art.cached(56)
def emblem(thing: Thing, side: int, frozen: bool = False) -> Surface:
    """Draw a thing: gear on a round patch, a tool on a square one, and all else on none."""
    if not isinstance(thing, Gear | Tool):
        return art.picture(picture_of(thing), (side, side))
    if isinstance(thing, Gear):
        image = art.picture("scenery/patch", (side, side), ground_of(thing)).copy()
        if thing.rarity != "common":
            image.blit(art.picture(f"scenery/{thing.rarity}", (side, side)))
    else:
        image = art.plate((side, side), side // 5, TOOL_GROUND, style.NIGHT, side // 34 + 1).copy()
    art.stamp(image, art.picture(picture_of(thing), (side * 3 // 4,) * 2), 0.5, 0.5)
    for number in range(thing.upgrades if isinstance(thing, Gear) else 0):
        star = art.picture("awards/star", (side * 3 // 8,) * 2)
        art.stamp(image, star, 0.81 - 0.62 * number, 0.81)
    if frozen:
        image.blit(art.faded(art.plate((side, side), side, "#bfefff"), 0.75))
        art.stamp(image, art.icon("snow", side * 3 // 5, style.DEEP_FOCUS), 0.5, 0.5)
    return image


def described(thing: Thing) -> str:
    """Return a thing's title and its sentence."""
    return tr("{title}: {effect}", title=thing.shown_title, effect=thing.sentence)


def on_offer(thing: Thing) -> str:
    """Return a thing's sentence as it is offered. That of a mark says how many cards get it."""
    if isinstance(thing, DeckChange) and thing.is_mark:
        return trn(
            "A mark for {n} card. {effect}",
            "A mark for {n} cards. {effect}",
            thing.cards,
            effect=thing.sentence,
        )
    return thing.sentence


def offered(thing: Thing) -> str:
    """Describe an offer to a player who listens, with what its picture shows of a piece."""
    words = tr("{title}: {effect}", title=thing.shown_title, effect=on_offer(thing))
    if not isinstance(thing, Gear):
        return words
    return tr(N_("An upgrade. {thing}") if thing.upgrades else RARITIES[thing.rarity], thing=words)


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")


def part_of(step: Step) -> str:
    """Write what one step did to a score, such as "+14" or "×2.5"."""
    change = step.change
    if change.lengthens:
        return tr("Chain +{length}", length=change.lengthens)
    if change.pays:
        return tr("Pays {pays}", pays=change.pays)
    return f"+{short_score(change.adds)}" if change.adds else f"×{figure(change.times)}"


def colour_of(step: Step) -> str:
    """Return the colour of what a step did: added, multiplied, or something else."""
    return ADDS if step.change.adds else TIMES if step.change.times != 1 else style.GOLD


def part_pill(step: Step, size: int) -> Surface:
    return pill(part_of(step), size, colour_of(step))
