"""Home: what is due, the tracks, and the weakest topics."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets.option_list import Option

from engine.bank.layout import BUNDLED_ID
from engine.interview.mastery import mastery
from engine.text import Lang
from tui import phrases
from tui.keys import key
from tui.screens.page import Page, WorkerNews
from tui.strings import language, t
from tui.widgets.menu import Item, Menu
from tui.widgets.prose import Prose, text
from tui.widgets.scores import mastery_bar

_LOGO = "╶┬╴╷ ╷╶┬╴\n │ │ │ │ \n ╵ ╰─╯╶┴╴"
_WEAKEST_SHOWN = 12


def _label(name: str, detail: str = "", *, below: bool = False) -> Content:
    return Content.assemble(text(name, "bold"), "\n" if below else "  ", text(detail, "dim"))


class HomeScreen(Page):
    AUTO_FOCUS = "#menu"
    BINDINGS = [
        Binding("tab", "app.focus_next", "key.pane", show=False),
        Binding("left,right", "app.focus_next", show=False),
        key("book", "app.book"),
        key("progress", "app.progress"),
        key("notes", "app.notes"),
        key("ask", "app.ask"),
        key("exam"),
        key("language"),
        Binding("i", "app.import", "key.import"),
        Binding("s", "app.settings", "key.settings", show=False),
        Binding("q", "app.quit", "key.quit", show=False),
    ]

    _chosen_lang: Lang | None = None

    def heading(self) -> str:
        return t("home.title") if self.coach.bank.id == BUNDLED_ID else self.coach.bank.title

    def body(self) -> ComposeResult:
        self._plan = self.coach.plan(language(), lang=self._chosen_lang)
        self._learner = self.coach.learner(self.coach.bank, self._plan.lang)
        self._agenda = self.coach.agenda(self._plan, self._learner)
        with Vertical(classes="body"):
            with Horizontal(id="banner"):
                yield Prose(_LOGO, id="logo")
                yield Prose(Content.assemble("\n", (t("home.title"), "bold"), "\n", (self._outlook(), "dim")))
            with Horizontal(id="panes"):
                yield Menu(*self._menu(), id="menu", classes="panel", title=t("home.menu"))
                with VerticalGroup(id="weakest", classes="panel") as weakest:
                    weakest.border_title = t("home.weakest")
                    yield from self._weakest()

    def _outlook(self) -> str:
        days, standings = self._agenda.days_left, self._learner.standings
        countdown = "" if days is None else t("home.countdown", n=days) if days else t("home.interview_today")
        if not standings:
            return countdown or t("home.tagline")
        mistakes = t("home.mistakes", n=sum(standing.is_mistake for standing in standings.values()))
        return phrases.joined(countdown, mistakes, "" if self._agenda.due else t("home.nothing_due"))

    def _menu(self) -> Iterator[Option | None]:
        host, coach, plan, (due, new, _) = self.host, self.coach, self._plan, self._agenda
        for saved in coach.unfinished():
            label = _label(t("home.continue"), phrases.unfinished(saved), below=True)
            yield Item(label, partial(host.resume, saved.state))
        if due or new:
            share = phrases.joined(
                t("home.due", n=len(due)) * bool(due), t("home.new", n=len(new)) * bool(new)
            )
            yield Item(_label(t("home.today"), share, below=True), partial(host.start_today, plan))
        detail = phrases.joined(t(f"lang.{plan.lang}"), t("count.questions", n=plan.count))
        yield Item(_label(t("home.start"), detail, below=True), partial(host.start, plan))
        yield None
        yield Option(text(t("home.tracks"), "$primary"), disabled=True)
        tracks = Counter((question.track, question.lang) for question in coach.bank.questions)
        for (track, lang), count in sorted(tracks.items(), key=lambda item: item[0][1] != plan.lang):
            if lang == plan.lang or count > tracks[track, plan.lang]:
                detail = phrases.joined("" if lang == plan.lang else t(f"lang.{lang}"), str(count))
                title = t(f"track.{track}") if coach.bank.id == BUNDLED_ID else track[:1].upper() + track[1:]
                yield Item(_label(title, detail), partial(host.practise, lang, track=track))
        if drafts := sum(question.draft for question in coach.bank.questions):
            yield Item(_label(t("review.title"), str(drafts)), host.action_review)
        yield None
        for name in coach.library.others():
            title = t("home.bundled") if name == BUNDLED_ID else name
            yield Item(_label(title, t("home.switch")), partial(host.choose_bank, name))
        yield Item(_label(t("key.import")), host.action_import)
        yield Item(_label(t("book.title")), host.action_book)
        yield Item(_label(t("notes.title")), host.action_notes)
        yield Item(_label(t("asked.title")), host.action_ask)
        yield Item(_label(t("key.progress")), host.action_progress)
        yield Item(_label(t("settings.title")), host.action_settings)

    def _weakest(self) -> Iterator[Widget]:
        topics, learner = {question.topic for question in self.coach.bank.questions}, self._learner
        known = [
            item for item in mastery(learner.standings.values(), learner.now).items() if item[0] in topics
        ]
        shown = known[:_WEAKEST_SHOWN]
        if not shown:
            yield Prose(t("home.no_history"), classes="muted")
            return
        yield Menu(
            *(
                Item(
                    Content.assemble(mastery_bar(level, 5), " ", text(topic)),
                    partial(self.host.practise, self._plan.lang, topic=topic),
                )
                for topic, level in shown
            )
        )
        if not all(level.has_evidence for _, level in shown):
            yield Prose(f"? {t('progress.no_evidence')}", classes="muted paragraph")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "language" or len({question.lang for question in self.coach.bank.questions}) > 1

    async def action_language(self) -> None:
        self._chosen_lang = "en" if self._plan.lang == "zh" else "zh"
        await self._redraw()

    def action_exam(self) -> None:
        """On the track that the cursor is on, if it is on one."""
        option = self.query_one("#menu", Menu).highlighted_option
        run = option.run if isinstance(option, Item) else None
        if isinstance(run, partial) and "track" in run.keywords:
            run(exam=True)
        else:
            self.host.practise(self._plan.lang, exam=True)

    async def _redraw(self) -> None:
        line = self.query_one("#menu", Menu).highlighted
        await self.recompose()
        for menu in self.query("#menu").results(Menu):
            menu.focus().highlighted = line

    def on_mount(self) -> None:
        self.call_after_refresh(self.host.warm_up)

    async def on_worker_news(self, news: WorkerNews) -> None:
        if (
            news.results_arrived
            and self.coach.learner(self.coach.bank, self._plan.lang).standings != self._learner.standings
        ):
            await self._redraw()
