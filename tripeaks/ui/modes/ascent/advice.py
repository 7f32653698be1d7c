"""What a climb's table says to the player: warnings, and lessons for a first climb."""

from tripeaks.modes.ascent.table import Table
from tripeaks.ui.modes.ascent.party import Party
from tripeaks.words import tr


def warning(table: Table) -> str:
    """Return what any player needs to know just now, or an empty string."""
    position, storm = table.position, table.pitch.route.storm
    if table.reached:
        return tr("Make camp, or push on for the prizes")
    if not position.legal_moves and not table.over:
        return tr("Only a tool can keep you going")
    if table.frozen and not position.moves:
        return tr("The storm has frozen this gear: {title}", title=tr(table.frozen.title))
    if storm and not position.moves:
        return storm.sentence
    return ""


def lesson(table: Table, number: int, party: Party) -> str:
    """Return the one thing that is worth teaching at the table of that number, if any is."""
    position, target = table.position, table.pitch.route.target
    if position.wilds and not position.fitting and party.is_new("wild"):
        return tr("You have a wild. Any card fits on it.")
    if party.is_new("camp") and not table.reached:
        return tr("Reach {target} points. Long chains score most.", target=target)
    if table.gear and number == 2 and not position.moves:  # the first table after a camp
        return tr("Each card that fits shows what it would score")
    return ""
