"""A run as a file to keep in version control."""

from pathlib import Path

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from engine.errors import UserError
from engine.files import read_named, write_whole
from eval.answers.run import ANSWERS, AnswerRun
from eval.cases.model import Facets
from eval.cases.trec import MAX_PUBLIC_FILE_MB
from eval.retrieval.run import Outcome, Run

FORMAT = 1


class _Version(Struct):
    format: int


class _Saved(_Version, omit_defaults=True):
    run: Raw
    suite: str = "search"


def _portable(run: Run | AnswerRun) -> tuple[Struct, list[Struct]]:
    """The run without its cases, and the cases, with nothing that varies between machines."""
    if isinstance(run, AnswerRun):
        bare = (
            replace(case, facets=Facets(), retrieved=(), confidence=None, milliseconds=0)
            for case in run.cases
        )
        return replace(run, cases=[]), list(bare)
    return replace(run, cases=[], latency_ms={}), [
        replace(
            case,
            facets=Facets(),
            candidates=0,
            outcomes={m: Outcome(case.outcomes[m].ranks) for m in run.modes},
        )
        for case in run.cases
    ]


def save_baseline(run: Run | AnswerRun, path: Path) -> None:
    """A line a case, so that a diff shows what moved."""
    if path.exists() and path.suffix.lower() != ".json" and path.stat().st_size:
        raise UserError(f"{path}: this file exists and is not JSON, so a baseline will not replace it")
    rest, cases = _portable(run)
    lines = b'"cases":[\n%s\n]' % b",\n".join(map(msgspec.json.encode, cases))
    saved = _Saved(FORMAT, Raw(msgspec.json.encode(rest).replace(b'"cases":[]', lines)))
    write_whole(
        path,
        msgspec.json.encode(replace(saved, suite=ANSWERS) if isinstance(run, AnswerRun) else saved) + b"\n",
    )


def load_baseline(path: Path) -> Run | AnswerRun:
    """A saved baseline, or the JSON report of a run."""
    text = read_named(path, MAX_PUBLIC_FILE_MB)
    try:
        if msgspec.json.decode(text, type=_Version).format > FORMAT:
            raise UserError(f"{path} was written by a newer release; upgrade to read it")
        saved = msgspec.json.decode(text, type=_Saved)
        if saved.suite == ANSWERS:
            return msgspec.json.decode(saved.run, type=AnswerRun)
        run = msgspec.json.decode(saved.run, type=Run)
    except (msgspec.DecodeError, RecursionError) as error:
        raise UserError(f"{path}: not a baseline ({error}); write one with --save-baseline") from error
    for case in run.cases:
        outcomes = [case.outcomes.get(mode) for mode in run.modes]
        if not case.gold or not all(
            one is not None and one.ranks.keys() <= case.gold.keys() for one in outcomes
        ):
            raise UserError(f"{path}: the case '{case.id}' is damaged; save the baseline again")
    return run
