"""Read questions from YAML, and report every problem in them."""

import math
import os
import re
from collections.abc import Mapping
from functools import partial
from pathlib import PurePosixPath

from msgspec import Struct
from msgspec.structs import replace
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from engine.bank.kept import key_of
from engine.bank.model import TIERS, Note, Point, Problem, Question, SearchLabels, point_id
from engine.bank.notes import as_lang, lang_and_track
from engine.bank.parsed_files import ParsedFiles
from engine.bank.yaml_fields import Fields, Findings, Source, as_number, is_empty, line_of, text_of
from engine.errors import suggest
from engine.text import guess_lang

MIN_POINTS, MAX_POINTS, TOTAL_WEIGHT = 2, 5, 10
MAX_POINT_CHARS = 300  # leaves the judge's window room for the answer

_YES, _NO = ("true", "yes", "on", "y", "1", "是"), ("", "false", "no", "off", "n", "0", "否")
_REQUIRED = ("id", "topic", "difficulty", "question", "gold_chunks", "rubric")
_OPTIONAL = (
    "followups",
    "tags",
    "lang",
    "track",
    "same_as",
    "draft",
    "source",
    "gold_quotes",
    "type",
    "tier",
)


class _File(Struct):
    questions: list[Question] = []
    places: dict[str, tuple[str, int]] = {}
    search_labels: dict[str, SearchLabels] = {}
    originals: list[tuple[str, str, int, str]] = []  # each `same_as`, with its file, line and label


class QuestionReader:
    """Reads the question files of one bank. A faulty question is still returned, so that it is counted."""

    def __init__(
        self, notes: Mapping[str, Note], default_track: str, parsed: ParsedFiles | None = None
    ) -> None:
        self._notes = notes
        self._default_track = default_track
        self._parsed = parsed or ParsedFiles()
        # All that a question takes from outside its file.
        self._context = key_of(
            [os.fsencode(default_track), [(n.id, n.topic, n.path) for n in notes.values()]]
        )
        self.places: dict[str, tuple[str, int]] = {}
        self._originals: list[tuple[str, str, int, str]] = []
        self.search_labels: dict[str, SearchLabels] = {}

    def read(self, source: Source, folders: tuple[str, ...]) -> list[Question]:
        """`folders` is the file's path under eval/golden, which may name a language and a track."""
        file = self._parsed.read(source, _File, partial(self._parse, folders=folders), self._context)
        for qid in {question.id for question in file.questions} & self.places.keys():
            _report_duplicate(source, qid, file.places[qid][1], self.places[qid])
        self.places |= {qid: place for qid, place in file.places.items() if qid not in self.places}
        self.search_labels |= file.search_labels
        self._originals += file.originals
        return file.questions

    def _parse(self, source: Source, folders: tuple[str, ...]) -> _File:
        file = _File()
        for document in source.parse(source.read()):
            if not isinstance(document, SequenceNode):
                source.error(
                    line_of(document), "the file must be a list of questions, each starting with '- id:'"
                )
                continue
            for node in document.value:
                if isinstance(node, MappingNode):
                    file.questions.append(self._question(Fields(node, source), folders, file))
                elif not is_empty(node):
                    source.error(line_of(node), f"a question needs the fields {', '.join(_REQUIRED)}")
        return file

    def check_translations(self, findings: Findings) -> None:
        """Call after the last file: `same_as` may point into any of them."""
        for original, file, line, label in self._originals:
            if original not in self.places:
                hint = findings.suggest(original, self.places)
                findings.errors.append(
                    Problem(file, line, f"{label}same_as names no question: '{original}'{hint}")
                )

    def _question(self, fields: Fields, folders: tuple[str, ...], file: _File) -> Question:
        qid, text = fields.text("id"), fields.prose("question")
        fields.label = f"{qid}: " if qid else ""
        fields.check_keys(_REQUIRED, _OPTIONAL)
        if first := file.places.get(qid):
            _report_duplicate(fields.source, qid, fields.line_of("id"), self.places.get(qid, first))
        elif qid:
            file.places[qid] = fields.source.name, fields.line_of("id")
        gold = self._gold_notes(fields)
        lang, track = lang_and_track(folders)
        note_lang, note_track = lang_and_track(PurePosixPath(gold[0].path).parts[1:-1] if gold else ())
        if (written := fields.keyword("lang")) and not as_lang(written):
            fields.error("lang", f"lang must be zh or en, not '{written}'")
        question = Question(
            id=qid,
            topic=self._topic(fields, gold),
            difficulty=_difficulty(fields),
            text=text,
            lang=as_lang(written) or lang or note_lang or guess_lang(text),
            track=fields.text("track") or track or note_track or self._default_track,
            gold_docs=tuple(note.id for note in gold),
            rubric=_rubric(fields),
            tags=fields.texts("tags"),
            same_as=fields.text("same_as"),
            draft=_is_draft(fields),
            source=fields.text("source"),
        )
        file.search_labels[qid] = self._search_labels(fields)
        if question.same_as:
            file.originals.append(
                (question.same_as, fields.source.name, fields.line_of("same_as"), fields.label)
            )
        if "followups" not in fields:
            fields.warn("id", "no 'followups'; write 'followups: []' if there are none")
        followups = enumerate(fields.items("followups"), 1)
        return replace(
            question,
            followups=tuple(self._followup(question, *item, fields.source, file) for item in followups),
        )

    def _followup(self, parent: Question, number: int, node: Node, source: Source, file: _File) -> Question:
        qid = f"{parent.id}.f{number}"
        fields = Fields(node, source)
        fields.label = f"{qid}: "
        if isinstance(node, ScalarNode):
            fields.source.check_prose(node)
            text = text_of(node)
        else:
            fields.check_keys(("question",), ("rubric",))
            text = fields.prose("question")
        file.places.setdefault(qid, (fields.source.name, fields.line))
        return replace(
            parent,
            id=qid,
            text=text,
            follows=parent.text,
            rubric=_rubric(fields) if fields.items("rubric") else (),
            same_as=f"{parent.same_as}.f{number}" if parent.same_as else "",
        )

    def _search_labels(self, fields: Fields) -> SearchLabels:
        if (tier := fields.keyword("tier")) not in ("", *TIERS):
            fields.error("tier", f"tier must be one of {', '.join(TIERS)}, not '{tier}'")
        chunks = tuple(name for name in fields.texts("gold_chunks") if name not in self._notes)
        return SearchLabels(chunks, fields.texts("gold_quotes"), fields.keyword("type"), tier)

    def _gold_notes(self, fields: Fields) -> list[Note]:
        if fields.is_empty_list("gold_chunks"):
            fields.error("gold_chunks", "gold_chunks must name at least one note")
        notes = {}
        for name in fields.texts("gold_chunks"):
            doc = name if name in self._notes else re.sub(r"#\d+$", "", name)
            if doc in self._notes:
                notes[doc] = self._notes[doc]
            else:
                hint = fields.source.findings.suggest(name, self._notes)
                fields.error("gold_chunks", f"unknown gold doc '{name}'{hint}")
        return list(notes.values())

    @staticmethod
    def _topic(fields: Fields, gold: list[Note]) -> str:
        topic = fields.text("topic")
        note_topics = [note.topic for note in gold if note.topic]
        if topic and note_topics and topic not in note_topics:
            hint = suggest(topic, note_topics) or f"; did you mean '{note_topics[0]}'?"
            fields.error("topic", f"topic '{topic}' differs from its note's{hint}")
        return topic


def _report_duplicate(source: Source, qid: str, line: int, first: tuple[str, int]) -> None:
    source.error(line, f"{qid}: duplicate id, first used at {first[0]}:{first[1]}")


def _is_draft(fields: Fields) -> bool:
    if (written := fields.keyword("draft")) not in (*_YES, *_NO):
        fields.error("draft", f"draft must be true or false, not '{written}'")
    return written in _YES


def _difficulty(fields: Fields) -> int:
    written = fields.text("difficulty")
    if as_number(written) in (1, 2, 3):
        return int(as_number(written))
    if written:
        fields.error("difficulty", f"difficulty must be 1, 2 or 3, not '{written}'")
    return 0


def _rubric(fields: Fields) -> tuple[Point, ...]:
    points = tuple(_point(Fields(node, fields.source), fields.label) for node in fields.items("rubric"))
    if not points and not fields.is_empty_list("rubric"):
        return ()  # reported as a missing field
    if not MIN_POINTS <= len(points) <= MAX_POINTS:
        fields.error("rubric", f"a rubric needs {MIN_POINTS} to {MAX_POINTS} points; this has {len(points)}")
    total = sum(point.weight for point in points)
    if points and all(point.weight for point in points) and not math.isclose(total, TOTAL_WEIGHT):
        fields.error("rubric", f"weights sum to {total:g}, not {TOTAL_WEIGHT}")
    ids = [point.id for point in points if point.text]
    if len(set(ids)) < len(ids):
        fields.error("rubric", "two points have the same text or id")
    return points


def _point(fields: Fields, label: str) -> Point:
    fields.label = label
    fields.check_keys(("point", "weight"), ("id",))
    text, written = fields.prose("point"), fields.text("weight")
    weight = as_number(written)
    if not 0 < weight < math.inf:
        weight = 0
        if written:
            fields.error("weight", f"a weight must be a number above 0, not '{written}'")
    if len(text) > MAX_POINT_CHARS:
        fields.error(
            "point", f"a point has at most {MAX_POINT_CHARS} characters; split it into single claims"
        )
    return Point(fields.text("id") or point_id(text), text, weight)
