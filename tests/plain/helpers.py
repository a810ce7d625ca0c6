"""These flags are shared by the tests of `--plain`."""

TWO = "-p Ada -p Bo --order seated"
REAL = f"{TWO} --real-dice"
THREE = f"{REAL} -p Cy"
THREE_WITH_ANTE = f"{REAL} -p Cy --ante 3 --rounds 1"
