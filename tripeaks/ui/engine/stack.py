"""The scene stack. Opening a screen pushes it, and going back pops it."""

from typing import Generic, Protocol, TypeVar

from tripeaks.ui.engine.clock import Clock


class Stacked(Protocol):
    """What the stack tells a scene."""

    def enter(self) -> None:
        """Start the scene, which has just been opened."""

    def let_go(self) -> None:
        """Drop whatever the pointer holds, because another scene is about to cover this one."""

    def hide(self) -> None:
        """Give up the scene's pictures, because it has been covered or closed."""


S = TypeVar("S", bound=Stacked)


class Stack(Generic[S]):
    """The open scenes, the main menu first."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.scenes: list[S] = []

    @property
    def top(self) -> S:
        return self.scenes[-1]

    def push(self, scene: S) -> None:
        if self.scenes:
            self.top.let_go()
            self.top.hide()
        self.scenes.append(scene)
        self.clock.change()
        scene.enter()

    def close(self, scene: S) -> None:
        """Close a scene, and all that lie on it."""
        self._close_from(self.scenes.index(scene))

    def pop(self) -> None:
        self.close(self.top)

    def return_to(self, scene: S) -> None:
        """Close all the scenes that lie on this one."""
        self._close_from(self.scenes.index(scene) + 1)

    def home(self) -> None:
        """Close all the scenes but the first."""
        self.return_to(self.scenes[0])

    def _close_from(self, first: int) -> None:
        for scene in self.scenes[first:]:
            scene.hide()
        del self.scenes[first:]
        self.clock.change()
