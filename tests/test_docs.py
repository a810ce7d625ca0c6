import re
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_exists(page):
    targets = re.findall(r"\]\(([^)#]+)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = (line for line in read("README.md").splitlines() if line.endswith("pytest"))
    assert command in read(".ci/run").splitlines()


def test_every_private_name_of_textual_that_is_used_is_listed():
    textual = Path(find_spec("textual").origin).parent
    theirs = {path.stem for path in textual.glob("_*.py")}
    for module in "app", "screen", "widget", "dom", "message_pump", "driver":
        theirs |= set(re.findall(r"(?:self\.|def )(_[a-z]\w+)", read(textual / f"{module}.py")))
    docs = "\n".join(map(read, PAGES))
    for path in (ROOT / "ship_tui/ui").rglob("*.py"):
        source = read(path)
        # A name that is both set and read in one file is that file's own.
        own = re.findall(r"def (_\w+)", source)
        own += [n for n in re.findall(r"(_\w+)(?=[^=\n(]* = )", source) if source.count(n) > 1]
        used = (set(re.findall(r"\.(_[a-z]\w+)", source)) - set(own)) & theirs
        row = re.search(rf"`ui/(\w+/)?{path.name}` \|(.*)", docs)
        assert used == set(re.findall(r"`(_\w+)`", row[2] if row else "")), path


def test_every_screenshot_is_shown_somewhere():
    shown = {name for page in PAGES for name in re.findall(r"screenshots/([\w.-]+)\)", read(page))}
    kept = (path for kind in ("png", "gif") for path in (ROOT / "screenshots").glob(f"*.{kind}"))
    assert {path.name for path in kept} == shown
