import csv
import json
import shutil

import ir_measures
import pytest
from openpyxl import load_workbook
from support import GOLDEN

from engine.bank.layout import BUNDLED_ROOT
from engine.search.results import MODES


@pytest.fixture
def evaluate(tui, scripted, bank_root):
    return lambda *options: tui("eval", "--bank", bank_root, "--mode", "bm25", *options)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def spoil_bread(bank_root):
    edit(
        bank_root / "corpus" / "bread.md",
        "## Rising\n\nYeast makes gas that lifts the dough.",
        "## Yeast\n\n",
    )


def test_an_edit_that_loses_a_question_fails_with_its_cause_until_it_is_accepted(evaluate, bank_root):
    assert evaluate("--save-baseline").exit_code == 0
    assert "PASS" in evaluate().stdout
    spoil_bread(bank_root)
    result = evaluate("--max-drop", "1")
    assert result.exit_code == 1
    assert "bread-1  bm25  1 → -  left the top 10: no word in common" in result.stdout
    assert "Changed since the baseline: notes." in result.stdout
    assert (evaluate("--save-baseline").exit_code, evaluate().exit_code) == (0, 0)


def test_a_mean_may_fall_by_max_drop_and_no_more(evaluate, bank_root):
    evaluate("--save-baseline")
    (bank_root / "corpus" / "rival.md").write_text("Dough will rise. Dough, rise!")
    gate = json.loads(evaluate("--json").stdout)["gate"]
    assert [(case["id"], case["ranks_after"], case["left_top"]) for case in gate["worse"]] == [
        ("bread-1", [2], None)
    ]
    assert [evaluate("--max-drop", most).exit_code for most in ("0.124", "0.125")] == [1, 0]


def test_new_changed_and_removed_cases_are_listed_apart_and_not_gated(evaluate, bank_root):
    evaluate("--save-baseline")
    golden = GOLDEN.replace("Why does dough rise?", "Nothing matches this").replace("bread-2", "bread-3")
    (bank_root / "eval" / "golden.yaml").write_text(golden)
    (bank_root / "bank.yaml").write_text("terms: [green tea]")
    result = evaluate("--json")
    gate = json.loads(result.stdout)["gate"]
    assert (result.exit_code, gate["shared"]) == (0, 2)
    assert (gate["new"], gate["changed"], gate["removed"]) == (["bread-3"], ["bread-1"], ["bread-2"])
    assert gate["retokenised"] == [{"id": "tea-1", "added": ["=green_tea"], "removed": []}]


def test_a_baseline_that_cannot_be_compared_is_never_a_pass(evaluate, tmp_path):
    assert evaluate("--baseline", tmp_path / "absent.json").exit_code == 2
    file = tmp_path / "base.json"
    evaluate("--save-baseline", file)
    saved = file.read_text()
    for text in (saved[:200], saved.replace('"format":1', '"format":2'), saved.replace('"id":"', '"id":"x')):
        file.write_text(text)
        assert evaluate("--baseline", file).exit_code == 2


def test_saving_a_baseline_spares_other_files_and_the_bundled_bank(evaluate, tui, home, bank_root):
    golden = bank_root / "eval" / "golden.yaml"
    assert (evaluate("--save-baseline", golden).exit_code, golden.read_text()) == (2, GOLDEN)
    tui("eval", "--mode", "bm25", "--save-baseline")
    assert json.loads(tui("eval", "--mode", "bm25", "--json").stdout)["gate"]["baseline"] == str(
        home.data / "baseline.json"
    )


def test_a_model_that_cannot_load_is_exit_2(tui, offline, bank_root):
    result = tui("eval", "--bank", bank_root)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "cannot download" in result.stderr


def test_an_unchanged_bank_starts_no_worker_and_every_run_is_kept(
    evaluate, tui, bank_root, tmp_path, monkeypatch
):
    first = evaluate("--json").stdout
    with monkeypatch.context() as patch:
        patch.setattr("tui.cli.context.ModelWorker", None)
        assert evaluate("--json").stdout == first
        moved = shutil.copytree(bank_root, tmp_path / "elsewhere" / bank_root.name)
        assert tui("eval", "--bank", moved, "--mode", "bm25", "--json").stdout == first
    spoil_bread(bank_root)
    assert evaluate("--baseline", "1").exit_code == 1
    runs = json.loads(tui("eval", "runs", "--bank", bank_root, "--json").stdout)
    assert [(run["id"], run["passed"]) for run in runs] == [(4, False), (2, None), (1, None)]
    assert len({run["fingerprint"] for run in runs}) == 2


def test_compare_is_blind_seeded_and_then_revealed(evaluate, tui, bank_root):
    evaluate()
    spoil_bread(bank_root)
    evaluate()
    winners = set()
    for seed in "0123":
        comparison = json.loads(tui("eval", "compare", "1", "2", "--seed", seed, "--json").stdout)
        (row,) = (row for row in comparison["blind"] if row["winner"] != "tie")
        reveal = comparison["reveal"]
        assert (row["winner"] == "variant_a") == (reveal["variant_a_is"]["bread-1"] == "A")
        assert (reveal["a"]["win_rate"]["value"], reveal["b"]["win_rate"]["value"]) == (0.25, 0)
        winners.add(row["winner"])
    assert winners == {"variant_a", "variant_b"}
    shown = tui("eval", "compare", "1", "2").stdout
    assert shown == tui("eval", "compare", "1", "2").stdout
    assert "B − A: -0.250, within noise" in shown


def test_compare_runs_two_settings_files(tui, scripted, bank_root, tmp_path):
    edit(bank_root / "eval" / "golden.yaml", "Why does dough rise?", "Explain leaven")
    (a := tmp_path / "a.toml").write_text("chunk_size = 500")
    (b := tmp_path / "b.yaml").write_text("synonyms: [[leaven, yeast]]")
    result = tui("eval", "compare", a, b, "--bank", bank_root, "--mode", "bm25", "--out", tmp_path / "out")
    assert "B − A: +0.250" in result.stdout
    assert "a.toml" not in (tmp_path / "out" / "blind.csv").read_text()
    b.write_text("fusion: rrf")
    assert "unknown field 'fusion'" in tui("eval", "compare", a, b, "--bank", bank_root).stderr


def test_reports_keep_text_as_text_and_the_trec_files_give_the_same_figures(evaluate, bank_root, tmp_path):
    question = "=1+1 | <b>[x](y)</b>"
    edit(bank_root / "eval" / "golden.yaml", "Why does dough rise?", json.dumps(question + "\x1b"))
    out = tmp_path / "out"
    evaluate("--out", out)
    with (out / "failure_cases.csv").open(encoding="utf-8-sig") as file:
        (failure,) = csv.DictReader(file)
    assert (failure["question"], failure["cause"]) == ("'" + question, "no_word_in_common")
    cell = load_workbook(out / "eval_report.xlsx")["failures"]["B2"]
    assert (cell.value, cell.data_type) == (question, "s")
    assert r"| =1+1 \| \<b\>\[x\](y)\</b\> |" in (out / "eval_report.md").read_text()
    qrels, run = (
        ir_measures.read_trec_qrels(str(out / "qrels.txt")),
        ir_measures.read_trec_run(str(out / "bm25.trec")),
    )
    (theirs,) = ir_measures.calc_aggregate([ir_measures.nDCG @ 10], qrels, run).values()
    ours = json.loads((out / "eval_report.json").read_text())["modes"]["bm25"]["ndcg@10"]["value"]
    assert ours == pytest.approx(theirs, abs=1e-4) == 0.75
    assert evaluate("--baseline", out / "eval_report.json").exit_code == 0


@pytest.mark.parametrize(
    ("options", "modes"), [([f"--mode={mode}" for mode in MODES[:3]], MODES[:3]), (["--tier=smoke"], MODES)]
)
def test_search_on_the_bundled_bank_is_no_worse_than_its_baseline(tui, real_models, options, modes):
    result = tui("eval", "--baseline", BUNDLED_ROOT / "eval" / "baseline.json", "--json", *options)
    report = json.loads(result.stdout)
    gate = report["gate"]
    assert (gate["drops"], result.exit_code) == ([], 0), gate["worse"]
    assert (gate["shared"], tuple(gate["ndcg"]), report["warnings"]) == (report["cases"], modes, [])
