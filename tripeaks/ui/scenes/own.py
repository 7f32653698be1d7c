"""The shapes and themes that the player has added. A bad file costs that file alone."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tripeaks.rules.content import ContentError, reading
from tripeaks.rules.shape import Shape
from tripeaks.solver.steps import Search, finish
from tripeaks.storage.own_files import MOST_FILES, SHAPES, THEMES, copy_in, listed_in, own_shape
from tripeaks.ui.kit import art
from tripeaks.ui.kit.notices import Notices
from tripeaks.ui.kit.theme import DRAWINGS, OWN, Theme, own_theme, parts_of
from tripeaks.words import N_, tr


class Own:
    """Reads them from the data folder, and takes in what is dropped on the window."""

    def __init__(self, folder: Path, notices: Notices) -> None:
        self.folder, self.notices = folder, notices
        self.shapes: dict[str, Shape] = {}
        self.themes: dict[str, Theme] = {}
        self._read: dict[Path, float] = {}  # and when each had last been changed

    def look(self) -> Search[None]:
        """Read what is new or changed, a file at a time."""
        for kind in (SHAPES, THEMES):
            paths = listed_in(self.folder / kind)
            for path in paths[:MOST_FILES]:
                if self._is_news(path):
                    with self._or_a_notice():
                        yield from self._add(kind, path)
            if paths[MOST_FILES:] and self._is_news(paths[MOST_FILES]):
                words = N_("Only the first {count} files in {folder} are read.")
                self.notices.tell(tr(words, count=MOST_FILES, folder=kind + "/"))

    def wear(self, name: str) -> None:
        """Read the theme that is in use at once, so that the first picture has it."""
        path = self.folder / THEMES / name.removeprefix(OWN)
        if name.startswith(OWN) and path in listed_in(path.parent) and self._is_news(path):
            with self._or_a_notice():
                finish(self._add(THEMES, path))

    def adopt(self, path: Path) -> Search[None]:
        """Check a dropped file, and only then copy it in."""
        path = path.parent if path.name.lower() == "theme.json" else path
        kind, parts = SHAPES if path.suffix.lower() == ".json" else THEMES, list[Path]()
        with self._or_a_notice(), reading(path):
            if kind == SHAPES:
                yield from own_shape(path)
            else:
                own_theme(path)
                parts += parts_of(path).values()
            self._is_news(copy := copy_in(path, parts, self.folder / kind))
            title = yield from self._add(kind, copy)
            if kind == SHAPES:
                self.notices.tell(tr("{title} is now in Free play.", title=title))
            else:
                self.notices.tell(tr("{title} is now in Settings, under Looks.", title=title))

    def _is_news(self, path: Path) -> bool:
        changed = 0.0
        with suppress(OSError):
            changed = max(each.stat().st_mtime for each in (path, *listed_in(path)))
        news, self._read[path] = self._read.get(path) != changed, changed
        return news

    def _add(self, kind: str, path: Path) -> Search[str]:
        yield
        if kind == SHAPES:
            shape = yield from own_shape(path)
            self.shapes[shape.name] = shape
            return shape.title
        theme = own_theme(path)
        for drawing in (name for name in DRAWINGS if not theme.photo(name)):
            art.source(theme.picture(drawing))  # kept, in case the file goes while it is in use
        self.themes[theme.name] = theme
        return theme.title

    @contextmanager
    def _or_a_notice(self) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            path = error.path
            name = f"{path.parent.name}/{path.name}".encode(errors="replace").decode()
            self.notices.tell(tr("{file} cannot be used: {why}", file=name, why=error.why))
