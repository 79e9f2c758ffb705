"""The model-labelled answers, and what their labels say of any rubric."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from engine.bank.importing.outline import find_questions, outline
from engine.bank.importing.ratings import Reading, read
from engine.bank.importing.sources import read_document
from engine.search.results import digest
from engine.search.tokens import tokenize
from engine.text import width

LABELS = Path(__file__).parent.with_name("draft_labels.json")
# Model-written, for what JavaGuide lacks: English, other subjects, and other ways to write.
EXAMPLES = Path(__file__).parent.with_name("draft_examples")

_HELD, _LOST = 0.75, 0.35  # shares of a fact's words
_WORDY = 1500  # a rubric this wide is worth about a third as much
_HARMLESS = 3.7  # the weight of unfair points that half of all rubrics can bear


class Label(msgspec.Struct):
    """Kept under the digest of its answer's lines, so none of the answer's words are copied."""

    state: Literal["ok", "question", "empty"]  # or the question cannot stand alone, or has no answer here
    facts: list[list[tuple[int, int, int]]]  # each that is needed, wherever it is said: line, start and end
    fair: set[int]  # the lines that it is fair to give marks for
    # From a second, stricter reading.
    marks: dict[int, float]  # the best rubric that whole lines make
    expected: set[int]  # other lines that most candidates would say
    adrift: set[int]  # lines that make no sense as a point


class Example(NamedTuple):
    key: str
    reading: Reading
    label: Label

    def targets(self) -> list[tuple[bool, bool]]:
        needed = {line for fact in self.label.facts for line, _, _ in fact}
        return [(place in needed, place in self.label.fair) for place in range(len(self.reading.lines))]

    def facts_missed(self, points: Sequence[str]) -> list[float]:
        lines, asked, said = self.reading.lines, self.reading.ask.words, set(tokenize(" ".join(points)))

        def held(line: int, start: int, end: int) -> float:
            words = set(tokenize(lines[line].text[start:end]))
            words = words - asked or words
            return len(words & said) / (len(words) or 1)

        best = (max(held(*place) for place in fact) for fact in self.label.facts)
        return [min(max((_HELD - share) / (_HELD - _LOST), 0), 1) for share in best]

    def unfair_share(self, point: str) -> float:
        words = set(tokenize(point))
        likeness = [len(words & line.words) ** 2 / (len(line.words) + 3) for line in self.reading.lines]
        sources = [place for place, like in enumerate(likeness) if like >= 0.6 * max(likeness)]
        return sum(place not in self.label.fair for place in sources) / len(sources)

    def fairness(self, points: Sequence[str], weights: Sequence[float]) -> float:
        """The chance that the rubric is fair: it holds the needed facts, and little weight is on others."""
        if self.label.state != "ok" or not (missed := self.facts_missed(points)):
            return 0
        unfair = sum(weight * self.unfair_share(point) for point, weight in zip(points, weights, strict=True))
        return math.exp(-3 * sum(missed) / len(missed)) / (1 + math.exp(1.2 * (unfair - _HARMLESS)))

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
