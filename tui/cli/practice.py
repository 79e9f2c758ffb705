"""`tui practice`"""

import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click
from msgspec.structs import replace

from engine.errors import UserError
from engine.interview.plan import Plan
from engine.practice.coach import Coach
from engine.settings import MAX_QUESTIONS
from engine.text import Lang
from tui.cli.context import bank_option, import_app, open_coach
from tui.printing import say
from tui.strings import language, t

if TYPE_CHECKING:
    from engine.interview.state import InterviewState

_ALLOCATIONS_WHILE_TYPING = 30_000


@click.command("practice")
@bank_option
@click.option("--track", default="", help="Only this track, such as python.")
@click.option("--topic", default="", help="Only this topic, or the topics under it.")
@click.option(
    "--question", "question_ids", multiple=True, metavar="ID", help="Ask this question first. Repeatable."
)
@click.option("--count", type=click.IntRange(1, MAX_QUESTIONS), help="How many questions, follow-ups aside.")
@click.option(
    "--lang", type=click.Choice(["zh", "en"], case_sensitive=False), help="The questions' language."
)
@click.option(
    "--seed", type=int, help="With the same history and answers, the same seed asks the same questions."
)
@click.option(
    "--for",
    "job",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Aim at a job description or a CV.",
)
@click.option("--today", is_flag=True, help="Ask what is due today, and today's new topics.")
@click.option("--exam", is_flag=True, help="A time limit for each question, and no feedback until the end.")
@click.option("--resume", is_flag=True, help="Continue the latest unfinished interview.")
@click.option("--plain", is_flag=True, help="Line by line, for screen readers, awkward IMEs and pipes.")
def command(
    bank: Path | None,
    track: str,
    topic: str,
    question_ids: tuple[str, ...],
    count: int | None,
    lang: Lang | None,
    seed: int | None,
    job: Path | None,
    today: bool,
    exam: bool,
    resume: bool,
    plain: bool,
) -> None:
    """Start an interview."""
    if not plain:
        import_app(bank)
    coach = open_coach(bank, lang)
    coach.library.turn_to(
        lambda one: (
            set(question_ids) <= one.by_id.keys() and bool(Plan(1, 0, "en", track, topic).candidates(one))
        )
    )
    pinned = [coach.bank.question(qid) for qid in question_ids or ()]
    plan = coach.plan(
        language(), lang=lang, track=track, topic=topic, pinned=pinned, count=count, seed=seed, exam=exam
    )
    if today:
        if pinned:
            raise click.UsageError("--today chooses the questions, so it does not go with --question")
        plan = coach.todays_plan(plan, count)
    briefing: list[str] = []
    if job:
        plan, briefing = _aimed_at(job, coach, plan)
    unfinished = coach.unfinished() if resume else []
    if resume and not unfinished:
        raise UserError("there is no unfinished interview to continue")
    if not plain:
        run_app(coach, plan, unfinished[0].state if resume else None, briefing="\n".join(briefing))
        return
    from tui.plain import PlainInterview

    say(*briefing)
    interview = PlainInterview(coach)
    interview.run(coach.resume(unfinished[0].state) if resume else interview.open(plan))


def _aimed_at(job: Path, coach: Coach, plan: Plan) -> tuple[Plan, list[str]]:
    from engine.search.job import plan_for_job, read_job
    from tui.importing import job_lines

    found = plan_for_job(read_job(job), coach.bank, plan.pool(coach.bank))
    if not found.topics:
        raise UserError(
            t("job.nothing", path=job, bank=coach.bank.title, skills=", ".join(found.uncovered) or "-")
        )
    aimed = replace(plan, topics=tuple(found.topics))
    return replace(aimed, count=min(plan.count, len(aimed.pool(coach.bank)) + len(plan.pinned))), list(
        job_lines(found)
    )


def run_app(
    coach: Coach,
    plan: Plan | None = None,
    resume: "InterviewState | None" = None,
    *,
    briefing: str = "",
    opening: str = "home",
) -> None:
    if not sys.stdin.isatty():
        raise UserError("the app needs a terminal; to pipe answers in, use `tui practice --plain`")
    from tui.app import InterviewApp

    app = InterviewApp(coach, plan, resume, briefing=briefing, opening=opening)
    # What start-up made lives as long as the app. Never scanning it keeps each collection too short to feel.
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_WHILE_TYPING)
    app.run()
    if app.failure:
        raise app.failure
    click.get_current_context().exit(app.return_code or 0)
