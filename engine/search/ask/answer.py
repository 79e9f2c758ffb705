"""What asking returns. Kept apart from the models, so that the screen need not import them."""

import re

from msgspec import Struct

from engine.bank.model import Chunk
from engine.grading.score import Usage
from engine.text import Span

EXTRACTED = "extracted"  # the author of an answer made of the notes' own sentences

_PAGE = re.compile(r"\(p\. (\d+)\)$")  # an imported PDF's headings end with their page


class Citation(Struct, frozen=True):
    chunk: Chunk
    span: Span  # within the chunk's text

    @property
    def quote(self) -> str:
        return self.chunk.text[self.span[0] : self.span[1]]

    @property
    def cited(self) -> Chunk:
        """The quote alone, with its own lines."""
        return self.chunk.part(self.span)

    @property
    def page(self) -> int | None:
        pages = (_PAGE.search(heading) for heading in reversed(self.chunk.headings))
        return next((int(page[1]) for page in pages if page), None)


class Claim(Struct, frozen=True):
    text: str
    citation: Citation
    unchecked: bool = False  # generated, and the local judge could not run


class Answer(Struct, frozen=True):
    """With no claim, it says that the notes do not hold the answer."""

    claims: tuple[Claim, ...]
    retrieved: tuple[Chunk, ...]  # what search offered, the best first
    author: str = EXTRACTED
    confidence: float | None = None  # the local reader's, that its best passage answers
    dropped: tuple[str, ...] = ()  # generated claims that their citation does not support
    llm_failure: str = ""  # why sentences were extracted in the LLM's place
    malformed: bool = False  # that failure was a reply in the wrong form
    usage: Usage | None = None
    keywords_only: bool = False  # the vectors were not ready
    milliseconds: float = 0

    @property
    def refused(self) -> bool:
        return not self.claims

    @property
    def text(self) -> str:
        return "\n".join(claim.text for claim in self.claims)
