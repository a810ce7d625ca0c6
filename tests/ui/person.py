"""Someone at the keyboard, who knows the app only by what is on its screen."""

import asyncio
import re
from contextlib import asynccontextmanager, closing

from rich.cells import cell_len
from textual import events
from textual.keys import key_to_character

from ship_tui import cli
from ship_tui.flags.given import language_flag
from ship_tui.flags.grammar import parse
from ship_tui.i18n import use_language
from ship_tui.session import Session
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from ship_tui.ui.app import ShipApp
from tests.games import begin, faces, setup_of

PATIENCE = 20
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
        self.clock = 0.0

    @property
    def game(self):
        return self.app.table.game

    @property
    def state(self):
        return self.game.state

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.lines)

    @property
    def words(self):
        """The text with its lines joined up, to find a sentence that wraps."""
        return " ".join(re.sub("[│▲▼█]$", "", self.text, flags=re.MULTILINE).split())

    @property
    def screen(self):
        return type(self.app.screen).__name__.removesuffix("Screen")

    def load_dice(self, *throws):
        self.app.table.session.dice = LoadedDice(throws)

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

    async def paste(self, text):
        self.send(events.Paste(text), 1.0)
        await self.settle()

    def find(self, label):
        """Where a label is: its lowest match, as buttons lie below the words about them."""
        for y, line in reversed(list(enumerate(self.lines))):
            if found := re.search(rf"(?<!\w){re.escape(label)}(?!\w)", line):
                return cell_len(line[: found.start()]) + cell_len(label) // 2, y
        raise AssertionError(f"{label!r} is not on the screen:\n{self.text}")

    async def click(self, where, gap=1.0, times=1):
        x, y = self.find(where) if isinstance(where, str) else where
        for _ in range(times):
            self.send(events.MouseDown(None, x, y, 0, 0, 1, False, False, False), 0)
            self.send(events.MouseUp(None, x, y, 0, 0, 1, False, False, False), gap)
            await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    async def settle(self):
        """Wait until the app has dealt with everything, and drawn it."""
        quiet = 0
        async with asyncio.timeout(PATIENCE):
            while quiet < 3 and self.app.is_running and not self.app._exit:
                await self.pilot._wait_for_screen()
                screen = self.app.screen
                screen._on_timer_update()
                busy = self.app.keyboard.waiting or screen._callbacks or len(self.app.workers)
                quiet = 0 if busy else quiet + 1
                await asyncio.sleep(0.001 if busy else 0)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await asyncio.sleep(0.005)
        await self.settle()


@asynccontextmanager
async def launched(*arguments, size=(80, 24), animation=False):
    """The app, started as `ship-tui ARGUMENTS` would start it."""
    use_language(language_flag(arguments))
    given = parse([*arguments, *["--no-animation"] * (not animation)])
    try:
        with closing(Database()) as database:
            app = ShipApp(Logbook(database), given, cli.setup_from(given))
            async with app.run_test(size=size) as pilot:
                person = Person(pilot)
                await person.settle()
                yield person
    finally:
        use_language("en")


def stored(players=2, play=begin, **options):
    """Store a game, so that `--resume` opens it, and return it to be played further."""
    game = Session.start(Logbook(Database()), setup_of(players, **options)).game
    play(game)
    return game
