"""Hands each key to the screen, in the order typed, unless it is a repeat that would do harm."""

from collections.abc import Awaitable, Callable

from textual.events import Key
from textual.message_pump import MessagePump
from textual.timer import Timer

from ship_tui.ui.repeats import REPEAT_GAP, Repeats, Verdict


class Keyboard:
    def __init__(
        self, owner: MessagePump, repeats: Repeats, deliver: Callable[[Key], Awaitable[None]]
    ) -> None:
        self._owner = owner
        self._repeats = repeats
        self._deliver = deliver
        self._timer: Timer | None = None
        self.waiting: list[Key] = []
        """A press that may be a held key, and what has followed it."""

    async def press(self, event: Key, guarded: bool) -> None:
        verdict = self._repeats.judge_key(event.key, event.time)
        if self._timer:
            self._timer.stop()
        if self.waiting and verdict is Verdict.IGNORE:
            # A second press is a double tap, and counts once. A third means that the key is held.
            self.waiting = [*self.waiting, event] if len(self.waiting) == 1 else []
        else:
            await self._release()
            if verdict is Verdict.ACT or not guarded:
                await self._deliver(event)
            elif verdict is Verdict.WAIT:
                self.waiting = [event]
        if self.waiting:
            self._timer = self._owner.set_timer(REPEAT_GAP, self._release)

    async def _release(self) -> None:
        waiting, self.waiting = self.waiting, []
        if waiting:
            await self._deliver(waiting[0])
