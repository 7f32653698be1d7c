"""A walk through every scene, for the contact sheet, the layout test and the benchmark."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

import pygame
from msgspec import structs

from tools.harness.climbing import deck_with, in_camp, open_climb, packed, play_moves, play_place
from tools.harness.devices import climb_on
from tools.harness.profiles import give_stars, make_veteran
from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE, Stage
from tripeaks import Position, shuffled
from tripeaks.coach.facts import FOR_LATER
from tripeaks.coach.hint import autoplay
from tripeaks.coach.why import LONGER
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.encounters import encounters
from tripeaks.modes.ascent.gear import all_gear, kits
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.offers import traders_offers
from tripeaks.modes.expedition.levels import last_level, level_numbered
from tripeaks.modes.marathon.mode import Marathon
from tripeaks.modes.puzzles.puzzle import puzzles
from tripeaks.player.identity import LONGEST_NAME
from tripeaks.player.round import Mover, Turn
from tripeaks.rules.cards import LAST_DEAL, Card
from tripeaks.rules.naming import card_name, rank_name
from tripeaks.rules.position import Line, parse_move
from tripeaks.ui.engine.actions import Device
from tripeaks.ui.menus.statistics import Statistics
from tripeaks.ui.modes.daily.calendar import CalendarPage
from tripeaks.ui.modes.expedition.ending import Finale
from tripeaks.ui.scenes.help import TABS
from tripeaks.ui.scenes.round.coached import CoachedTable
from tripeaks.ui.scenes.round.second_look import SecondLook
from tripeaks.ui.scenes.round.win import Win
from tripeaks.ui.scenes.settings.trial import Trial
from tripeaks.ui.scenes.waste import WastePage
from tripeaks.words import tr

SCENES = 62  # how many kinds of scene and mode the walk meets
SIZES = [(480, 320), (640, 480), (720, 720), (1280, 800), (1920, 1080), (3440, 1440), (480, 800)]


def losing_line(start: Position) -> Line:
    while start.legal_moves:
        start = start.play(start.legal_moves[start.moves % 3 == 0 and -1])
    assert start.lost
    return start.line


def drawn_out(start: Position) -> Line:
    """Return a quick way to be stuck: draw the whole stock, and then play what fits."""
    while start.legal_moves:
        start = start.play(start.legal_moves[-1])
    assert start.lost
    return start.line


def tour(stage: Stage) -> Iterator[str]:
    """Stop at each scene, and give its name."""
    for name in walk(stage):
        if name != "notice":
            stage.game.notices.queue.clear()
        stage.settle()
        yield name


def journey(stage: Stage) -> Iterator[str]:
    """Free play and the Expedition, from the main menu and back to it."""
    stage.click("more")
    yield "more"
    stage.click("free")
    yield "gallery"
    stage.click("face_up", "rainbow")
    stage.play(autoplay(stage.position).line[:5])
    yield "face up"
    stage.click("menu", "home", "expedition")
    yield "map"
    for number in (65, 71):
        stage.app.scene.focus = number
        give_stars(stage.profile, {level: 3 - level % 3 for level in range(1, number)})
        stage.game.clock.change()
        stage.click(number)
        if number == 71:
            stage.click("yes")
        line = level_numbered(number).line
        stage.play(map(parse_move, line[:7]))
        yield f"level {number}"
        stage.click("menu", "map")
    stage.click("play")
    stage.play(map(parse_move, line[7:]))
    yield "cleared"
    stage.click("next")
    stage.play(map(parse_move, level_numbered(last_level()).line))
    stage.click("ending")
    yield "looking back"
    stage.wait(15, 0.5)
    yield "ending"
    stage.click("map")
    stage.game.stack.push(Finale(stage.game, 2, stage.game.stack.pop))
    stage.click("on")
    yield "finale"
    stage.click("map", "back")


def ascent(stage: Stage) -> Iterator[str]:
    gear = "hourglass ice-axe stove odd-socks binoculars"
    stage.click("ascent")
    yield "first table"
    stage.click("menu", "help")
    yield "help on the Ascent"
    stage.click("back", "resume")
    play_place(stage, Ascent(stage.profile).outings[0], leave_out=1)
    yield "table passed"
    stage.click("on")
    yield "first camp"
    stage.click("menu", "give-up", "yes", "back", "kit-less", "grade-less")
    yield "base camp"
    stage.click("challenges", "bridge-builder")
    yield "a challenge"
    stage.click("no")
    yield "challenges"
    stage.click("back", "code")
    yield "code"
    deck = deck_with(glass="AS 7H", link="2C 3C 4C 5D", spring="KD QH", brush="2H 3D 8C 9C")
    open_climb(stage, packed(3, 5, gear, provisions=88))
    yield "fork"
    outing = open_climb(stage, packed(3, 7, gear, "piton spyglass", deck=deck, kit=kits()[-2]))
    stage.click("route-0")
    play_moves(stage, outing, 4)
    stage.click("tool-0")
    yield "storm"
    stage.click("tool-1", "tool-1")
    yield "spyglass"
    stage.click("deck")
    yield "deck"
    open_climb(stage, in_camp(packed(3, 2, gear, provisions=88)))
    yield "camp"
    stage.click("gear-0")
    yield "carried"
    stage.click("back", "buy-0")
    yield "swap"
    yield from stops_and_the_summit(stage, gear)
    stage.click("finish", "logbook")
    Ascent(stage.profile).saved.found |= set(all_gear())
    stage.click("hourglass")
    yield "logbook"
    best, new_id = Ascent(stage.profile).saved.best[0], stage.profile.ledger.new_game
    Ascent(stage.profile).saved.best = [structs.replace(best, id=new_id()) for _ in range(10)]
    stage.click("climbs")
    yield "best climbs"
    stage.click("climb-0")
    yield "past climb"
    outing = open_climb(stage, packed(LAST_DEAL, 10, "mule cheese", ropes=1, falls=(2, 7)))
    stage.click("route-0")
    play_place(stage, outing)
    yield "fall"
    stage.game.stack.home()
    for outing in Ascent(stage.profile).outings:
        Ascent(stage.profile).end(outing)


def stops_and_the_summit(stage: Stage, gear: str) -> Iterator[str]:
    open_climb(stage, packed(3, 5, gear, phase="event", encounter=encounters()["stranger"]))
    yield "event"
    stage.click("choose-1")
    yield "which piece"
    stage.click("choose-1:0")
    yield "event over"
    offers = traders_offers(3, 5, 0, ())
    open_climb(
        stage, packed(3, 5, gear, phase="camp", offers=offers, at_a_trader=True, provisions=88)
    )
    yield "trader"
    stage.click("change-0", Card(0, 0), Card(5, 2))
    yield "choosing cards"
    open_climb(stage, packed(3, 30, gear))
    yield "fork in the sky"
    climb = replace(Climb.start(LAST_DEAL, 8, kits()[-2]), phase="fork", pitch=None, passed=11)
    strong = all_gear()["snowball"].expected_after(10**5)
    outing = open_climb(stage, replace(climb, gear=(*packed(3, 0, gear).gear[1:], strong)))
    yield "last fork"
    stage.click("route-0")
    play_moves(stage, outing, 1)
    yield "summit ridge"
    play_place(stage, outing)
    yield "summit"


def puzzling(stage: Stage) -> Iterator[str]:
    stage.click("more", "badges", "whole-peak")
    yield "badges"
    stage.click("back", "puzzles")
    yield "puzzles"
    number = stage.app.scene.focus
    assert isinstance(number, int)
    stage.click(number)
    yield "puzzle"

    line = tuple(map(parse_move, puzzles()[number - 1].line))
    stage.play(line[:3])
    stage.click("hint")
    yield "price of a hint"
    stage.click("yes")
    yield "puzzle's hint"
    stage.play(line[3:])
    yield "solved"
    stage.game.stack.home()


def marathon(stage: Stage) -> Iterator[str]:
    stage.click("more", "marathon")
    yield "marathon's high scores"
    stage.click("start")
    run = Marathon(stage.profile).run
    assert run
    run.deal, run.table, run.earlier_score, run.earlier_stuck = CHAIN_DEAL, 88, 88_888, 1
    stage.play_scene.deal()
    yield "marathon"
    stage.play(CHAIN_LINE)
    yield "marathon's table cleared"
    for name in ("marathon's second stuck table", "marathon's last table"):
        stage.click("next")
        if run.stuck == 2:
            yield "marathon's warning"
        stage.play(drawn_out(stage.position), pace=0)
        yield name
    stage.click("next")
    yield "marathon's end"
    stage.click("menu")


def household(stage: Stage) -> Iterator[str]:
    """From one player to a full house, with the widest of names."""
    stage.click("settings", "players")
    yield "one player"
    stage.click("add")
    yield "no name"
    stage.type("W" * LONGEST_NAME)
    stage.click("alphabet")
    yield "name"
    stage.click("done")
    yield "player"
    stage.click("remove")
    yield "remove"
    stage.click("no", "done", "back", "back")
    yield "two players"
    for name in ("Łódź", "Жанна", "さくら", "Zöé", "Bjørn", "Réné", "JP", "Émÿ"):
        make_veteran(stage.game.household.add(name))
    stage.game.household.players[-1].change_player(removed=True)
    stage.game.clock.change()
    yield "full house"
    stage.click("players")
    yield "players"
    stage.click("removed")
    yield "removed"
    stage.click("back", "back", "daily")
    yield "the household's day"
    stage.click("back", "more", "arcade")
    yield "the household's high scores"
    stage.click("back", "back")


def walk(stage: Stage) -> Iterator[str]:
    app, game, start = stage.app, stage.game, Position.deal(shuffled(CHAIN_DEAL))
    yield "menu"
    stage.click("statistics")
    yield "no statistics"
    stage.click("back", "classic")
    yield "new deal"
    stage.click("difficulty")
    yield "difficulty"
    stage.click("back", "menu", "home", "number", *str(CHAIN_DEAL), "done")
    yield "first round"
    game.input.use(Device.PAD)
    game.clock.change()
    yield "first round, with a pad"
    stage.play(CHAIN_LINE[:7])
    stage.key(pygame.K_h)
    yield "chain and hint"
    table = stage.play_scene.mode
    assert isinstance(table, CoachedTable) and table.guide.hint
    keep = tr(FOR_LATER, card=rank_name(11), count=8, total=41)
    table.guide.hint = table.guide.hint._replace(reason=tr("Draw. {reason}", reason=keep))
    game.clock.change()
    yield "longest hint"
    stage.key(pygame.K_v)
    yield "waste"
    stage.click("back")
    stage.key(pygame.K_ESCAPE)
    yield "pause"
    stage.click("ask")
    yield "ask"
    stage.click("no", "resume")
    stage.play(CHAIN_LINE[7:])
    yield "win"
    assert isinstance(app.scene, Win)
    app.scene.round.history.actions = [Turn(move, Mover.AUTO) for move in CHAIN_LINE]
    app.scene.round.seconds = 388_888
    game.clock.change()
    yield "longest win"
    stage.click("review")
    yield "review of a win"
    stage.click("back")
    make_veteran(game.profile)
    stage.click("retry")
    stage.play(losing_line(start))
    yield "lose"
    game.stack.push(WastePage(game, stage.position))
    yield "full waste"
    stage.click("back")
    stage.click("review")
    yield "review"
    stage.click("choices")
    yield "costly choice"
    look, queen = app.scene, card_name(Card.parse("QD"))
    assert isinstance(look, SecondLook) and look.moment
    line = start.open_cards
    story = tr(LONGER, better=queen, more=10, fewer=9)
    look.show([look.moment._replace(story=story, played=line[:9], better=line[::-1])] * 12)
    game.clock.change()
    yield "longest reason"
    stage.click("back", "hindsight", "yes")
    yield "hindsight"
    look = app.scene
    assert isinstance(look, SecondLook) and look.moment
    story = "You lost at move {number} ({played}). You could not know that {better} would win."
    look.show([look.moment._replace(story=tr(story, number=48, played=queen, better=queen))])
    game.clock.change()
    yield "longest hindsight"
    stage.click("back", "back", "menu", "number", *str(LAST_DEAL))
    yield "deal number"
    stage.click("done")
    stage.play(autoplay(stage.position).line[:6])
    round = game.profile.round_to_continue
    assert round
    round.seconds = 388_888
    game.choose(left_handed=True, four_colours=True, mark_fitting=True)
    game.input.use(Device.PAD)
    yield "pad, left-handed"
    game.choose(left_handed=False, four_colours=False, mark_fitting=False)
    stage.click("menu", "settings")
    yield "settings"
    for tab in ("sound", "display", "access"):
        stage.click(tab)
        yield tab
    stage.click("scan")
    yield "scanning"
    stage.click("back")
    game.stack.push(trial := Trial(game, {}))
    trial.seconds_left = 120  # as with very long messages
    yield "trial"
    stage.click("no", "bindings")
    yield "bindings"
    stage.click("Up")
    yield "listening"
    if stage.scene == "Listening":  # it waits only a few seconds
        stage.click("back")
    stage.click("pad")
    yield "pad's bindings"
    stage.click("back", "game", "language")
    yield "languages"
    stage.click("back", "theme")
    yield "themes"
    stage.click("faces")
    yield "faces"
    stage.click("backs")
    yield "backs"
    stage.click("add")
    yield "add your own"
    stage.click("back", "back", "back", "help")
    for tab in TABS:
        stage.click(tab)
        yield tab
    stage.click("controls")
    for device in (Device.KEYBOARD, Device.PAD):
        game.input.use(device)
        game.clock.change()
        yield f"{device.name.lower()} controls"
    stage.click("back", "home", "statistics")
    yield "statistics"
    assert isinstance(app.scene, Statistics)
    for tab in list(app.scene.tabs)[1:]:
        stage.click(tab)
        yield f"statistics of {tab}"
    stage.click("back")
    yield from journey(stage)
    yield from ascent(stage)
    stage.click("daily")
    yield "today"
    stage.click("calendar")
    yield "calendar"
    assert isinstance(app.scene, CalendarPage)
    app.scene.turned_to = date(2026, 3, 1)
    game.clock.change()
    yield "month of six weeks"
    stage.click("trophies")
    yield "trophies"
    stage.click("back", "back", "back")
    yield from puzzling(stage)
    yield from marathon(stage)
    stage.click("more", "arcade", "start")
    run = Arcade(game.profile).run
    assert run
    run.score, run.multiplier, run.table = 88_888, 28, 38
    stage.play(autoplay(stage.position).line[:9])
    run.seconds_left = 9
    yield "arcade"
    stage.click("menu")
    yield "arcade pause"
    run.score = 888_889
    stage.click("end", "yes")
    yield "time up"
    stage.click("onward")
    yield "initials"
    stage.click("done")
    yield "high scores"
    stage.click("back", "back")
    for seed in (LAST_DEAL, LAST_DEAL - 1):
        climb_on(game.profile, Ascent(game.profile).outing_on(seed))
    stage.click("more")
    yield "more, with games in progress"
    stage.click("unfinished")
    yield "in progress"
    stage.click("back", "back")
    yield from household(stage)
    game.notices.tell(
        "Your save comes from a newer version. "
        "The file is kept, and all that could be read is in use."
    )
    yield "notice"
