import sys

SERVE = [sys.executable, "-Pu", "-c", "from ship_tui.browser import main; exit(main())"]
