"""The training loop, and the judge's raw outputs on a set."""

import logging
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from engine.models.judge_input import Encoded, JudgeTokenizer, collate, padded
from engine.models.judge_network import HIT, JudgeNetwork
from judge_training.examples import Example

Item = tuple[Example, Encoded]

_MAX_TOKENS = 448
_BATCH_TOKENS = 700  # small enough to stay in a CPU's cache
_BATCHES_A_STEP = 3
_WARM_UP = 0.04
_CHECKPOINT_STEPS = 25
_NO_POINT = -100


def encode(examples: list[Example], tokenizer: JudgeTokenizer) -> list[Item]:
    return [(e, tokenizer.encode(e.question, e.answer, [claim.text for claim in e.claims])) for e in examples]


def _batches(items: list[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    for item in sorted(items, key=lambda item: len(item[1].ids)):
        if batch and (len(batch) + 1) * len(item[1].ids) > _BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(item)
    yield batch


def _loss(network: JudgeNetwork, batch: list[Item]) -> Tensor:
    """Summed over points: the verdict, any marked evidence, and any person's score."""
    logits, evidence = network(collate([encoded for _, encoded in batch]))
    labels = padded([[claim.label for claim in example.claims] for example, _ in batch], _NO_POINT)
    loss = functional.cross_entropy(logits.mT, labels, reduction="sum", label_smoothing=0.02)
    for row, (example, encoded) in enumerate(batch):
        tokens = evidence[row, :, encoded.answer_start : encoded.answer_start + len(encoded.answer_spans)]
        for number, claim in enumerate(example.claims):
            if claim.evidence:
                inside = [
                    any(a < end and start < b for a, b in claim.evidence)
                    for start, end in encoded.answer_spans
                ]
                loss += example.evidence_weight * functional.binary_cross_entropy_with_logits(
                    tokens[number], torch.tensor(inside).float()
                )
        if example.human_share is not None:
            weights = torch.tensor([float(claim.weight) for claim in example.claims])
            share = logits[row, : len(weights)].softmax(-1)[:, HIT] @ weights / weights.sum()
            loss += 2 * len(weights) * (share - example.human_share) ** 2
    return loss


def fit(
    network: JudgeNetwork, items: list[Item], rates: tuple[float, float], checkpoint: Path, rng: Random
) -> bool:
    """One pass, with the learning rate moving between `rates`. False if `checkpoint` had it all done."""
    batches = list(_batches([item for item in items if len(item[1].ids) <= _MAX_TOKENS]))
    rng.shuffle(batches)
    steps = [batches[start : start + _BATCHES_A_STEP] for start in range(0, len(batches), _BATCHES_A_STEP)]
    parameters = list(network.adapter().values())
    optimiser = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        network.load_adapter(saved["adapter"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["steps"]
    losses, started = [], time.monotonic()
    for step, group in enumerate(steps[done:], done + 1):
        progress = step / len(steps)
        rate = rates[0] + (rates[1] - rates[0]) * progress
        optimiser.param_groups[0]["lr"] = rate * min(1, progress / _WARM_UP)
        points = sum(len(example.claims) for batch in group for example, _ in batch)
        for batch in group:
            loss = _loss(network, batch) / points
            loss.backward()
            losses.append(loss.item() * len(group))
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if step % _CHECKPOINT_STEPS == 0 or step == len(steps):
            state = {"adapter": network.adapter(), "optimiser": optimiser.state_dict(), "steps": step}
            torch.save(state, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            mean = sum(losses) / len(losses)
            logging.info(
                "step %d of %d: loss %.3f, %.0f s", step, len(steps), mean, time.monotonic() - started
            )
            losses = []
    return done < len(steps)


def predict(network: JudgeNetwork, items: list[Item]) -> list[Tensor]:
    """Each example's logits, a row for each point."""
    found: dict[int, Tensor] = {}
    with torch.inference_mode():
        for batch in _batches(items):
            logits, _ = network(collate([encoded for _, encoded in batch]))
            found |= {
                id(encoded): logits[row, : len(encoded.heads)] for row, (_, encoded) in enumerate(batch)
            }
    return [found[id(encoded)] for _, encoded in items]
