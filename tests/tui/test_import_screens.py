from itertools import pairwise
from pathlib import Path

from pilots import running
from support import GOLDEN, write_bank

from engine.bank.layout import BUNDLED_ROOT
from engine.bank.loader import load_bank

NOTE = "".join(
    f"## What is a {name}?\n\nA {name} is a wet preferment made with yeast. A {name} is left to rest "
    f"overnight.\n"
    for name in ("poolish", "biga", "sponge")
)


async def test_the_app_imports_reviews_and_remembers_a_bank(make_coach, tmp_path, home):
    (source := tmp_path / "my notes.md").write_text(NOTE)
    async with running(make_coach(None)) as app:
        await app.press("i")
        app.app.focused.value = f"'{source}' "
        await app.press("enter")
        await app.app.workers.wait_for_complete()
        await app.settle()
        assert "Questions added: 3" in app.text
        await app.press("escape")
        assert "Review drafts  3" in app.text
        app.app.action_review()
        await app.settle()
        assert "What is a poolish?" in app.text
        await app.press("enter", "d", "u")
        assert "2 left" in app.text
        await app.press("d", "e")
        await app.write("\n")
        await app.press("end", "ctrl+s")
        assert "Nothing to review" in app.text
    later = make_coach(None)
    assert [(q.text, q.draft) for q in later.bank.questions] == [
        ("What is a poolish?", False),
        ("What is a sponge?", False),
    ]
    assert later.library.others() == ["bundled"]


async def fix_first_point(app):
    await app.press("ctrl+g", "e")
    app.app.focused.text = "only one point"
    await app.press("ctrl+s")
    assert "needs 2 to 5 points" in app.text
    app.app.focused.text = "3 | Better: [b]this\n1 | And that"
    await app.press("ctrl+s")


async def test_a_point_is_fixed_from_the_verdict_and_the_rest_of_the_file_stays(coach, bank_root):
    golden = bank_root / "eval" / "golden.yaml"
    before = golden.read_text()
    async with running(coach, "tea-1.f1") as app:
        await fix_first_point(app)
    assert [point.text for point in coach.bank.question("tea-1.f1").rubric] == ["Better: [b]this", "And that"]
    assert golden.read_text().endswith(before[before.index("- id: tea-2") :])
    assert coach.attempts.every(None)[0].question.rubric[0].text == "Tea keeps best in a dark tin"


async def test_a_fix_to_the_bundled_bank_stays_in_the_users_folder(make_coach, home):
    coach = make_coach(None)
    file = Path(coach.bank.places["py-memory-001"][0])
    before = file.read_bytes()
    async with running(coach, "py-memory-001") as app:
        await fix_first_point(app)
    assert make_coach(None).bank.question("py-memory-001").rubric[0].weight == 7.5
    assert load_bank(BUNDLED_ROOT, home.cache).question("py-memory-001").rubric[0].weight != 7.5
    assert file.read_bytes() == before


async def test_an_import_that_starts_takes_down_the_last_error(make_coach, tmp_path):
    async with running(make_coach(None)) as app:
        await app.press("i")
        app.app.focused.value = str(source := tmp_path / "notes.md")
        await app.press("enter")
        assert "no such file" in app.notices
        source.write_text(NOTE)
        await app.press("enter")
        await app.app.workers.wait_for_complete()
        assert not app.notices


async def test_a_long_point_wraps_clear_of_its_weight_in_a_review(make_coach, tmp_path):
    golden = GOLDEN.replace("  difficulty: 2\n", "  difficulty: 2\n  draft: true\n", 1)
    async with running(make_coach(write_bank(tmp_path / "drafts", golden))) as app:
        await app.pilot.resize_terminal(40, 24)
        app.app.action_review()
        await app.settle()
        first, second = next(pair for pair in pairwise(app.text.splitlines()) if "6  Green" in pair[0])
        assert first.index("Green") == second.index("boiling")
