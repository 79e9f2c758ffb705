"""Notes as something to search."""

from collections.abc import Sequence
from pathlib import Path

from engine.bank.kept import cache_name, made_once
from engine.bank.model import Chunk, Note
from engine.search.options import Vocabulary
from engine.search.results import Corpus


def corpus_of(
    root: str, notes: Sequence[Note], vocabulary: Vocabulary, chunk_size: int, cache: Path | None = None
) -> Corpus:
    """With a `cache`, the same notes are cut only once."""

    def cut() -> list[Chunk]:
        from engine.bank.chunks import chunk_note

        return [chunk for note in notes for chunk in chunk_note(note, chunk_size)]

    name = cache_name(root)
    langs = {note.id: note.lang for note in notes}
    pairs = [(note.id, note.same_as) for note in notes if langs.get(note.same_as, note.lang) != note.lang]
    return Corpus(
        name,
        made_once(cache / "chunks" / name, [notes, chunk_size], list[Chunk], cut) if cache else cut(),
        vocabulary,
        translated=dict(pairs) | {original: translation for translation, original in pairs},
    )
