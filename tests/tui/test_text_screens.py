from itertools import pairwise

import pytest
from pilots import running
from support import GOLDEN, scripted_grade, write_bank

from engine.settings import Settings
from tui import phrases
from tui.strings import choose_language
from tui.widgets.markdown import note_text


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        ("It is **not `None`** here", "It is not None here"),
        ("这是**缓存击穿**的原因", "这是缓存击穿的原因"),
        ("`**bold**` in code", "**bold** in code"),
        ("| Call | 时限 |\n|---|:-:|\n| `a\\|b` | 5 秒 |\nAfter", "Call │ 时限\na|b  │ 5 秒\nAfter"),
    ],
)
def test_bold_and_tables_lose_their_markup(markdown, shown):
    assert note_text(markdown).plain == shown


@pytest.mark.parametrize("code", ["f(**a, **b)", "f(**a) or g(**b)", "2**8 + 2**4", "a ** b ** c", "**/x/**"])
def test_stars_that_are_code_stay(code):
    assert note_text(code).plain == code


async def test_a_narrow_footer_drops_whole_keys_and_keeps_help(coach):
    async with running(coach, "bread-1") as app:
        await app.write("+1")
        await app.press("ctrl+s")
        assert app.text.rstrip().endswith("esc Home  f1 Help")
        await app.pilot.resize_terminal(50, 24)
        await app.settle()
        assert app.text.splitlines()[-1].strip() == "1-5 Overrule  w Ask  p Passages  ⏎ Next  f1 Help"


async def test_the_editor_fills_its_lines_when_chinese_and_english_mix(coach):
    async with running(coach, "bread-1") as app:
        await app.write("Use post " + "然后再读取宽度" * 6)
        assert "Use post 然后再读取宽度" in app.text


@pytest.mark.parametrize("repeats", [11, 40])
async def test_a_long_question_leaves_its_follow_up_in_sight(make_coach, tmp_path, repeats):
    golden = GOLDEN.replace("How hot should", "Think of a pot on a cold day. " * repeats + "How hot should")
    golden = golden.replace(
        "Where do you keep tea?", "Say that you have bought a lot. " * 3 + "Where is it kept?"
    )
    async with running(make_coach(write_bank(tmp_path / "long", golden)), "tea-1") as app:
        await app.write("+1 +2")
        await app.press("ctrl+s", "enter")
        assert "Where is it kept?" in app.text
        assert ("After: Think" in app.text) == (repeats == 11)


async def test_a_long_topic_wraps_clear_of_its_bar_in_the_report(coach):
    async with running(coach, "bread-1") as app:
        await app.press("ctrl+g", "ctrl+t")
        await app.pilot.resize_terminal(40, 24)
        await app.settle()
        first, second = next(pair for pair in pairwise(app.text.splitlines()) if "Baking/Bread" in pair[0])
        assert first.index("Baking/Bread") == second.index("answer")


def test_chinese_lists_unsure_points_with_its_own_comma(coach):
    choose_language(Settings(language="zh"))
    grade = scripted_grade("?1 ?2", coach.bank.question("bread-1").rubric)
    assert "第 1、2 点" in phrases.cautions(grade)[0]
