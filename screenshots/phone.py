"""Three screens of the real page, in Chromium's emulation of a phone."""

import subprocess
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser.helpers import SERVE
from tests.browser.visitor import PHONE, chromium
from tests.ui.scenes import SCENES

WIDTH, HEIGHT, GAP = 360, 640, 24
# The taps that lead to each picture, and a label that it shows.
STEPS = ((), "Continue"), (("Continue",), "Stand on 12"), (("Stand on 12",), "Rematch")


async def shoot_a_phone(file: Path) -> None:
    SCENES["winner"][0]()
    sheet = Image.new("RGBA", (len(STEPS) * (WIDTH + GAP) - GAP, HEIGHT))
    with subprocess.Popen([*SERVE, "--no-animation"], stdout=subprocess.PIPE, text=True) as server:
        try:
            async with chromium(PHONE) as visit:
                assert server.stdout
                phone = await visit(next(line for line in server.stdout if "http" in line).strip())
                for place, (taps, label) in enumerate(STEPS):
                    for tap in taps:
                        await phone.tap(tap)
                    await phone.see(label)
                    # The chances come a moment later, and the canvas is painted after that.
                    await phone.page.wait_for_timeout(2000)
                    picture = Image.open(BytesIO(await phone.page.screenshot()))
                    sheet.paste(picture.reduce(3), (place * (WIDTH + GAP), 0))
        finally:
            server.terminate()
            server.communicate()
    sheet.save(file, optimize=True)
    print(file.name)
