"""Settings. It opens over another screen, so that a mirror can be set in the middle of an answer."""

from concurrent.futures import Future

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, Select

from engine.errors import UserError
from engine.grading.score import Grade
from engine.interview.picker import MIXES
from engine.providers import PROVIDERS
from engine.settings import KEYS, NO_LLM, SECRET_KEY
from tui import phrases
from tui.screens.page import Page
from tui.strings import choose_language, t
from tui.theme import THEMES
from tui.widgets.line_input import LineInput
from tui.widgets.prose import Prose, text


class SettingsScreen(Page):
    BINDINGS = [
        Binding("ctrl+s", "save", "key.save"),
        Binding("ctrl+t", "test", "key.test"),
        Binding("tab", "app.focus_next", "key.field"),
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
        Binding("escape", "dismiss", "key.back"),
    ]

    _test: Future[Grade] | None = None

    def heading(self) -> str:
        return t("settings.title")

    def body(self) -> ComposeResult:
        self._provider = self.coach.settings.llm_provider
        with Horizontal(classes="body"):
            with VerticalScroll(can_focus=False):
                yield self._select("language", [(t(f"lang.{code}"), code) for code in ("auto", "zh", "en")])
                yield self._input("questions")
                yield self._input("interview_date", t("settings.example", example="2027-03-15"))
                yield self._select("mix", [(t(f"mix.{name}"), name) for name in MIXES])
                yield self._input("exam_seconds")
                yield self._select("theme", [(t(f"theme.{name}"), name) for name in THEMES])
            with VerticalScroll(can_focus=False):
                yield self._input("model_mirror", t("settings.example", example="https://hf-mirror.com"))
                yield self._input("model_folder", t("settings.example", example="~/models"))
                providers = [(provider.title, name) for name, provider in PROVIDERS.items()]
                yield self._select("llm_provider", [(t("settings.no_llm"), NO_LLM), *providers])
                yield from map(self._input, ("llm_url", "llm_model", SECRET_KEY, "llm_timeout"))
        yield Prose(id="outcome")

    def _select(self, key: str, options: list[tuple[str, str]]) -> Select[str]:
        value = getattr(self.coach.settings, key)
        field = Select(options, value=value, allow_blank=False, compact=True, id=key, classes="panel")
        field.border_title = t(f"settings.{key}")
        return field

    def _input(self, key: str, placeholder: str = "") -> Input:
        value = str(getattr(self.coach.settings, key, ""))
        field = LineInput(value, placeholder, password=key == SECRET_KEY, id=key, classes="panel")
        field.border_title = t(f"settings.{key}")
        return field

    def _field(self, key: str) -> Input:
        return self.query_one(f"#{key}", Input)

    def _tell(self, message: str, style: str) -> None:
        self.query_one("#outcome", Prose).update(text(message, style))

    def on_mount(self) -> None:
        self._show_provider()
        if failure := phrases.current_status(self.coach.worker.status).error:
            self._tell(failure, "$error")
        self.query_one("#model_mirror" if failure else "#language").focus()

    @on(Select.Changed, "#llm_provider")
    def _change_provider(self, event: Select.Changed) -> None:
        if event.value != self._provider:
            self._provider = str(event.value)
            for key in ("llm_url", "llm_model", SECRET_KEY):
                self._field(key).value = ""
            self._show_provider()

    def _show_provider(self) -> None:
        provider = PROVIDERS.get(self._provider)
        for key in ("llm_url", "llm_model", SECRET_KEY, "llm_timeout"):
            self._field(key).display = provider is not None
        self._tell(t("settings.llm_notice") if provider else "", "$warning")
        if provider:
            self._field("llm_url").placeholder = provider.url or "https://host/v1"
            self._field("llm_model").placeholder = provider.model or t("settings.served_model")
            self._field(SECRET_KEY).placeholder = t("settings.key_kept")
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "test" or self._provider != NO_LLM

    def _store(self) -> bool:
        before = self.coach.settings.language
        changes = {key: str(field.value) for key in KEYS for field in self.query(f"#{key}")}  # type: ignore[attr-defined]
        try:
            self.coach.change_settings(changes, self._field(SECRET_KEY).value)
        except UserError as error:
            self._tell(str(error), "$error")
            return False
        self._field(SECRET_KEY).value = ""
        if self.coach.settings.language != before:
            choose_language(self.coach.settings)
        return True

    def on_input_submitted(self) -> None:
        self.action_save()

    def action_save(self) -> None:
        if self.is_active and self._store():
            self.notify(t("settings.saved"), timeout=2)
            self.dismiss()

    def action_test(self) -> None:
        if self._store():
            self._tell(t("llm.testing"), "dim")
            with self.host.reporting_errors():
                self._test = self.coach.worker.test_endpoint()

    def on_worker_news(self) -> None:
        if self._test and self._test.done():
            if error := self._test.exception():
                self._tell(str(error), "$error")
            else:
                self._tell(phrases.endpoint_works(self._test.result()), "$success")
            self._test = None
