"""The sentences and enumerations of an answer, as candidates for its rubric."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from engine.bank.importing.asking import Ask
from engine.bank.importing.blocks import Block
from engine.bank.importing.listings import Listing, is_title, listings
from engine.bank.importing.relevance import could_answer, is_told_again
from engine.bank.importing.sentences import (
    SHORTEST,
    as_claim,
    labelled,
    sentences_of,
    statements,
    without_lead_in,
)
from engine.bank.importing.subjects import resolved, subject_of
from engine.search.tokens import tokenize
from engine.text import guess_lang, width

_SUMS_UP = re.compile(
    r"总结|小结|结论|简单[来地点]*[说讲]|概括|总的来说|简而言之|[一两]句话|面试.{0,8}答|可以这[样么]|综上"
    r"|in short|summary|conclusion|tl;?dr",
    re.IGNORECASE,
)
_SETS_A_SCENE = re.compile(
    r"^\W*(?:比如|例如|举|假[设如]|以.{1,30}为例|for example|suppose|imagine|consider)", re.I
)
_VERDICT = re.compile(
    r"(?:结论：|答案是)?(?:不?(?:是|会|能|可以|行|一定|需要)的?|(?:yes|no)(?:,(?: \S+){1,4})?|true|false"
    r"|not \w+)[。.!！]",
    re.I,
)
_FOOTNOTE = re.compile(r"\W*(?:note|tips?|ps|拓展一?下?|扩展|提示|修正|补充)\s*[:：（]", re.I)
_CONCLUDES = re.compile(r"因此|所以|也就是说|这样|于是|这?是因为|(?:so|therefore|thus)\b", re.I)
_READ_AT_MOST = 80  # blocks, and sentences of a block: what is further down is detail
_LEAST_NEWS = 3  # tokens that are not the question's
_PREAMBLE = 100  # characters
_MOST_SENTENCES, _MOST_LISTINGS = 16, 6


class Candidate(NamedTuple):
    text: str
    written: str  # the whole sentence, or the words that bring the enumeration in
    place: tuple[int, int]  # its block, and its sentence in that
    layout: dict[str, float]
    words: frozenset[str]
    listing: Listing | None = None

    @property
    def opening(self) -> set[str]:
        return _first_words(self.text)


@lru_cache(maxsize=256)
def _first_words(text: str) -> set[str]:
    return set(tokenize(text[:20] if text[:20].isascii() else text[:12]))


def _from_prose(block: Block, at: int, ask: Ask, subject: str) -> Iterator[Candidate]:
    """`subject` is what a pronoun at its start stands for."""
    sentences, verdict = sentences_of(block.text)[:_READ_AT_MOST], ""
    if len(sentences) > 1 and _VERDICT.fullmatch(sentences[0]):
        # "No." answers the question, and the sentence after it says why.
        verdict = without_lead_in(sentences.pop(0))
    echo = ask.echoed_by(tokenize(block.text))
    for number, written in enumerate(sentences):
        for statement in statements(written):
            plain = without_lead_in(statement)
            sentence = resolved(plain, subject, is_opening=at == 0)
            subject = subject_of(sentence, ask)
            if claim := as_claim(sentence):
                stressed = sum(len(bold) for bold in block.bold if bold in written or written in bold)
                layout = {
                    "first sentence": number == 0,
                    "sentence number": math.log1p(number),
                    "stressed": min(stressed / len(written), 1),
                    "about the subject": bool(subject) and set(tokenize(subject)) <= ask.words,
                    "paragraph echoes question": echo,
                    "has a bold term": stressed > 0,
                    "concludes": bool(_CONCLUDES.match(written)),
                    "resolved": sentence != plain,
                    "verdict": bool(verdict),
                    "after an example": any(map(_SETS_A_SCENE.match, sentences[: number + 1])),
                    "sums up": any(_SUMS_UP.search(one[:30]) for one in sentences[: number + 1]),
                    "cut short": 1 - len(claim) / max(len(sentence), len(claim)),
                }
                claim, verdict = labelled(verdict, claim), ""
                yield Candidate(claim, written, (at, number), layout, frozenset(tokenize(claim)))


def _sentences(answer: Sequence[Block], ask: Ask, listed: set[int]) -> Iterator[Candidate]:
    subject, paragraphs = ask.subject, 0
    for at, block in enumerate(answer):
        is_prose = block.kind == "paragraph" or (block.kind == "item" and at not in listed)
        if is_title(block) and width(block.text) < 3 * SHORTEST:
            subject = block.text.rstrip("：: ") if set(tokenize(block.text)) & ask.words else ""
        elif is_prose and not (paragraphs and _FOOTNOTE.match(block.text)):
            found = list(_from_prose(block, at, ask, subject))
            for claim in found:
                claim.layout["opening"] = paragraphs == 0
            yield from found
            subject, paragraphs = subject_of(block.text, ask), paragraphs + bool(found)


def _from_listing(listing: Listing, answer: Sequence[Block]) -> Candidate:
    entries, sizes = listing.entries, [len(block.text) * (block.kind != "code") for block in answer]
    text = " / ".join(entry.claim() for entry in entries)
    layout = {
        listing.form: 1.0,
        "numbered": listing.is_numbered,
        "named": sum(bool(entry.name) for entry in entries) / len(entries),
        "explained": sum(bool(entry.full) for entry in entries) / len(entries),
        "share of the answer": sum(sizes[listing.start : listing.end]) / (sum(sizes) or 1),
        "counted": listing.is_counted,
        "introduced": listing.lead.endswith((":", "：")),
        "opening": sum(sizes[: listing.start]) < _PREAMBLE,
        "pair": len(entries) == 2,
        "many": len(entries) > 6,
        "sums up": bool(_SUMS_UP.search(listing.lead)),
    }
    return Candidate(text, listing.lead, (listing.start, -1), layout, frozenset(tokenize(text)), listing)


def _is_news(one: Candidate, ask: Ask) -> bool:
    # An English word says more than a Chinese bigram, and a first sentence may just choose: "It is compiled".
    is_first = one.layout["opening"] and one.layout["first sentence"]
    needed = _LEAST_NEWS - one.text.isascii() * (2 if is_first else 1)
    gives_verdict = "verdict" in ask.kinds and one.place == (0, 0)
    return gives_verdict or len(one.words - ask.words) >= needed


def _surroundings(answer: Sequence[Block], at: int, ask: Ask) -> dict[str, float]:
    block, before = answer[at], answer[:at]
    passed = Counter("heading" if is_title(other) else other.kind for other in before)
    title = next((other.text for other in reversed(before) if is_title(other)), "")
    return {f"{kind} before": math.log1p(count) for kind, count in passed.items()} | {
        "nested": block.kind == "item" and any(b.kind == "item" and b.level < block.level for b in before),
        "beside code": at > 0 and before[-1].kind == "code",
        "quoted aside": block.is_quoted and not answer[0].is_quoted,
        "under a title that echoes": ask.echoed_by(tokenize(title)),
        "under a summary": bool(_SUMS_UP.search(title)),
    }


def candidates(ask: Ask, answer: Sequence[Block]) -> list[Candidate]:
    """In the note's order."""
    answer = answer[:_READ_AT_MOST]
    every = list(listings(answer, ask))
    lists = [one for one in every if could_answer(one, ask) and not is_told_again(one, every)]
    # An item that is in none of them counts as a sentence.
    listed = {at for one in lists for at in range(one.start, one.end)}
    is_chinese = guess_lang(" ".join(block.text for block in answer if block.kind != "code")) == "zh"
    telling = (
        one
        for one in _sentences(answer, ask, listed)
        # English in a Chinese note is a quotation.
        if _is_news(one, ask) and not (is_chinese and one.text.isascii())
    )
    found = [
        *islice(telling, _MOST_SENTENCES),
        # Further down, only what the author points out.
        *(one for one in telling if one.layout["sums up"] or one.layout["stressed"] > 0.5),
        *(_from_listing(one, answer) for one in lists[:_MOST_LISTINGS]),
    ]
    for one in found:
        one.layout.update(_surroundings(answer, one.place[0], ask))
    return sorted(found, key=lambda one: one.place)
