"""The two small networks that draft a rubric: one rates lines, and one rates whole rubrics.

Each is an ensemble, whose members lie along its tensors' first axis. scripts/train_drafts.py fits them.
The formulas take numpy's arrays here, and torch's tensors there.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

WEIGHTS_FILE = Path(__file__).with_name("draft_networks.safetensors")

Floats = NDArray[np.float32]
Features = dict[str, float]


def line_logits(weights: Mapping[str, Any], rows: Any, views: Any) -> Any:
    """Each line is read alone, and then beside what each of its views of the other lines shows."""
    alone = (rows @ weights["read"]).clip(min=0)
    seen = (views @ alone[..., None, :, :] @ weights["view"]).sum(-3)
    return seen.clip(min=0) @ weights["rate"] + rows @ weights["direct"]


def rubric_logits(weights: Mapping[str, Any], rows: Any) -> Any:
    return (rows @ weights["read"]).clip(min=0) @ weights["rate"] + rows @ weights["direct"]


def chance(logits: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(logits.mean(0) / 2)) / 2
    return chances


class Network(NamedTuple):
    columns: dict[str, int]  # of each feature
    weights: dict[str, Floats]

    @classmethod
    def reading(cls, names: Sequence[str], weights: dict[str, Floats]) -> Self:
        return cls({name: column for column, name in enumerate(names)}, weights)

    def rows(self, described: Sequence[Features]) -> Floats:
        """The last column is a constant."""
        columns, rows = self.columns, list[list[float]]()
        for features in described:
            rows.append(row := [0.0] * len(columns) + [1.0])
            for name, value in features.items():
                if value and name in columns:
                    row[columns[name]] = value
        return np.array(rows, np.float32)


@cache
def shipped(name: str) -> Network:
    with safe_open(WEIGHTS_FILE, "numpy") as file:
        keys = [key for key in file.keys() if key.startswith(name)]  # noqa: SIM118 (it is no dict)
        weights = {key.removeprefix(f"{name}."): file.get_tensor(key).astype(np.float32) for key in keys}
        return Network.reading(json.loads(file.metadata()[name]), weights)
