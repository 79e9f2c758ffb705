"""`tui doctor`"""

import platform
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from engine.bank.layout import Layout
from engine.endpoint import endpoint_of, origin
from engine.errors import UserError
from engine.home import Home
from engine.search.options import SearchChanges
from engine.settings import KEYS, Settings
from tui import phrases, printing
from tui.checkup.check import Check
from tui.cli.context import bank_option, json_option, open_bank, open_settings, open_worker
from tui.strings import choose_language, t

_COLUMN_WIDTHS = (9, 17)


@click.command("doctor")
@bank_option
@click.option("--test-llm", is_flag=True, help="Also ask the chosen LLM to grade a tiny example.")
@json_option
def command(bank: Path | None, test_llm: bool, as_json: bool) -> None:
    """Check this installation, and say how to mend it."""
    from importlib.metadata import version

    if bank:
        Layout.scan(bank)  # a folder that does not exist is bad usage, and no finding
    checks = list(_checks(bank, test_llm))
    counts = Counter(check.status for check in checks)
    about = {
        "version": version("interview-tui"),
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
    }
    if as_json:
        click.echo(printing.as_json(about | {"passed": not counts["failed"], "checks": checks}))
    else:
        printing.say("tui {version}, Python {python}, {system}\n".format_map(about), *map(_lines, checks), "")
        printing.say(t("doctor.result", failed=counts["failed"], warnings=counts["warning"]))
    click.get_current_context().exit(1 if counts["failed"] else 0)


def _lines(check: Check) -> str:
    text = f"{check.detail}\n{t('doctor.fix', fix=check.fix)}" if check.fix else check.detail
    hanging = text.replace("\n", "\n" + " " * sum(_COLUMN_WIDTHS))
    cells = [t(f"doctor.{check.status}"), t(f"doctor.name.{check.name}"), hanging]
    return printing.table_row(cells, _COLUMN_WIDTHS)


def _checks(root: Path | None, test_llm: bool) -> Iterator[Check]:
    from tui.checkup import models, storage, terminal

    home = Home.find()
    settings, check = _settings(home)
    yield check
    yield from storage.home_checks(home)
    search, check = _bank(root)
    yield check
    yield from models.model_checks(settings, settings.search(search))
    yield models.torch_check()
    yield _llm(settings, home, test_llm)
    yield terminal.terminal_check()
    yield terminal.encoding_check()


def _settings(home: Home) -> tuple[Settings, Check]:
    defaults = Settings()
    try:
        settings = open_settings()
    except (UserError, OSError) as error:
        choose_language(defaults)
        return defaults, Check("settings", "failed", str(error), t("doctor.mend_settings"))
    changed = ", ".join(key for key in KEYS if getattr(settings, key) != getattr(defaults, key))
    detail = t("doctor.changed", path=home.settings_file, keys=changed) if changed else t("doctor.defaults")
    return settings, Check("settings", "ok", detail)


def _bank(root: Path | None) -> tuple[SearchChanges, Check]:
    """With the bank's search settings, which can name other models."""
    try:
        bank = open_bank(root)
    except (UserError, OSError) as error:
        return {}, Check("bank", "failed", str(error), t("doctor.mend_bank"))
    detail = t("doctor.bank", path=bank.root, questions=len(bank.questions), notes=len(bank.notes))
    return bank.search, Check("bank", "ok", detail)


def _llm(settings: Settings, home: Home, should_call: bool) -> Check:
    if not settings.uses_llm:
        return Check("llm", "ok", t("doctor.no_llm"))
    try:
        endpoint = endpoint_of(settings, home.keys_file)
        variable = endpoint.provider.key_variable
        if variable and not endpoint.key and origin(endpoint.url) == origin(endpoint.provider.url):
            fix = t("doctor.mend_key", variable=variable)
            return Check("llm", "failed", t("doctor.no_key", url=endpoint.url), fix)
        test = phrases.endpoint_works(open_worker().test_endpoint().result()) if should_call else ""
    except UserError as error:
        return Check("llm", "failed", str(error), t("doctor.mend_llm"))
    detail = t(
        "doctor.llm",
        url=endpoint.url,
        model=endpoint.model or t("doctor.served_model"),
        key=t("doctor.key_set" if endpoint.key else "doctor.key_unset"),
        test=test or t("doctor.untested"),
    )
    return Check("llm", "ok", detail)
