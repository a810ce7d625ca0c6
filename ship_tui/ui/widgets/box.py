"""A container that only holds."""

from textual.widget import Widget


class Box(Widget, inherit_css=False):
    """Textual's containers cost the first frame a millisecond each, in styles and blank lines."""

    BLANK = True
