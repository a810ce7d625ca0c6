"""Delivers keys, clicks and pastes one at a time, if they get through the filters."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from textual import events
from textual.app import App
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input

from ship_tui.ui.input.keys import AltKey, latin_key
from ship_tui.ui.input.repeat_filter import ClickFilter, KeyFilter
from ship_tui.ui.screens.base import BaseScreen

_RECHECK = 0.02
_LEFT_BUTTON = 1


def _as_latin(event: events.Event) -> events.Event:
    if isinstance(event, events.Key) and event.character and event.is_printable:
        # Bindings go by the key, and a text field by the character, which stays.
        key = event.key if event.character.isascii() else latin_key(event.character)
        event.key = key.lower()
    return event


async def _ready(screen: Screen[object], event: events.Event) -> None:
    if isinstance(screen, BaseScreen):
        await screen.ready_for(event)


class InTurn(events.InputEvent):
    """Something to do once the input before it has had its effect."""

    def __init__(self, run: Callable[[], None]) -> None:
        super().__init__()
        self.run = run


class InputQueue:
    """The queue delivers an event only when those ahead of it have had their effect.

    Textual does not wait, so a burst can reach the wrong field or a screen that has gone.
    """

    def __init__(self, app: App[None], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self.waiting: deque[events.Event] = deque()
        self._app = app
        self._deliver = deliver
        self._arrived = asyncio.Event()
        self._keys, self.clicks = KeyFilter(self.waiting, self._arrived), ClickFilter()
        self._pressed = False

    def put(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.MouseDown) and self.clicks.drops_on_arrival(event):
            return
        if isinstance(event, events.Key) and self._keys.drops_on_arrival(event):
            return
        if isinstance(event, events.MouseDown | events.MouseUp) and event.button != _LEFT_BUTTON:
            return
        self.waiting.append(_as_latin(AltKey.or_same(event)))
        self._arrived.set()

    async def run(self) -> None:
        while True:
            while self.waiting:
                if isinstance(event := self.waiting[0], AltKey):
                    keys = event.meaning(isinstance((await self._settled(False)).focused, Input))
                    self.waiting.popleft()
                    self.waiting.extendleft(map(_as_latin, reversed(keys)))
                if await self._counts(self.waiting[0]):
                    await self._deliver(self.waiting[0])
                self.waiting.popleft()
            self._arrived.clear()
            await self._arrived.wait()

    async def _counts(self, event: events.Event) -> bool:
        match event:
            case events.Key():
                # Only the keys that move about need to know where things are.
                screen = await self._settled(not event.is_printable and event.key != "enter")
                await _ready(screen, event)
                return not (await self._keys.drops(event, screen) or self._intercepted(event))
            case events.MouseDown():
                await _ready(await self._settled(False), event)
                dropped = self.clicks.drops(event, await self._settled(True))
                self._pressed = not (dropped or self._intercepted(event))
                return self._pressed
            case events.MouseUp():
                await self._settled(False)
                # Some terminals report every release as the left button's, and Textual would
                # take it for another click on whatever was pressed last.
                pressed, self._pressed = self._pressed, False
                return pressed
            case InTurn():
                await self._settled(False)
                event.run()
                return False
            case events.Paste():
                await self._settled(False)
                return not self._intercepted(event)
        return True

    def _intercepted(self, event: events.Event) -> bool:
        screen = self._app.screen
        return isinstance(screen, BaseScreen) and screen.intercepts(event)

    async def _settled(self, laid_out: bool) -> Screen[object]:
        """Wait until earlier events have been handled, and return the screen."""
        app = self._app
        while True:
            screen, was_busy = app.screen, self._busy()
            await self._reached(screen.call_after_refresh if laid_out else screen.call_later)
            if screen is app.screen and not (was_busy or self._busy()):
                return screen
            await self._reached(app.call_later)

    def _busy(self) -> bool:
        widgets = self._app.screen.walk_children(Widget, with_self=True)
        busy = any(widget.message_queue_size or not widget.is_mounted for widget in widgets)
        return busy or bool(self._app.message_queue_size)

    async def _reached(self, call: Callable[[Callable[[], None]], bool]) -> None:
        """Wait for a callback's turn, unless its screen is replaced first."""
        screen, reached = self._app.screen, asyncio.Event()
        posted = call(reached.set)
        while posted and not reached.is_set() and screen is self._app.screen:
            with suppress(TimeoutError):
                async with asyncio.timeout(_RECHECK):
                    await reached.wait()
