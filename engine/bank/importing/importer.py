"""Write drafts into a bank, a source file at a time. The bank is valid after each one."""

import re
import tempfile
from collections import defaultdict, deque
from collections.abc import Generator
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path, PurePath

from engine.bank.editing import Item, append_questions, as_yaml, ids_in
from engine.bank.importing.ahead import Ahead, drafted_ahead
from engine.bank.importing.drafts import Draft, Drafted, Skipped, Writer, draft_file
from engine.bank.importing.ledger import Imported, Ledger, read_ledgers
from engine.bank.importing.sources import content_digest, read_document, source_files
from engine.bank.layout import BUNDLED_ID, BUNDLED_ROOT
from engine.errors import UserError
from engine.files import read_named, write_whole
from engine.search.results import digest


@dataclass
class Outcome:
    added: int = 0
    kept: int = 0
    flagged: list[str] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    unreadable: list[tuple[str, str]] = field(default_factory=list)
    edited_notes: list[str] = field(default_factory=list)


def _slug(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.encode(errors="replace").decode().lower()).strip("-")[:40] or "notes"


class Importer:
    def __init__(self, source: Path, into: Path, writer: Writer | None, taken_ids: set[str]) -> None:
        """`taken_ids` are other banks', whose history this one must not share."""
        self._source, self.bank = source.expanduser().resolve(), into.expanduser().resolve()
        if not self._source.exists():
            raise UserError(f"{source}: no such file or folder")
        nested = self.bank.is_relative_to(self._source) or (
            self._source.is_dir() and self._source.is_relative_to(self.bank)
        )
        if nested or self.bank == BUNDLED_ROOT or self.bank.is_file():
            raise UserError(f"{into}: the bank needs a folder of its own, apart from {source}")
        self._writer, self._taken_ids = writer, taken_ids | {BUNDLED_ID}
        self._track = _slug(self._source.stem if self._source.is_file() else self._source.name)
        self._ledgers = {ledger.path: ledger for ledger in read_ledgers(self.bank)}
        self._orphans = [ledger for ledger in self._ledgers.values() if not Path(ledger.path).exists()]
        self._drafted: set[tuple[Path, str]] = set()  # in this run, by folder
        self.files = list(source_files(self._source))
        self.outcome = Outcome()

    def run(self) -> Generator[int, None, None]:
        """Yields the number of files done. Close it to stop at any one, or the drafting goes on."""
        new = [
            path
            for path, refusal in self.files
            if not (refusal or self._writer or str(path) in self._ledgers)
        ]
        with drafted_ahead({path: self._relative(path) for path in new}) as ahead:
            for done, (path, refusal) in enumerate(self.files, 1):
                if refusal:
                    self.outcome.unreadable.append((self._relative(path).as_posix(), refusal))
                else:
                    self._import(path, self._relative(path), ahead)
                yield done
        for ledger in self._orphans:
            if ledger.track == self._track and self._source.is_dir():
                self._merge(ledger, Drafted("", [], []), self.bank)
                ledger.source_digest = ""
                ledger.save(self.bank)
        if not self.outcome.added and not self.outcome.kept:
            causes = [f"{name}: {cause}" for name, cause in self.outcome.unreadable]
            causes += (
                f"{one.place}: {one.question} ({one.why.replace('_', ' ')})" for one in self.outcome.skipped
            )
            raise UserError(
                "\n".join([f"{self._source}: no question with an answer was found", *causes[:10]])
            )

    def _relative(self, path: Path) -> PurePath:
        return PurePath(str(path.relative_to(self._source.parent)).encode(errors="replace").decode())

    def _ledger_for(self, path: Path, relative: PurePath, content: str) -> Ledger:
        """A file keeps its ids when its folder is moved, or when it is renamed and not changed."""
        full = str(path).encode(errors="replace").decode()
        if full in self._ledgers:
            return self._ledgers[full]
        inside = PurePath(*relative.parts[1:]).as_posix() if len(relative.parts) > 1 else relative.name
        for ledger in self._orphans:
            if content == ledger.source_digest or (inside, self._track) == (ledger.relative, ledger.track):
                self._orphans.remove(ledger)
                ledger.path, ledger.relative = full, inside
                return ledger
        name = f"{_slug(path.stem)}-{digest(relative.as_posix())[:6]}"
        if any(ledger.name == name for ledger in self._ledgers.values()):
            name = f"{name}-{digest(full)[:6]}"
        return Ledger(name, self._track, full, inside)

    def _import(self, path: Path, relative: PurePath, ahead: Ahead) -> None:
        try:
            content = content_digest(path)
            ledger = self._ledger_for(path, relative, content)
            if content == ledger.source_digest:
                self.outcome.kept += len(ledger.questions)
                ledger.save(self.bank)
                return
            known = {(question.text, question.answer_digest) for question in ledger.questions.values()}
            drafted = ahead(path, content) or draft_file(
                read_document(path), relative, self._writer, lambda *key: key in known
            )
        except (UserError, OSError, RecursionError) as error:
            self.outcome.unreadable.append((relative.as_posix(), str(error).removeprefix(f"{path}: ")))
            return
        self.outcome.skipped += drafted.skipped
        if not drafted.drafts and not ledger.questions:
            return
        if self.bank.exists():
            self._write(ledger, drafted, content, self.bank)
            return
        # A bank with no question is not valid, so a new one appears only with its first.
        try:
            self.bank.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".import-", dir=self.bank.parent) as aside:
                self._write(ledger, drafted, content, Path(aside, "bank"))
                Path(aside, "bank").rename(self.bank)
        except OSError as error:
            raise UserError(f"{self.bank}: cannot write there: {error.strerror}") from error

    def _write(self, ledger: Ledger, drafted: Drafted, content: str, bank: Path) -> None:
        if not (bank / "bank.yaml").exists() and not (bank / "eval").exists():
            name = self.bank.name
            bank_id = f"{name}-{digest(str(self.bank))[:6]}" if name in self._taken_ids else name
            write_whole(bank / "bank.yaml", as_yaml({"id": bank_id, "title": name}).encode())
        note = bank / "corpus" / ledger.track / f"{ledger.name}.md"
        if note.exists() and digest(read_named(note)) not in (*ledger.note_digests, digest(drafted.note)):
            self.outcome.edited_notes.append(str(note))
        else:
            ledger.note_digests = [*ledger.note_digests[-1:], digest(drafted.note)]
            ledger.save(bank)  # first, so that this note is known as ours whenever the import is stopped
            write_whole(note, drafted.note.encode())
        self._merge(ledger, drafted, bank)
        ledger.source_digest = content
        ledger.save(bank)
        self._ledgers[ledger.path] = ledger

    def _is_repeat(self, ledger: Ledger, draft: Draft) -> bool:
        """A guide often copies an article's questions into the summary beside it."""
        source = Path(ledger.path)
        key = source.parent, digest((source.suffix, draft.text, str(draft.item["rubric"])))
        is_repeat = key in self._drafted
        self._drafted.add(key)
        return is_repeat

    def _merge(self, ledger: Ledger, drafted: Drafted, bank: Path) -> None:
        """Questions are only ever added. A dropped or repeated one stays in the ledger, and so stays out."""
        golden = bank / "eval" / "golden" / ledger.track / f"{ledger.name}.yaml"
        present, unmatched = ids_in(golden), dict(ledger.questions)
        matches: dict[int, str] = {}
        for key in (attrgetter("text", "answer_digest"), attrgetter("text"), attrgetter("answer_digest")):
            waiting = defaultdict[object, deque[str]](deque)
            for qid, earlier in unmatched.items():
                waiting[key(earlier)].append(qid)
            for number, draft in enumerate(drafted.drafts):
                if number not in matches and (same := waiting[key(draft)]):
                    matches[number] = same.popleft()
                    del unmatched[matches[number]]
        new: list[Item] = []
        for number, draft in enumerate(drafted.drafts):
            qid = matches.get(number) or _fresh_id(ledger, draft.text)
            item = {"id": qid, **draft.item, "gold_chunks": [ledger.name]}
            old, is_repeat = ledger.questions.get(qid), self._is_repeat(ledger, draft)
            if old is None:
                ledger.questions[qid] = Imported(draft.text, draft.answer_digest)
                new += [item] * (qid not in present and not is_repeat)
            elif (old.text, old.answer_digest) != (draft.text, draft.answer_digest) or old.is_gone:
                ledger.questions[qid] = Imported(
                    draft.text, draft.answer_digest, is_flagged=True, redraft=item
                )
                self.outcome.flagged += [qid] * (qid in present)
        for qid, old in unmatched.items():
            if not old.is_gone:
                old.is_flagged, old.is_gone, old.redraft = True, True, None
                self.outcome.flagged += [qid] * (qid in present)
        append_questions(golden, new)
        self.outcome.added += len(new)
        self.outcome.kept += len(drafted.drafts) - len(new)


def _fresh_id(ledger: Ledger, text: str) -> str:
    candidates = (f"{ledger.name}-{digest((text, attempt))[:4]}" for attempt in range(1 << 16))
    return next(qid for qid in candidates if qid not in ledger.questions)
