import re
import shutil
from concurrent.futures import Future

import pytest
from support import GOLDEN, NOTES, answer, ask, write_bank

from engine.errors import UserError
from engine.models.client import WorkerStopped
from engine.progress.attempts import Attempts
from engine.progress.backup import back_up, restore
from engine.progress.database import SCHEMA_VERSION, ProgressDatabase


def book(coach):
    return [(entry.qid, entry.score) for entry in coach.book.entries(coach.scope)]


def test_submitting_twice_stores_one_attempt(coach):
    session = ask(coach, "tea-2")
    session.submit("first")
    session.submit("second")
    assert [attempt.answer for attempt in coach.attempts.every(None)] == ["first"]


def test_the_score_and_the_book_follow_an_overrule_and_its_undoing(coach):
    attempt = answer(coach, ask(coach, "tea-2"), "+1 -2")
    assert book(coach) == [("tea-2", 7)]
    assert coach.attempts.toggle_point(attempt.id, 1, now=0).grade.verdicts[1].overruled
    assert book(coach) == []
    assert coach.book.standings(None)[0].score == 10
    assert coach.attempts.toggle_point(attempt.id, 1, now=0) == attempt
    assert book(coach) == [("tea-2", 7)]


def test_a_retry_leaves_the_book_as_it_was(coach):
    session = ask(coach, "tea-2")
    answer(coach, session, "-1")
    session.proceed()
    answer(coach, session, "+1 +2")
    assert book(coach) == [("tea-2", 0)]


def test_with_no_judge_there_is_no_score_until_one_is_ready(coach, make_coach):
    coach.worker.judge_is = "broken"
    assert answer(coach, ask(coach, "tea-2"), "+1").score is None
    assert book(coach) == []
    later = make_coach()
    later.warm_up(later.bank)
    later.marker.collect()
    assert book(later) == [("tea-2", 7)]


def test_a_late_judge_leaves_the_users_ticks_alone(coach):
    coach.worker.judge_is = "slow"
    session = ask(coach, "tea-2")
    coach.attempts.toggle_point(answer(coach, session, "+1").id, 1, now=0)
    coach.worker.release()
    coach.marker.collect()
    assert (session.attempt().score, session.attempt().grade.judge) == (3, "self")


def test_history_survives_editing_the_question_and_moving_the_bank(coach, make_coach, bank_root, tmp_path):
    attempt = answer(coach, ask(coach, "bread-1"), "+1")
    moved = shutil.move(bank_root, tmp_path / "elsewhere" / bank_root.name)
    with pytest.raises(UserError, match="no longer at"):
        make_coach(None).drill(coach.book.entries(None))
    write_bank(moved, GOLDEN.replace("Why does dough rise?", "What lifts dough?"))
    after = make_coach(moved)
    assert after.attempts.get(attempt.id).question.text == "Why does dough rise?"
    assert book(after) == [("bread-1", 6)]
    assert make_coach(None).drill(coach.book.entries(None)).turn.question.text == "What lifts dough?"


def test_one_app_at_a_time_holds_an_interview(coach, make_coach):
    session = ask(coach, "tea-1")
    session.save_draft("half an ans")
    other = make_coach()
    assert other.unfinished() == []
    with pytest.raises(UserError, match="open in another window"):
        other.resume(session.state)
    session.close()
    assert other.resume(session.state).draft == "half an ans"


def test_a_new_interview_keeps_an_old_draft_and_drops_an_untouched_interview(coach):
    for draft in ("keep me", "", ""):
        session = ask(coach, "tea-1")
        session.save_draft(draft)
        session.close()
    assert [saved.draft for saved in coach.unfinished()] == ["", "keep me"]


def test_a_failed_save_leaves_the_interview_and_the_draft_as_they_were(coach):
    session = ask(coach, "tea-2")
    session.save_draft("my answer")
    coach.db.rows(
        "CREATE TRIGGER full BEFORE INSERT ON attempts BEGIN SELECT RAISE(ABORT, 'disk is full'); END"
    )
    with pytest.raises(UserError, match="cannot save your progress: disk is full"):
        session.submit("my answer")
    (saved,) = coach.interviews.unfinished()
    assert (session.state.phase, saved.state.phase, saved.draft) == ("ask", "ask", "my answer")


def test_the_schema_version_counts_the_migrations(coach):
    assert coach.db.rows("PRAGMA user_version") == [(SCHEMA_VERSION,)]


def test_an_old_export_neither_revives_an_overrule_nor_undoes_a_later_one(coach):
    attempt = answer(coach, ask(coach, "tea-2"), "+1")
    exports = []
    for now in (50, 10, 10):  # the clock is put back on the way
        score = coach.attempts.toggle_point(attempt.id, 1, now).score
        exports.append(back_up(coach.db, None))
        for export in exports:
            restore(coach.db, export)
            assert coach.attempts.get(attempt.id).score == coach.book.standings(None)[0].score == score


def test_taking_an_overrule_back_reaches_the_other_machine(coach, tmp_path):
    attempt, laptop = answer(coach, ask(coach, "tea-2"), "+1"), ProgressDatabase(tmp_path / "laptop.db")
    for now, score in ((1, 10), (2, 7)):
        coach.attempts.toggle_point(attempt.id, 1, now)
        restore(laptop, back_up(coach.db, None))
        assert Attempts(laptop).get(attempt.id).score == score


def test_nothing_is_restored_into_an_interview_that_is_open(tui, coach, tmp_path):
    session = ask(coach, "tea-2")
    tui("export", "json", "--out", file := tmp_path / "all.json")
    assert "your other window" in tui("restore", file).stderr
    session.close()
    assert tui("restore", file).exit_code == 0


@pytest.mark.parametrize(("deaths", "score"), [(1, 7), (2, None)])
def test_an_answer_whose_worker_dies_is_sent_once_more(coach, monkeypatch, deaths, score):
    dead, judge = Future(), coach.worker.judge
    dead.set_exception(WorkerStopped("stopped"))
    fates = [dead] * deaths
    monkeypatch.setattr(coach.worker, "judge", lambda *task: fates.pop() if fates else judge(*task))
    assert answer(coach, ask(coach, "tea-2"), "+1").score == score


def test_a_draft_graded_in_a_pause_is_used_only_if_it_is_what_is_submitted(coach):
    def judged(draft, submitted):
        coach.worker.tasks.clear()
        session = ask(coach, "bread-1")
        session.prepare()
        session.save_draft(draft)
        session.grade_ahead()
        assert session.attempts() == []
        score = answer(coach, session, submitted).score
        return score, [task.answer for task in coach.worker.tasks if hasattr(task, "answer")]

    assert judged("+1\n", "+1") == (6, ["+1"])
    assert judged("+1", "+1 +2") == (10, ["+1", "+1 +2"])


def test_drafts_do_not_queue_up_behind_a_busy_judge(coach):
    coach.worker.judge_is = "slow"
    session = ask(coach, "bread-1")
    for draft in ("a", "ab", "abc"):
        session.save_draft(draft)
        session.grade_ahead()
    coach.worker.release()
    coach.marker.collect()
    assert [task.answer for task in coach.worker.tasks] == ["a", "abc"]


def test_the_interview_offered_is_the_one_that_was_open_last(coach):
    older = ask(coach, "tea-1")
    older.save_draft("keep me")
    older.close()
    ask(coach, "bread-1").finish()
    assert coach.interrupted() is None
    coach.resume(older.state).close()
    assert coach.interrupted().draft == "keep me"


def test_choosing_an_endpoint_sends_nothing_until_the_settings_are_left(coach):
    coach.worker.judge_is = "broken"
    answer(coach, ask(coach, "tea-2"), "+1")
    coach.worker.tasks.clear()
    coach.change_settings({"llm_provider": "ollama"})
    assert coach.worker.tasks == []
    coach.warm_up(coach.bank)
    assert [task.answer for task in coach.worker.tasks if hasattr(task, "answer")] == ["+1"]


def test_a_weak_topic_stays_weak_in_the_other_language(make_coach, bank_root):
    chinese = re.sub(r"- id: (\S+)", r"- id: zh-\1\n  same_as: \1\n  lang: zh", GOLDEN)
    chinese = chinese.replace("Baking/Bread", "面包").replace("Drinks/Tea", "茶")
    notes = {name: text.partition("---\n## ")[2] for name, text in NOTES.items()}
    coach = make_coach(write_bank(bank_root, GOLDEN + chinese, notes))
    answer(coach, ask(coach, "bread-1"), "no idea")
    for lang, topic in (("zh", "面包"), ("en", "Baking/Bread")):
        turn = coach.start(coach.plan("en", lang=lang, count=1)).state.turn
        assert (turn.question.topic, turn.reason) == (topic, "weakest")
    assert {q.id for q in coach.plan("en", lang="zh", topic="bread").pool(coach.bank)} == {
        "zh-bread-1",
        "zh-bread-2",
    }
    assert coach.plan("en", topic="面包").lang == "zh"
