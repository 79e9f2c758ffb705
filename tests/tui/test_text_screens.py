import pytest
from pilots import running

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
