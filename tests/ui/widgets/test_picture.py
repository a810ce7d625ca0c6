"""A picture repaints all that has changed."""

from textual.geometry import Region

from ship_tui.ui.widgets.commentary import Commentary
from tests.ui.helpers import ONE_REAL_ROUND, THREE_PLAYERS
from tests.ui.person import launched


async def test_a_change_is_not_lost_when_textual_draws_the_picture_first():
    async with launched(*THREE_PLAYERS, *ONE_REAL_ROUND) as person:
        picture = person.app.screen.query_one(Commentary)
        picture.refresh(Region(0, 1, 1, 1))
        person.app.model.session.play_digits("9")
        picture.render_lines(picture.size.region)
        await person.settle()
        assert "Ada sailed with 9." in person.text
