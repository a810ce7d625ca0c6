"""A minimal observer pattern."""

from collections.abc import Callable

Observer = Callable[[], None]


class Observable:
    def __init__(self) -> None:
        self._observers: list[Observer] = []

    @property
    def observers(self) -> tuple[Observer, ...]:
        return tuple(self._observers)

    def subscribe(self, observer: Observer) -> None:
        self._observers.append(observer)

    def unsubscribe(self, observer: Observer) -> None:
        """Stop calling `observer`. Harmless if it was never subscribed."""
        self._observers = [other for other in self._observers if other != observer]

    def changed(self) -> None:
        for observer in self.observers:
            observer()
