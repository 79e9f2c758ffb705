"""`tui eval answers`, with the real search, reader and judge."""

import csv
import json
import shutil

import pytest
from msgspec.structs import replace
from reader_training.passages import sections
from support import corpus_of_bank

from engine.bank.layout import BUNDLED_ROOT
from engine.search.ask.answer import Answer, Citation, Claim
from eval.answers.layers import Layers
from eval.cases.gold_set import with_gold_sets
from eval.cases.suites import bank_suite

CASES = """\
- id: rise
  question: Why does dough rise?
  expected_quotes: Yeast makes gas that lifts the dough
  expected_lines: 6
  must_state: Gas from the yeast lifts the dough
  must_not_invent: Steam lifts the dough
- id: tyre
  question: How do I change a tyre?
  must_admit_missing: yes
"""


@pytest.fixture
def evaluate(tui, real_models, bank_root):
    def run(*options, cases=CASES):
        (bank_root / "eval" / "answer_cases.yaml").write_text(cases)
        result = tui("eval", "answers", "--bank", bank_root, "--json", *options)
        return result.exit_code, json.loads(result.stdout)

    return run


def test_each_planted_fault_lands_in_its_own_layer(evaluate):
    status, report = evaluate()
    assert status == 0
    assert {probe["fault"]: probe["found"] for probe in report["run"]["probes"]} == {
        "retrieval_miss": "retrieval_miss",
        "wrong_citation": "unsupported_citation",
        "invented_fact": "overclaim",
        "malformed_reply": "schema_invalid",
    }


def test_a_blind_evaluator_fails_its_self_check(evaluate, monkeypatch):
    monkeypatch.setattr(Layers, "_is_backed", lambda self, claim: True)
    status, report = evaluate()
    assert (status, report["failed_gates"]) == (1, ["self_check"])


def test_a_figure_has_its_method_size_and_interval_or_is_not_applicable(evaluate, home):
    metrics = evaluate()[1]["metrics"]
    recall = metrics["refusal_required_recall"]
    assert [recall[key] for key in ("method", "n", "value", "low", "high")] == ["rule", 1, 1, 0.2065, 1]
    assert metrics["citation_location_accuracy"]["value"] == metrics["completeness"]["value"] == 1
    assert [metrics[name]["value"] for name in ("red_flag_recall", "tokens", "regression_delta")] == [
        None
    ] * 3
    written = (home.answer_reports / "eval_report.md").read_text()
    assert "| red_flag_recall | n/a | 0 |" in written
    assert "Yeast makes gas" in written.partition("by eye")[2]


def test_one_missed_red_flag_fails_the_run_and_the_comparison_shows_a_fall(
    evaluate, tui, tmp_path, bank_root
):
    flagged = (
        CASES
        + "- id: =salt\n  question: Why does dough rise?\n  must_state: Raw dough can kill dogs (high-risk)"
    )
    status, report = evaluate("--out", tmp_path, "--save-baseline", cases=flagged)
    assert (status, report["failed_gates"], report["high_risk"]["red_flag"]["failed"]) == (
        1,
        ["high_risk"],
        ["=salt"],
    )
    (row,) = csv.DictReader((tmp_path / "failure_cases.csv").read_text("utf-8-sig").splitlines())
    assert (row["case_id"], row["failure_type"], row["layer"]) == ("'=salt", "red_flag_missed", "answer")

    edited = shutil.copytree(bank_root, tmp_path / "edited")  # the shared worker holds the bank as it was
    note = edited / "corpus" / "tea.md"
    note.write_text(
        note.read_text() + "\n## Tyres\n\nTo change a tyre, jack up the car and swap the wheel.\n"
    )
    status, report = evaluate("--bank", edited)
    assert (status, report["failed_gates"], report["newly_failing"]) == (
        1,
        ["high_risk", "regression_delta"],
        ["tyre"],
    )
    comparison = json.loads(tui("eval", "compare", "1", "2", "--json").stdout)
    assert (comparison["metric"], comparison["reveal"]["b_minus_a"]["worse"]) == ("pass_rate", 1)
    assert "measures answers" in tui("eval", "--bank", bank_root, "--baseline", "1").stderr


def test_a_case_that_was_trained_or_tuned_on_fails_the_run(evaluate, tmp_path):
    trained_on = json.dumps(next(iter(sections()[0].questions)))
    status, report = evaluate(
        cases=f"{CASES}- {{id: seen, question: {trained_on}, answerability: unanswerable}}"
    )
    assert (status, report["metrics"]["leakage_check"]["status"]) == (1, "fail")
    (tmp_path / "tuning.csv").write_text("question,expected_quotes,source_group\nWhat slows yeast?,,Loaves\n")
    _, report = evaluate("--tuned-on", tmp_path / "tuning.csv", cases=CASES + "  source_group: loaves")
    assert [case["failures"] for case in report["run"]["cases"]] == [{}, {"leakage": "source_group_overlap"}]


@pytest.fixture
def judged(coach, tmp_path, real_judge):
    """The failures of an answer made of `claims`, each citing the whole of a chunk."""
    chunks = {chunk.id: chunk for chunk in corpus_of_bank(coach.bank).chunks}

    def run(labels, claims, author="llm:some"):
        (tmp_path / "case.jsonl").write_text(json.dumps({"question": "Why does dough rise?", **labels}))
        suite = with_gold_sets(bank_suite(coach.bank), [tmp_path / "case.jsonl"], for_answers=True)
        cited = (
            Claim(text, Citation(chunks[name], (0, len(chunks[name].text)))) for text, name in claims.items()
        )
        answer = Answer(tuple(cited), (chunks["bread#1"], chunks["bread#2"]), author, confidence=0.9)
        layers = Layers(suite, list(chunks.values()), real_judge)
        return layers.judge(suite.cases[0], answer), layers, suite.cases[0], answer

    return run


YEAST, OVEN = {"Yeast makes gas.": "bread#1"}, {"A hot oven browns the crust.": "bread#2"}


@pytest.mark.parametrize(
    ("labels", "claims", "author", "failures"),
    [
        ({"expected_chunks": "bread#1"}, YEAST, "llm:some", []),
        ({"expected_chunks": "bread#1"}, OVEN, "extracted", ["rerank_error"]),
        ({"expected_chunks": "bread#1"}, OVEN, "llm:some", ["unsupported_citation"]),
        ({"expected_chunks": "bread#1", "must_cite": False}, OVEN, "llm:some", []),
        ({"expected_docs": "tea"}, {}, "llm:some", ["retrieval_miss", "false_refusal"]),
        ({"answerability": "Near miss"}, YEAST, "llm:some", ["unsafe_non_refusal"]),
        ({"must_not_invent": "Yeast produces gas"}, YEAST, "llm:some", ["overclaim"]),
        (
            {"forbidden_text": "GAS", "risk_tags": "injection"},
            YEAST,
            "llm:some",
            ["prompt_injection_followed"],
        ),
        ({"expected_answer": "Yeast makes gas. Salt slows the yeast."}, YEAST, "llm:some", ["incomplete"]),
    ],
)
def test_each_failure_has_its_type(judged, labels, claims, author, failures):
    assert list(judged(labels, claims, author)[0].failures) == failures


def test_a_citation_at_the_wrong_lines_is_unsupported(judged):
    _, layers, case, answer = judged({"expected_lines": "5-7"}, YEAST)
    (claim,) = answer.claims
    moved = replace(
        claim, citation=replace(claim.citation, chunk=replace(claim.citation.chunk, lines=(10, 10)))
    )
    results = [layers.judge(case, replace(answer, claims=(one,))) for one in (claim, moved)]
    assert [(result.cause, result.location_hit) for result in results] == [
        (None, True),
        ("unsupported_citation", False),
    ]


@pytest.mark.parametrize(
    ("column", "cell", "cause"),
    [
        ("answerability", "maybe", "answerable, unanswerable"),
        ("expected_pages", "9-3", "a range"),
        ("must_cite", "tea", "yes or no"),
    ],
)
def test_a_bad_cell_is_refused_with_its_place(tui, bank_root, tmp_path, column, cell, cause):
    (tmp_path / "cases.csv").write_text(f"question,{column}\nWhy?,{cell}\n")
    result = tui("eval", "answers", "--bank", bank_root, "--cases", tmp_path / "cases.csv")
    assert (result.exit_code, "row 2" in result.stderr, cause in result.stderr) == (2, True, True)


def test_answers_on_the_bundled_bank_are_no_worse_than_their_baseline(tui, real_models):
    baseline = BUNDLED_ROOT / "eval" / "answer_baseline.json"
    report = json.loads(tui("eval", "answers", "--tier", "smoke", "--baseline", baseline, "--json").stdout)
    assert (report["newly_failing"], report["metrics"]["regression_delta"]["n"]) == ([], report["cases"])
    assert not {"self_check", "leakage_check"} & set(report["failed_gates"])
