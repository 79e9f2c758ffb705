"""Fit one member of each network."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.utils.rnn import pad_sequence

from engine.bank.importing.networks import Floats, line_logits, rubric_logits
from engine.bank.importing.ratings import VIEWS, Ratings

Weights = dict[str, Any]

_BATCH = 16  # answers
_LINE_UNITS, _RUBRIC_UNITS = 96, 16
_LINE_EPOCHS, _RUBRIC_EPOCHS = 20, 12
_DROPOUT = 0.3


def _fit(
    shapes: Mapping[str, tuple[int, ...]], loss: Callable[[Weights, list[int]], Any], count: int, epochs: int
) -> dict[str, Floats]:
    weights = {name: (0.05 * torch.randn(shape)).requires_grad_() for name, shape in shapes.items()}
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=0.3)
    batches = [batch.tolist() for _ in range(epochs) for batch in torch.randperm(count).split(_BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.004, total_steps=len(batches), pct_start=0.1)
    for batch in batches:
        optimiser.zero_grad()
        loss(weights, batch).backward()
        optimiser.step()
        schedule.step()
    return {name: tensor.detach().numpy() for name, tensor in weights.items()}


def _padded(arrays: Sequence[Any], batch: list[int]) -> Any:
    return pad_sequence([torch.tensor(arrays[at], dtype=torch.float32) for at in batch], batch_first=True)


def fit_lines(rows: Sequence[Floats], views: Sequence[Floats], targets: Sequence[Any]) -> dict[str, Floats]:
    """Each argument has an entry for each answer. A line of a long answer counts for less."""
    shares = [np.full((len(one), 1), len(one) ** -0.5) for one in rows]

    def loss(weights: Weights, batch: list[int]) -> Any:
        read = torch.dropout(_padded(rows, batch), _DROPOUT, train=True)
        seen = torch.zeros(len(batch), VIEWS, read.shape[1], read.shape[1])
        for into, at in zip(seen, batch, strict=True):
            into[:, : len(rows[at]), : len(rows[at])] = torch.from_numpy(views[at])
        logits = line_logits(weights, read, seen)
        return cross_entropy(logits, _padded(targets, batch), _padded(shares, batch), reduction="sum")

    size, units, rated = rows[0].shape[1], _LINE_UNITS, len(Ratings._fields)
    shapes = {
        "read": (size, units),
        "view": (VIEWS, units, units),
        "rate": (units, rated),
        "direct": (size, rated),
    }
    return _fit(shapes, loss, len(rows), _LINE_EPOCHS)


def fit_rubrics(rows: Sequence[Floats], targets: Sequence[Sequence[float]]) -> dict[str, Floats]:
    """It learns both how likely each rubric is to be fair, and which of an answer's to choose."""
    shares = [np.full(len(one), 1 / len(one)) for one in rows]

    def loss(weights: Weights, batch: list[int]) -> Any:
        logits = rubric_logits(weights, _padded(rows, batch))[..., 0]
        fair, share = _padded(targets, batch), _padded(shares, batch)
        chosen = (3 * logits).masked_fill(share == 0, -1e9).softmax(-1)
        return cross_entropy(logits, fair, share, reduction="sum") - 2 * (chosen * fair).sum()

    size, units = rows[0].shape[1], _RUBRIC_UNITS
    shapes = {"read": (size, units), "rate": (units, 1), "direct": (size, 1)}
    return _fit(shapes, loss, len(rows), _RUBRIC_EPOCHS)
