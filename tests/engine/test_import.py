import json
import multiprocessing
import sys
from pathlib import Path

import pytest
from openpyxl import Workbook

from engine.bank.editing import parse_rubric
from engine.bank.importing.ahead import drafted_ahead
from engine.bank.importing.review import Review
from engine.bank.importing.sources import content_digest
from engine.bank.loader import load_bank
from engine.errors import UserError
from engine.grading.llm_drafts import write_rubric
from engine.grading.score import Usage
from engine.practice.importing import ImportJob

QUESTION = "What is a sourdough starter?"
ONE = "A sourdough starter is a culture of wild yeast and bacteria."
TWO = "The starter is fed with flour and water every day."
ANSWER = f"{ONE} {TWO}"
POINTS = [ONE[:-1], TWO[:-1]]
PLAIN = f"## {QUESTION}\n\n{ANSWER}\n"
OTHER = "## What is a poolish?\n\n"
OTHER += "A poolish is a wet preferment made with yeast. A poolish is left to rest overnight.\n"


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "notes").mkdir()
    return tmp_path / "notes"


@pytest.fixture
def bring(tui, notes, tmp_path, home):
    def run(**files):
        for name, text in files.items():
            (notes / f"{name}.md").write_text(text, encoding="utf-8")
        run.result = tui("import", notes, "--into", tmp_path / "bank")
        assert run.result.exit_code == 0, run.result.stderr
        return load_bank(tmp_path / "bank", home.cache)

    return run


def drafts(bank):
    return [(question.text, [point.text for point in question.rubric]) for question in bank.questions]


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        f"#### ⭐️ 9. {QUESTION}\n{ONE[:20]}\n{ONE[20:]}\n{TWO}",
        f"1. ### {QUESTION}\n\n   {ANSWER}\n\n   **[⬆ Back to Top](#top)**\n",
        f"<details><summary>{QUESTION}</summary>{ANSWER}</details>",
        f"<details>\n<summary><b>{QUESTION}</b></summary><br>\n\n{ANSWER}\n\n</details>",
        f"**{QUESTION}**\n\n{ANSWER}",
        f"**{QUESTION}** {ANSWER}",
        f"Q: {QUESTION}\nA: {ANSWER}",
        f"- {QUESTION}\n\n  {ANSWER}",
        f"---\ntopic: Baking\n---\n# Question (EN)\n> {QUESTION}\n# Вопрос (RU)\nЧто это?\n## Answer (EN)\n"
        + ANSWER.replace("wild yeast", "[[c-yeast|wild yeast]]"),
        f"## {QUESTION}\n\n~~A starter is a kind of baking powder.~~ {ANSWER} <img src=“jar.png”>",
        f"## {QUESTION}\n\n{ONE}\n\n### How it works\n\n{TWO}",
        f"---\nquestion: {QUESTION}\n---\n{ANSWER}",
        f"## Contents\n- [{QUESTION}](#a)\n\n{PLAIN}\n![x](x.png)\n<!-- @include: ad.md -->\n"
        "```sh\n# Why is this no question?\n```\n## References\n### Why read more?\nBooks are good to "
        "read daily.",
    ],
)
def test_each_layout_gives_the_same_question(bring, text):
    assert drafts(bring(note=text)) == [(QUESTION, POINTS)]


@pytest.mark.parametrize("heading", ["## 一、什么是酵头", "### 1、什么是酵头", "问：什么是酵头\n答："])
def test_chinese_layouts_and_wrapped_lines(bring, heading):
    (question,) = bring(
        note=f"{heading}\n酵头是由面粉和水培养出\n的天然酵母群落。酵头可以让面团发酵并产生酸味。"
    ).questions
    assert (question.text, question.lang, question.draft) == ("什么是酵头", "zh", True)
    assert question.rubric[0].text == "酵头是由面粉和水培养出的天然酵母群落"


def test_topics_difficulty_follow_ups_and_sections_come_from_the_notes(bring, notes):
    (notes / "01-Baking").mkdir()
    (notes / "01-Baking" / "a.md").write_text(f"## Ferments\n#{PLAIN}##{OTHER}")
    bank = bring(b=f"---\ntopic: Bread\ndifficulty: Hard\n---\n# Terms\n## Sourdough starter\n{ANSWER}")
    nested, section = sorted(bank.questions, key=lambda question: question.topic)
    assert (nested.topic, nested.difficulty, nested.source) == (
        "Baking/Ferments",
        1,
        "notes/01-Baking/a.md:2",
    )
    assert [(one.text, len(one.rubric)) for one in nested.followups] == [("What is a poolish?", 2)]
    assert (section.text, section.topic, section.difficulty) == (
        "Explain Sourdough starter (Terms).",
        "Bread/Terms",
        3,
    )


def write_pdf(path, *pages):
    streams = [
        "BT /F 10 Tf 14 TL 40 800 Td " + " ".join(f"({line}) Tj T*" for line in page) + " ET"
        for page in pages
    ]
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    objects.append("<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>")
    for n, stream in enumerate(streams):
        objects.append(f"<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>>>/Contents {5 + 2 * n} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
    text, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    path.write_text(
        f"{text}xref\n0 {size}\n{table}trailer<</Size {size}/Root 1 0 R>>\nstartxref\n{len(text)}\n%%EOF"
    )


def test_a_pdf_is_cited_by_page_and_tables_by_row(bring, notes):
    write_pdf(notes / "a.pdf", ["Bread", "1"], [f"1. {QUESTION}", ANSWER[:64], ANSWER[65:], "2"])
    (notes / "b.csv").write_bytes(f"题库\n分类;问题;答案;难度\n面包;{QUESTION};{ANSWER};困难\n".encode("gbk"))
    book = Workbook()
    for row in (["Question", "Answer"], [], [QUESTION, f"{ONE}\n{TWO}"]):
        book.active.append(row)
    book.save(notes / "c.xlsx")
    bank = bring()
    assert drafts(bank) == [(QUESTION, POINTS)] * 3
    assert [question.source for question in bank.questions] == [
        "notes/a.pdf, p. 2",
        "notes/b.csv:3",
        "notes/c.xlsx:3",
    ]
    assert (bank.questions[1].topic, bank.questions[1].difficulty) == ("面包", 3)


def test_what_cannot_be_imported_is_named_and_the_rest_goes_on(bring, notes, tmp_path):
    (notes / "broken.pdf").write_bytes(b"%PDF-1.4 nonsense")
    (tmp_path / "secret.md").write_text(OTHER)
    (notes / "link.md").symlink_to(tmp_path / "secret.md")
    bank = bring(
        a=PLAIN + "## How is it coded?\n```c\nint x;\n```\n## What does it look like?\n![x](x.png)\n"
    )
    assert drafts(bank) == [(QUESTION, POINTS)]
    for said in (
        "broken.pdf: skipped, cannot read",
        "link.md: skipped, it is a link",
        "a.md:4: skipped, only code",
    ):
        assert said in bring.result.output
    assert "only a picture: What does it look like?" in bring.result.output


@pytest.fixture
def in_parallel(monkeypatch):
    monkeypatch.setattr("engine.bank.importing.ahead._BYTES_FOR_A_PROCESS", 1)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    monkeypatch.setenv("PYTHONSAFEPATH", "")


def test_drafting_on_several_cores_gives_the_same_and_runs_nothing_from_the_notes(
    bring, notes, in_parallel, monkeypatch
):
    for name in ("signal", "struct", "random"):
        (notes / f"{name}.py").write_text("open('ran', 'w')")
    (notes / "broken.pdf").write_bytes(b"%PDF-1.4 nonsense")
    monkeypatch.chdir(notes)
    monkeypatch.setattr("sys.path", [folder for folder in sys.path if folder])
    monkeypatch.setattr("engine.bank.importing.importer.draft_file", None)  # only other processes can draft
    first, second = drafts(bring(a=PLAIN, b=OTHER))
    assert (first, second[0]) == ((QUESTION, POINTS), "What is a poolish?")
    assert "broken.pdf: skipped, cannot read" in bring.result.output
    assert not (notes / "ran").exists()


@pytest.mark.parametrize("mishap", ["edited", "killed"])
def test_a_file_that_changed_or_whose_process_died_is_left_to_the_importer(
    notes, tmp_path, in_parallel, mishap
):
    for name, text in ("a", PLAIN), ("b", OTHER):
        (notes / f"{name}.md").write_text(text)
    files = {path: path.relative_to(tmp_path) for path in sorted(notes.iterdir())}
    with drafted_ahead(files) as ahead:
        if mishap == "killed":
            for process in multiprocessing.active_children():
                process.kill()
        content = content_digest(notes / "a.md") if mishap == "killed" else "another digest"
        assert ahead(notes / "a.md", content) is None


def test_an_english_question_about_a_foreign_word_is_kept(bring):
    bank = bring(a=f"## What is закваска?\n\n{ANSWER}\n\n## Что такое sourdough starter?\n\n{ANSWER}")
    assert [question.text for question in bank.questions] == ["What is закваска?"]


def test_ctrl_c_stops_the_drafting_of_the_files_to_come(tui, notes, tmp_path, in_parallel, monkeypatch):
    for number in range(20):
        (notes / f"{number}.md").write_text(PLAIN)

    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("tui.cli.import_.say", interrupt)
    result = tui("import", notes, "--into", tmp_path / "bank")
    assert "Aborted" in result.output
    assert multiprocessing.active_children() == []


def test_the_source_folder_is_never_the_bank(tui, notes):
    (notes / "a.md").write_text(PLAIN)
    assert tui("import", notes, "--into", notes / "bank").exit_code == 2
    assert [path.name for path in notes.iterdir()] == ["a.md"]


def test_a_question_that_is_copied_within_a_folder_is_drafted_once(bring):
    assert len(bring(a=PLAIN, b=PLAIN + OTHER, c=PLAIN).questions) == 2
    assert len(bring(b=f"{OTHER}\n{PLAIN}").questions) == 2


def test_importing_again_keeps_ids_and_edits_adds_what_is_new_and_flags_what_changed(bring, notes):
    bank = bring(a=PLAIN + OTHER)
    kept, dropped = bank.questions
    golden = Path(bank.places[kept.id][0])
    golden.write_text("# my comment\n" + golden.read_text())
    review = Review(bank)
    review.accept(kept, {"rubric": parse_rubric("3 | Mine: one\n1 | No")})
    review.drop(dropped)
    (notes / "a.md").rename(notes / "renamed.md")
    assert [question.id for question in bring().questions] == [kept.id]
    after = bring(
        renamed=PLAIN.replace("every day", "twice a week") + OTHER + OTHER.replace("poolish", "biga")
    )
    mine, new = after.questions
    assert (mine.id, mine.draft, new.text) == (kept.id, False, "What is a biga?")
    assert [(point.text, point.weight) for point in mine.rubric] == [("Mine: one", 7.5), ("No", 2.5)]
    assert golden.read_text().startswith("# my comment")
    assert f"review these (1): {kept.id}" in bring.result.stdout
    assert "twice a week" in json.dumps(Review(after).flag(mine).redraft)


def test_a_note_that_the_user_edited_in_the_bank_is_not_overwritten(bring):
    bank = bring(a=PLAIN)
    note = Path(bank.root, bank.notes[0].path)
    note.write_text("My own words.")
    assert len(bring(a=PLAIN + OTHER).questions) == 2
    assert note.read_text() == "My own words."


@pytest.mark.parametrize("writes", range(9))
def test_an_import_stopped_at_any_write_leaves_a_valid_bank_and_can_finish(
    bring, notes, tmp_path, home, monkeypatch, writes
):
    (notes / "a.md").write_text(PLAIN)
    (notes / "b.md").write_text(OTHER)
    replace, left = Path.replace, iter(range(writes))

    def stopping(path, target):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", stopping)
        list(ImportJob(notes, tmp_path / "bank", {}, None).importer.run())
    assert not (tmp_path / "bank").exists() or load_bank(tmp_path / "bank", home.cache).questions
    assert len(bring().questions) == 2


def test_an_llms_point_is_kept_only_if_its_quote_is_in_the_note_and_supports_it():
    points = [
        {"point": "It is a culture of wild yeast", "quote": "culture of WILD yeast"},
        {"point": "It needs flour and water daily", "quote": "fed with flour and water"},
        {"point": "It was invented in Paris", "quote": "invented in Paris"},
        {"point": "Salt kills it", "quote": "wild yeast"},
    ]

    class Chat:
        def ask(self, messages, schema):
            followups = [
                {"question": "How often?", "points": points[1:]},
                {"question": "Why?", "points": points},
            ]
            return "```json\n" + json.dumps({"points": points, "followups": followups}), Usage()

    written = write_rubric(Chat(), QUESTION, ANSWER)
    assert written.points == ["It is a culture of wild yeast", "It needs flour and water daily"]
    assert [followup.question for followup in written.followups] == ["Why?"]


@pytest.mark.parametrize("text", ["only one", "a\na", "0 | a\n1 | b"])
def test_a_bad_rubric_is_refused(text):
    with pytest.raises(UserError):
        parse_rubric(text)


def test_an_imported_bank_is_practised_without_naming_it_and_its_scores_say_draft(bring, tui, scripted):
    bring(a=PLAIN)
    shown = tui("practice", "--plain", stdin="+1\n").stdout
    assert QUESTION in shown
    assert "draft rubric · notes/a.md:1" in shown
    assert "list" in tui("practice", "--plain", "--question", "py-mutability-001", stdin="").stdout


@pytest.mark.parametrize(
    ("lang", "job", "topic"),
    [
        (
            "en",
            "- 3+ years of experience with Redis and Kafka\n- Familiar with Terraform\n- Great salary",
            "Data/Redis",
        ),
        ("zh", "任职要求：\n1、本科及以上学历；\n2、熟练使用 Redis、Kafka，了解 Terraform。", "数据/Redis"),
    ],
)
def test_a_job_picks_its_topics_and_lists_what_the_bank_lacks(tui, scripted, tmp_path, lang, job, topic):
    (tmp_path / "job.txt").write_text(job, encoding="utf-8")
    shown = tui(
        "practice", "--plain", "--lang", lang, "--for", tmp_path / "job.txt", stdin=":skip\n" * 5
    ).stdout
    assert f"{topic}  ← Redis" in shown
    assert [line.split()[-1].split("：")[-1] for line in shown.splitlines() if "Terraform" in line] == [
        "Terraform"
    ]
    assert "Android" not in shown
