"""These flags are shared by the tests of `--plain`."""

import re

TWO = "-p Ada -p Bo --order seated"
REAL = f"{TWO} --real-dice"
THREE = f"{REAL} -p Cy"
THREE_WITH_ANTE = f"{REAL} -p Cy --ante 3 --rounds 1"


def to_the_end(play, cargo="stand"):
    while not re.search("rematch|omkamp", prompt := play.heard[-1]):
        yield cargo if re.search("reroll|kast om", prompt) else ""
