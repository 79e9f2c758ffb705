"""What is kept between runs gives the same result as starting afresh."""

import json
import time

import pytest
from rank_bm25 import BM25Okapi
from support import GOLDEN, NOTES, write_bank

from engine.bank import loader
from engine.bank.layout import Layout
from engine.bank.loader import load_bank
from engine.bank.parsed_files import ParsedFiles
from engine.bank.reader import read_bank
from engine.bank.summary import summarise
from engine.bank.yaml_fields import Source
from engine.search.lexical import LexicalIndex
from engine.search.options import Vocabulary
from engine.search.tokens import tokenize

TEA, BREAD = GOLDEN[: GOLDEN.index("- id: bread-1")], GOLDEN[GOLDEN.index("- id: bread-1") :]
FIRST, SECOND, CASES = "eval/golden.yaml", "eval/golden/bread.yaml", "eval/grader_cases.yaml"


@pytest.fixture
def split_bank(tmp_path):
    root = write_bank(tmp_path / "kitchen", TEA)
    (root / "eval/golden").mkdir()
    (root / SECOND).write_text(BREAD.replace("followups: []", "same_as: tea-2", 1))
    (root / CASES).write_text("- {qid: tea-2, answer: In a tin, human_score: 7, hits: [1, 0]}")
    return root


@pytest.fixture
def files_read(monkeypatch):
    names, read = [], Source.read
    monkeypatch.setattr(Source, "read", lambda source: names.append(source.path.name) or read(source))
    return names


def checked(root, cache=None):
    layout = Layout.scan(root)
    with ParsedFiles.of_bank(root, cache) if cache else ParsedFiles() as parsed:
        bank = read_bank(layout, parsed)
        return bank, summarise(bank, layout.cases, parsed)


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("file", "old", "new", "error"),
    [
        (FIRST, "weight: 6", "weight: 5", "weights sum to 9"),
        (FIRST, "id: tea-1", "id: bread-2", "bread-2: duplicate id"),
        (FIRST, "id: tea-2", "id: tea-3", "same_as names no question"),
        (FIRST, "leaves, weight: 3}", "leaves, weight: 2}\n    - {point: More, weight: 1}", "hits needs"),
        ("corpus/bread.md", "Baking/Bread", "Baking/Buns", "differs from its note's"),
        ("corpus/bread.md", "topic:", "id: loaf\ntopic:", "unknown gold doc"),
    ],
)
def test_an_edit_shows_its_errors_in_the_files_that_did_not_change(split_bank, home, file, old, new, error):
    clean = checked(split_bank, home.cache)
    assert clean[1].warnings and not clean[1].errors
    edit(split_bank / file, old, new)
    for _ in range(2):
        bank, summary = checked(split_bank, home.cache)
        assert (bank, summary) == checked(split_bank)
        assert any(error in problem.message for problem in summary.errors)


def test_only_the_edited_file_is_read_again(split_bank, home, files_read):
    checked(split_bank, home.cache)
    edit(split_bank / FIRST, "How hot", "How wet")
    files_read.clear()
    kept = checked(split_bank, home.cache)
    assert files_read == ["golden.yaml"]
    assert kept == checked(split_bank)


def test_an_edit_that_keeps_its_dates_on_a_coarse_clock_is_seen(bank_root, home, monkeypatch):
    stamps = loader.file_stamps([bank_root / FIRST])
    monkeypatch.setattr(loader, "file_stamps", lambda _: stamps)
    monkeypatch.setattr(time, "time_ns", lambda: stamps[0][2])
    load_bank(bank_root, home.cache)
    edit(bank_root / FIRST, "dough rise", "dough grow")
    assert load_bank(bank_root, home.cache).question("bread-1").text == "Why does dough grow?"


def test_a_settled_bank_is_kept_whole_until_it_changes_or_the_copy_is_damaged(bank_root, home, monkeypatch):
    monkeypatch.setattr(time, "time_ns", lambda: 2**62)
    bank = load_bank(bank_root, home.cache)
    kept = list((home.cache / "banks").iterdir())
    assert len(kept) == 2
    for file in kept:
        file.write_bytes(file.read_bytes().replace(b"dough rise", b"dough sink"))
    assert load_bank(bank_root, home.cache) == bank
    edit(bank_root / FIRST, "dough rise", "dough swell")
    assert load_bank(bank_root, home.cache).question("bread-1").text == "Why does dough swell?"


def test_keyword_search_follows_edits_to_notes_and_synonyms_with_no_worker(tui, bank_root, monkeypatch):
    monkeypatch.delattr("tui.cli.context.ModelWorker")

    def found(query):
        printed = tui("search", query, "--mode", "bm25", "--json", "--bank", bank_root).stdout
        return [hit["doc"] for hit in json.loads(printed)]

    assert found("salt") == found("salt") == ["bread"]
    edit(bank_root / "corpus/bread.md", "Salt", "Cold")
    assert (found("salt"), found("cold"), found("chill")) == ([], ["bread"], [])
    (bank_root / "bank.yaml").write_text("synonyms: [[cold, chill]]")
    assert found("chill") == ["bread"]


def test_a_kept_index_scores_as_rank_bm25_does_over_all_the_texts(tmp_path):
    texts = [*NOTES.values(), "Tea, tea and bread.", "Nothing of the kind."]
    query = tokenize("green tea bread")
    LexicalIndex(texts, Vocabulary(), tmp_path / "kept")
    index, okapi = (
        LexicalIndex(texts, Vocabulary(), tmp_path / "kept"),
        BM25Okapi(map(tokenize, texts), k1=1.2),
    )
    okapi.idf = {token: index.full_score([token]) for token in query}
    assert index.scores(query).tolist() == okapi.get_scores(query).tolist()


def test_old_indexes_are_cleared_away(tmp_path):
    for number in range(6):
        LexicalIndex([f"version {number}"], Vocabulary(), tmp_path / "kept")
    assert len(list((tmp_path / "kept").iterdir())) == 3


def test_the_book_of_one_bank_reads_only_its_manifest(tui, bank_root, files_read):
    (bank_root / "bank.yaml").write_text("id: pantry")
    assert tui("book", "--bank", bank_root).exit_code == 0
    assert files_read == ["bank.yaml"]
