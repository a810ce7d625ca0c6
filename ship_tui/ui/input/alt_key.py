"""A terminal sends Alt with a key just as it sends Esc with that key close behind."""

from textual import events


def escape() -> events.Key:
    return events.Key("escape", "\x1b")


class AltKey(events.Key):
    def __init__(self, key: events.Key) -> None:
        super().__init__(f"alt+{key.key}", None)
        self._key = key

    @classmethod
    def or_same(cls, event: events.Event) -> events.Event:
        """Wrap Alt with a letter, which Textual would type on Windows and in a browser."""
        if isinstance(event, events.Key) and event.key.startswith("alt+") and event.is_printable:
            return cls(events.Key(event.key.rpartition("+")[2], event.character))
        return event

    def meaning(self, in_a_field: bool) -> list[events.Key]:
        """Return the Alt key for a text field, and otherwise Esc and the key."""
        keys = [events.Key(self.key, None)] if in_a_field else [escape(), self._key]
        for key in keys:
            key.time = self.time
        return keys
