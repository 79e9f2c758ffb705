"""Each line of an answer as a rubric point, if it can be put as one."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from engine.bank.importing.cues import VERDICT
from engine.bank.importing.entries import entry_of, joined, label_of, rows_of
from engine.bank.importing.listings import is_title
from engine.bank.importing.ratings import Reading
from engine.bank.importing.relevance import has_a_cast, needs_its_example
from engine.bank.importing.sentences import as_claim, labelled, leans, statements, without_lead_in
from engine.bank.importing.subjects import begins_with_a_pronoun, resolved, subject_of
from engine.search.tokens import tokenize
from engine.text import width

_LONGEST_LABEL, _LONGEST_PAIR = 40, 130
_THIS_THING = re.compile(
    r"([^，；：,;]{0,14}?)(?:这(?:[两三几]?[个种些]|部分)|\b(?:this|these) )(\w\w[a-z]*)"
)
_NAMES_IT = 0.4  # of the question's tokens


class Claim(NamedTuple):
    text: str
    words: frozenset[str]
    lines: range  # that it was drawn from
    leans: bool = False  # it can be read only after the line before it


@lru_cache(maxsize=64)  # an entry is in several rubrics
def claim_of(text: str, lines: range, *, leans: bool = False) -> Claim:
    return Claim(text, frozenset(tokenize(text)), lines, leans)


class Claims:
    """A line is worded only when it is asked for, since most never are."""

    def __init__(self, reading: Reading) -> None:
        self._ask, self._answer, self._lines, self._described = reading
        self.of_line = cache(self._of_line)
        self.paired = cache(self._paired)
        self._sentence = cache(self._with_its_subject)

    def _with_its_subject(self, place: int) -> str:
        line = self._lines[place]
        sentence, follows_on = without_lead_in(line.text), place and line.at - self._lines[place - 1].at <= 1
        if place == 0 or (place == 1 and self._is_verdict(0)):
            return resolved(sentence, self._ask.subject)
        if follows_on and begins_with_a_pronoun(sentence):
            return resolved(sentence, subject_of(self._sentence(place - 1), self._ask))
        return sentence

    def _is_verdict(self, place: int) -> bool:
        """ "No." or "Rye." answers the question, and the sentence after it says why."""
        text = self._lines[place].text
        return bool(VERDICT.fullmatch(text) or (place == 0 and re.fullmatch(r"[!-~]{2,24}[.。]", text)))

    def _label(self, place: int) -> str:
        """The name of the entry, or the title, that a sentence is said of."""
        line = self._lines[place]
        block, above = self._answer[line.at], self._described.titles[place]
        label = label_of(self._lines[place - line.number].text) if line.number else ""
        if label and (block.kind == "item" or any(label in bold for bold in block.bold)):
            return label
        return label_of(self._lines[above].text + "：") if above >= 0 and not is_title(block) else ""

    def _of_row(self, place: int) -> str:
        header = self._answer[self._lines[self._described.leads[place] + 1].at]
        row = self._answer[self._lines[place].at]
        entries = rows_of([header.cells, row.cells], self._ask) if row is not header else []
        return entries[0].claim() if entries else ""

    def _is_clear(self, place: int, sentence: str) -> bool:
        """Under a question about one thing, "It" is clear enough once that thing has been named."""
        if place == 0 or self._ask.sides or not begins_with_a_pronoun(sentence):
            return place == 0
        return self._ask.echoed_by(self._lines[place - 1].words) > _NAMES_IT

    def _leans(self, text: str) -> bool:
        """Also if it soon speaks of "this dough", and neither it nor the question has named one."""
        found = _THIS_THING.match(text)
        is_named = not found or found[2] in found[1] or not self._ask.words.isdisjoint(tokenize(found[2]))
        return leans(text) or not is_named

    def _of_line(self, place: int) -> list[Claim]:
        line, own = self._lines[place], range(place, place + 1)
        block = self._answer[line.at]
        if block.kind == "row":
            return [claim_of(text, own)] if (text := self._of_row(place)) else []
        if block.kind == "item" and line.number == 0:
            entry = entry_of(block, [], is_title(block), self._ask)
            text = entry.claim() if entry and (entry.full or as_claim(entry.name)) else ""
            is_usable = text and (not has_a_cast(text) or "steps" in self._ask.kinds)
            return [claim_of(text, own, leans=self._leans(text))] if is_usable else []
        verdict = (
            without_lead_in(self._lines[place - 1].text) if place and self._is_verdict(place - 1) else ""
        )
        label, claims = verdict or self._label(place), []
        for sentence in statements(self._sentence(place)):
            text = as_claim(sentence, may_lean=True)
            is_staged = bool(self._described.features[place]["in an example"])
            if text and not needs_its_example(text, self._ask, is_staged=is_staged):
                is_leaning = self._leans(text) and not self._is_clear(place, text)
                is_named = not verdict and set(tokenize(label)) <= line.words
                if label and not is_named and width(label) <= _LONGEST_LABEL:
                    text, is_leaning = labelled(label, text), is_leaning and not begins_with_a_pronoun(text)
                claims.append(claim_of(text, range(place - bool(verdict), place + 1), leans=is_leaning))
        return claims

    def _paired(self, first: Claim, second: Claim) -> Claim | None:
        """Two sentences in a row as one point, if that is still short."""
        last, following = first.lines[-1], second.lines[0]
        one, other = self._lines[last], self._lines[following]
        are_items = all(self._answer[line.at].kind == "item" and not line.number for line in (one, other))
        if following != last + 1 or not (one.at == other.at or are_items):
            return None
        label = labelled(self._label(following), "…")[:-1]
        text = joined([first.text, second.text.removeprefix(label) if one.at == other.at else second.text])
        if width(text) > _LONGEST_PAIR:
            return None
        return Claim(text, first.words | second.words, range(first.lines[0], following + 1), first.leans)
