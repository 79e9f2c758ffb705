"""What the app and the plain mode both drive: a user's progress, banks and worker."""

import secrets
import time
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from engine.bank.model import Bank, Question
from engine.bank.rubric_edits import open_bank
from engine.endpoint import save_key
from engine.errors import UserError
from engine.home import Home
from engine.interview.agenda import Agenda, Learner, agenda
from engine.interview.attempt import Attempt
from engine.interview.plan import Plan, make_plan
from engine.interview.standing import Standing
from engine.interview.state import InterviewState
from engine.models.client import ModelWorker
from engine.practice.holding import HeldElsewhere, hold, is_held
from engine.practice.library import Library
from engine.practice.marker import Marker
from engine.practice.session import Session
from engine.progress.attempts import Attempts
from engine.progress.book import Book
from engine.progress.database import ProgressDatabase
from engine.progress.interviews import Interviews, SavedInterview
from engine.settings import Settings, save_settings
from engine.text import Lang

_LONGEST_SITTING = 20  # questions in a drill, or in one go at today's share


class Coach:
    def __init__(self, home: Home, worker: ModelWorker, bank_root: Path | None) -> None:
        self.home = home
        self.worker = worker
        named = open_bank(bank_root, home) if bank_root else None
        self.db = ProgressDatabase(home.database)
        self.attempts = Attempts(self.db)
        self.book = Book(self.db)
        self.interviews = Interviews(self.db)
        self.library = Library(home, self.interviews, named)
        self.marker = Marker(self.attempts, worker)
        self._warmed: list[str] = []

    @property
    def bank(self) -> Bank:
        return self.library.current

    @property
    def scope(self) -> str | None:
        """The bank that the book and unfinished interviews are limited to; None for all."""
        return self.library.scope

    def take_imported(self, bank: Bank) -> None:
        if bank.root in self._warmed:
            self.stop_models()  # the worker holds the notes as they were
        self.library.choose(bank)

    @property
    def settings(self) -> Settings:
        return self.worker.settings

    def change_settings(self, changes: Mapping[str, str], llm_key: str = "") -> None:
        """Until the next `warm_up`, no answer goes to a newly chosen endpoint, so it can be tested."""
        before = self.settings
        self.worker.settings = after = save_settings(self.home.settings_file, changes)
        try:
            if llm_key:
                save_key(after, self.home.keys_file, llm_key)
        finally:
            # The worker must stop using the old endpoint, whatever became of the key.
            if llm_key or after.for_worker() != before.for_worker():
                self.stop_models()

    def plan(
        self,
        prefer_lang: Lang,
        *,
        lang: Lang | None = None,
        track: str = "",
        topic: str = "",
        pinned: Sequence[Question] = (),
        count: int | None = None,
        seed: int | None = None,
        exam: bool = False,
    ) -> Plan:
        """With nothing chosen, an interview is in the language of the last one."""
        if self.settings.language == "auto" and (last := self.interviews.latest(self.bank.id)):
            prefer_lang = last.plan.lang
        plan = make_plan(
            self.bank,
            count=count or len(pinned) or self.settings.questions,
            seed=secrets.randbits(32) if seed is None else seed,
            prefer_lang=prefer_lang,
            lang=lang,
            track=track,
            topic=topic,
            pinned=pinned,
        )
        return replace(plan, exam_seconds=self.settings.exam_seconds) if exam else plan

    def start(self, plan: Plan, bank: Bank | None = None) -> Session:
        bank = bank or self.bank
        self.interviews.remember_bank(bank)
        for saved in self.interviews.unfinished(self.scope):
            if saved.untouched:
                # Under its lock, or an app that resumed it just now would be saving drafts to nothing.
                with suppress(HeldElsewhere):
                    lock = hold(self.home, saved.state.id, patience=0)
                    try:
                        self.interviews.drop_if_untouched(saved.state.id)
                    finally:
                        lock.release()
        state = InterviewState(str(uuid.uuid4()), bank.id, plan, time.time())
        return Session(self, bank, SavedInterview(state, "", 0, 0), hold(self.home, state.id))

    def start_another(self, last: InterviewState) -> Session:
        """A full interview with the same bank, language, track and topic."""
        plan, bank = last.plan, self.library.open(last.bank)
        count = self.settings.questions if plan.pinned else plan.count
        seed = secrets.randbits(32)
        again = make_plan(
            bank, count=count, seed=seed, prefer_lang=plan.lang, track=plan.track, topic=plan.topic
        )
        return self.start(replace(again, exam_seconds=plan.exam_seconds, topics=plan.topics), bank)

    def drill(self, entries: Sequence[Standing]) -> Session:
        """Ask these questions as their bank has them now, or as they were if it has dropped them."""
        bank = self.library.open(entries[0].bank)
        questions = [
            bank.by_id.get(entry.qid) or self.attempts.get(entry.attempt_id).question
            for entry in entries[:_LONGEST_SITTING]
            if entry.bank == bank.id
        ]
        return self.start(Plan(len(questions), 0, questions[0].lang, pinned=tuple(questions)), bank)

    def agenda(self, plan: Plan, learner: Learner | None = None) -> Agenda:
        """In the plan's language, with any question that exists only in the other."""
        versions = sorted(plan.candidates(self.bank), key=lambda question: question.lang == plan.lang)
        pool = list({question.history_key: question for question in versions}.values())
        return agenda(pool, learner or self.learner(self.bank, plan.lang))

    def todays_plan(self, plan: Plan, count: int | None = None) -> Plan:
        due, new, _ = self.agenda(plan)
        if not (questions := tuple(due + new)[: count or _LONGEST_SITTING]):
            raise UserError("nothing is due today; start an ordinary interview instead")
        return replace(plan, count=len(questions), pinned=questions, from_agenda=True)

    def unfinished(self) -> list[SavedInterview]:
        """Latest first, without those that an app has open."""
        return [s for s in self.interviews.unfinished(self.scope) if not is_held(self.home, s.state.id)]

    def interrupted(self) -> SavedInterview | None:
        """The latest interview, if it was left with work in it."""
        latest = self.interviews.latest(self.scope)
        return next((s for s in self.unfinished() if s.state == latest and not s.untouched), None)

    def resume(self, interview: InterviewState) -> Session:
        bank = self.library.open(interview.bank)
        lock = hold(self.home, interview.id)
        # Read it again under the lock: another app may have moved it on since it was listed.
        try:
            if (saved := self.interviews.saved(interview.id)) is None:
                raise UserError("this interview has already ended")
            self.interviews.save_draft(interview.id, saved.draft, saved.draft_seconds)  # now the latest
            return Session(self, bank, saved, lock)
        except UserError:
            lock.release()
            raise

    def learner(self, bank: Bank, lang: Lang) -> Learner:
        """Each question is under the topic that it has now: in `lang`, if it has that version."""
        versions = sorted(bank.questions, key=lambda question: question.lang == lang)
        topics, now = {question.history_key: question.topic for question in versions}, time.time()
        standings = {
            s.key: replace(s, topic=topics.get(s.key, s.topic)) for s in self.book.standings(bank.id)
        }
        return Learner(standings, now, self.settings.interview_day(now))

    def warm_up(self, bank: Bank) -> None:
        """Start the models and the bank's index, and take up answers left ungraded."""
        if bank.root in self._warmed:
            return
        self.worker.warm(bank.root)
        self._warmed.append(bank.root)
        self.catch_up()

    def catch_up(self) -> list[Attempt]:
        """Ask for every grade and passage that is missing. Returns the attempts concerned."""
        incomplete = self.attempts.incomplete(self.scope)
        for attempt in incomplete:
            root = self.library.root_of(attempt.bank)
            self.marker.request(attempt, str(root or ""))
        return incomplete

    def stop_models(self) -> None:
        """The next `warm_up` starts afresh: after a failure, or with changed settings."""
        self.marker.collect()
        self.worker.stop()
        self.marker.forget()
        self._warmed.clear()
