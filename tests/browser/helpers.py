import sys

SERVE = [sys.executable, "-Pu", "-c", "from ship_tui.browser import main; exit(main())"]
TWO = ["-p", "Ada", "-p", "Bo", "--order", "seated", "--seed", "5", "--no-animation"]
# The least size of a target, in CSS pixels.
FINGER = 44
