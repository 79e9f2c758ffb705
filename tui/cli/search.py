"""`tui search`"""

from collections.abc import Iterator
from pathlib import Path

import click

from engine.errors import UserError
from engine.home import Home
from engine.models.protocol import Search
from engine.search.corpus import corpus_of
from engine.search.results import MODES, Analysis, Found, Hit, Mode, checked_query
from tui import phrases, printing
from tui.cli.context import bank_option, json_option, open_bank, open_settings, open_worker
from tui.printing import say
from tui.records import chunk_record
from tui.strings import t
from tui.waiting import Waiter


@click.command("search")
@click.argument("words", metavar="QUERY", nargs=-1, required=True)
@bank_option
@click.option(
    "--mode", type=click.Choice(MODES), help="Default: hybrid, or bm25 if the model is unavailable."
)
@click.option(
    "--k", "limit", type=click.IntRange(1, 100), default=5, show_default=True, help="How many passages."
)
@click.option(
    "--explain", is_flag=True, help="Show the query's tokens and expansions, and each channel's rank."
)
@json_option
def command(
    words: tuple[str, ...], bank: Path | None, mode: Mode | None, limit: int, explain: bool, as_json: bool
) -> None:
    """Find passages in the notes."""
    query = checked_query(" ".join(words))
    own_settings, loaded, cache = open_settings(), open_bank(bank), Home.find().cache
    settings = own_settings.search(loaded.search)
    corpus = corpus_of(loaded.root, loaded.notes, loaded.vocabulary, settings.chunk_size, cache)

    def search(mode: Mode) -> tuple[Found, list[Hit]]:
        if mode == "bm25":  # needs no model, so no worker
            from engine.search.searcher import Searcher

            found = Searcher(corpus, cache).search(query, settings)
        else:
            worker = open_worker()
            (found,) = Waiter(worker).result(worker.search(Search(corpus, settings, [query], mode)))
        return found, found.hits[mode][:limit]

    try:
        found, hits = search(mode or "hybrid")
    except UserError as error:
        if mode:
            raise
        say(str(error), t("search.bm25_only"), err=True)
        found, hits = search("bm25")
    if as_json:
        records = [chunk_record(corpus.chunks[hit.position]) | {"score": round(hit.score, 4)} for hit in hits]
        for record, hit in zip(records, hits, strict=True) if explain else ():
            record |= {"ranks": _ranks(found, hit), "query": found.analysis}
        click.echo(printing.as_json(records))
        return
    if explain:
        say(*_analysis_lines(found.analysis), "")
    if not hits:
        say(t("search.nothing"))
    for rank, hit in enumerate(hits, 1):
        chunk = corpus.chunks[hit.position]
        ranks = [f"{name} {f'#{at}' if at else '-'}" for name, at in _ranks(found, hit).items() if explain]
        say(
            phrases.joined(f"{rank}. {chunk.id} ({hit.score:.2f})", *ranks),
            *printing.passage_lines(chunk),
            "",
        )


def _ranks(found: Found, wanted: Hit) -> dict[Mode, int | None]:
    return {
        mode: next((rank for rank, hit in enumerate(hits, 1) if hit.position == wanted.position), None)
        for mode, hits in found.hits.items()
    }


def _analysis_lines(analysis: Analysis) -> Iterator[str]:
    expansions = [f"{phrase} → {', '.join(others)}" for phrase, others in analysis.expansions.items()]
    yield t("search.tokens", tokens=" ".join(analysis.tokens) or "-")
    yield t("search.terms", terms=", ".join(analysis.terms) or "-")
    yield t("search.expansions", expansions="; ".join(expansions) or "-")
