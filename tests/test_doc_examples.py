"""The examples, flags and JSON fields in the docs are those of the real program."""

import doctest
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from markdown_it import MarkdownIt

from ship_tui import cli
from ship_tui.cli.parser import parse, setup_from
from ship_tui.i18n import use_language
from tests.games import score
from tests.nights import pay, play, restarted
from tests.ui.person import PATIENCE, launched, stored

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
INLINE = "inline"
SHELLS = (INLINE, "", "sh", "bash", "shell", "console", "bat", "powershell")
FLAG = r"(?<![\w-])--?[a-z][a-z-]*"
PROGRAM = r"(?:\S*[/\\]bin/|\S*\\Scripts\\|uv run |uvx )?(ship-tui(?:-browser)?)|\S+ -m ship_tui"
# Between them, these print every field that there is.
REPORTS = [
    "history",
    "tab",
    "payments",
    "odds",
    "odds --ante 1 --cargo either --scores 0,0 --seat 1 --holding 4,5 --rolls-left 1",
]


class Code(NamedTuple):
    """A fenced block with its language, or a span in backticks."""

    page: str
    heading: str
    language: str
    text: str


class Command(NamedTuple):
    program: str
    arguments: tuple[str, ...]
    output: str
    """What a `console` block shows under it."""

    def __str__(self):
        return " ".join([self.program, *self.arguments])


def code_in(path):
    page, heading = str(path.relative_to(ROOT)), ""
    tokens = MarkdownIt().enable("table").parse(path.read_text(encoding="utf-8"))
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = tokens[index + 1].content
        elif token.type in ("fence", "code_block"):
            yield Code(page, heading, token.info.strip(), token.content)
        for span in token.children or ():
            if span.type == "code_inline":
                yield Code(page, heading, INLINE, span.content)


def shell_lines(code):
    """Each line that would be typed, with the output that is shown for it."""
    text = code.text.replace("\\\n", " ")
    if code.language == "console":
        return re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE)
    return [(line, "") for line in text.splitlines()] if code.language in SHELLS else []


def commands_in(code):
    for line, output in shell_lines(code):
        steps = re.split(r" (?:&&|\|\|?|[<>]) ", re.sub(r"\s#.*", "", line))
        for step in steps:
            if found := re.fullmatch(rf"(?:\w+=\S+ )*(?:{PROGRAM})( .*)?", step.strip()):
                arguments = tuple(shlex.split(found[2] or ""))
                yield Command(found[1] or "ship-tui", arguments, output * (len(steps) == 1))


CODE = [code for page in PAGES for code in code_in(page)]
COMMANDS = sorted({command for code in CODE for command in commands_in(code)})
# A span that begins with any other word is about some other program's flags.
FLAG_SPANS = [
    code.text
    for code in CODE
    if code.language == INLINE and re.match(r"(odds |history |tab )?(--[a-z]|-[a-z]\b)", code.text)
]


@pytest.fixture(autouse=True)
def finished_games(private_home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    service = restarted()
    play(service, 9, 5, 0)
    pay(service)
    score(stored(rounds=2), 7, 2, 0, 3)
    yield
    use_language("en")


@pytest.fixture
def printed(capsys):
    def printed(*arguments):
        try:
            status = cli.main(arguments)
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return out

    return printed


def test_examples_of_every_kind_are_found():
    assert {"python", "json"} <= {code.language for code in CODE}
    assert {"ship-tui", "ship-tui-browser"} == {command.program for command in COMMANDS}
    assert any(command.output for command in COMMANDS)
    assert FLAG_SPANS


@pytest.mark.parametrize("page", sorted({c.page for c in CODE if c.language.startswith("py")}))
def test_the_python_examples_of_a_page_run_in_order(page):
    names = {"__name__": "__main__"}
    for code in (code for code in CODE if code.page == page):
        if code.language == "pycon":
            example = doctest.DocTestParser().get_doctest(code.text, names, page, page, 0)
            assert not doctest.DocTestRunner().run(example, clear_globs=False).failed
            names = example.globs
        elif code.language.startswith("py"):
            exec(compile(code.text, page, "exec"), names)


@pytest.mark.parametrize("command", COMMANDS, ids=str)
@pytest.mark.sweep
async def test_a_command_runs_and_prints_what_is_shown(command, printed):
    arguments = command.arguments
    if command.program == "ship-tui-browser":
        # No test may listen on the network, so the server's own flags are only parsed.
        assert not parse(arguments, browser=True).command
        arguments = re.sub(r"--lan\b|--(host|port) \S+", "", " ".join(arguments)).split()
    if {"-h", "--help", "--version"} & {*arguments} or parse(arguments).command:
        out = printed(*arguments)
        if "--output" in arguments:
            out = Path(arguments[arguments.index("--output") + 1]).read_text(encoding="utf-8")
    elif "--plain" in arguments:
        program = [sys.executable, "-m", "ship_tui", *arguments]
        out = subprocess.check_output(program, input="", encoding="utf-8", timeout=PATIENCE)
    else:
        # A browser's tab shows this same app.
        async with launched(*arguments) as person:
            seated = setup_from(parse(arguments))
            assert person.screen in (("RollOff", "Turn") if seated else ("Setup",))
        return
    assert out.strip()
    if command.output and "--plain" not in arguments:
        shown = ".*".join(map(re.escape, " ".join(command.output.split()).split("…")))
        assert re.fullmatch(shown, " ".join(out.split()))


@pytest.fixture
def real_flags(printed, capsys):
    """Each flag that `--help` lists, with its options if it takes one of a few."""
    text = "".join(
        printed(*report, "--help") for report in ([], ["history"], ["tab"], ["payments"], ["odds"])
    )
    with pytest.raises(SystemExit):
        parse(["--help"], browser=True)
    text += capsys.readouterr().out
    options = dict(re.findall(rf"({FLAG}) (\w+\|[\w|]+)", text))
    return {flag: set(re.findall(r"\w+", options.get(flag, ""))) for flag in re.findall(FLAG, text)}


def test_the_docs_name_every_flag_and_no_other(real_flags):
    named = set(re.findall(FLAG, " ".join([*FLAG_SPANS, *map(str, COMMANDS)])))
    assert named | {"-h"} == real_flags.keys()


def test_the_docs_name_every_option_of_a_flag_and_no_other(real_flags):
    named = {flag: set() for flag in real_flags}
    for flag, value in re.findall(rf"({FLAG})[ =]([a-z][\w|]*)", "\n".join(FLAG_SPANS)):
        if real_flags.get(flag):
            named[flag] |= set(value.split("|"))
    assert named == real_flags


def fields(data):
    if isinstance(data, dict):
        return set(data).union(*map(fields, data.values()))
    return set().union(*map(fields, data)) if isinstance(data, list) else set()


@pytest.fixture
def real_fields(printed):
    """For each report, the names at every depth."""
    return [fields(json.loads(printed(*line.split(), "--json"))) for line in REPORTS]


def about_reports():
    """The code in those sections that have a report in their heading, or run one for JSON."""
    sections = {
        (code.page, code.heading)
        for code in CODE
        if re.search(r"history|tab report|payments report|odds|json", code.heading, re.IGNORECASE)
        or (code.language != INLINE and "--json" in code.text)
    }
    return [code for code in CODE if (code.page, code.heading) in sections]


def test_a_json_example_has_the_fields_of_one_report(real_fields):
    examples = [code.text for code in about_reports() if code.language == "json"]
    assert examples
    for example in examples:
        shown = set(re.findall(r'"([^"]+)":', example))
        assert any(shown <= real for real in real_fields), example


def test_the_docs_name_every_json_field_and_no_other(real_fields):
    code, real = about_reports(), set().union(*real_fields)
    keys = {key for each in code for key in re.findall(r'"([^"]+)":', each.text)}
    spans = {each.text for each in code if each.language == INLINE}
    # Any other word in backticks may be a field, or may be something else.
    surely_fields = {s.strip('"') for s in spans if re.fullmatch(r'".+"|[a-z]+(_[a-z]+)+', s)}
    assert (keys | surely_fields) - real - {"ship_tui"} == set()
    assert {name for name in real if not name.isdecimal()} - keys - surely_fields - spans == set()
