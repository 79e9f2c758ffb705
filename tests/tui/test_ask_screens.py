from pilots import running
from support import answer, ask

from tui import asking


async def test_one_key_on_a_verdict_asks_why_and_a_citation_opens_its_passage(coach):
    async with running(coach, "bread-1") as app:
        await app.write("+1")
        await app.press("ctrl+s", "w")
        assert "Salt slows the yeast. Why is that?" in app.text
        assert "[1] Rising · corpus/bread.md:6" in app.text
        await app.press("down", "enter")
        assert "Steam keeps the crust soft" in app.text
        await app.press("escape", "down", "enter")
        assert coach.worker.tasks[-1].question == "Yeast makes gas that lifts the dough. Why is that?"
        await app.press(*"why?", "enter")
        assert coach.worker.tasks[-1].question == "Salt slows the yeast. Why is that?"
        await app.press("escape")
        assert "(6 + 0) / 10" in app.text


async def test_the_book_asks_too_and_a_refusal_offers_the_nearest_passage(coach):
    answer(coach, session := ask(coach, "tea-2"), "+1")
    session.finish()
    async with running(coach) as app:
        await app.press("b", "w")
        assert "Light fades the leaves, as __init__ and list[int] do not." in app.text
        await app.press(*"[/b]tin", "enter")
        assert "[/b]tin" in app.text
        assert "do not seem to hold" in app.text
        assert "Nearest passage: Storage" in app.text


async def test_the_notes_are_browsed_and_searched(coach):
    async with running(coach) as app:
        await app.press("o")
        assert ("Notes (2)" in app.text, "Yeast makes gas" in app.text) == (True, True)
        await app.press("slash", *"tin", "enter")
        assert ("Found (1)" in app.text, "corpus/tea.md:10" in app.text) == (True, True)
        await app.press("escape")
        assert "Notes (2)" in app.text


async def test_a_point_with_no_stated_reason_shows_its_nearest_passage(coach, monkeypatch):
    monkeypatch.setattr(asking, "why_questions", lambda _: ["tin"])
    async with running(coach, "tea-2") as app:
        await app.write("+1")
        await app.press("ctrl+s", "w")
        assert "This passage comes nearest" in app.text
        assert "Light fades the leaves" in app.text


async def test_the_arrows_are_offered_and_choose_in_an_answer_that_scrolls(coach):
    async with running(coach, "bread-1") as app:
        await app.pilot.resize_terminal(80, 12)
        await app.write("+1")
        await app.press("ctrl+s", "w")
        assert "↑↓ Choose a source or question" in app.text
        await app.press("down", "down", "enter")
        assert coach.worker.tasks[-1].question == "Yeast makes gas that lifts the dough. Why is that?"
