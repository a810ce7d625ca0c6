"""Keeps a right-to-left name from taking the rest of its row along."""

import re
from unicodedata import bidirectional

# The blocks that Unicode sets aside for right-to-left scripts.
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
# A name goes on over a space, a hyphen, a joiner, or the change of style at a cursor.
_NAME = rf"{_LETTER}(?:(?:[ '\-\u200c\u200d]|(?:\x1b\[[\d;]*m)*){_LETTER})*"
_LEFT_TO_RIGHT_MARK = "\u200e"


def keep_left_to_right(output: str) -> str:
    """Mark the end of each right-to-left name, or terminals mirror the numbers after it."""
    if not any(bidirectional(character) in ("R", "AL") for character in set(output)):
        return output
    return re.sub(_NAME, rf"\g<0>{_LEFT_TO_RIGHT_MARK}", output)
