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
from engine.bank.importing.relevance import could_answer, needs_its_example
from engine.bank.importing.sentences import (
    as_claim,
    labelled,
    leans,
    sentences_of,
    statements,
    without_lead_in,
)
from engine.bank.importing.subjects import begins_with_a_pronoun, resolved, subject_of
from engine.search.tokens import tokenize
from engine.text import guess_lang, width

_SUMS_UP = re.compile(
    r"总结|小结|结论|简单[来地点]*[说讲]|概括|总的来说|简而言之|[一两]句话|面试.{0,8}答|可以这[样么]|综上"
    r"|in short|summary|conclusion|tl;?dr",
    re.IGNORECASE,
)
_SETS_A_SCENE = re.compile(
    r"^\W*(?:比如|例如|(?:[^。]{0,8}，)?举|假[设如]|以.{1,30}为例|for example|suppose|imagine|consider)", re.I
)
_VERDICT = re.compile(
    r"(?:结论：|答案是)?(?:当然|肯定)?(?:不?(?:是|会|能|可以|行|一定|需要)的?|(?:yes|no)(?:,(?: \S+){1,4})?"
    r"|true|false|not \w+)[。.!！]",
    re.I,
)
_FOOTNOTE = re.compile(r"\W*(?:note|tips?|ps|拓展一?下?|扩展|提示|修正|补充)\s*[:：（]", re.I)
_CONCLUDES = re.compile(r"因此|所以|也就是说|这样|于是|这?是因为|(?:so|therefore|thus)\b", re.I)
_CARRIES_ON = re.compile(
    r"[它其这该此]|[还也][要能会可]|再(?![比分次往回看来])|否则|然后|接着"
    r"|(?:it|its|they|this|these|that|in (?:this|that) case|otherwise|then|if you do)\b",
    re.IGNORECASE,
)
_READ_AT_MOST = 80  # blocks, and sentences of a block: what is further down is detail
_NAMES_IT = 0.4  # of the question's tokens
_LEAST_NEWS = 3  # tokens that are not the question's
_PREAMBLE, _LONGEST_LABEL = 100, 42  # characters
_MOST_SENTENCES, _MOST_LISTINGS = 16, 6
_TERSE = 240  # a flash card has no room for tangents, or for naming its subject again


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

    def follows(self, other: "Candidate") -> bool:
        block, number = self.place
        return other.place == (block, number - 1) or (number == 0 and other.place[0] == block - 1)


@lru_cache(maxsize=256)
def _first_words(text: str) -> set[str]:
    return set(tokenize(text[:20] if text[:20].isascii() else text[:12]))


def _from_prose(block: Block, at: int, ask: Ask, subject: str) -> Iterator[Candidate]:
    """`subject` is what a pronoun at its start stands for."""
    sentences, verdict = sentences_of(block.text)[:_READ_AT_MOST], ""
    last, is_clear = "", at == 0
    is_a_word = at == 0 and re.fullmatch(r"[!-~]{2,24}[.。]", sentences[0])
    if len(sentences) > 1 and (is_a_word or _VERDICT.fullmatch(sentences[0])):
        # "No." or "Rye." answers the question, and the sentence after it says why.
        verdict = without_lead_in(sentences.pop(0))
    for number, written in enumerate(sentences):
        for statement in statements(written):
            sentence = resolved(without_lead_in(statement), subject)
            # Under a question about one thing, "It" is clear enough once that thing has been named.
            could_be_clear = not ask.sides and begins_with_a_pronoun(sentence)
            is_clear = could_be_clear and (is_clear or ask.echoed_by(tokenize(last)) > _NAMES_IT)
            last, subject = sentence, subject_of(sentence, ask)
            is_staged = any(map(_SETS_A_SCENE.match, sentences[: number + 1]))
            claim = as_claim(sentence, may_lean=bool(_CARRIES_ON.match(sentence)))
            if claim and not needs_its_example(claim, ask, is_staged=is_staged):
                stressed = sum(len(bold) for bold in block.bold if bold in written or written in bold)
                layout = {
                    "first sentence": number == 0,
                    "sentence number": math.log1p(number),
                    "stressed": min(stressed / len(written), 1),
                    "about the subject": bool(
                        subject
                        or (ask.subject and ask.subject.lower() in claim[: len(ask.subject) + 12].lower())
                    ),
                    "in an example": is_staged,
                    "pronoun": is_clear,
                    "leans": leans(claim) and not is_clear and at + number > 0,
                    "has a bold term": stressed > 0,
                    "concludes": bool(_CONCLUDES.match(written)),
                    "sums up": any(_SUMS_UP.search(one[:30]) for one in sentences[: number + 1]),
                }
                claim, verdict = labelled(verdict, claim), ""
                yield Candidate(claim, written, (at, number), layout, frozenset(tokenize(claim)))


def _sentences(answer: Sequence[Block], ask: Ask, listed: set[int]) -> Iterator[Candidate]:
    paragraphs = 0
    for at, block in enumerate(answer):
        is_prose = block.kind == "paragraph" or (block.kind == "item" and at not in listed)
        is_label = is_title(block) and (block.text.isascii() or width(block.text) < _LONGEST_LABEL)
        if is_prose and not is_label and not (paragraphs and _FOOTNOTE.match(block.text)):
            is_first = all(other.kind in ("picture", "code") for other in answer[:at])
            found = list(_from_prose(block, at, ask, ask.subject * is_first))
            for claim in found:
                claim.layout["opening"] = paragraphs == 0
            yield from found
            paragraphs += bool(found)


def _from_listing(listing: Listing, answer: Sequence[Block]) -> Candidate:
    entries, sizes = listing.entries, [len(block.text) * (block.kind != "code") for block in answer]
    text = " / ".join(entry.claim() for entry in entries)
    layout = {
        listing.form: 1.0,
        "numbered": listing.is_numbered,
        "share of the answer": sum(sizes[listing.start : listing.end]) / (sum(sizes) or 1),
        "opening": sum(sizes[: listing.start]) < _PREAMBLE,
        "captions": answer[listing.start].text.endswith((":", "：")),
        "pair": len(entries) == 2,
        "sums up": bool(_SUMS_UP.search(listing.lead)),
    }
    return Candidate(text, listing.lead, (listing.start, -1), layout, frozenset(tokenize(text)), listing)


def _is_news(one: Candidate, ask: Ask) -> bool:
    # An English word says more than a Chinese bigram, and a first sentence may just choose: "It is compiled".
    is_first = one.layout["opening"] and one.layout["first sentence"]
    needed = _LEAST_NEWS - one.text.isascii() * (2 if is_first else 1)
    gives_verdict = "verdict" in ask.kinds and one.place == (0, 0)
    return gives_verdict or len(one.words - ask.words) >= needed


def _surroundings(answer: Sequence[Block], at: int) -> dict[str, float]:
    block, before = answer[at], answer[:at]
    passed = Counter("heading" if is_title(other) else other.kind for other in before)
    return {f"{kind} before": math.log1p(count) for kind, count in passed.items()} | {
        "example before": any(_SETS_A_SCENE.match(other.text) for other in before),
        "nested": block.kind == "item" and any(b.kind == "item" and b.level < block.level for b in before),
    }


def candidates(ask: Ask, answer: Sequence[Block]) -> list[Candidate]:
    """In the note's order."""
    answer = answer[:_READ_AT_MOST]
    lists = [one for one in listings(answer, ask) if could_answer(one, ask)]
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
    said = sum(width(block.text) for block in answer if block.kind != "code") or 1
    for one in found:
        one.layout.update(_surroundings(answer, one.place[0]))
        if not one.listing:
            one.layout.update({"share": width(one.text) / said, "terse answer": said < _TERSE and not lists})
    return sorted(found, key=lambda one: one.place)
