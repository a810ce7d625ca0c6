import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_exists(page):
    targets = re.findall(r"\]\(([^)#]+)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = (line for line in read("README.md").splitlines() if line.endswith("pytest"))
    assert command in read(".ci/run").splitlines()


def test_the_example_of_the_offered_model_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", read("docs/architecture.md"), re.DOTALL)[1], {})
    assert capsys.readouterr().out.endswith("(9, 0)\n")
