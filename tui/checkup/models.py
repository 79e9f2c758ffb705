"""Checks of the models, of where they come from and of torch. None of them is loaded."""

import runpy
import sys
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path

from huggingface_hub import constants
from safetensors import SafetensorError, safe_open

from engine.models.catalog import DOWNLOAD_BYTES, JUDGE, ModelSpec, without_password
from engine.models.loader import check_for_gaps
from engine.search.options import SearchSettings
from engine.settings import Settings
from tui.checkup.check import Check, size
from tui.checkup.storage import folder_check
from tui.strings import t

_OPTIONAL = "reranker"


def model_checks(settings: Settings, search: SearchSettings) -> Iterator[Check]:
    models = {
        "judge": JUDGE,
        "embedder": ModelSpec.named(search.embedder),
        _OPTIONAL: ModelSpec.named(search.reranker),
    }
    try:
        found = {role: model.find(settings.model_folder) for role, model in models.items()}
        for role, folder in found.items():
            yield _present(role, models[role], folder) if folder else _absent(role, models[role])
        if settings.model_folder:
            yield _own_folder(settings.model_folder, models.values())
        awaited = [model for role, model in models.items() if role != _OPTIONAL and not found[role]]
        needed = sum(max(DOWNLOAD_BYTES.get(model, 0) - _downloaded(model), 1) for model in awaited)
    except OSError as error:
        yield Check("model_cache", "failed", str(error), t("doctor.mend_closed"))
        return
    yield folder_check("model_cache", Path(constants.HF_HUB_CACHE), "HF_HUB_CACHE", needed)
    if not constants.HF_HUB_OFFLINE:
        url = without_password(settings.model_mirror or constants.ENDPOINT)
        yield Check("mirror", "ok", t("doctor.mirror", url=url))
    elif awaited:
        yield Check("mirror", "failed", t("doctor.offline"), t("doctor.mend_offline"))
    else:
        yield Check("mirror", "ok", t("doctor.offline"))


def _bytes_of(files: Iterable[Path]) -> int:
    return sum(file.stat().st_size for file in files if file.is_file())


def _downloaded(model: ModelSpec) -> int:
    return _bytes_of(model.snapshot().rglob("*")) if model.files else 0


def _present(role: str, model: ModelSpec, folder: Path) -> Check:
    for weights in folder.glob("*.safetensors"):
        try:
            # This reads the header alone, and compares it with the file's length.
            with safe_open(weights, "numpy"):
                pass
            if model.files:
                check_for_gaps(weights)
        except (SafetensorError, OSError, ValueError) as error:
            detail = t("doctor.damaged", path=weights, cause=error)
            return Check(role, "failed", detail, t("doctor.mend_weights", path=weights.resolve()))
    files = [folder / file for file in model.files] or folder.rglob("*")
    return Check(role, "ok", t("doctor.model", size=size(_bytes_of(files)), path=folder))


def _absent(role: str, model: ModelSpec) -> Check:
    whole = size(DOWNLOAD_BYTES[model]) if model in DOWNLOAD_BYTES else t("doctor.unknown_size")
    if done := _downloaded(model):
        detail = t("doctor.half", name=model.repo, done=size(done), size=whole)
        return Check(role, "warning", detail, t("doctor.mend_half"))
    when = t("doctor.if_reranking" if role == _OPTIONAL else "doctor.first_use")
    return Check(role, "ok", t("doctor.to_download", name=model.repo, size=whole, when=when))


def _own_folder(path: str, models: Iterable[ModelSpec]) -> Check:
    """What is wrong here is only a warning, since the cache or a download stands in."""
    copies = {
        place: model.missing_from(place)
        for model in models
        for place in model.places_in(path)
        if place.is_dir()
    }
    if not copies:
        detail = t("doctor.no_models" if Path(path).is_dir() else "doctor.no_folder", path=path)
        return Check("model_folder", "warning", detail, t("doctor.mend_model_folder", name=JUDGE.name))
    gaps = [t("doctor.incomplete", path=at, files=", ".join(files)) for at, files in copies.items() if files]
    if gaps:
        return Check("model_folder", "warning", "\n".join(gaps), t("doctor.mend_incomplete"))
    return Check("model_folder", "ok", path)


def torch_check() -> Check:
    spec = find_spec("torch")
    if not spec or not spec.origin:
        return Check("torch", "failed", t("doctor.no_torch"), t("doctor.mend_no_torch"))
    # Importing torch takes seconds, and the default CUDA build does not say so in its package's version.
    build = runpy.run_path(str(Path(spec.origin).with_name("version.py")))
    if build["cuda"] and sys.platform == "linux":
        return Check(
            "torch", "warning", t("doctor.cuda", version=build["__version__"]), t("doctor.mend_cuda")
        )
    return Check("torch", "ok", build["__version__"])
