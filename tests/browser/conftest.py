import subprocess

import pytest

from tests.browser.helpers import SERVE


@pytest.fixture
def flags():
    return ["-p", "Tom&Jerry O'Hara", "-p", "Bo"]


@pytest.fixture
def server(flags, tmp_path):
    pytest.importorskip("textual_serve")
    with subprocess.Popen(
        [*SERVE, *flags], stdout=subprocess.PIPE, cwd=tmp_path, start_new_session=True
    ) as server:
        try:
            yield server
        finally:
            server.terminate()


@pytest.fixture
def address(server):
    return next(line for line in server.stdout if b"http" in line).decode().strip()
