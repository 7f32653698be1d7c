"""The shapes and themes that the player has added. A bad file costs that file alone."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from tripeaks.rules.cards import PACK, Card
from tripeaks.rules.content import ContentError, Version, reading, title_for, version_of
from tripeaks.rules.shape import Shape, legible
from tripeaks.solver.steps import Search, finish
from tripeaks.storage.own_files import (
    MOST_FILES,
    PREFIX,
    SHAPES,
    THEMES,
    copy_in,
    listed_in,
    own_shape,
    theme_name,
)
from tripeaks.ui.engine.worker import in_background
from tripeaks.ui.game.own_theme import read_theme
from tripeaks.ui.kit import art, photos
from tripeaks.ui.kit.notices import Notices
from tripeaks.ui.kit.theme import Theme
from tripeaks.ui.kit.typefaces import drawable_title
from tripeaks.ui.table import own_faces
from tripeaks.words import N_, tr

MOST_COMPLAINTS = 3  # that may wait to be read, or a folder of bad files would take minutes
LONGEST_NAME = 40  # of a file, in a notice


class OwnFiles:
    """Reads the player's shapes and themes, and takes in those that are dropped on the window.

    A theme is read only once it is wanted, so those that are not in use cost nothing.
    """

    def __init__(self, folder: Path, notices: Notices) -> None:
        self.folder, self.notices = folder, notices
        self.shapes: dict[str, Shape] = {}
        self.themes: dict[str, Theme] = {}
        self.wants_all_themes = False  # to choose from. Until then, only those in use are read.
        self._in_use: set[str] = set()
        self._versions: dict[Path, Version] = {}  # of the files that have been read
        self._complaints: set[str] = set()

    def look(self) -> Search[None]:
        """Read what is new or changed, a file at a time, and drop the themes that have gone."""
        for path in self._first_files(SHAPES):
            if self._has_changed(path):
                with self._or_a_notice():
                    yield from self._add_shape(path)
        yield from self._read_themes_in_use()
        if self.wants_all_themes:
            for path in self._first_files(THEMES):
                if self._has_changed(path):
                    yield from self._add_theme(path)
        for path in self._versions.keys() - set(listed_in(self.folder / THEMES)):
            if path.parent.name == THEMES:
                del self._versions[path]
                self._drop_theme(theme_name(path))

    def read_now(self, name: str) -> None:
        """Read a theme that is in use at once, so that the first picture has it."""
        if name.startswith(PREFIX):
            self._in_use.add(name)
            finish(self._read_themes_in_use())

    def decode(self, theme: Theme, cards: Iterable[Card] = PACK) -> Search[None]:
        """Get a theme's photos and faces ready to be drawn. If one is damaged, it is dropped."""
        try:
            yield from in_background(lambda: decode_photos(theme, cards))
        except ContentError as fault:
            self._report(fault)
            self._drop_theme(theme.name)

    def adopt(self, path: Path) -> Search[None]:
        """Check a dropped file, and only then copy it in."""
        path = path.parent if path.name.lower() == "theme.json" else path
        with self._or_a_notice(), reading(path):
            if path.suffix.lower() == ".json":
                yield from self._adopt_shape(path)
            else:
                yield from self._adopt_theme(path)

    def _adopt_shape(self, path: Path) -> Search[None]:
        yield from own_shape(path)
        copy = copy_in(path, [], self.folder / SHAPES)
        self._versions[copy] = version_of(copy)
        shape = yield from self._add_shape(copy)
        self.notices.tell(tr("{title} is now in Free play.", title=shape.title))

    def _adopt_theme(self, path: Path) -> Search[None]:
        if not (dropped := (yield from self._read_theme(path))):
            return
        yield from in_background(lambda: decode_photos(dropped, PACK))
        files, folder = [*dropped.files.values(), *dropped.faces.values()], self.folder / THEMES
        copy = yield from in_background(lambda: copy_in(path, files, folder))
        self._versions[copy] = version_of(copy)
        if theme := (yield from self._add_theme(copy)):
            self.notices.tell(tr("{title} is now in Settings, under Looks.", title=theme.title))

    def _first_files(self, kind: str) -> list[Path]:
        paths = listed_in(self.folder / kind)
        if len(paths) > MOST_FILES:
            words = N_("Only the first {count} files in {folder} are read.")
            if (notice := tr(words, count=MOST_FILES, folder=kind + "/")) not in self._complaints:
                self._complain(notice)
        return paths[:MOST_FILES]

    def _has_changed(self, path: Path) -> bool:
        """Return whether a file is new, or has changed since this was last asked."""
        before = self._versions.get(path)
        self._versions[path] = version_of(path)
        return before != self._versions[path]

    def _add_shape(self, path: Path) -> Search[Shape]:
        yield
        shape = yield from own_shape(path)
        self.shapes[shape.name] = replace(
            shape, title=drawable_title(shape.title) or tr("My shape")
        )
        return self.shapes[shape.name]

    def _read_themes_in_use(self) -> Search[None]:
        if not self._in_use:
            return
        for path in listed_in(self.folder / THEMES):
            if theme_name(path) in self._in_use and self._has_changed(path):
                yield from self._add_theme(path)

    def _add_theme(self, path: Path) -> Search[Theme | None]:
        name, version = theme_name(path), version_of(path)
        theme = yield from self._read_theme(path)
        if not theme:
            self._drop_theme(name)
            return None
        stem = path.stem if path.is_file() else path.name
        title = theme.title or (title_for(stem) if legible(stem) == stem else "")
        title = drawable_title(title) or tr("My picture")
        theme = replace(theme, name=name, title=title, version=version)
        if edited := name in self.themes:
            art.forget()  # the cards and tiles that were drawn from its old files
        self.themes[name] = theme
        if edited or name in self._in_use:
            yield from self.decode(theme)
        return self.themes.get(name)

    def _drop_theme(self, name: str) -> None:
        if self.themes.pop(name, None):
            art.forget()  # or another file of that name would show as this one did

    def _read_theme(self, path: Path) -> Search[Theme | None]:
        theme, faults = yield from in_background(lambda: read_theme(path.absolute()))
        for fault in faults:
            self._report(fault)
        return theme

    @contextmanager
    def _or_a_notice(self) -> Iterator[None]:
        try:
            yield
        except ContentError as fault:
            self._report(fault)

    def _report(self, fault: ContentError) -> None:
        name = legible(f"{fault.path.parent.name}/{fault.path.name}")
        name = name if len(name) <= LONGEST_NAME else "…" + name[-LONGEST_NAME:]
        notice = tr("{file} cannot be used: {why}", file=name, why=fault.why)
        waiting = sum(each.message in self._complaints for each in self.notices.queue)
        if waiting < MOST_COMPLAINTS:
            self._complain("".join(sign if sign.isprintable() else " " for sign in notice))
        elif waiting == MOST_COMPLAINTS:
            self._complain(tr("There are more files that cannot be used."))

    def _complain(self, notice: str) -> None:
        self._complaints.add(notice)
        self.notices.tell(notice)


def decode_photos(theme: Theme, cards: Iterable[Card]) -> None:
    """Decode a theme's photos and some faces into the cache, or raise `ContentError`."""
    for path in theme.photos:
        with reading(path):
            photos.small_copy(path)
    for card in cards if theme.faces else ():
        with reading(path := theme.faces[str(card)]):
            own_faces.decoded(path)
