"""Each special card is explained beside the stock, until the player has used one."""

from tripeaks.modes.expedition import Level
from tripeaks.rules.position import WILD, Position
from tripeaks.words import tr


def teaching(level: Level, position: Position, learnt: set[str], wild_button: str) -> str:
    rules, tableau = position.rules, position.tableau
    if position.top.wild:
        return tr("Any open card fits on a wild")
    if not position.moves:
        return tr(level.idea)
    if WILD in position.legal_moves and not position.fitting:
        if not position.stock:
            return tr("Only a wild can keep you going")
        if "wild" not in learnt:
            return tr("Stuck? Play your wild: press {key}.", key=wild_button or tr("Wild"))
    lessons = {
        "wild": position.wilds and tr("You have a wild. Any card fits on it."),
        "supply": any(tableau >> n & 1 for n in rules.supplies) and tr("Play a +2 card to restock"),
        "key": any(tableau >> key & 1 for _, key in rules.locks)
        and tr("Play the key to open the lock"),
        "ice": any(tableau >> n & 1 for n in rules.ice) and tr("Ice needs a chain of 2 before it"),
        "face-up": rules.face_up and tr("Look ahead: dim cards are still covered"),
    }
    return next((words for lesson, words in lessons.items() if words and lesson not in learnt), "")
