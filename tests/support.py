"""A small bank, and a scripted stand-in for the worker where the models are not under test."""

import re
from concurrent.futures import Future
from pathlib import Path

from engine.bank.loader import load_bank
from engine.errors import UserError
from engine.grading.local_judge import Reading
from engine.grading.score import Grade, Verdict
from engine.models.client import ModelWorker
from engine.models.protocol import Ask, FindPassages, JudgeAnswer, LookUp, Search, Status
from engine.search.ask.extraction import extract
from engine.search.corpus import corpus_of
from engine.search.options import SearchSettings
from engine.search.passages import find_passages
from engine.search.results import Match
from engine.search.searcher import Searcher
from engine.search.tokens import tokenize
from engine.text import sentence_spans

NOTES = {
    "tea": """---
topic: Drinks/Tea
---
## Water

Green tea needs water below boiling. Boiling water makes green tea bitter.

## Storage

Tea keeps best in a dark tin. Light fades the leaves, as `__init__` and list[int] do not.
""",
    "bread": """---
topic: Baking/Bread
---
## Rising

Yeast makes gas that lifts the dough. Salt slows the yeast.

## Crust

Steam keeps the crust soft while the loaf expands. A hot oven browns the crust.
""",
}

GOLDEN = """\
- id: tea-1
  topic: Drinks/Tea
  difficulty: 2
  question: How hot should the water for green tea be?
  gold_chunks: [tea]
  rubric:
    - {point: Green tea needs water below boiling, weight: 6}
    - {point: Boiling water makes green tea bitter, weight: 4}
  followups:
    - question: Where do you keep tea?
      rubric:
        - {point: Tea keeps best in a dark tin, weight: 5}
        - {point: Light fades the leaves, weight: 5}
    - What does light do to the leaves?
    - A third follow-up, which is too deep
- id: tea-2
  topic: Drinks/Tea
  difficulty: 1
  question: "How is tea stored in [/tmp]?"
  gold_chunks: [tea]
  rubric:
    - {point: Tea keeps best in a dark tin, weight: 7}
    - {point: Light fades the leaves, weight: 3}
  followups: []
- id: bread-1
  topic: Baking/Bread
  difficulty: 2
  question: Why does dough rise?
  gold_chunks: [bread]
  rubric:
    - {point: Yeast makes gas that lifts the dough, weight: 6}
    - {point: Salt slows the yeast, weight: 4}
  followups: []
- id: bread-2
  topic: Baking/Bread
  difficulty: 3
  question: What makes a good crust?
  gold_chunks: [bread]
  rubric:
    - {point: Steam keeps the crust soft while the loaf expands, weight: 5}
    - {point: A hot oven browns the crust, weight: 5}
  followups: []
"""


def write_bank(root, golden=GOLDEN, notes=NOTES):
    (root / "corpus").mkdir(parents=True, exist_ok=True)
    (root / "eval").mkdir(exist_ok=True)
    for name, text in notes.items():
        (root / "corpus" / f"{name}.md").write_text(text, encoding="utf-8")
    (root / "eval" / "golden.yaml").write_text(golden, encoding="utf-8")
    return root


def corpus_of_bank(bank):
    return corpus_of(bank.root, bank.notes, bank.vocabulary, SearchSettings().chunk_size)


def search_task(root, home, query, mode, **settings):
    return Search(corpus_of_bank(load_bank(root, home.cache)), SearchSettings(**settings), [query], mode)


def best_chunk(task, future):
    return task.corpus.chunks[future.result()[0].hits[task.needs][0].position].id


def scripted_grade(answer, rubric):
    """`+1` in an answer hits point 1, `-2` gets point 2 wrong, and `?2` makes the judge unsure of it."""
    marks = {int(n): "hit" if sign == "+" else "wrong" for sign, n in re.findall(r"([+-])(\d)", answer)}
    verdicts = (
        Verdict(point.id, marks.get(n, "miss"), 0.99, answer if n in marks else "", f"?{n}" in answer)
        for n, point in enumerate(rubric, 1)
    )
    return Grade("scripted", tuple(verdicts))


def by_keyword(root, query, home):
    searcher = Searcher(corpus_of_bank(load_bank(Path(root), home.cache)))
    hits = searcher.search(query, SearchSettings()).hits["bm25"]
    return [Match(searcher.chunks[at], rank, 0.5) for rank, (at, _) in enumerate(hits, 1)]


class WordReader:
    """A sentence answers if it holds two of the question's words."""

    def count_tokens(self, text):
        return len(text.split())

    def read(self, heading, passage, questions):
        asked, spans = set(tokenize(questions[0])), sentence_spans(passage)
        evidence = [9 if len(asked & set(tokenize(passage[start:end]))) > 1 else -9 for start, end in spans]
        return Reading([[max(evidence), 0, 0]], [evidence], spans)


class ScriptedWorker(ModelWorker):
    """`judge_is` may be "ready", "slow" (grades wait for `release`) or "broken". BM25 is the real one."""

    judge_is = "ready"

    def __init__(self, home, settings):
        super().__init__(home, settings)
        self.tasks, self._held = [], []

    def release(self):
        for future, grade in self._held:
            future.set_result(grade)
        self._held.clear()
        self.on_change()

    def _send(self, task, result_type, on_claim=None):
        self.tasks.append(task)
        future = Future()
        stage = {"ready": "ready", "slow": "loading", "broken": "failed"}[self.judge_is]
        self.status["judge"] = Status("judge", stage, error="no network" if stage == "failed" else "")
        if isinstance(task, FindPassages):
            searcher = Searcher(corpus_of_bank(load_bank(Path(task.root), self._home.cache)))
            future.set_result(find_passages(task.question, searcher, SearchSettings(), None))
        elif isinstance(task, Search) and task.needs == "bm25":
            searcher = Searcher(task.corpus)
            future.set_result(
                [searcher.search(query, task.settings, depth=task.depth) for query in task.queries]
            )
        elif isinstance(task, LookUp):
            future.set_result(by_keyword(task.root, task.query, self._home))
        elif isinstance(task, Ask):
            future.set_result(
                extract(task.question, by_keyword(task.root, task.question, self._home), WordReader())
            )
        elif not isinstance(task, JudgeAnswer):
            future.set_result(None)
        elif self.judge_is == "broken":
            future.set_exception(UserError("no network"))
        elif self.judge_is == "slow":
            self._held.append((future, scripted_grade(task.answer, task.question.rubric)))
        else:
            future.set_result(scripted_grade(task.answer, task.question.rubric))
        self.on_change()
        return future


def answer(coach, session, text):
    session.submit(text)
    session.request_grade()
    coach.marker.collect()
    return session.attempt()


def ask(coach, *qids, **choices):
    return coach.start(coach.plan("en", pinned=[coach.bank.question(qid) for qid in qids], **choices))
