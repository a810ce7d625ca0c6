"""Drops what was not meant: a double tap, a held key, a double click or a click for the focus."""

import asyncio
from collections import deque
from contextlib import suppress
from math import inf

from textual import events
from textual.errors import NoWidget
from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button

from ship_tui.text.device import by_touch
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.widgets.buttons import MULTI_CLICK
from ship_tui.ui.widgets.commands import EVERY_REPEAT, EVERY_TAP, REDO, UNDO
from ship_tui.ui.widgets.picture import Picture

_DOUBLE_TAP, _DOUBLE_CLICK = 0.3, 0.5
# A held key is silent for up to this long before it starts to repeat...
_REPEAT_DELAY = 0.75
# ...and then repeats at least this often.
_REPEAT_GAP = 0.11
_WITH_THE_FOCUS = 0.2
_AT_ONCE, _FAR_BEHIND = 0.005, 0.25


class KeyFilter:
    """The filter times each key from the one before, and may look ahead at those that wait."""

    def __init__(self, waiting: deque[events.Event], arrived: asyncio.Event) -> None:
        self._waiting, self._arrived = waiting, arrived
        self._last_arrived = self._last_due = ("", 0.0)
        self._guarded_on: Screen[object] | None = None

    def drops_on_arrival(self, key: events.Key) -> bool:
        """Whether a held key comes again while the app is still far behind with it."""
        (last, at), self._last_arrived = self._last_arrived, (key.key, key.time)
        held = key.key == last and _AT_ONCE < key.time - at < _REPEAT_GAP
        behind = bool(self._waiting) and key.time - self._waiting[0].time > _FAR_BEHIND
        # What is typed always counts, however fast.
        return held and behind and not key.is_printable and key.key != "enter"

    async def drops(self, key: events.Key, screen: Screen[object]) -> bool:
        """Whether the key whose turn has come is a repeat that its command does not take."""
        repeats = screen.repeats_of(key.key) if isinstance(screen, BaseScreen) else EVERY_REPEAT
        too_soon = _REPEAT_GAP if repeats is EVERY_TAP else _DOUBLE_TAP
        (last, at), self._last_due = self._last_due, (key.key, key.time)
        again = key.key == last and key.time - at <= _REPEAT_DELAY
        guarded = repeats is not EVERY_REPEAT
        # A key that closed one screen must not act again on the next.
        if again and (guarded or self._guarded_on not in (None, screen)):
            # After a pause, it is a new press or a held key's first repeat. What follows tells.
            if key.time - at < too_soon or await self._is_held(key, too_soon):
                return True
            if screen is not screen.app.screen:
                return True
        self._guarded_on = screen if guarded else None
        return False

    async def _is_held(self, key: events.Key, too_soon: float) -> bool:
        """One quick repeat is a double tap, which counts once. Two mean that the key is held."""
        for count in 1, 2:
            with suppress(TimeoutError):
                async with asyncio.timeout(_REPEAT_GAP):
                    while len(self._keys()) <= count:
                        self._arrived.clear()
                        await self._arrived.wait()
            before, *after = self._keys()[count - 1 : count + 1]
            gap = after[0].time - before.time if after else 0.0
            if not (after and after[0].key == key.key and gap < too_soon):
                return False
        return True

    def _keys(self) -> list[events.Key]:
        return [event for event in self._waiting if isinstance(event, events.Key)]


class ClickFilter:
    """The filter times each click from the one before."""

    def __init__(self) -> None:
        self._last = (Offset(-9, -9), 0.0)
        self._clicked: Widget | None = None
        self._action = ""
        self._used = self._away = False
        self._back_at = -inf

    def window_changed(self, event: events.AppFocus | events.AppBlur) -> None:
        # A browser tab begins with a blur, whether or not it has the focus.
        self._away = isinstance(event, events.AppBlur) and self._used
        self._back_at = event.time if isinstance(event, events.AppFocus) else -inf

    def drops_on_arrival(self, event: events.Key | events.MouseDown) -> bool:
        """Whether this is the click that brings the window forward, just before or after it has."""
        brings_it = self._away or event.time - self._back_at < _WITH_THE_FOCUS
        self._away, self._back_at, self._used = False, -inf, True
        return brings_it and isinstance(event, events.MouseDown) and not by_touch()

    def drops(self, click: events.MouseDown, screen: Screen[object]) -> bool:
        """Whether the click is on nothing, or is a repeat on a widget that takes only one."""
        last, self._clicked = self._clicked, None
        with suppress(NoWidget):
            self._clicked = screen.get_widget_at(*click.screen_offset)[0]
        if not (widget := self._clicked):
            return True
        # Textual gives its scrollbars the second class.
        multi_click = widget.has_class(MULTI_CLICK) or widget.has_class("-textual-system")
        action = widget.action_at(click.screen_offset) if isinstance(widget, Picture) else ""
        multi_click |= action == self._action and action in (UNDO.target, REDO.target)
        self._action = action
        button = widget.region if isinstance(widget, Button) else Region()
        again = self._comes_again(click.screen_offset, click.time, button)
        if again and not (multi_click and widget is last):
            self._clicked = None
            if button and isinstance(screen, BaseScreen):
                screen.click_dropped()
            return True
        return False

    def _comes_again(self, spot: Offset, time: float, button: Region) -> bool:
        """`button` is the one at this spot, if any. A thumb may land anywhere on it."""
        (last_spot, last_time), self._last = self._last, (spot, time)
        # A hand drifts by a column, which is only half as wide as a row is high.
        near = spot.y == last_spot.y and abs(spot.x - last_spot.x) <= 1
        return (near or button.contains_point(last_spot)) and time - last_time <= _DOUBLE_CLICK
