"""The model-labelled answers, and what their labels say of any rubric."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Literal, NamedTuple

import msgspec

from engine.bank.importing.outline import find_questions, outline
from engine.bank.importing.ratings import Ratings, Reading, read
from engine.bank.importing.sources import read_document
from engine.bank.questions import TOTAL_WEIGHT
from engine.search.results import digest
from engine.search.tokens import tokenize
from engine.text import width

LABELS = Path(__file__).parent.with_name("draft_labels.json")
# Model-written, for what JavaGuide lacks: English, other subjects, and other ways to write.
EXAMPLES = Path(__file__).parent.with_name("draft_examples")

_HELD, _LOST = 0.9, 0.4  # shares of a fact's words
_WORDY = 5000  # a rubric this wide is worth about a third as much


class Label(msgspec.Struct):
    """Kept under the digest of its answer's lines, so none of the answer's words are copied."""

    state: Literal["ok", "question", "empty"]  # or the question cannot stand alone, or has no answer here
    facts: list[list[tuple[int, int, int]]]  # each that is needed, wherever it is said: line, start and end
    fair: set[int]  # the lines that it is fair to give marks for
    marks: dict[int, float]  # the best rubric that whole lines make
    expected: set[int]  # other lines that most candidates would say
    adrift: set[int]  # lines that make no sense as a point

    @property
    def needed(self) -> set[int]:
        return {line for fact in self.facts for line, _, _ in fact}


class Example(NamedTuple):
    key: str
    reading: Reading
    label: Label

    def targets(self) -> list[Ratings[float]]:
        label = self.label
        groups = label.needed, label.fair, label.marks, label.expected.union(label.marks), label.adrift
        return [Ratings._make(place in group for group in groups) for place in range(len(self.reading.lines))]

    def _missed(self, quote: str, said: Sequence[set[str]]) -> float:
        words = set(tokenize(quote))
        words = words - self.reading.ask.words or words
        held = max(len(words & point) for point in said) / (len(words) or 1)
        return min(max((_HELD - held) / (_HELD - _LOST), 0), 1)

    def _sources(self, words: set[str]) -> list[int]:
        """The lines that a point is likeliest to come from."""
        likeness = [len(words & line.words) ** 2 / (len(line.words) + 3) for line in self.reading.lines]
        return [place for place, like in enumerate(likeness) if like >= 0.6 * max(likeness)]

    def fairness(self, points: Sequence[str], weights: Sequence[float]) -> float:
        """The chance that it would be judged fair. The factors are a logistic fit to a model's verdicts."""
        label, lines, said = self.label, self.reading.lines, [set(tokenize(point)) for point in points]
        sources = [self._sources(words) for words in said]

        def weight_outside(places: set[int]) -> float:
            return fmean([fmean(place not in places for place in own) for own in sources], weights)

        said += [said[0] | said[1]] * (len(said) == 2)  # they may be one sentence's halves
        facts = [
            min(self._missed(lines[line].text[start:end], said) for line, start, end in fact)
            for fact in label.facts
        ] or [1]
        marks = sum(marks * self._missed(lines[line].text, said) for line, marks in label.marks.items())
        faults = (
            3.3 * (label.state != "ok" or not label.marks)
            + 1.9 * fmean(facts)
            + 0.7 * max(facts)
            + marks / TOTAL_WEIGHT
            + 2.1 * weight_outside(label.fair)
            + 2.2 * weight_outside(label.expected.union(label.marks))
            + 1.7 * weight_outside(label.needed)
            + 1.4 * (max(weights) / TOTAL_WEIGHT - 1 / len(weights))
        )
        return 1 / (1 + math.exp(faults - 3.3))

    def worth(self, points: Sequence[str], weights: Sequence[float]) -> float:
        """Of two fair rubrics, the shorter is better: nobody says all of a note aloud."""
        return self.fairness(points, weights) * math.exp(-sum(map(width, points)) / _WORDY)


def labelled(*folders: Path) -> Iterator[Example]:
    """Each answer once, since a copy in another file would leak into the cross-validation."""
    labels = msgspec.json.decode(LABELS.read_bytes(), type=dict[str, Label])
    for path in (path for folder in folders for path in sorted(folder.rglob("*.md"))):
        for main in find_questions(outline(read_document(path), path.stem)):
            for found in (main, *main.followups):
                reading = read(found.text, found.answer)
                if reading and (key := digest([line.text for line in reading.lines])[:6]) in labels:
                    yield Example(key, reading, labels.pop(key))
