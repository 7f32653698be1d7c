import json
import os
import subprocess
import sys
from collections import deque
from itertools import count

import pygame

from tools import ROOT
from tools.stage import CHAIN_DEAL, CHAIN_LINE
from tools.tour import losing_line
from tripeaks import DRAW, Card, Position, coach, shuffled
from tripeaks.cards import PACK
from tripeaks.deals import Deal
from tripeaks.ui.actions import Action
from tripeaks.ui.widgets import Label, Readout

START = Position.deal(shuffled(CHAIN_DEAL))
WINNING = CHAIN_LINE
AUTO_DEAL = next(n for n in count(1) if coach.autoplay(Position.deal(shuffled(n))).won)
AUTO_WIN = coach.autoplay(Position.deal(shuffled(AUTO_DEAL)))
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
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def stats(folder):
    status, out, _ = run("stats", "--json", "--data-dir", folder)
    assert status == 0
    return json.loads(out)


def words(stage):
    """All the text of the scene's labels and figures."""
    widgets = list(stage.app.scene.arrange())
    labels = [w.text for w in widgets if isinstance(w, Label)]
    figures = [w for w in widgets if isinstance(w, Readout)]
    return " | ".join(labels + [f"{w.title} {w.value or w.read()}" for w in figures])


def buttons(stage):
    return [control.name for control in stage.app.scene.controls()]


def focus(stage):
    return stage.app.scene.focused(stage.app.scene.controls()).name


def route(stage, name):
    """The fewest presses of the arrows that bring the focus to a control."""
    scene = stage.app.scene
    stops = [control for control in scene.controls() if control.focusable]
    queue, seen = deque([(scene.focused(stops), [])]), set()
    while queue:
        here, way = queue.popleft()
        if here.name == name:
            return way
        if here.name not in seen:
            seen.add(here.name)
            for arrow in ("Left", "Right", "Up", "Down"):
                queue.append((scene.step(stops, here, Action[arrow.upper()]), [*way, arrow]))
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
