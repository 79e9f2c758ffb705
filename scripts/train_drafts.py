#!/usr/bin/env python3
"""Fit the weights that choose an imported answer's rubric points. docs/importing.md has the method."""

import json
from collections.abc import Iterator
from pathlib import Path

import click
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_score

from engine.bank.importing.asking import read_question
from engine.bank.importing.claims import candidates
from engine.bank.importing.features import features_of
from engine.bank.importing.outline import find_questions, outline
from engine.bank.importing.ratings import WEIGHTS_FILE
from engine.bank.importing.sources import read_document
from engine.search.results import digest

# Model-labelled. A key is the digest of a question and a claim; 0 is unfair, 1 fair, 2 the answer itself.
LABELS = Path(__file__).with_name("draft_labels.json")
# Model-written, for what JavaGuide lacks: English, and terse answers.
EXAMPLES = Path(__file__).with_name("draft_examples")


def labelled(*folders: Path) -> Iterator[tuple[str, dict[str, float], int]]:
    """Each claim once, since a copy in another file would leak into the cross-validation."""
    labels = json.loads(LABELS.read_text("utf-8"))
    for path in (path for folder in folders for path in sorted(folder.rglob("*.md"))):
        for main in find_questions(outline(read_document(path), path.stem)):
            for found in (main, *main.followups):
                ask = read_question(found.text)
                claims = candidates(ask, found.answer)
                for claim, features in zip(claims, features_of(claims, ask), strict=True):
                    if (key := digest((found.text, claim.text))[:10]) in labels:
                        yield str(path), features, labels.pop(key)


@click.command(help=__doc__)
@click.argument("javaguide", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(javaguide: Path) -> None:
    files, features, grades = zip(*labelled(javaguide, EXAMPLES), strict=True)
    labels, importance = [grade > 0 for grade in grades], [(1, 0.6, 1.4)[grade] for grade in grades]
    vectoriser, model = DictVectorizer(), LogisticRegression(C=0.25, fit_intercept=False, max_iter=1000)
    rows = vectoriser.fit_transform(features)
    auc = cross_val_score(model, rows, labels, groups=files, cv=GroupKFold(5), scoring="roc_auc").mean()
    print(f"{len(labels)} claims, {sum(labels)} fair; AUC {auc:.3f}, cross-validated by file")
    fitted = zip(
        vectoriser.feature_names_, model.fit(rows, labels, importance).coef_[0].tolist(), strict=True
    )
    weights = {name: round(weight, 2) for name, weight in fitted if abs(weight) >= 0.05}
    WEIGHTS_FILE.write_text(json.dumps(weights, ensure_ascii=False, indent=0) + "\n", "utf-8")


if __name__ == "__main__":
    main()
