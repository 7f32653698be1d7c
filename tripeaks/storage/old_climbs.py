"""The part of the upgrade from format version 3 that is about a climb in progress.

Version 3 held each piece, storm and tool as one record, with the fields of every effect. Now each
holds a list of effects. This module only moves plain values about, so that it goes on describing
those two formats whatever becomes of the game's classes. What it makes is checked as it is read.

Version 3 also had draws in place of a hand, and gave wilds to all. What was about those is changed
to suit today's rules, and the Ascent's `old_tables.py` works out how a table in play was left.
"""

from typing import Any

from tripeaks.words import N_

Document = dict[str, Any]

# These shared one ladder of grades. Each now has its own, which starts as high as that stood.
KITS = "empty", "rambler", "trader", "scout", "runner", "soloist", "guide"
WILD_CHAIN = 5  # in version 3, the chain that earned a wild unless a piece set another
LIGHT_PACK, OLD_LIGHT_PACK = 2, 5  # the cards that it takes off the stock, which is now smaller
MENDING_RISE = 15  # what a second rope now costs more
# The percentage of today's targets that a climb goes on with, by its step. Today's are for a pack
# with the upgrades and marks of all the camps so far, which it never had.
TARGET_SHARES = (100, 90, 90, 60, 50, 40, 25, 20, 15, 12, 10, 10)
MARMOT = 7  # the chain that now earns a wild with it
TOOLS: dict[str, Document] = {  # by what version 3 said that each does
    "face-up": {"effects": [{"effect": "face-up"}]},
    "remove": {"effects": [{"effect": "remove"}]},
    "hold": {"effects": [{"effect": "keep-chain"}], "lasts": True},
    "shift": {"effects": [{"effect": "shift"}]},
    "peek": {"effects": [{"effect": "peek", "cards": 52}]},
    "wild": {"effects": [{"effect": "give-wild"}]},
    "lengthen": {"effects": [{"effect": "lengthen", "length": 5}]},
    "double": {"effects": [{"effect": "multiply", "times": 2}], "lasts": True},
    "paint": {"effects": [{"effect": "paint"}]},
}
REMADE: dict[str, list[Document]] = {  # these were about wilds alone
    "cheese": [{"effect": "earn", "pays": 1, "each": "bridge"}],
    "fog": [{"effect": "hide-next-row"}],
}
# Sentences that only an old climb's gear and storms still have. This keeps them translated.
N_("A card of the same rank fits too.")
N_("Once in each chain, a card two ranks away fits.")
N_("A card of the same colour as the last scores half.")
REWORDED = {  # version 3's sentences, and the ones that the translations have now
    "A card of the other colour than the last scores ×{times}.": (
        "A card of a different colour from the last scores ×{times}."
    ),
    "A step up in rank scores ×{times}.": "A card one rank above the last scores ×{times}.",
    "A step down in rank scores ×{times}.": "A card one rank below the last scores ×{times}.",
    "Keeping on, as in 7 8 9, scores ×{times}.": (
        "Going the same way, as in 7 8 9, scores ×{times}."
    ),
    "With 8 or fewer in the stock, cards score ×{times}.": (
        "With 8 cards or fewer in your hand and stock, cards score ×{times}."
    ),
    "A card that lies on no other scores ×{times}.": "A card that hides no other scores ×{times}.",
    "Chains start at 3.": "A chain starts counting at 3.",
    "The next card of the stock shows.": "You can see the next card of the stock.",
    "Cards score +{adds}. Gains 1 with each peak that you clear.": (
        N_("Cards score +{adds}. This grows by 1 for each peak that you clear.")
    ),
    "Cards score +{adds}. Gains 1 with each chain of six.": (
        "Cards score +{adds}. This grows by 1 for each chain of six."
    ),
    "Cards score +{adds}. Gains 1 if you draw while a card fits, once a table.": (
        "Cards score +{adds}. "
        "Once a table, this grows by 1 if you start a new chain while a card fits."
    ),
    "Cards score +{adds}. Gains 1 with each table that you pass.": (
        "Cards score +{adds}. This grows by 1 for each table that you pass."
    ),
    "Cards score ×{times}, but the stock has 5 fewer.": (
        "Cards score ×{times}, but the stock has {fewer} cards fewer."
    ),
    "Cards score +{adds}, but king and ace are not neighbours.": (
        "Cards score +{adds}, but king and ace do not fit on each other."
    ),
    "The first card after a draw scores +{adds}.": "The first card of a chain scores +{adds}.",
    "A card played on a wild scores ×{times}.": (
        "A card played on a bridge or a wild scores ×{times}."
    ),
    "Every fourth card of a chain earns a wild.": (
        "Each time a chain grows by {every} cards, you earn a wild."
    ),
    "A draw halves the chain, and does not end it.": (
        "A new chain starts at half the length of the last."
    ),
    "Each wild that you have left pays {pays} provisions.": (
        "Each bridge that you play pays a provision."
    ),
    "Cards score ×{times}, but you earn no wilds.": (
        "Cards score ×{times}, but your hand has one card fewer."
    ),
    "A draw turns two cards.": "Each new chain blows a card off the stock.",
    "There are no wilds.": "Covered cards stay face down.",
    "Keeps the chain through your next draw.": (
        "The next hand card that would break a chain is a bridge."
    ),
    "Cards score ×2 until your next draw.": "Cards score ×2 until this chain ends.",
    "King and ace are not neighbours.": "King and ace do not fit on each other.",
    "A step up in rank scores half.": N_("A card one rank above the last scores half."),
}


def outing_from_version_3(old: Document) -> Document:
    """Return a saved climb in version 4's form."""
    anchor = dict(old["anchor"])
    anchor["phase"] = anchor.pop("place", "fork")
    anchor["gear"] = [piece_or_storm(piece) for piece in anchor.get("gear", [])]
    anchor["storms"] = [piece_or_storm(storm) for storm in anchor["storms"]]
    anchor["tools"] = [tool(each) for each in anchor.get("tools", [])]
    if offers := anchor.get("offers"):
        gear = [piece_or_storm(piece) if piece else None for piece in offers["gear"]]
        anchor["offers"] = {"gear": gear, "tool": tool(offers["tool"]) if offers["tool"] else None}
    if (pitch := anchor.get("pitch")) and (storm := pitch["route"].get("storm")):
        anchor["pitch"] = pitch | {"route": pitch["route"] | {"storm": piece_or_storm(storm)}}
    anchor["free_picks"] = int(anchor.pop("free_pick", False) or not anchor.get("passed"))
    anchor["target_share"] = TARGET_SHARES[anchor.get("passed", 0)]
    words = [*anchor.pop("actions", []), *old.get("actions", "").split()]
    new = old | {"anchor": anchor, "started": old.get("counted", False)}
    if pitch:
        return new | at_a_table(old["anchor"], anchor, words)
    return new | in_a_camp(anchor, words, old.get("undone", "").split())


def at_a_table(old: Document, anchor: Document, words: list[str]) -> Document:
    """Convert the actions of a table. Its new hand shows cards, so none can now be undone."""
    storm = old["pitch"]["route"].get("storm") or {}
    at_work = [*old.get("gear", [])[1 if storm.get("freezes") else 0 :], storm]
    rules = {"wilds": 0, "wild_chain": WILD_CHAIN}
    for thing in at_work:
        rules |= thing.get("rules", {})
    route = dict(anchor["pitch"]["route"])
    if any(thing.get("stock", 0) < 0 for thing in at_work):
        route["stock"] -= OLD_LIGHT_PACK - LIGHT_PACK
    anchor = anchor | {"pitch": anchor["pitch"] | {"route": route}}
    table = {"moves": " ".join(words), "wilds": rules["wilds"], "wild_chain": rules["wild_chain"]}
    return {"anchor": anchor, "old_table": table, "actions": "", "undone": ""}


def in_a_camp(anchor: Document, done: list[str], undone: list[str]) -> Document:
    """Convert the actions of a camp, where a piece could only be put last, and ropes cost alike."""
    pieces, words = len(anchor["gear"]), []
    for word in done + ([] if "mend" in undone else undone):
        kind, _, index = word.partition("-")
        if index.isdecimal():
            pieces += {"buy": 1, "sell": -1}.get(kind, 0)
        words.append(f"move-{index}:{pieces - 1}" if kind == "last" else word)
    if done.count("mend") > 1:
        anchor["provisions"] += MENDING_RISE
    return {"actions": " ".join(words[: len(done)]), "undone": " ".join(words[len(done) :])}


def tool(old: Document) -> Document:
    """Convert a tool."""
    return unchanged_part(old) | TOOLS[old["does"]]


def piece_or_storm(old: Document) -> Document:
    """Convert a piece of gear or a storm."""
    if old["name"] in REMADE:
        return unchanged_part(old) | {"effects": REMADE[old["name"]]}
    effects, when = [], old.get("when", "always").replace("on-a-wild", "on-a-link")
    if old.get("grows") == "patience":
        effects.append({"effect": "patience", "adds": old["adds"]})
    elif old.get("grows"):
        effects.append({"effect": "grow", "adds": old["adds"], "each": old["grows"]})
    elif old.get("adds"):
        effects.append({"effect": "add", "adds": old["adds"], "when": when})
    if old.get("times", 1) != 1:
        effects.append({"effect": "multiply", "times": old["times"], "when": when})
    if old.get("stock", 0) > 0:
        effects.append({"effect": "stock", "stock": old["stock"]})
    elif old.get("stock"):
        effects.append({"effect": "less-stock", "fewer": LIGHT_PACK})
    if old.get("pays"):
        each = old.get("pays_for", "table")
        effects.append({"effect": "earn", "pays": old["pays"], "each": each})
    if old.get("discount"):
        effects.append({"effect": "discount", "discount": old["discount"]})
    if old.get("freezes"):
        effects.append({"effect": "freeze-first"})
    effects += [rule_effect(name, value) for name, value in old.get("rules", {}).items()]
    return unchanged_part(old) | {"effects": effects}


def rule_effect(name: str, value: Any) -> Document:
    """Return the effect that does what setting one field of the rules did."""
    match name, value:
        case "equal_fits", True:
            return {"effect": "equal-fits"}
        case "wraps", False:
            return {"effect": "no-wrap"}
        case "leaps", _:
            return {"effect": "leap", "leaps": value}
        case "draw_size", _:
            return {"effect": "draw-more", "cards": value - 1}
        case "chain_start", _:
            return {"effect": "head-start", "length": value}
        case "draw_keeps", _:
            return {"effect": "draw-keeps", "share": value}
        case "peek", _:
            return {"effect": "peek", "cards": value}
        case "wilds", _:
            return {"effect": "start-with-wilds", "wilds": value}
        case "wild_chain", 0:
            return {"effect": "smaller-hand", "cards": 1}
        case "wild_chain", _:
            return {"effect": "earn-wilds", "every": MARMOT}
    raise ValueError("no gear or storm set such a rule")


def unchanged_part(old: Document) -> Document:
    """Return the fields that are not about effects, with the sentence in today's words."""
    kept = {name: old[name] for name in ("name", "title", "kind", "price", "ease") if name in old}
    return kept | {"text": REWORDED.get(old["text"], old["text"])}
