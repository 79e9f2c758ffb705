"""Has a model been trained on what it is measured with?

Texts are compared by MinHash signature, so the record of the training set holds none of its words.
"""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Self

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from engine.text import HAN

TRAINING_RECORD = Path(__file__).with_name("trained_on.npz")
READER_RECORD = Path(__file__).with_name("reader_trained_on.npz")  # its "answers" are passages

# Shares of word pairs in common (Jaccard) from which two texts count as one.
NEAR_ANSWER, SAME_QUESTION = 0.7, 0.5
_MIN_ANSWER_WORDS = 8  # many people write "I don't know" without copying

_HASHES = 48
_WORD = re.compile(rf"[{HAN}]|[^\W{HAN}]+")
_SALTS = np.array([[zlib.crc32(f"{n}/{i}".encode()) | 1 for i in range(_HASHES)] for n in "ab"], np.uint64)

Signatures = NDArray[np.uint16]


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())


def _signature(text: str) -> Signatures:
    words = _words(text)
    pairs = {zlib.crc32(" ".join(words[i : i + 2]).encode()) for i in range(max(len(words) - 1, 1))}
    hashed = (np.array(list(pairs), np.uint64)[:, None] * _SALTS[0] + _SALTS[1]) % np.uint64(4_294_967_291)
    return np.asarray(hashed.min(axis=0), np.uint64).astype(np.uint16)


def _signatures(texts: Iterable[str]) -> Signatures:
    return np.array([_signature(text) for text in texts], np.uint16).reshape(-1, _HASHES)


def _likeness(text: str, known: Signatures) -> float:
    return float((known == _signature(text)).mean(axis=1).max(initial=0))


class Leakage(Struct, frozen=True):
    """Counts of cases."""

    exact: int
    near_duplicate: int
    same_question: int

    @property
    def found(self) -> bool:
        return bool(self.exact or self.near_duplicate or self.same_question)


class Record:
    """The questions and answers of one set."""

    def __init__(self, questions: Signatures, answers: Signatures) -> None:
        self._questions, self._answers = questions, answers

    @classmethod
    def of(cls, pairs: Sequence[tuple[str, str]]) -> Self:
        """From (question, answer) pairs."""
        questions, answers = (sorted({pair[side] for pair in pairs}) for side in (0, 1))
        return cls(_signatures(questions), _signatures(answers))

    @classmethod
    def load(cls, path: Path = TRAINING_RECORD) -> Self:
        with np.load(path) as saved:
            return cls(saved["questions"], saved["answers"])

    def save(self, path: Path) -> None:
        np.savez_compressed(path, questions=self._questions, answers=self._answers)

    def question_likeness(self, question: str) -> float:
        return _likeness(question, self._questions)

    def answer_likeness(self, answer: str) -> float:
        return _likeness(answer, self._answers) if len(_words(answer)) >= _MIN_ANSWER_WORDS else 0.0

    def leakage(self, pairs: Sequence[tuple[str, str]]) -> Leakage:
        """Exact means the same words, whatever their case, width and punctuation."""
        answers = [self.answer_likeness(answer) for _, answer in pairs]
        asked = {q: self.question_likeness(q) >= SAME_QUESTION for q in {q for q, _ in pairs}}
        return Leakage(
            exact=sum(likeness == 1 for likeness in answers),
            near_duplicate=sum(NEAR_ANSWER <= likeness < 1 for likeness in answers),
            same_question=sum(asked[question] for question, _ in pairs),
        )
