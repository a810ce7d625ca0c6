"""Cuts what a terminal sends into text and whole escape sequences, however it arrives.

The shapes are those of ECMA-48, so a sequence need not be known to be kept in one piece.
"""

import re
from collections.abc import Iterator

from ship_tui.text.problems import MAX_INPUT

ESC = b"\x1b"
PASTE_START, PASTE_END = b"\x1b[200~", b"\x1b[201~"
ESCAPE_DELAY = 0.05
"""How long ESC waits for more, before it counts as the Esc key."""
SEQUENCE_TIMEOUT = 0.9
"""How long after its start the rest of a sequence is waited for."""
# Nobody types this much at once, so a paste is still coming.
_FLOOD = 256
# A character takes at most four bytes, so a paste that is cut to this is still too long.
_MOST_HELD = len(PASTE_START) + 4 * (MAX_INPUT + 1)

_WHOLE = re.compile(
    rb"""\x1b(?:
        \[M[^\x01-\x1f]{3}                         # the oldest form of mouse report
      | \t | \[\[[A-E] | \[\d+\$                   # keys of the Linux console and of rxvt
      | \[(?![M\[])[ -?]*[@-~]
      | O[\d;]*[@-~]
      | (?:\][\dlL]|P[\d>!=$+]|_G)[^\0-\x1f]*(?:\x07|\x1b\\)   # answers that carry a string
    )""",
    re.VERBOSE,
)
_BEGUN = re.compile(
    rb"""\x1b(?:
        \[M[^\x01-\x1f]{0,2} | \[\[ | \[[ -?]* | O[\d;]*
      | (?:\][\dlL]|P[\d>!=$+]|_G)[^\0-\x1f]*(?:\x1b\Z)? | \] | [P_]\Z
    )?""",
    re.VERBOSE,
)
# What follows an Esc may be the rest of a sequence, but a person may also type "Ola" or "Pia".
_TAIL = re.compile(rb"\[|O[A-DFHP-S]|\][\dlL]|P[\d>!=$+]|_G")
_PERHAPS_TAIL = (b"O", b"P", b"_", b"]")


class Splitter:
    """Each piece is text, ESC alone, one sequence, or one paste with its brackets."""

    def __init__(self) -> None:
        self._held = b""
        self._held_at = 0.0
        self._escaped_at: float | None = None

    @property
    def undecided(self) -> bool:
        """Whether a pause would decide what the held bytes mean."""
        return self._held == ESC or _is_text(self._held)

    def feed(self, data: bytes, now: float) -> Iterator[bytes]:
        yield from self._give_up(now)
        if not self._held or len(data) >= _FLOOD:
            self._held_at = now
        data, self._held = self._held + data, b""
        if self._escaped_at is not None and now - self._escaped_at < SEQUENCE_TIMEOUT:
            if data in _PERHAPS_TAIL:
                self._held = data
                return
            if _TAIL.match(data):
                data = ESC + data
        self._escaped_at = None
        while data:
            length, counts = _first_piece(data)
            if not length:
                # The last bytes may be the start of what ends it.
                self._held = data[:_MOST_HELD] + data[_MOST_HELD:][-len(PASTE_END) :]
                return
            if counts:
                yield data[:length]
            data, self._held_at = data[length:], now

    def silence(self, now: float) -> Iterator[bytes]:
        if self.undecided and now - self._held_at >= ESCAPE_DELAY:
            piece, self._held = self._held, b""
            self._escaped_at = now if piece == ESC else None
            yield piece
        yield from self._give_up(now)

    def _give_up(self, now: float) -> Iterator[bytes]:
        """Release an unfinished sequence, so that it cannot swallow later keys."""
        if self._held and now - self._held_at >= SEQUENCE_TIMEOUT:
            held, self._held = self._held, b""
            if held.startswith(PASTE_START):
                yield held.removesuffix(ESC) + PASTE_END
            elif held.removeprefix(ESC) in (b"", b"O", b"P", b"_"):
                yield from (bytes([byte]) for byte in held)
            elif _is_text(held):
                yield held


def _is_text(data: bytes) -> bool:
    return data[:1] not in (b"", ESC)


def _first_piece(data: bytes) -> tuple[int, bool]:
    """Return the first piece's length, or 0 if it is incomplete, and whether to keep it."""
    if data.startswith(PASTE_START):
        return data.index(PASTE_END) + len(PASTE_END) if PASTE_END in data else 0, True
    if whole := _WHOLE.match(data):
        return whole.end(), True
    if begun := _BEGUN.match(data):
        # Broken off by something else. If it is ESC alone, that was Esc and another key.
        return 0 if begun.end() == len(data) else begun.end(), begun[0] == ESC
    if len(data) >= _FLOOD and ESC not in data:
        # It is a paste with no brackets, whose length is known when it stops.
        return 0, True
    return len(data.partition(ESC)[0]), True
