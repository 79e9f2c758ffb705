"""The JSON that commands print. Programs rely on these fields."""

from datetime import UTC, date, datetime

from engine.bank.model import Chunk, Point
from engine.grading.score import Grade, Verdict
from engine.interview.attempt import Attempt
from engine.interview.standing import Day, Standing
from engine.search.ask.answer import Answer, Claim
from tui.strings import t

Record = dict[str, object]


def _timestamp(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")


def chunk_record(chunk: Chunk) -> Record:
    return {
        "doc": chunk.doc,
        "chunk": chunk.id,
        "path": chunk.path,
        "lines": chunk.lines,
        "headings": chunk.headings,
        "text": chunk.text,
    }


def answer_record(answer: Answer) -> Record:
    def citation(claim: Claim) -> Record:
        cited = claim.citation.cited
        place = {"doc": cited.doc, "path": cited.path, "lines": cited.lines, "page": claim.citation.page}
        return place | {"quote": cited.text, "claim": claim.text, "unchecked": claim.unchecked}

    return {
        "answer": answer.text or t("asked.refused"),
        "refused": answer.refused,
        "citations": [citation(claim) for claim in answer.claims],
        "author": answer.author,
        "confidence": answer.confidence,
        "retrieved": [chunk.id for chunk in answer.retrieved],
        "keywords_only": answer.keywords_only,
        "dropped": len(answer.dropped),
        "llm_failure": answer.llm_failure,
        "usage": answer.usage,
    }


def point_record(point: Point, verdict: Verdict | None) -> Record:
    return {
        "point": point.text,
        "weight": point.weight,
        "verdict": verdict and verdict.mark,
        "confidence": verdict and verdict.confidence,
        "unsure": bool(verdict and verdict.unsure),
        "quote": verdict.quote if verdict else "",
    }


def judge_record(grade: Grade | None) -> Record:
    return {
        "judge": grade and grade.judge,
        "usage": grade and grade.usage,
        "llm_failure": grade.llm_failure if grade else "",
    }


def attempt_record(attempt: Attempt) -> Record:
    question = attempt.question
    verdicts = attempt.grade.verdicts if attempt.grade else (None,) * len(question.rubric)
    return {
        "id": attempt.id,
        "interview": attempt.interview_id,
        "bank": attempt.bank,
        "topic": question.topic,
        "qid": question.id,
        "kind": attempt.kind,
        "question": question.text,
        "answer": attempt.answer,
        "at": _timestamp(attempt.at),
        "seconds": round(attempt.seconds, 1),
        "score": attempt.score,
        **judge_record(attempt.grade),
        "draft": question.draft,
        "hinted": attempt.hinted,
        "comment": attempt.comment,
        "points": [
            point_record(point, verdict)
            | {
                "overruled": bool(verdict and verdict.overruled),
                "passage": (passage := attempt.passage(point.id)) and chunk_record(passage.chunk),
            }
            for point, verdict in zip(question.rubric, verdicts, strict=True)
        ],
    }


def entry_record(entry: Standing, latest: Attempt, interview_day: Day | None) -> Record:
    return attempt_record(latest) | {
        "missed": [point.text for point in entry.lost],
        "lost": [{"point": p.text, "times": p.times, "wrong_claims": p.wrong_claims} for p in entry.lost],
        "due": date.fromordinal(entry.due_by(interview_day)),
        "status": entry.status,
        "archived": entry.archived,
        "attempts": entry.answers,
        "note": entry.note,
    }
