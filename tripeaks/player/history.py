"""Undo and Redo, for any game whose states are immutable values."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Generic, TypeVar

State = TypeVar("State")
Action = TypeVar("Action")


@dataclass
class History(Generic[State, Action]):
    """The states that a game has been through, and the actions that led from each to the next."""

    states: list[State]  # the first, and then one after each action
    actions: list[Action] = field(default_factory=list)
    undone: list[Action] = field(default_factory=list)  # for Redo, the next first

    @property
    def now(self) -> State:
        return self.states[-1]

    def add(self, action: Action, state: State) -> None:
        """Note a new action and the state that it led to. Nothing is then left to redo."""
        self.states.append(state)
        self.actions.append(action)
        self.undone = []

    def redo(self, state: State) -> None:
        """Note that the next undone action has been made again, and has led to `state`."""
        self.states.append(state)
        self.actions.append(self.undone.pop(0))

    def undo(self) -> None:
        """Take back the last action, if there is one."""
        if self.actions:
            self.rewind(len(self.actions) - 1)

    def rewind(self, count: int) -> None:
        """Take back all but the first `count` actions."""
        self.undone = self.actions[count:] + self.undone
        del self.states[count + 1 :], self.actions[count:]

    def copy(self) -> History[State, Action]:
        return History(self.states.copy(), self.actions.copy(), self.undone.copy())
