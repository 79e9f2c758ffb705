#!/usr/bin/env python3
"""Fit the constants that decide whether `tui ask` answers. They go in engine/search/ask/extraction.py."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

import click
from reader_training.passages import TUNING_CASES
from sklearn.linear_model import LogisticRegression

from engine.bank.loader import load_bank
from engine.home import Home
from engine.models.loader import ModelLoader
from engine.models.searches import Searches
from engine.search.ask.extraction import readings
from engine.settings import Settings
from eval.cases.gold_set import with_gold_sets
from eval.cases.suites import bank_suite


class Read(NamedTuple):
    bank: str
    tags: tuple[str, ...]  # an unanswerable case has its kind; the others have none
    signals: list[tuple[float, ...]]  # for each passage that was read
    is_gold: list[bool]


def read_cases() -> Iterator[Read]:
    cache, settings = Home.find().cache, Settings()
    models = ModelLoader(settings, lambda status: None)
    searches, reader = Searches(cache, settings, models, lambda: None), models.reader()
    for root, path in TUNING_CASES.items():
        suite = with_gold_sets(bank_suite(load_bank(root, cache)), [path], for_answers=True)
        with click.progressbar(suite.cases, label=path.name) as cases:
            for case in cases:
                read = list(
                    readings(case.question, searches.look_up(suite.root, case.question, True), reader)
                )
                wanted, chunks = case.evidence, [reading.match.chunk for reading in read]
                is_gold = [c.doc in wanted.docs and any(q in c.text for q in wanted.quotes) for c in chunks]
                yield Read(path.name, case.facets.tags, [one.signals for one in read], is_gold)


@click.command(help=__doc__)
def main() -> None:
    cases = list(read_cases())
    model = LogisticRegression(C=10).fit(
        [signals for case in cases for signals in case.signals],
        [is_gold for case in cases for is_gold in case.is_gold],
    )
    best = [model.predict_proba(case.signals)[:, 1].max() for case in cases]

    def errors(bar: float, bank: str) -> tuple[float, float]:
        """False refusals, and answers that should have been refusals, with both kinds of those as equals."""
        own = [(case.tags, chance) for case, chance in zip(cases, best, strict=True) if case.bank == bank]
        answerable, *unanswerable = (
            fmean(chance >= bar for tags, chance in own if tags == kind)
            for kind in ((), ("near_miss",), ("out_of_scope",))
        )
        return 1 - answerable, fmean(unanswerable)

    banks = [path.name for path in TUNING_CASES.values()]
    bar = min(
        best,
        key=lambda bar: abs(sum(refused - unsafe for refused, unsafe in (errors(bar, b) for b in banks))),
    )
    print(f"weights {model.coef_[0].round(2)}, bias {model.intercept_[0]:.2f}, answers from {bar:.3f}")
    for bank in banks:
        print("{}: {:.1%} false refusals, {:.1%} unsafe answers".format(bank, *errors(bar, bank)))


if __name__ == "__main__":
    main()
