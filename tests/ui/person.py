"""Someone at the keyboard, who knows the app only by what is on its screen."""

import asyncio
import re
from contextlib import asynccontextmanager, closing, suppress

from rich.cells import cell_len
from textual import events
from textual.css import stylesheet
from textual.css.parse import parse as parse_css
from textual.geometry import Size
from textual.keys import key_to_character
from textual.widget import Widget

from ship_tui.application.service import GameService
from ship_tui.application.session import Session
from ship_tui.cli.parser import language_flag, parse, setup_from
from ship_tui.i18n import use_language
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from ship_tui.ui.app import ShipApp
from ship_tui.ui.art import canvas
from tests.games import begin, faces, setup_of
from tests.ui.display import Display

PATIENCE = 30
_KEY_NAMES = {" ": "space", "?": "question_mark", "\n": "enter", "\t": "tab", ",": "comma"}


class LoadedDice:
    """Falls as told."""

    def __init__(self, throws):
        self.throws = [faces(throw) for throw in throws]

    def throw(self, count, thrown_before):
        assert len(self.throws[0]) == count
        return self.throws.pop(0)


class Person:
    """Keeps a clock of their own, so that a double tap does not depend on the machine's speed."""

    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.display = pilot.app.display_in_test
        # It is ahead of the app's, so that whatever is shown has been in view for long enough.
        self.clock = events.Event().time + 1_000_000

    @property
    def game(self):
        return self.app.model.game

    @property
    def state(self):
        return self.game.state

    @property
    def strips(self):
        return self.display.strips()

    @property
    def lines(self):
        return ["".join(cell.data for cell in row) for row in self.display.cells()]

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.lines)

    @property
    def words(self):
        """The text with its lines joined up, to find a sentence that wraps."""
        return " ".join(re.sub("[▁-█]$", "", self.text, flags=re.MULTILINE).split())

    @property
    def screen(self):
        return type(self.app.screen).__name__.removesuffix("Screen")

    def load_dice(self, *throws):
        self.app.model.session.dice = LoadedDice(throws)

    def send(self, event, gap):
        self.clock += gap
        event.time = self.clock
        event.set_sender(self.app)
        self.app.post_message(event)

    async def press(self, *keys, gap=1.0):
        """Press the keys in one burst, stamped `gap` seconds apart."""
        for key in keys:
            name = _KEY_NAMES.get(key, key)
            character = key if len(key) == 1 else key_to_character(key)
            self.send(events.Key(name, character), gap)
        await self.settle()

    async def say_yes(self):
        assert self.screen == "Confirm", self.text
        await self.press("tab", "enter")

    async def paste(self, text):
        self.send(events.Paste(text), 1.0)
        await self.settle()

    def find(self, label):
        """Where a label is: its lowest match, as buttons lie below the words about them."""
        for y, line in reversed(list(enumerate(self.lines))):
            if found := re.search(rf"(?<!\w){re.escape(label)}(?!\w)", line):
                return cell_len(line[: found.start()]) + cell_len(label) // 2, y
        raise AssertionError(f"{label!r} is not on the screen:\n{self.text}")

    def mouse(self, kind, where, gap=0.0, button=1):
        x, y = self.find(where) if isinstance(where, str) else where
        self.send(kind(None, x, y, 0, 0, button, False, False, False), gap)

    async def point(self, where):
        self.mouse(events.MouseMove, where, button=0)
        await self.settle()

    async def click(self, where, gap=1.0, times=1):
        """Click one spot, whatever comes to be under it."""
        spot = self.find(where) if isinstance(where, str) else where
        for _ in range(times):
            self.mouse(events.MouseDown, spot, gap)
            self.mouse(events.MouseUp, spot)
            await self.settle()

    async def drag(self, start, end):
        await self.point(start)
        self.mouse(events.MouseDown, start, 1.0)
        await self.settle()
        await self.point(end)
        self.mouse(events.MouseUp, end)
        await self.settle()

    async def resize(self, width, height):
        self.display.resize(width, height)
        size = Size(width, height)
        self.app.post_message(events.Resize(size, size))
        await self.until(lambda: self.app.screen.find_widget(self.app.screen).region.size == size)

    def busy(self):
        app = self.app
        widgets = app.screen.walk_children(Widget, with_self=True)
        return (
            app.input.waiting
            or len(app.screen_stack) < 2
            or any(worker.group not in ("input", "dialog") for worker in app.workers)
            or any(pump.message_queue_size for pump in (app, *widgets))
            or not all(widget.is_mounted for widget in widgets)
        )

    async def painted(self):
        """Whether the screen got to draw what it had. It may have been replaced instead."""
        done = asyncio.Event()
        self.app.screen.call_after_refresh(done.set)
        with suppress(TimeoutError):
            await asyncio.wait_for(done.wait(), 0.1)
        return done.is_set()

    async def settle(self):
        """Wait until the app has dealt with everything, and painted it. This only looks."""
        quiet = 0
        async with asyncio.timeout(PATIENCE):
            while quiet < 3 and self.app.is_running and self.app.return_code is None:
                if self.busy():
                    quiet = 0
                    await asyncio.sleep(0.001)
                else:
                    await self.app.animator.wait_until_complete()
                    quiet = quiet + 1 if await self.painted() else 0

    async def outwait(self, seconds):
        """Until any timer of the app's that is this short has had its turn."""
        rang = []
        self.app.set_timer(seconds, lambda: rang.append(True))
        await self.until(lambda: rang)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await asyncio.sleep(0.005)
        await self.settle()


_PARSED = {}


def _parse_once(*source, variable_tokens, **options):
    """Every app that the tests launch would spend a tenth of its time on the same styles."""
    colours = tuple(token.value for tokens in variable_tokens.values() for token in tokens)
    if (key := (*source, *options.items(), colours)) not in _PARSED:
        _PARSED[key] = list(parse_css(*source, variable_tokens=variable_tokens, **options))
    return _PARSED[key]


stylesheet.parse = _parse_once


@asynccontextmanager
async def launched(*arguments, size=(80, 24), animation=False):
    """The app, started as `ship-tui ARGUMENTS` would start it."""
    if hasattr(asyncio, "eager_task_factory"):
        # As `App.run` does, and `run_test` does not.
        asyncio.get_running_loop().set_task_factory(asyncio.eager_task_factory)
    # A style remembers its escape codes, which an earlier test's terminal may not share.
    for cache in canvas.style_of, canvas.strip_of:
        cache.cache_clear()
    use_language(language_flag(arguments))
    given = parse([*arguments, *["--no-animation"] * (not animation)])
    try:
        with closing(Database()) as database:
            app = ShipApp(service := GameService(Logbook(database), given), setup_from(given))
            app.driver_class = Display
            async with app.run_test(size=size, headless=False) as pilot:
                person = Person(pilot)
                await person.settle()
                yield person
            person.parting_words = service.end()
    finally:
        use_language("en")


def stored(players=2, play=begin, **options):
    """Store a game, so that `--resume` opens it, and return it to be played further."""
    game = Session.start(Logbook(Database()), setup_of(players, **options)).game
    play(game)
    return game
