"""A terminal's bytes as Textual's events.

Textual's parser types out whatever it does not know, or gets in pieces. Here it is given only
whole sequences that it knows.
"""

import re
import sys
from codecs import getincrementaldecoder
from collections.abc import Iterable, Iterator

from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._xterm_parser import XTermParser
from textual.message import Message

from ship_tui.text.problems import MAX_INPUT
from ship_tui.ui.input.keys import AltKey, escape, latin_key
from ship_tui.ui.input.sequences import ESC, PASTE_END, PASTE_START, Splitter

# The focus, and whether frames can be sent whole.
_REPORT = re.compile(r"\x1b\[([IO]|\?2026;\d\$y)")
# From here on, codes are for a mouse's side buttons. Textual takes Back for the left one.
_SIDE_BUTTONS = 128
_SHIFT, _ALT, _CTRL, _LOCKS = 1, 2, 4, 64 | 128
_MODIFIERS = {_ALT: "alt", _CTRL: "ctrl", _SHIFT: "shift"}
_NAMED = {"\t": "tab", "\r": "enter", "\x1b": "escape", "\x7f": "backspace", "\b": "backspace"}
_KEYPAD = dict(enumerate("0123456789./*-+\r", 57399))


class Reader:
    """The reader turns bytes into events. A byte that is not UTF-8 becomes U+FFFD."""

    def __init__(self) -> None:
        self._splitter = Splitter()
        self._parser = XTermParser()
        self._decode = getincrementaldecoder("utf-8")(errors="replace").decode

    @property
    def undecided(self) -> bool:
        return self._splitter.undecided

    def read(self, data: bytes, now: float) -> Iterator[Message]:
        """Yield the events in `data`. Empty data means that a wait has timed out."""
        escaped = False
        for piece in self._splitter.feed(data, now) if data else self._splitter.silence(now):
            if piece == ESC:
                if escaped:
                    yield escape()
                escaped = True
                continue
            for event in self._events(piece):
                if escaped and isinstance(event, events.Key):
                    event = AltKey(event)
                elif escaped:
                    yield escape()
                escaped = False
                yield event
        if escaped:
            yield escape()

    def _events(self, piece: bytes) -> Iterable[Message]:
        if piece.startswith(PASTE_START):
            pasted = piece[len(PASTE_START) : -len(PASTE_END)]
            return [events.Paste(pasted.decode(errors="replace"))]
        if (keys := _by_number(piece.decode("latin-1"))) is not None:
            return keys
        text = _known(piece.decode("latin-1")) if piece.startswith(ESC) else self._decode(piece)
        if text == "\x1b":
            return [escape()]
        if len(text) > MAX_INPUT:
            # It came with no brackets. As a paste it is refused whole, and as keys it would act.
            return [events.Paste(text)]
        # The parser takes an empty string for the end of input.
        found = list(self._parser.feed(text)) if text else []
        match found:
            case [events.Key(key="escape"), events.Key(key=key)]:
                # One sequence that says Alt, as xterm's Alt+Left. Nobody pressed Esc.
                return [events.Key(f"alt+{key}", None)]
        return found


def _known(sequence: str) -> str:
    """Return the sequence in a form that Textual knows, or else ""."""
    if _REPORT.fullmatch(sequence):
        return sequence
    if sequence == "\x1b\t":
        # This is Shift+Tab on the Linux console.
        return "\x1b[Z"
    if found := re.fullmatch(r"\x1b\[<(\d{1,3});\d{1,5};\d{1,5}[Mm]", sequence):
        return sequence if int(found[1]) < _SIDE_BUTTONS else ""
    if sequence.startswith("\x1b[M"):
        return _mouse(*(ord(character) - 32 for character in sequence[3:]))
    if found := re.fullmatch(r"\x1b\[(\d{2,3});(\d{1,5});(\d{1,5})M", sequence):
        return _mouse(int(found[1]) - 32, int(found[2]), int(found[3]))
    if found := re.fullmatch(r"\x1b\[(\d{1,2});(\d{1,3})(?::[12])?([A-DFHP-S~])", sequence):
        # Kitty's form counts Caps Lock and Num Lock among the modifiers.
        number, modifiers, end = found[1], (int(found[2]) - 1) & ~_LOCKS, found[3]
        alone = f"\x1b[{number}~" if end == "~" else f"\x1bO{end}"
        sequence = f"\x1b[{number};{modifiers + 1}{end}" if modifiers else alone
    elif re.fullmatch(r"\x1b\[[PQS]", sequence):
        sequence = sequence.replace("[", "O")
    return sequence if sequence in ANSI_SEQUENCES_KEYS else ""


def _mouse(buttons: int, x: int, y: int) -> str:
    """Convert a mouse report of GNU screen or rxvt, which have one release for all buttons."""
    if min(buttons, x, y) < 0 or buttons >= _SIDE_BUTTONS:
        return ""
    released = buttons & 0b1100011 == 3
    return f"\x1b[<{buttons - 3};{x};{y}m" if released else f"\x1b[<{buttons};{x};{y}M"


def _by_number(sequence: str) -> list[events.Key] | None:
    """Read a key in kitty's or xterm's form, which another program may have left switched on."""
    if found := re.fullmatch(r"\x1b\[(\d{1,7})(?::\d*)*(?:;(\d{1,3})(?::[12])?)?u", sequence):
        code, modifiers = int(found[1]), int(found[2] or 1) - 1
    elif found := re.fullmatch(r"\x1b\[27;(\d{1,3});(\d{1,7})~", sequence):
        code, modifiers = int(found[2]), int(found[1]) - 1
    else:
        return None
    character, modifiers = _KEYPAD.get(code) or chr(min(code, sys.maxunicode)), modifiers & ~_LOCKS
    if modifiers > _SHIFT | _ALT | _CTRL or not (character.isprintable() or character in _NAMED):
        return []
    if modifiers > _SHIFT or (modifiers and character == "\t"):
        held = (name for bit, name in _MODIFIERS.items() if modifiers & bit)
        return [events.Key("+".join([*held, _NAMED.get(character) or latin_key(character)]), None)]
    if character == "\x1b":
        return [escape()]
    typed = XTermParser().feed(character.upper() if modifiers else character)
    return [key for key in typed if isinstance(key, events.Key)]
