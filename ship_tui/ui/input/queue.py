"""Delivers keys, clicks and pastes one at a time, and drops unintended repeats."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button, Input

from ship_tui.ui.input.alt_key import AltKey
from ship_tui.ui.input.layouts import latin_key
from ship_tui.ui.input.repeat_filter import DOUBLE_TAP, REPEAT_GAP, Press, RepeatFilter
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.widgets.buttons import MULTI_CLICK
from ship_tui.ui.widgets.commands import EVERY_REPEAT, EVERY_TAP

_RECHECK = 0.02
_AT_ONCE, _FAR_BEHIND = 0.005, 0.25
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


class InputQueue:
    """The queue delivers an event only when those ahead of it have had their effect.

    Textual does not wait, so a burst can reach the wrong field or a screen that has gone.
    """

    def __init__(self, app: App[None], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self.waiting: deque[events.Event] = deque()
        self._app = app
        self._deliver = deliver
        self._arrived = asyncio.Event()
        self._repeats = RepeatFilter()
        self._guarded_on: Screen[object] | None = None
        self._clicked: Widget | None = None
        self._pressed = False
        self._last = ("", 0.0)

    def put(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and self._repeats_too_fast(event):
            return
        if isinstance(event, events.MouseDown | events.MouseUp) and event.button != _LEFT_BUTTON:
            return
        self.waiting.append(_as_latin(AltKey.or_same(event)))
        self._arrived.set()

    def _repeats_too_fast(self, key: events.Key) -> bool:
        """Whether a held key comes again while the app is still far behind with it."""
        (last, at), self._last = self._last, (key.key, key.time)
        held = key.key == last and _AT_ONCE < key.time - at < REPEAT_GAP
        behind = bool(self.waiting) and key.time - self.waiting[0].time > _FAR_BEHIND
        # What is typed always counts, however fast.
        return held and behind and not key.is_printable and key.key != "enter"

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
                return await self._is_meant(event, screen) and not self._intercepted(event)
            case events.MouseDown():
                await _ready(await self._settled(False), event)
                self._pressed = self._click_counts(event, await self._settled(True))
                return self._pressed
            case events.MouseUp():
                await self._settled(False)
                # Some terminals report every release as the left button's, and Textual would
                # take it for another click on whatever was pressed last.
                pressed, self._pressed = self._pressed, False
                return pressed
            case events.Paste():
                await self._settled(False)
                return not self._intercepted(event)
        return True

    def _intercepted(self, event: events.Event) -> bool:
        screen = self._app.screen
        return isinstance(screen, BaseScreen) and screen.intercepts(event)

    async def _is_meant(self, key: events.Key, screen: Screen[object]) -> bool:
        repeats = screen.repeats_of(key.key) if isinstance(screen, BaseScreen) else EVERY_REPEAT
        too_soon = REPEAT_GAP if repeats is EVERY_TAP else DOUBLE_TAP
        press = self._repeats.press(key.key, key.time, too_soon)
        guarded = repeats is not EVERY_REPEAT
        # A key that closed one screen must not act again on the next.
        if press is not Press.NEW and (guarded or self._guarded_on not in (None, screen)):
            if press is Press.REPEAT or await self._is_held(key, too_soon):
                return False
            if screen is not self._app.screen:
                return False
        self._guarded_on = screen if guarded else None
        return True

    async def _is_held(self, key: events.Key, too_soon: float) -> bool:
        """One quick repeat is a double tap, which counts once. Two mean that the key is held."""
        for count in 1, 2:
            with suppress(TimeoutError):
                async with asyncio.timeout(REPEAT_GAP):
                    while len(self._keys()) <= count:
                        self._arrived.clear()
                        await self._arrived.wait()
            before, *after = self._keys()[count - 1 : count + 1]
            gap = after[0].time - before.time if after else 0.0
            if not (after and after[0].key == key.key and gap < too_soon):
                return False
        return True

    def _keys(self) -> list[events.Key]:
        return [event for event in self.waiting if isinstance(event, events.Key)]

    def _click_counts(self, click: events.MouseDown, screen: Screen[object]) -> bool:
        last, self._clicked = self._clicked, None
        with suppress(NoWidget):
            self._clicked = screen.get_widget_at(*click.screen_offset)[0]
        if not (widget := self._clicked):
            return False
        # Textual gives its scrollbars the second class.
        multi_click = widget.has_class(MULTI_CLICK) or widget.has_class("-textual-system")
        button = widget.region if isinstance(widget, Button) else Region()
        again = self._repeats.clicks_again(click.screen_offset, click.time, button)
        if again and not (multi_click and widget is last):
            self._clicked = None
            if button and isinstance(screen, BaseScreen):
                screen.click_dropped()
            return False
        return not self._intercepted(click)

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
