"""Were these cases, or their sources, used to train or tune what they measure?"""

from collections.abc import Iterator, Sequence

from eval.cases.model import Case
from eval.leakage import NEAR_ANSWER, READER_RECORD, Record


def _groups(case: Case) -> set[str]:
    """Without a group of its own, a case is in that of its notes."""
    return {
        name.casefold()
        for name in ([case.expected.source_group] if case.expected.source_group else case.evidence.docs)
    }


class Seen:
    def __init__(self, tuned_on: Sequence[Case], *, by_reader: bool) -> None:
        self._records = [Record.load(READER_RECORD)] * by_reader
        self._records += [Record.of([(case.question, "") for case in tuned_on])] * bool(tuned_on)
        self._groups = {group for case in tuned_on for group in _groups(case)}

    def __bool__(self) -> bool:
        return bool(self._records)

    def overlaps(self, case: Case, passages: Sequence[str]) -> Iterator[str]:
        likeness = max((record.question_likeness(case.question) for record in self._records), default=0)
        if likeness >= NEAR_ANSWER:
            yield "exact_duplicate" if likeness == 1 else "near_duplicate"
        if _groups(case) & self._groups or any(
            record.answer_likeness(passage) >= NEAR_ANSWER for record in self._records for passage in passages
        ):
            yield "source_group_overlap"
