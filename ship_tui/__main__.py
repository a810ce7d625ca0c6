import sys

from ship_tui.cli import main

sys.exit(main())
