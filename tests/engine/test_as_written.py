"""Files as people, their editors and their scripts write them."""

import os
import sys
import unicodedata
from datetime import date

import pytest
from openpyxl import Workbook
from support import GOLDEN, NOTES, write_bank

from engine.bank.editing import parse_rubric
from engine.bank.importing.sources import read_document
from engine.bank.layout import Layout
from engine.bank.reader import read_bank
from engine.errors import UserError
from engine.search.job import read_job, skills_in
from engine.settings import load_settings
from eval.cases.gold_set import with_gold_sets
from eval.cases.suites import bank_suite


@pytest.fixture
def bank(tmp_path):
    return lambda golden=GOLDEN, **notes: read_bank(Layout.scan(write_bank(tmp_path, golden, NOTES | notes)))


@pytest.fixture
def file(tmp_path):
    def write(name, content):
        if isinstance(content, str):
            (tmp_path / name).write_text(content, encoding="utf-8")
        else:
            content.save(tmp_path / name)
        return tmp_path / name

    return write


@pytest.fixture
def cases(bank, file):
    return lambda *written: with_gold_sets(bank_suite(bank()), [file(*written)], for_answers=True).cases


def sheet_of(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("宏 #define 有什么用？", "YAML would cut this text at its #"),
        ("&mut T is what?", "YAML would drop '&mut'"),
        ("!important does what?", "YAML would drop '!important'"),
        ("Why?\n  draft: ture", "draft must be true or false"),
    ],
)
def test_what_yaml_would_change_in_silence_is_an_error(bank, typed, message):
    (error,) = bank("# 题库 🍞\n" + GOLDEN.replace("Why does dough rise?", typed)).errors
    assert message in error.message
    assert error.line == 29 + typed.count("\n")


@pytest.mark.parametrize("typed", ["Why C#?", "Why C#? #todo", "'Why C#?' #todo", "Why C#? # a comment"])
def test_comments_are_still_comments(bank, typed):
    read = bank(GOLDEN.replace("Why does dough rise?", typed))
    assert (read.errors, read.question("bread-1").text) == ((), "Why C#?")


def test_anchors_and_merges_of_several_mappings(bank, cases):
    golden = GOLDEN.replace("- id: tea-1", "- &a\n  id: tea-1").replace(
        "question: How hot", "question: &q How"
    )
    read = bank(golden + "- &b {<<: *a, id: b, difficulty: 3}\n- {<<: [*b, *a], id: c, question: *q}\n")
    assert (read.errors, read.warnings, read.question("c").difficulty) == ((), (), 3)
    both = cases("a.yaml", "- &a {id: 1, question: Hot?, doc_ids: tea}\n- {<<: *a, id: 2}")
    assert [case.evidence.docs for case in both] == [{"tea": 1}] * 2


def test_accents_from_macos_wide_letters_and_bank_yml(bank, file):
    file("bank.yml", "id: 007\nsearch: {fusion: ＲＲＦ}")
    golden = GOLDEN.replace("[bread]", "[café]\n  lang: ｚｈ\n  draft: 是").replace("Baking/Bread", "Café")
    apart = unicodedata.normalize("NFD", "Café")
    read = bank(golden, **{apart.lower(): f"---\ntopic: {apart}\n---\n"})
    assert (read.errors, read.id, read.search) == ((), "007", {"fusion": "rrf"})
    assert (read.question("bread-1").lang, read.question("bread-1").draft) == ("zh", True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_that_is_not_utf_8_is_named(bank, tui, tmp_path):
    (error,) = bank(**{os.fsdecode("笔记".encode("gbk")): "Tea."}).errors
    assert "not UTF-8; rename it" in error.message
    assert "rename it" in tui("check", "--json", "--bank", tmp_path).stdout


@pytest.mark.parametrize("name", ["Water", "C#"])
@pytest.mark.parametrize("heading", ["## %s", "## %s ##", "  #\t%s #  ", "%s\n===", "%s  \n---", "> # %s"])
def test_asked_as_finds_a_heading_of_any_form(bank, heading, name):
    front = f"---\nasked_as:\n  {name}: [how hot]\n---\n"
    assert bank(more=f"{front}{heading % name}\n\nHot.").warnings == ()
    assert len(bank(more=f"{front}{heading % 'Milk'}\n\nHot.").warnings) == 1


def test_a_rubrics_weights_are_above_zero():
    assert [item["weight"] for item in parse_rubric("0.5 | a\n.5 | b")] == [5, 5]
    for weight in ("0", "-1", "101"):
        with pytest.raises(UserError, match="line 2: a weight must be above 0 and at most 100"):
            parse_rubric(f"1 | a\n{weight} | b")


def test_cases_that_a_data_frame_wrote(cases):
    header = "question,doc_ids,tags,expected_points,must_cite,pages\n"
    (case,) = cases("a.csv", header + """Hot?,"['tea', 'bread']","[a, b]","['One, two', ""It's""]",0.0,2.0""")
    assert ([*case.evidence.docs], case.facets.tags) == (["tea", "bread"], ("a", "b"))
    expected = case.expected
    assert (expected.must_state, expected.must_cite, expected.pages) == (
        ("One, two", "It's"),
        False,
        ((2, 2),),
    )


def test_a_page_with_a_thousands_comma_is_not_read_as_two(cases):
    with pytest.raises(UserError, match=r"row 2, column B \(pages\): '1,200' may be one number or two"):
        cases("a.csv", 'question,pages\nHot?,"1,200"')
    assert cases("a.csv", 'question,pages\nHot?,"1, 200"')[0].expected.pages == ((1, 1), (200, 200))


def test_a_workbooks_numbers_formulas_and_tall_rows(cases):
    book = sheet_of(["id", "question", "doc_ids"], [1.1, "Hot?", "tea"])
    book.active["A2"].number_format = "0.00"
    for column in "ABC":
        book.active.merge_cells(f"{column}2:{column}3")
    assert [case.id for case in cases("a.xlsx", book)] == ["1.10"]
    book.active["C2"] = "=D1"
    with pytest.raises(UserError, match=r"row 2, column C \(doc_ids\): the cell's formula has never been"):
        cases("a.xlsx", book)


def test_an_imported_workbook(file):
    rows = [["序号", "问题", "答案", "难度"], [1, "Why?", "Because.", "３"], [2, "How?", "So.", "1.0"], [3]]
    blocks = read_document(file("a.xlsx", sheet_of(*rows))).blocks
    assert [(b.text, b.cells[1]) for b in blocks if b.is_question] == [("Why?", "3"), ("How?", "1")]
    with pytest.raises(UserError, match=r"row 5, column B \(问题\): the cell has become a date"):
        read_document(file("a.xlsx", sheet_of(*rows, [4, date(2027, 1, 2), "Half."])))


def test_text_copied_from_a_web_page_or_a_terminal(file):
    note = "## Why is tea bitter?\n\n- It has tannins.\n"
    assert read_document(file("a.md", note.replace(" ", "\xa0"))) == read_document(file("b.md", note))
    assert [*skills_in(read_job(file("a.txt", "\x1b[32m- Python, MySQL\0")))] == ["Python", "MySQL"]


def test_settings_of_the_wrong_shape_are_refused(file):
    assert load_settings(file("a.toml", 'language = "ｚｈ"')).language == "zh"
    for line, message in (('llm_model = ["a"]', "takes one value"), (r'model_folder = "D:\new"', "single q")):
        with pytest.raises(UserError, match=message):
            load_settings(file("a.toml", line))
