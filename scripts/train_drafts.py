#!/usr/bin/env python3
"""Fit the networks that draft an imported answer's rubric. docs/importing.md has the method."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

import click
import numpy as np
import torch
from draft_training.fitting import fit_lines, fit_rubrics
from draft_training.labels import EXAMPLES, Example, labelled
from safetensors.numpy import save_file

from engine.bank.importing.networks import WEIGHTS_FILE, Features, Network, rubric_logits
from engine.bank.importing.ratings import views
from engine.bank.importing.rubrics import appraised

FOLDS = 5
_RARE = 20  # a feature that is seen less often teaches nothing


def fold(key: str) -> int:
    return int(key, 16) % FOLDS


def _untrained(described: Iterable[Features]) -> Network:
    seen = Counter(name for features in described for name, value in features.items() if value)
    return Network.reading(sorted(name for name, count in seen.items() if count >= _RARE), {})


def member(network: Network, number: int) -> Network:
    """The one that was fitted without that fold."""
    return network._replace(weights={name: one[number, None] for name, one in network.weights.items()})


def _ensemble(network: Network, members: Sequence[dict[str, np.ndarray]]) -> Network:
    return network._replace(weights={name: np.stack([one[name] for one in members]) for name in members[0]})


def _outside(number: int, examples: Sequence[Example], *columns: Sequence[Any]) -> list[list[Any]]:
    return [
        [one for one, e in zip(column, examples, strict=True) if fold(e.key) != number] for column in columns
    ]


def line_network(examples: Sequence[Example]) -> Network:
    network = _untrained(line for one in examples for line in one.reading.described.features)
    rows = [network.rows(one.reading.described.features) for one in examples]
    columns = rows, [views(one.reading) for one in examples], [one.targets() for one in examples]
    return _ensemble(network, [fit_lines(*_outside(number, examples, *columns)) for number in range(FOLDS)])


def rubric_network(examples: Sequence[Example], lines: Network) -> Network:
    """It learns from the ratings of lines that their rater was not fitted on, as all will be in use."""
    every = ((one, appraised(one.reading, member(lines, fold(one.key)))) for one in examples)
    drafted = [(one, rubrics) for one, rubrics in every if rubrics]
    examples = [one for one, _ in drafted]
    network = _untrained(features for _, rubrics in drafted for *_, features in rubrics)
    rows = [network.rows([features for *_, features in rubrics]) for _, rubrics in drafted]
    fair = [[one.worth(points, weights) for points, weights, _ in rubrics] for one, rubrics in drafted]
    network = _ensemble(
        network, [fit_rubrics(*_outside(number, examples, rows, fair)) for number in range(FOLDS)]
    )
    chosen = mean(
        chances[rubric_logits(member(network, fold(one.key)).weights, read).argmax()]
        for one, read, chances in zip(examples, rows, fair, strict=True)
    )
    print(f"{len(examples)} answers. By their labels, the chosen rubrics are worth {chosen:.3f};", end=" ")
    print(f"the best choices would give {mean(map(max, fair)):.3f}. Cross-validated.")
    return network


def save(**networks: Network) -> None:
    tensors = {
        f"{name}.{layer}": tensor.astype(np.float16)
        for name, network in networks.items()
        for layer, tensor in network.weights.items()
    }
    save_file(tensors, WEIGHTS_FILE, {name: json.dumps([*one.columns]) for name, one in networks.items()})
    WEIGHTS_FILE.chmod(0o644)  # safetensors makes it readable by its owner alone


@click.command(help=__doc__)
@click.argument("notes", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(notes: Path) -> None:
    torch.manual_seed(0)
    examples = list(labelled(notes, EXAMPLES))
    lines = line_network(examples)
    save(lines=lines, rubrics=rubric_network(examples, lines))


if __name__ == "__main__":
    main()
