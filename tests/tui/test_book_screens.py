import sys
from contextlib import nullcontext

import pytest
from pilots import running
from support import answer, ask
from textual import events

from engine.errors import UserError
from engine.settings import load_settings

DAY = 24 * 3600


@pytest.fixture
def mistakes(coach, clock):
    for qid, text in (
        ("bread-1", "+1"),
        ("tea-2", "first try"),
        ("tea-2", "+1 -2 list[int]"),
        ("tea-1", "+1"),
    ):
        clock.now += DAY
        session = ask(coach, qid)
        answer(coach, session, text)
        session.finish()


async def test_the_book_shows_points_attempts_and_drills_an_entry(coach, mistakes):
    async with running(coach) as app:
        await app.press("b")
        for expected in ("To master (3)", "Baking (1)", "Tea (2) ━", "Salt slows the yeast  lost 1 of 1"):
            assert expected in app.text
        await app.press("slash", *"stored", "enter")
        for expected in (
            "To master (1)",
            "lost 2 of 2",
            "You wrongly said: “+1 -2 list[int]”",
            "corpus/tea.md:10",
        ):
            assert expected in app.text
        await app.press("v")
        assert any("first try" in line and "list[int]" in line for line in app.text.splitlines())
        await app.press("escape", "r")
        assert "Question 1 of 1" in app.text
        assert "How is tea stored" in app.text


async def test_a_topic_is_drilled_as_a_whole(coach, mistakes):
    async with running(coach) as app:
        await app.press("b", "down", "down", "r")
        assert "Question 1 of 2" in app.text


async def test_a_note_is_kept_and_archiving_can_be_undone(coach, mistakes):
    async with running(coach) as app:
        await app.press("b", "n")
        await app.write("[b]salt[/b]")
        await app.press("escape")
        assert "[b]salt[/b]" in app.text
        await app.press("a")
        assert "To master (2)" in app.text
        await app.press(*"fffff")
        assert "Archived (1)" in app.text
        await app.press("u")
        assert "Archived (0)" in app.text
    entry, *_ = coach.book.entries(None)
    assert (entry.note, entry.archived) == ("[b]salt[/b]", False)


async def test_home_offers_what_is_due_and_says_why_each_question_came(coach, mistakes, clock):
    clock.now += 10 * DAY
    async with running(coach) as app:
        assert "3 due" in app.text
        assert "not enough evidence" in app.text
        await app.press("enter")
        assert "Question 1 of 3" in app.text
        assert "a mistake due for review" in app.text


async def test_a_past_report_opens_from_progress_and_its_verdicts_can_be_overruled(coach, mistakes):
    async with running(coach) as app:
        await app.press("p")
        assert "Drinks/Tea" in app.text
        await app.press("tab", "enter")
        assert "6.0 / 10" in app.text
        await app.press("tab", "enter", "2", "escape")
        assert "10.0 / 10" in app.text


async def test_an_exam_gives_no_feedback_until_the_end_and_submits_when_time_is_up(coach, monkeypatch):
    coach.change_settings({"questions": "2"})
    async with running(coach) as app:
        await app.press("e")
        assert "3:00" in app.text
        assert "Hint" not in app.text
        await app.write("-1 +2")
        await app.press("ctrl+s")
        assert "Question 2 of 2" in app.text
        assert "/ 10" not in app.text
        await app.write("+1 +2 unfinished")
        app.app.session._asked_at -= 181
        app.app.screen._tick()
        await app.settle()
        assert "2 answered" in app.text
    assert [(a.answer, a.score is None) for a in coach.attempts.every(None)] == [
        ("-1 +2", False),
        ("+1 +2 unfinished", False),
    ]


async def test_a_hint_keeps_the_draft_and_is_recorded(coach):
    async with running(coach, "tea-2") as app:
        await app.write("+1")
        await app.press("f3")
        assert "1. Tea keeps…" in app.text
        assert "dark tin" not in app.text
        assert [(saved.draft, saved.state.turn.hinted) for saved in coach.interviews.unfinished()] == [
            ("+1", True)
        ]
        await app.press("ctrl+s")
        assert "hinted" in app.text


async def test_the_editor_replaces_the_draft_unless_it_fails(coach, monkeypatch, tmp_path):
    (script := tmp_path / "my editor.py").write_text(
        "import sys; open(sys.argv[1], 'a').write(' and more\\n')"
    )
    async with running(coach, "tea-2") as app:
        monkeypatch.setattr(app.app, "suspend", nullcontext)  # there is no terminal to give up
        await app.write("draft")
        for editor in (f'"{sys.executable}" "{script}"', "no-such-editor"):
            monkeypatch.setenv("VISUAL", editor)
            await app.press("f4")
            assert coach.interviews.unfinished()[0].draft == "draft and more"
        assert "no-such-editor" in app.notices


async def test_a_remapped_key_works_and_help_shows_it(coach):
    coach.change_settings({"keys": "Submit = Ctrl+J"})
    async with running(coach, "tea-2") as app:
        await app.write("+1")
        await app.press("ctrl+s", "f1")
        assert "ctrl+j   Submit" in app.text
        await app.press("escape", "ctrl+j")
        assert "7 / 10" in app.text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"keys": "submit=s"}, "write submit=ctrl"),
        ({"keys": "submit=ctrl+n"}, "both submit and skip"),
        ({"keys": "sumbit=f8"}, "did you mean 'submit'"),
        ({"interview_date": "03/04/2030"}, "a date such as"),
        ({"interview_date": "2030-02-30"}, "a date such as"),
    ],
)
def test_a_bad_key_or_date_is_refused(coach, change, message):
    with pytest.raises(UserError, match=message):
        coach.change_settings(change)


async def test_the_palette_switches_the_theme_for_good_and_keeps_the_draft(coach, home):
    async with running(coach, "tea-2") as app:
        await app.write("my draft")
        await app.press("ctrl+p", *"light")
        await app.app.workers.wait_for_complete()
        await app.press("enter")
        assert not app.app.current_theme.dark
        assert "my draft" in app.text
    assert load_settings(home.settings_file).theme == "light"


def test_a_plain_exam_holds_its_verdicts_back_and_a_plain_hint_is_recorded(tui, scripted, bank_root):
    plain = ("practice", "--plain", "--bank", bank_root, "--question", "tea-1", "--question", "bread-1")
    shown = tui(*plain, "--exam", stdin=":hint\n+1\n.\n+2\n").stdout
    assert shown.index("no hint in an exam") < shown.index("Why does dough rise?") < shown.index("Score")
    assert "Mean score: 5.0" in shown
    assert "hinted" in tui(*plain, stdin=":hint\n+1\n").stdout


async def test_opening_the_book_as_the_app_closes_does_not_crash(coach):
    async with running(coach) as app:
        for typed in "qb":
            app.app.post_message(events.Key(typed, typed))
        await app.pilot.pause()
    assert app.app.return_code == 0


async def test_a_question_too_long_for_the_list_ends_in_an_ellipsis(coach, mistakes):
    async with running(coach) as app:
        await app.press("b")
        assert "● How hot should the w… │" in app.text
        await app.pilot.resize_terminal(130, 24)
        await app.settle()
        assert "● How hot should the water for green t…" in app.text


async def test_help_starts_with_the_symbols_of_its_screen(coach):
    async with running(coach, "bread-1") as app:
        await app.press("ctrl+g", "f1")
        assert "✓ is a hit" in app.text
        await app.press("escape", "escape", "b", "f1")
        assert "A lost point opens a mistake (●)" in app.text
