"""Deals and lines that many tests use, and short ways to drive and read the game."""

import json
import os
import subprocess
import sys
from collections import deque
from itertools import count

import pygame

from tools import ROOT
from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE
from tools.harness.tour import losing_line
from tripeaks import DRAW, Card, Position, shuffled
from tripeaks.coach.hint import autoplay
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.rules.cards import PACK
from tripeaks.rules.deals import Deal
from tripeaks.storage.format import decode, encode, snapshot
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.engine.loop import STEP
from tripeaks.ui.kit.widgets import Banner, Label, Readout

START = Position.deal(shuffled(CHAIN_DEAL))
WINNING = CHAIN_LINE
AUTO_DEAL = next(n for n in count(1) if autoplay(Position.deal(shuffled(n))).won)
AUTO_WIN = autoplay(Position.deal(shuffled(AUTO_DEAL)))
LOSING = losing_line(START)
HOPELESS = (
    "Kc 9d 7s 7h 6s 2c Kd 9c 2s 3d Ah 6d 6c Ad As 7c Js 7d Jd Td Qc 2h 4s 8d Th 4h Qd 5c "
    "3s Jh Qs 2d 5d Ts 6h Qh Ac 8c Tc Jc Ks 8s 8h Kh 4c 3h 9h 3c 9s 4d 5h 5s"
)
ONE_CHAIN = " ".join(rank + suit for suit in "CDHS" for rank in "A23456789TJQK")


def cards(names):
    return tuple(Card.parse(name) for name in names.upper().split())


def card(name):
    return Card.parse(name)


def table(bottom, waste, stock="", third_row=""):
    """A deal that has these cards, each group from the left, and the rest wherever they fall."""
    placed = {}
    for first, names in ((9, third_row), (18, bottom), (28, waste), (29, stock)):
        placed |= dict(enumerate(cards(names), start=first))
    spare = (each for each in PACK if each not in placed.values())
    return Position.deal(placed[slot] if slot in placed else next(spare) for slot in range(52))


TO_THE_FIVE = (
    "9C TC 9H 8H 7H draw draw 7C draw 3C 4S draw QS JC QH KS QD KD draw draw draw 6H 7D 8S draw "
    "6D 5S 4D 3D 2D AH KC draw draw draw draw draw 3S draw"
)
HOLD_THE_FIVE = Position.deal(shuffled(8)).follow(TO_THE_FIVE.split())  # as in How to play


def deal_of(position):
    return Deal(position.deck)


def wander(position, rng):
    """Every position of a round played at random."""
    yield position
    while position.legal_moves:
        moves = position.fitting if rng.random() < 0.9 else ()
        position = position.play(rng.choice(moves or position.legal_moves))
        yield position


def run(*args, stdin=b"", cwd=None, **env):
    """The real command line."""
    env = {name: value for name, value in (os.environ | env).items() if value is not None}
    command = [sys.executable, str(ROOT / "main.py"), *map(str, args)]
    done = subprocess.run(command, input=stdin, capture_output=True, env=env, cwd=cwd, timeout=60)
    out, err = (data.decode().replace(os.linesep, "\n") for data in (done.stdout, done.stderr))
    return done.returncode, out, err


def saved_and_loaded(profile):
    decoded = decode(encode(snapshot(profile)))
    assert not decoded.faults
    return decoded.profile


def closed_tally(profile):
    """The tally of the results that Undo can no longer take back."""
    return Classic(profile).saved.tally(profile.ledger)


def reset(profile, tab):
    """Erase a tab of the statistics, as its Reset button does."""
    resets = {"classic": Classic(profile).reset, "expedition": Expedition(profile).reset}
    resets.get(tab, profile.reset_ratings)()


def stats(folder):
    status, out, _ = run("stats", "--json", "--data-dir", folder)
    assert status == 0
    return json.loads(out)


def words(stage):
    """All the text of the scene's labels and figures."""
    widgets = list(stage.app.scene.arrange())
    labels = [w.text for w in widgets if isinstance(w, Label | Banner)]
    figures = [w for w in widgets if isinstance(w, Readout)]
    return " | ".join(labels + [f"{w.title} {w.value or w.read()}" for w in figures])


def buttons(stage):
    """The ids of the controls that can be pressed."""
    return [control.id for control in stage.app.scene.controls()]


def focus(stage):
    return stage.app.scene.focused(stage.app.scene.controls()).id


def step_from(scene, stops, here, action):
    """Where an arrow would lead. The scene is left as it was."""
    before, scene.focus = dict(vars(scene)), here.id
    there = scene.step(stops, here, action)
    scene.__dict__ = before
    return there


def route(stage, name):
    """The fewest presses of the arrows that bring the focus to a control."""
    scene, name = stage.app.scene, stage.control(name).id
    stops = [control for control in scene.controls() if control.focusable]
    tabs = getattr(scene, "tabs", {})
    # To pass over another tab would open it, and take this one's controls away.
    seen = set() if name in (*tabs, "back") else {*tabs} - {getattr(scene, "tab", None)}
    queue = deque([(scene.focused(stops), [])])
    while queue:
        here, way = queue.popleft()
        if here.id == name:
            return way
        if here.id not in seen:
            seen.add(here.id)
            for arrow in ("Left", "Right", "Up", "Down"):
                there = step_from(scene, stops, here, Action[arrow.upper()])
                queue.extend((stop, [*way, arrow]) for stop in stops if stop.id == there)
    raise AssertionError(f"the arrows never reach {name} in {stage.scene}")


def keys(stage, *names):
    for name in names:
        stage.key(pygame.key.key_code(name))


def by_keys(stage, *names):
    for name in names:
        keys(stage, *(["d"] if name == DRAW else [*route(stage, name), "return"]))


def by_pad(stage, pad, *names):
    for name in names:
        pad.press(*(["X"] if name == DRAW else [*route(stage, name), "A"]))


def notices(stage):
    stage.frame(0)
    return " ".join(notice.message for notice in stage.game.notices.queue)


def hold(stage, key, seconds):
    """Where the focus is, and which subpage is open, at each step. Nothing is drawn."""
    stage.look()
    stage.post(pygame.KEYDOWN, key=key, mod=0, scancode=0, unicode="")
    scene, seen = stage.app.scene, []
    for _ in range(round(seconds / (3 * STEP))):
        stage.app.update(3 * STEP)
        seen.append((scene.focus, scene.subpage))
    stage.post(pygame.KEYUP, key=key, mod=0, scancode=0)
    return seen


def play_a_hand_card(ascent, outing):
    """Make a move that any new table of a climb allows."""
    ascent.act(outing, outing.climb.table.position.held[0])
