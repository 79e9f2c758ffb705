"""The models, and where they are on this machine."""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from engine.search.options import DEFAULT_EMBEDDER, DEFAULT_RERANKER

_WEIGHTS_AND_TOKENIZER = (
    "config.json",
    "special_tokens_map.json",
    "tokenizer_config.json",
    "tokenizer.json",
    "model.safetensors",
)
# Neither code nor pickles, since a bank can name the model.
SAFE_FILES = ["*.json", "*.txt", "*.model", "*.safetensors"]


@dataclass(frozen=True)
class ModelSpec:
    repo: str
    revision: str  # pinned, so that the same answer gets the same grade on every machine
    files: tuple[str, ...]  # none for a model of the user's choice, whose files only the hub knows

    @staticmethod
    def named(name: str) -> "ModelSpec":
        """From `owner/name` or `owner/name@revision`."""
        repo, _, revision = name.partition("@")
        known = (
            model for model in (EMBEDDER, RERANKER) if model.repo == repo and revision in ("", model.revision)
        )
        return next(known, ModelSpec(repo, revision or "main", ()))

    @property
    def name(self) -> str:
        return self.repo.split("/")[1]

    def snapshot(self) -> Path:
        """The model's folder in the Hugging Face cache, whether or not it is there yet."""
        from huggingface_hub.constants import HF_HUB_CACHE

        return Path(HF_HUB_CACHE, f"models--{self.repo.replace('/', '--')}", "snapshots", self.revision)

    def find(self, model_folder: str) -> Path | None:
        """A complete copy in the user's folder or in the cache. Makes no network call."""
        for folder in self.places_in(model_folder):
            if not self.missing_from(folder):
                return folder
        if self.files:
            return None if self.missing_from(self.snapshot()) else self.snapshot()
        from huggingface_hub import snapshot_download

        with suppress(FileNotFoundError, ValueError):  # the download will say what is wrong with a name
            return Path(
                snapshot_download(
                    self.repo,
                    revision=self.revision,
                    allow_patterns=SAFE_FILES,
                    local_files_only=True,
                    token=False,
                )
            )
        return None

    def places_in(self, model_folder: str) -> list[Path]:
        return [Path(model_folder, self.name), Path(model_folder, self.repo)] if model_folder else []

    def missing_from(self, folder: Path) -> list[str]:
        return [file for file in self.files or ["config.json"] if not (folder / file).is_file()]


JUDGE = ModelSpec(
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
    "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
    ("added_tokens.json", *_WEIGHTS_AND_TOKENIZER),
)
JUDGE_ADAPTER = Path(__file__).with_name("judge_adapter.safetensors")
READER_ADAPTER = Path(__file__).with_name("reader_adapter.safetensors")  # on the same model, for asking
EMBEDDER = ModelSpec(
    DEFAULT_EMBEDDER,
    "d0638e6c9b1f30388df3fd3187951b547c422883",
    (
        "modules.json",
        "1_Pooling/config.json",
        "config_sentence_transformers.json",
        "sentence_bert_config.json",
        *_WEIGHTS_AND_TOKENIZER,
    ),
)
RERANKER = ModelSpec(
    DEFAULT_RERANKER,
    "1427fd652930e4ba29e8149678df786c240d8825",
    _WEIGHTS_AND_TOKENIZER,
)
DOWNLOAD_BYTES = {JUDGE: 573_969_953, EMBEDDER: 220_207_192, RERANKER: 487_676_923}


def without_password(text: str) -> str:
    """HF_ENDPOINT can hold one, and messages get pasted into bug reports."""
    return re.sub(r"(?<=://)[^/\s]*@", "", text)


def judge_name() -> str:
    return f"local:{hashlib.sha256(JUDGE_ADAPTER.read_bytes()).hexdigest()[:8]}"
