"""The NLI model's DeBERTa encoder with a low-rank adapter, judging every point in one pass.

transformers' own forward pass cannot batch sequences that have their own positions, and projects the
position table again in every layer of every call. A test holds this one to the same outputs.
"""

import math
from copy import deepcopy
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from engine.models.judge_input import FIRST_POINT, PADDING, QUESTION, Batch
from engine.models.linear import linear

HIT, MISS, WRONG = 0, 1, 2  # the NLI model's entailment, neutral and contradiction

_WIDTH, _HEADS, _LAYERS = 768, 12, 12
_BUCKETS, _MAX_DISTANCE = 256, 512
_RANK, _FIRST_ADAPTED_LAYER = 24, 3
# Later layers keep little of the single words, which finding a quote needs.
_EVIDENCE_LAYER, _EVIDENCE_WIDTH = 7, 128

Weights = dict[str, Tensor]


class _Linear(nn.Module):  # type: ignore[misc]
    """A frozen layer of the NLI model, plus a trainable low-rank change to it."""

    def __init__(self, base: Weights, name: str, adapted: bool) -> None:
        super().__init__()
        self.weight, self.bias = base[f"{name}.weight"].float(), base[f"{name}.bias"].float()
        self.adapted, self.is_merged = adapted, False
        if adapted:
            outputs, inputs = self.weight.shape
            self.down = nn.Parameter(torch.randn(_RANK, inputs) / math.sqrt(inputs))
            self.up = nn.Parameter(torch.zeros(outputs, _RANK))

    def forward(self, x: Tensor) -> Tensor:
        flat = x.flatten(0, -2).to(self.weight.dtype)
        y = linear(flat, self.weight, self.bias)
        if self.adapted:
            y = y.addmm_(flat @ self.down.to(y.dtype).T, self.up.to(y.dtype).T)
        return y.unflatten(0, x.shape[:-1])

    def merge(self) -> None:
        if self.adapted:
            self.weight = self.weight + (self.up @ self.down).detach()
            self.adapted, self.is_merged = False, True

    def cancel(self, merged: "_Linear") -> None:
        """Apply this layer's own change, less the one that is merged into the weights that it shares."""
        self.down = nn.Parameter(torch.cat([self.down, merged.down]))
        self.up = nn.Parameter(torch.cat([self.up, -merged.up], dim=1))
        self.adapted = True


def _norm(base: Weights, name: str) -> nn.LayerNorm:
    norm = nn.LayerNorm(_WIDTH, eps=1e-7)
    norm.load_state_dict({key: base[f"{name}.LayerNorm.{key}"] for key in ("weight", "bias")})
    return norm


def _by_head(x: Tensor) -> Tensor:
    return x.unflatten(-1, (_HEADS, -1)).transpose(-2, -3)


class _Layer(nn.Module):  # type: ignore[misc]
    def __init__(self, base: Weights, number: int, distances: Tensor) -> None:
        super().__init__()
        name, adapted = f"deberta.encoder.layer.{number}", number >= _FIRST_ADAPTED_LAYER
        self.query = _Linear(base, f"{name}.attention.self.query_proj", adapted)
        self.key = _Linear(base, f"{name}.attention.self.key_proj", adapted)
        self.value = _Linear(base, f"{name}.attention.self.value_proj", adapted)
        self.mix = _Linear(base, f"{name}.attention.output.dense", adapted)
        self.widen = _Linear(base, f"{name}.intermediate.dense", adapted)
        self.narrow = _Linear(base, f"{name}.output.dense", adapted)
        self.mixed_norm = _norm(base, f"{name}.attention.output").requires_grad_(False)
        self.output_norm = _norm(base, f"{name}.output").requires_grad_(False)
        with torch.no_grad():
            self.distance_keys = _by_head(self.key(distances)).mT.contiguous()
            self.distance_queries = _by_head(self.query(distances)).mT.contiguous()

    def forward(self, asking: Tensor, x: Tensor, buckets: Tensor, blocked: Tensor) -> Tensor:
        """New states for the tokens in `asking`. `buckets` and `blocked` have a row for each of them."""
        scale = (3 * _WIDTH / _HEADS) ** -0.5
        query, key, value = (
            _by_head(self.query(asking)) * scale,
            _by_head(self.key(x)),
            _by_head(self.value(x)),
        )
        low, high = int(buckets.min()), int(buckets.max()) + 1
        index = (buckets - low).unsqueeze(1).expand(-1, _HEADS, -1, -1)
        scores = (query @ key.mT).float() + blocked
        scores += (query @ self.distance_keys[..., low:high].to(query.dtype)).gather(-1, index)
        scores += (key @ (self.distance_queries[..., low:high] * scale).to(key.dtype)).gather(-1, index.mT).mT
        attended = (scores.softmax(-1).to(value.dtype) @ value).transpose(1, 2).flatten(2)
        mixed = self.mixed_norm(asking + self.mix(attended))
        return self.output_norm(mixed + self.narrow(functional.gelu(self.widen(mixed))))


def _buckets(positions: Tensor) -> Tensor:
    """DeBERTa's index for the distance between each two tokens: exact when near, logarithmic when far."""
    distance, near = positions.unsqueeze(2) - positions.unsqueeze(1), _BUCKETS // 2
    far = torch.log(distance.abs().clamp(min=near) / near) / math.log((_MAX_DISTANCE - 1) / near)
    bucket = torch.where(
        distance.abs() <= near, distance, (torch.ceil(far * (near - 1)) + near) * distance.sign()
    )
    return (bucket.long() + _BUCKETS).clamp(0, 2 * _BUCKETS - 1)


def _rows(table: Tensor, rows: Tensor) -> Tensor:
    return table[torch.arange(len(rows)).unsqueeze(1), rows]


class JudgeNetwork(nn.Module):  # type: ignore[misc]
    """The parameters that require a gradient are the adapter."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        base = load_file(folder / "model.safetensors")
        self._words = base["deberta.embeddings.word_embeddings.weight"]  # most of the file; stays fp16
        self.word_norm = _norm(base, "deberta.embeddings").requires_grad_(False)
        with torch.no_grad():
            distances = _norm(base, "deberta.encoder")(base["deberta.encoder.rel_embeddings.weight"].float())
        self.layers = nn.ModuleList(_Layer(base, number, distances) for number in range(_LAYERS))
        self.question_mark = nn.Parameter(torch.zeros(_WIDTH))
        self.pool = _Linear(base, "pooler.dense", adapted=True)
        self.classify = _Linear(base, "classifier", adapted=True)
        self.evidence_of_point = nn.Linear(_WIDTH, _EVIDENCE_WIDTH)
        self.evidence_of_token = nn.Linear(_WIDTH, _EVIDENCE_WIDTH)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Logits for each point: of hit, miss and wrong; and of each token being the evidence."""
        roles = batch.roles
        asker, other = roles.unsqueeze(2), roles.unsqueeze(1)
        # A point sees the question, the answer and itself. Those two see every point's words.
        is_word = (batch.positions > 0).unsqueeze(1)
        sees = (asker == other) | (other < FIRST_POINT) | ((asker < FIRST_POINT) & is_word)
        blocked = torch.where(sees & (other != PADDING), 0.0, -1e9).unsqueeze(1)
        buckets = _buckets(batch.positions)
        x = self.word_norm(self._words[batch.ids].float())
        for number, layer in enumerate(self.layers[:-1]):
            if number == _FIRST_ADAPTED_LAYER:
                x = x + (roles == QUESTION).unsqueeze(2) * self.question_mark
            x = layer(x, x, buckets, blocked)
            if number == _EVIDENCE_LAYER:
                evidence = self._evidence(x, batch)
        # Only the points' [CLS] tokens matter after the last layer.
        heads = batch.heads
        x = self.layers[-1](
            _rows(x, heads), x, _rows(buckets, heads), _rows(blocked[:, 0], heads).unsqueeze(1)
        )
        return self.classify(functional.gelu(self.pool(x))).float(), evidence

    def _evidence(self, x: Tensor, batch: Batch) -> Tensor:
        members = (_rows(batch.roles, batch.heads).unsqueeze(2) == batch.roles.unsqueeze(1)).float()
        points = members @ x / members.sum(-1, keepdim=True)
        return self.evidence_of_point(points) @ self.evidence_of_token(x).mT / math.sqrt(_EVIDENCE_WIDTH)

    def adapter(self) -> dict[str, nn.Parameter]:
        return {name: parameter for name, parameter in self.named_parameters() if parameter.requires_grad}

    def load_adapter(self, weights: Weights) -> None:
        with torch.no_grad():
            for name, parameter in self.adapter().items():
                parameter.copy_(weights[name])

    def _linears(self) -> list[_Linear]:
        return [module for module in self.modules() if isinstance(module, _Linear)]

    def merge_adapter(self) -> None:
        """For judging: fold the adapter into the weights, so that it costs no time."""
        for layer in self._linears():
            layer.merge()

    def with_adapter(self, weights: Weights) -> "JudgeNetwork":
        """Another adapter in place of the merged one. The two networks share their large tensors."""
        shared = {
            id(one): one for part in self.modules() for one in vars(part).values() if isinstance(one, Tensor)
        }
        other = deepcopy(self, shared)
        other.load_adapter(weights)
        for own, theirs in zip(self._linears(), other._linears(), strict=True):
            if own.is_merged:
                theirs.cancel(own)
        return other

    def compute_in(self, dtype: torch.dtype) -> None:
        """For training: bfloat16 is much quicker on a CPU that has it."""
        for layer in self._linears():
            layer.weight, layer.bias = layer.weight.to(dtype), layer.bias.to(dtype)
