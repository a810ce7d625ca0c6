"""A terminal sends Alt with a key just as it sends Esc with that key close behind."""

from textual import events


def escape() -> events.Key:
    return events.Key("escape", "\x1b")


class AltKey(events.Key):
    def __init__(self, key: events.Key) -> None:
        super().__init__(f"alt+{key.key}", None)
        self._key = key

    def meaning(self, in_a_field: bool) -> list[events.Key]:
        """Only a text field has a use for Alt."""
        keys = [events.Key(self.key, None)] if in_a_field else [escape(), self._key]
        for key in keys:
            key.time = self.time
        return keys
