"""The docs' commands exist and run, and their links lead somewhere."""

import re
import shlex
from concurrent.futures import Future
from itertools import groupby, product, takewhile
from pathlib import Path
from urllib.parse import unquote, urlsplit

import click
import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace
from support import GOLDEN, NOTES, ScriptedWorker, scripted_grade, write_bank

from engine.grading.score import Usage
from engine.models.protocol import ProbeEndpoint, Search
from engine.search.results import MODES
from eval.store import RunStore
from tests.engine.test_import import write_pdf
from tui.cli import main

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
PROGRAMS = ("tui", "./scripts/run", ".venv/bin/tui")


def tokens_of(page):
    for block in MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8")):
        yield from (block, *(block.children or ()))


def calls_in(code):
    """The arguments of each `tui` in some shell code, and what `printf` pipes into it."""
    for line in code.replace("\\\n", " ").splitlines():
        if not set(PROGRAMS) & set(line.split()):
            continue
        lexer = shlex.shlex(line, posix=True, punctuation_chars="|&;")
        lexer.whitespace_split, piped = True, None
        for _, part in groupby(lexer, lambda word: word in ("|", "&&", ";")):
            words = list(part)
            while words and re.match(r"\w+=", words[0]):
                del words[0]
            if words[:1] == ["printf"]:
                piped = words[1].replace("\\n", "\n")
            elif words and words[0] in PROGRAMS:
                yield list(takewhile(lambda word: word not in ("<", ">"), words[1:])), piped


def spelled_out(code):
    """A synopsis with all that is [optional], once for each of its alter|natives."""
    words = re.split("( )", re.sub(r"[\[\]]", "", code))
    choices = (word.split("|") if re.fullmatch(r"[\w-]+(\|[\w-]+)+", word) else [word] for word in words)
    return map("".join, product(*choices))


def parse(args, command=main):
    """It runs nothing. Required arguments may be left out, and a word in capitals stands for any value."""
    ctx = click.Context(command, **command.context_settings)
    values, rest, _ = command.make_parser(ctx).parse_args(list(args))
    for parameter in command.params:
        given = values.get(parameter.name)
        for value in given if isinstance(given, list) else [given]:
            if isinstance(parameter.type, click.Choice) and isinstance(value, str) and not value.isupper():
                parameter.type.convert(value, parameter, ctx)
    if rest and not isinstance(command, click.Group):
        raise click.UsageError(f"unexpected arguments: {rest}")
    if rest:
        _, subcommand, rest = command.resolve_command(ctx, rest)
        parse(rest, subcommand)


def faults_in(code):
    for args, _ in (call for line in spelled_out(code) for call in calls_in(line)):
        try:
            parse(args)
        except click.UsageError as error:
            yield f"tui {shlex.join(args)}: {error.format_message()}"


@pytest.mark.parametrize(
    "code",
    [
        "tui docter",
        "tui book [--topics T]",
        "tui export json|pdf",
        "tui eval --mode bm26",
        "tui eval graders",
        "tui book extra",
        "A=1 cat x | B=2 tui grade --batches < file  # comment",
    ],
)
def test_a_wrong_command_would_be_noticed(code):
    assert len(list(faults_in(code))) == 1


def test_every_command_in_the_docs_parses():
    code = [(page, t) for page in PAGES for t in tokens_of(page) if t.type in ("fence", "code_inline")]
    assert not [f"{page.name}: {fault}" for page, token in code for fault in faults_in(token.content)]


def test_the_reference_has_every_command():
    spans = (token.content for token in tokens_of(ROOT / "docs/commands.md") if token.type == "code_inline")
    named = {args[0] for span in spans for args, _ in calls_in(span) if args}
    assert named >= set(main.list_commands(click.Context(main)))


class ExampleWorker(ScriptedWorker):
    """Keywords stand in for every search mode, and the LLM passes its test."""

    def _send(self, task, result_type, on_claim=None):
        future = Future()
        if isinstance(task, ProbeEndpoint):
            future.set_result(replace(scripted_grade("", []), usage=Usage()))
        elif isinstance(task, Search):
            by_keyword = super()._send(replace(task, needs="bm25"), result_type).result()
            in_every_mode = [
                replace(
                    one, hits=dict.fromkeys(MODES, one.hits["bm25"]), milliseconds=dict.fromkeys(MODES, 1)
                )
                for one in by_keyword
            ]
            future.set_result(in_every_mode)
        else:
            return super()._send(task, result_type, on_claim)
        return future


@pytest.fixture
def user_folder(tmp_path, monkeypatch, tui, home, offline):
    """Makes the files and the earlier runs that the examples name, and gives what `~` stands for."""
    monkeypatch.setattr("tui.cli.context.ModelWorker", ExampleWorker)
    monkeypatch.chdir(tmp_path)
    write_bank(tmp_path / "my-bank", GOLDEN.replace("tea-1", "cache-001"))
    for name in ("user/notes", "user/models"):
        (tmp_path / name).mkdir(parents=True)
    Path("user/notes/bread.md").write_text(NOTES["bread"].replace("## Rising", "## Why does dough rise?"))
    write_pdf(tmp_path / "job.pdf", ["Skills: bread"])
    Path("a.yaml").write_text("search: {fusion: rrf}")
    Path("b.yaml").write_text("search: {fusion: score}")
    tui("eval", "--bank", "my-bank")
    store = RunStore(home.evaluations)
    for entry in store.history() * 14:
        store.add(entry, None)
    return tmp_path / "user"


def examples_in(page):
    blocks = (token.content for token in tokens_of(page) if token.info == "sh")
    return [call for block in blocks for call in calls_in(block)]


@pytest.mark.parametrize("page", [*filter(examples_in, PAGES)], ids=lambda page: page.name)
def test_a_pages_examples_run_in_order(page, user_folder, tui):
    for words, piped in examples_in(page):
        args = [re.sub("^~", lambda _: str(user_folder), word) for word in words]
        if args[:1] == ["eval"] and "--bank" not in args:
            args += ["--bank", "my-bank"]  # measuring the bundled bank takes too long
        result = tui(*args, stdin="typed-by-the-reader" if args[-1:] == ["-"] else piped)
        got_as_far_as_the_app = "the app needs a terminal" in result.stderr
        assert result.exit_code == 0 or got_as_far_as_the_app, f"tui {shlex.join(args)}\n{result.output}"


def anchors_of(page):
    tokens = list(tokens_of(page))
    titles = (tokens[at + 1].content for at, token in enumerate(tokens) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_relative_link_and_anchor_resolves():
    broken, reached = [], set()
    for page in PAGES:
        links = filter(None, (token.attrGet("href") or token.attrGet("src") for token in tokens_of(page)))
        for link in (link for link in map(urlsplit, links) if not link.scheme):
            target = (page.parent / unquote(link.path)).resolve() if link.path else page
            reached.add(target)
            if not target.exists() or (link.fragment and unquote(link.fragment) not in anchors_of(target)):
                broken.append(f"{page.name}: {link.geturl()}")
    assert not broken
    assert reached >= set(ROOT.glob("docs/*.md"))
