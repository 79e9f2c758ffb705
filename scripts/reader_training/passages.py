"""Read scripts/reader_data, and vary it into an epoch's examples. Its README gives the format."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from random import Random

from judge_training.examples import Claim, Example, written

from engine.bank.layout import BUNDLED_ROOT
from engine.models.judge_network import HIT, MISS
from engine.search.lexical import LexicalIndex
from engine.search.options import Vocabulary
from engine.text import guess_lang

DATA = Path(__file__).parents[1] / "reader_data"
TUNING_CASES = {
    BUNDLED_ROOT: DATA / "tuning.jsonl",
    DATA / "tuning_bank": DATA / "tuning_bank.jsonl",
}  # by bank

_GROUP_SIZES = (1, 3, 5, 5, 6)  # questions that share a pass; in use there is one, but sharing is quicker
_THINNED, _LENGTHENED = 0.3, 0.15  # shares of passes
_STRAYS = 3
_VALIDATION_SHARE = 5  # of every hundred notes


@dataclass
class Section:
    note: str
    heading: str
    sentences: list[str] = field(default_factory=list)
    questions: dict[str, set[str]] = field(default_factory=dict)  # each with the sentences that answer it

    @property
    def is_held_out(self) -> bool:
        return zlib.crc32(self.note.encode()) % 100 < _VALIDATION_SHARE


def sections() -> list[Section]:
    found, note = list[Section](), ""
    for path in sorted(DATA.glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            if line.startswith("# "):
                note = line[2:]
            elif line.startswith("## "):
                found.append(Section(note, line[3:]))
            elif asked := re.fullmatch(r"\? (-|[\d,]+) (.+)", line):
                numbers = re.findall(r"\d+", asked[1])
                found[-1].questions[asked[2]] = {found[-1].sentences[int(n) - 1] for n in numbers}
            elif line.strip():
                found[-1].sentences.append(line.partition(" ")[2])
    return found


def example(section: Section, sentences: list[str], questions: dict[str, set[str]]) -> Example:
    """A question that has lost only some of its sentences is left out, as neither answered nor not."""
    ends = accumulate(len(sentence) + 1 for sentence in sentences)
    spans = {s: (end - len(s) - 1, end - 1) for s, end in zip(sentences, ends, strict=True)}
    claims = tuple(
        Claim(question, HIT if kept else MISS, evidence=tuple(sorted(spans[s] for s in kept)))
        for question, needed in questions.items()
        if len(kept := needed & spans.keys()) in (0, len(needed))
    )
    return Example(
        "notes",
        section.note,
        f"{section.note} / {section.heading}",
        " ".join(sentences),
        claims,
        evidence_weight=2,
    )


def _strays(found: list[Section]) -> list[list[str]]:
    """For each section, the questions about other notes for which search would offer it."""
    index = LexicalIndex([" ".join([s.note, s.heading, *s.sentences]) for s in found], Vocabulary())
    strays: list[list[str]] = [[] for _ in found]
    for section in found:
        for question in section.questions:
            ranked = (-index.scores(index.analyse(question).tokens)).argsort(kind="stable")
            strays[next(at for at in ranked if found[at].note != section.note)].append(question)
    return strays


def _passes(section: Section, sibling: Section, strays: list[str], rng: Random) -> Iterator[Example]:
    """A sibling's questions, and strays, are the wrong matches that search really brings."""
    borrowed = [q for q, needed in sibling.questions.items() if needed]
    questions = [*section.questions.items(), *((q, sibling.questions[q]) for q in rng.sample(borrowed, 2))]
    questions += [(question, set()) for question in rng.sample(strays, min(len(strays), _STRAYS))]
    rng.shuffle(questions)
    while questions:
        size = rng.choice(_GROUP_SIZES)
        group, questions = dict(questions[:size]), questions[size:]
        sentences, draw = section.sentences, rng.random()
        if draw < _THINNED:
            # The same question with its answer gone, so that only the passage can tell the two apart.
            gone = next((needed for needed in group.values() if 0 < len(needed) < 3), set())
            sentences = [sentence for sentence in sentences if sentence not in gone]
        elif draw < _THINNED + _LENGTHENED:
            sentences = [s for part in rng.sample([section, sibling], 2) for s in part.sentences]
        yield example(section, sentences, group)


def from_notes(found: list[Section], rng: Random) -> Iterator[Example]:
    for section, strays in zip(found, _strays(found), strict=True):
        sibling = rng.choice(
            [other for other in found if other.note == section.note and other is not section]
        )
        yield from (one for one in _passes(section, sibling, strays, rng) if one.claims)


def from_interviews() -> list[Example]:
    """The judge's questions, which ask several things at once. A full answer stands in for a passage."""
    full = {e.question_id: e for e in written() if e.kind == "full" and e.first_epoch < 3}
    listed, made = list(full.values()), []
    for one, other in zip(listed, listed[2:], strict=False):
        evidence = tuple(span for claim in one.claims for span in claim.evidence)
        claims = [Claim(one.question, HIT, evidence=evidence)]
        claims += [Claim(other.question, MISS)] * (guess_lang(one.question) == guess_lang(other.question))
        made.append(Example("interviews", one.question_id, "", one.answer, tuple(claims)))
    return made
