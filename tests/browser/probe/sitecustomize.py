"""Python runs this in each tab's process, for the tests that have to look inside it."""

import json
import os
import sys
from pathlib import Path


def use_the_reader_of_windows():
    from textual.drivers import _input_reader_windows, web_driver

    web_driver.InputReader = _input_reader_windows.InputReader


def write_each_frame_to(file):
    from ship_tui.browser.driver import TabDriver
    from tests.ui.targets import targets

    def write(driver, data, write=TabDriver.write):
        write(driver, data)
        if (app := driver._shown).screen_stack[1:]:
            app.screen.call_after_refresh(dump, app)

    def dump(app):
        lines = [strip.text for strip in app.screen._compositor.render_strips()]
        frame = {"screen": type(app.screen).__name__, "lines": lines}
        (part := file.with_suffix(".part")).write_text(
            json.dumps(frame | {"targets": list(targets(app.screen))})
        )
        part.replace(file)

    TabDriver.write = write


if "ship_tui.browser.connection" in sys.orig_argv:
    # Textual reads this as it is imported, which here is before the app would set it.
    os.environ["TEXTUAL_DRIVER"] = "ship_tui.browser.driver:TabDriver"
    if "WINDOWS_READER" in os.environ:
        use_the_reader_of_windows()
    if "FRAME" in os.environ:
        write_each_frame_to(Path(os.environ["FRAME"]))
