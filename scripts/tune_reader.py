#!/usr/bin/env python3
"""Fit the constants that decide whether `tui ask` answers. They go in engine/search/ask/extraction.py."""

import click
import numpy as np
from reader_training.passages import TUNING_CASES
from sklearn.linear_model import LogisticRegression

from engine.bank.layout import BUNDLED_ROOT
from engine.bank.loader import load_bank
from engine.home import Home
from engine.models.loader import ModelLoader
from engine.models.searches import Searches
from engine.search.ask.extraction import readings
from engine.settings import Settings
from eval.cases.gold_set import with_gold_sets
from eval.cases.suites import bank_suite


@click.command(help=__doc__)
def main() -> None:
    cache, settings = Home.find().cache, Settings()
    suite = with_gold_sets(bank_suite(load_bank(BUNDLED_ROOT, cache)), [TUNING_CASES], for_answers=True)
    models = ModelLoader(settings, lambda status: None)
    searches, reader = Searches(cache, settings, models, lambda: None), models.reader()
    signals, is_gold, owners = [], [], []
    with click.progressbar(suite.cases) as cases:
        for number, case in enumerate(cases):
            for reading in readings(case.question, searches.look_up(suite.root, case.question, True), reader):
                chunk, wanted = reading.match.chunk, case.evidence
                signals.append(reading.signals)
                is_gold.append(
                    chunk.doc in wanted.docs and any(quote in chunk.text for quote in wanted.quotes)
                )
                owners.append(number)
    model = LogisticRegression(C=10).fit(signals, is_gold)
    best = np.zeros(len(suite.cases))
    np.maximum.at(best, owners, model.predict_proba(signals)[:, 1])
    answerable = np.array([case.expected.answerable for case in suite.cases])
    bar = min(best, key=lambda bar: abs((best[answerable] < bar).mean() - (best[~answerable] >= bar).mean()))
    print(f"weights {model.coef_[0].round(2)}, bias {model.intercept_[0]:.2f}, answers from {bar:.3f}")
    print(f"each error is about {(best[answerable] < bar).mean():.1%} on these cases")


if __name__ == "__main__":
    main()
