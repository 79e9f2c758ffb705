import json

import pytest
from embedders import WordEmbedder
from msgspec.structs import replace
from support import NOTES, best_chunk, corpus_of_bank, search_task, write_bank

from engine.bank.layout import BUNDLED_ROOT
from engine.bank.loader import load_bank
from engine.search import fusion
from engine.search.options import SearchSettings, Vocabulary
from engine.search.passages import find_passages
from engine.search.pieces import embed_chunks
from engine.search.results import Corpus, Hit
from engine.search.searcher import Searcher
from engine.search.stores import FolderStore
from engine.search.vectors import VectorIndex

DEFAULTS = SearchSettings()


def bm25(bank, query):
    searcher = Searcher(corpus_of_bank(bank))
    return [searcher.chunks[hit.position].doc for hit in searcher.search(query, DEFAULTS).hits["bm25"]]


def test_bm25_finds_a_word_that_half_of_a_tiny_bank_holds(coach):
    assert bm25(coach.bank, "tea") == ["tea", "tea"]
    assert Searcher(Corpus("", [], Vocabulary(), {})).search("tea", DEFAULTS).hits["bm25"] == []


def test_one_character_is_found_inside_a_word(tmp_path, home):
    assert bm25(
        load_bank(write_bank(tmp_path, notes={**NOTES, "zh": "互斥锁保护数据。"}), home.cache), "锁"
    ) == ["zh"]


def test_a_translated_note_is_found_in_the_querys_language_only(tmp_path, home):
    notes = {
        **NOTES,
        "cha": "---\nsame_as: tea\n---\n绿茶（green tea）的水温要低。",
        "other": "红茶（black tea）不同。",
    }
    bank = load_bank(write_bank(tmp_path, notes=notes), home.cache)
    assert set(bm25(bank, "tea")) == {"tea", "other"}
    assert set(bm25(bank, "tea 的水温")) == {"cha", "other"}


def test_a_synonym_reaches_the_note_and_explain_shows_how(tui, scripted, bank_root):
    search = ("search", "--bank", bank_root, "--mode", "bm25", "--explain", "酵母菌")
    assert "No passage matches" in tui(*search).stdout
    (bank_root / "bank.yaml").write_text("synonyms:\n  - [yeast，酵母菌]\n", encoding="utf-8")
    shown = tui(*search).stdout
    assert "酵母菌 → yeast" in shown
    assert "1. bread#1" in shown
    assert json.loads(tui(*search, "--json").stdout)[0]["ranks"] == {"bm25": 1}


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ("search:\n  fusion: best\n", "bank.yaml:2: fusion must be score or rrf"),
        ("search:\n  chroma_url: http://host\n", "'chroma_url' is not a search setting"),
        ("search:\n  embedder: ../../etc\n", "must be a model's name"),
        ("synonyms:\n  - yeast\n", "bank.yaml:2: 'yeast' has no synonym"),
    ],
)
def test_a_bad_search_setting_is_refused_with_its_line(tui, bank_root, manifest, message):
    (bank_root / "bank.yaml").write_text(manifest)
    result = tui("search", "--bank", bank_root, "tea")
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_rrf_and_rerank_order_as_defined():
    first, second = [Hit(1, 9.0), Hit(2, 1.0)], [Hit(3, 0.9), Hit(2, 0.8)]
    assert fusion.by_rank(first, second) == [(2, 2 / 62), (1, 1 / 61), (3, 1 / 61)]
    assert fusion.reranked([*first, Hit(7, 0.5)], [-3.0, 4.0]) == [(2, 4.0), (1, -3.0), (7, -4.0)]


def test_a_gold_note_wins_over_an_equal_passage_but_not_over_the_only_one(tmp_path, home):
    notes = {"aaa": "Salt slows the yeast. Yeast, salt.", **NOTES}
    bank = load_bank(write_bank(tmp_path, notes=notes), home.cache)
    question, searcher = bank.question("bread-1"), Searcher(corpus_of_bank(bank))
    gas, salt = find_passages(question, searcher, DEFAULTS, None)
    assert (salt.chunk.doc, salt.key_text) == ("bread", "Salt slows the yeast.")
    gas, _ = find_passages(replace(question, gold_docs=("tea",)), searcher, DEFAULTS, None)
    assert gas.key_text == "Yeast makes gas that lifts the dough."


@pytest.mark.parametrize("mode", ["vector", "hybrid", "hybrid+rerank"])
def test_the_real_models_find_a_passage_across_languages(real_worker, home, bank_root, mode):
    task = search_task(bank_root, home, "泡绿茶的水温多少合适", mode)
    future = real_worker.search(task)
    assert best_chunk(task, future) == "tea#1"
    scores = [hit.score for hit in future.result()[0].hits[mode]]
    assert scores == sorted(scores, reverse=True)


def test_another_embedder_reads_past_its_window_and_returns_the_section(real_worker, home, tmp_path):
    filler = "Clause 7(b), item 12/45-x, is filed as 9981-AZ. " * 15
    beyond = "Penguins huddle together to survive the Antarctic winter. " * 10
    notes = {**NOTES, "long": f"## Records\n\n{filler}\n\n{beyond}"}
    root, query = write_bank(tmp_path / "long", notes=notes), "how polar birds keep warm"
    task = search_task(root, home, query, "vector", embedder="sentence-transformers/all-MiniLM-L6-v2")
    future = real_worker.search(task)
    assert best_chunk(task, future) == "long#1"
    assert future.result()[0].hits["vector"][0].score > 0.2


def test_fused_passages_come_from_the_gold_note(real_worker, home):
    question = load_bank(BUNDLED_ROOT, home.cache).question("android-anr-001")
    passages = real_worker.passages(str(BUNDLED_ROOT), question, use_vectors=True).result()
    assert [passage.chunk.doc for passage in passages] == ["android-anr"] * len(question.rubric)
    assert "5 秒" in passages[0].key_text
    assert "输入事件" not in passages[1].key_text  # another row of the same table


def test_a_section_is_found_by_how_it_is_asked_and_a_stale_heading_is_named(tmp_path, home):
    lines = "asked_as:\n  RISING: [My loaf stays flat]\n  Proving: [It collapsed]\n---\n##"
    root = write_bank(tmp_path, notes={**NOTES, "bread": NOTES["bread"].replace("---\n##", lines)})
    bank = load_bank(root, home.cache)
    corpus, embedder = corpus_of_bank(bank), WordEmbedder()
    pieces = embed_chunks(corpus.chunks, embedder, home.cache, lambda *_: None)
    index = VectorIndex("kitchen", pieces, embedder, FolderStore(home.cache))
    hits = Searcher(corpus).search("stays flat", DEFAULTS, index).hits
    assert [corpus.chunks[hits[mode][0].position].id for mode in ("bm25", "vector")] == ["bread#1"] * 2
    assert hits["vector"][0].score > 0.7
    assert [(w.line, "no heading 'proving'" in w.message) for w in bank.warnings if "asked" in w.message] == [
        (5, True)
    ]
