"""The least Textual app that answers a key: what the game is measured against."""

from textual.app import App
from textual.widgets import Static


class Bare(App):
    presses = 0

    def compose(self):
        yield Static("Pressed 0")

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"Pressed {self.presses}")


Bare().run()
