"""The Textual app: which screen shows."""

from collections.abc import Callable, Iterator
from functools import partial

from textual.app import SystemCommand
from textual.screen import Screen

from engine.errors import UserError
from engine.interview.attempt import Attempt
from engine.interview.plan import Plan
from engine.interview.state import InterviewState
from engine.practice.coach import Coach
from engine.practice.session import Session
from engine.text import Lang
from tui import phrases
from tui.keys import key
from tui.screens.interview import InterviewScreen
from tui.screens.page import Page
from tui.shell import Shell
from tui.strings import language, t
from tui.theme import THEMES

_STACK_WITH_A_PAGE = 2  # Textual's own blank screen lies beneath


class InterviewApp(Shell):
    """Screens are imported when first shown, so that the first question does not wait for the others."""

    TITLE = "tui"
    CSS_PATH = "styles.tcss"
    BINDINGS = [
        key("help"),
        key("settings", show=False),
        key("palette", "command_palette", show=False),
        key("retry", "retry_models", show=False),
        key("quit", show=False),
    ]

    def __init__(
        self,
        coach: Coach,
        plan: Plan | None = None,
        resume: InterviewState | None = None,
        *,
        briefing: str = "",
        opening: str = "home",
    ) -> None:
        """Opens on the interview to resume; or else on the plan, after its briefing; or else on `opening`."""
        super().__init__(coach)
        self.session: Session | None = None
        self._first_plan, self._first_resume = plan, resume
        self._briefing, self._opening = briefing, opening
        self._make_page: Callable[[], Page] | None = None

    def on_mount(self) -> None:
        if keymap := self.coach.settings.keymap:
            self.set_keymap(keymap)
        if self._first_resume:
            self.resume(self._first_resume)
        elif self._first_plan and self._briefing:
            self._brief(self._first_plan)
        elif self._opening == "review":
            self.action_review()
        elif self._first_plan:
            self._start_or_offer_resume(self._first_plan)
        if self._make_page is None:
            self.action_home()

    def on_unmount(self) -> None:
        self._hold(None)

    def _brief(self, plan: Plan) -> None:
        from tui.screens.choice import Choice

        self.action_home()
        choice = Choice(self._briefing, t("home.start"), t("key.home"))
        self.push_screen(choice, lambda goes_home: self.start(plan) if goes_home is False else None)

    def _start_or_offer_resume(self, plan: Plan) -> None:
        saved = self.coach.interrupted()
        if saved is None:
            self.start(plan)
            return
        from tui.screens.choice import Choice

        def decide(start_new: bool | None) -> None:
            if start_new:
                self.start(plan)
            elif start_new is not None:
                self.resume(saved.state)

        self.action_home()
        question = t("ask.resume", summary=phrases.unfinished(saved))
        self.push_screen(Choice(question, t("home.continue"), t("ask.new")), decide)

    def _show(self, make_page: Callable[[], Page]) -> None:
        if self._make_page is None:
            self.push_screen(make_page())
        else:
            while len(self.screen_stack) > _STACK_WITH_A_PAGE:
                self.pop_screen()
            self.switch_screen(make_page())
        self._make_page = make_page

    def _hold(self, session: Session | None) -> None:
        if self.session and self.session is not session:
            self.session.close()
        self.session = session

    def _keep_draft(self) -> None:
        """Raises if leaving the interview now would lose what was typed."""
        self._save_draft()
        if self.session and self.session.has_unsaved_draft:
            self.session.save_draft(self.session.draft)

    def _leave_for(self, make_page: Callable[[], Page]) -> None:
        with self.reporting_errors():
            self._keep_draft()
            self._hold(None)
            self._show(make_page)

    def start(self, plan: Plan) -> None:
        with self.reporting_errors():
            self._keep_draft()
            self.show_session(self.coach.start(plan))

    def practise(self, lang: Lang, *, track: str = "", topic: str = "", exam: bool = False) -> None:
        """In `lang`, unless the track or topic has no question in it."""
        with self.reporting_errors():
            plan = partial(self.coach.plan, prefer_lang=lang, track=track, topic=topic, exam=exam)
            is_offered = any(question.lang == lang for question in plan().candidates(self.coach.bank))
            self.start(plan(lang=lang if is_offered else None))

    def start_today(self, plan: Plan) -> None:
        with self.reporting_errors():
            self.start(self.coach.todays_plan(plan))

    def resume(self, interview: InterviewState) -> None:
        with self.reporting_errors():
            self.show_session(self.coach.resume(interview))

    def show_session(self, session: Session) -> None:
        self._hold(session)
        if session.state.phase == "ask":
            self._show(partial(InterviewScreen, session))
        elif session.state.phase == "grade":
            from tui.screens.verdict import VerdictScreen

            with self.reporting_errors():
                session.request_grade()
                self.coach.marker.collect()
            self._show(partial(VerdictScreen, session))
        else:
            self.show_report(session.state)

    def show_report(self, interview: InterviewState) -> None:
        from tui.screens.report import ReportScreen

        self._hold(None)
        self._show(partial(ReportScreen, interview))

    def get_system_commands(self, screen: Screen[object]) -> Iterator[SystemCommand]:
        from tui.palette import commands

        self._save_draft()
        return commands(self, screen)

    def warm_up(self) -> None:
        with self.reporting_errors():
            self.coach.warm_up(self.coach.bank)

    def action_home(self) -> None:
        from tui.screens.home import HomeScreen

        self._leave_for(HomeScreen)

    def action_book(self) -> None:
        from tui.screens.book import BookScreen

        self._leave_for(BookScreen)

    def action_progress(self) -> None:
        from tui.screens.progress import ProgressScreen

        self._leave_for(ProgressScreen)

    def action_notes(self) -> None:
        from tui.screens.notes import NotesScreen

        self._leave_for(partial(NotesScreen, self.coach.plan(language()).lang))

    def action_ask(self) -> None:
        from tui.screens.ask import AskScreen

        self.push_screen(AskScreen(self.coach.bank))

    def ask_about(self, attempt: Attempt) -> None:
        from tui.screens.ask import AskScreen

        with self.reporting_errors():
            self.push_screen(AskScreen(self.coach.library.open(attempt.bank), attempt))

    def action_import(self) -> None:
        from tui.screens.importing import ImportScreen

        self._leave_for(ImportScreen)

    def action_review(self) -> None:
        from engine.bank.importing.review import Review
        from tui.screens.review import ReviewScreen

        with self.reporting_errors():
            self._leave_for(partial(ReviewScreen, Review(self.coach.bank)))

    def choose_bank(self, bank_id: str) -> None:
        with self.reporting_errors():
            self.coach.library.choose(self.coach.library.open(bank_id))
            self.action_home()

    def action_help(self) -> None:
        from tui.screens.help import HelpScreen

        if isinstance(self.screen, Page):
            self.push_screen(HelpScreen(self.screen))

    def action_command_palette(self) -> None:
        from textual.command import CommandPalette

        if isinstance(self.screen, Page):
            self.push_screen(CommandPalette(placeholder=t("palette.search")))

    def action_switch_theme(self) -> None:
        with self.reporting_errors():
            self.coach.change_settings({"theme": "light" if self.coach.settings.theme == "dark" else "dark"})
            self._apply_settings()

    def _apply_settings(self, _: None = None) -> None:
        assert self._make_page
        self.theme = THEMES[self.coach.settings.theme].name
        self.warm_up()
        self._show(self._make_page)

    def action_settings(self) -> None:
        from tui.screens.settings import SettingsScreen

        if not isinstance(self.screen, SettingsScreen):
            self._save_draft()
            self.push_screen(SettingsScreen(), self._apply_settings)

    def action_retry_models(self) -> None:
        if any(status.stage == "failed" for status in self.coach.worker.status.values()):
            with self.reporting_errors():
                self.coach.stop_models()
            self.warm_up()

    async def action_quit(self) -> None:
        from tui.screens.choice import Choice

        try:
            self._keep_draft()
        except UserError as error:
            if not isinstance(self.screen, Choice):
                choice = Choice(f"{error}\n\n{t('ask.discard')}", t("ask.keep"), t("ask.discard_yes"))
                self.push_screen(choice, lambda discard: self.exit() if discard else None)
        else:
            self.exit()

    def _save_draft(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, InterviewScreen):
                screen.save_draft()
