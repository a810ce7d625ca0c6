"""What a screen asks of the app. A request that carries nothing is one of its actions."""

from textual.message import Message

from ship_tui.game import Game, Setup
from ship_tui.session import Session


class StartGame(Message):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.setup = setup


class ContinueGame(Message):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session


class ContinueLatest(Message):
    def __init__(self, form_was_edited: bool) -> None:
        super().__init__()
        self.form_was_edited = form_was_edited


class OpenScores(Message):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session


class OpenReview(Message):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game


class OpenHelp(Message):
    def __init__(self, setup: Setup | None) -> None:
        super().__init__()
        self.setup = setup


class Renamed(Message):
    """A person has another name in the logbook."""

    def __init__(self, old: str, new: str) -> None:
        super().__init__()
        self.old = old
        self.new = new
