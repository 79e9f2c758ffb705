"""Download a model into the Hugging Face cache, carrying on where an earlier run stopped.

huggingface_hub's own download starts each file afresh in a new process, and these files are 500 MB.
"""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from huggingface_hub import (
    HfFileMetadata,
    constants,
    get_hf_file_metadata,
    get_session,
    hf_hub_url,
    snapshot_download,
)

from engine.models.catalog import SAFE_FILES, ModelSpec, without_password
from engine.search.memo import OnProgress

_CONNECT_SECONDS = 4


class DownloadError(Exception):
    pass


def download(model: ModelSpec, mirror: str, on_progress: OnProgress) -> Path:
    """`mirror` wins over HF_ENDPOINT. Progress is in bytes."""
    endpoint = mirror or constants.ENDPOINT
    folder = model.snapshot()
    try:
        on_progress(0, 0)
        if not model.files:
            return Path(
                snapshot_download(
                    model.repo,
                    revision=model.revision,
                    allow_patterns=SAFE_FILES,
                    token=False,
                    endpoint=endpoint,
                )
            )
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent.parent / "download.lock"):
            missing = model.missing_from(folder)
            urls = {f: hf_hub_url(model.repo, f, revision=model.revision, endpoint=endpoint) for f in missing}
            remote = {file: _describe(url) for file, url in urls.items()}
            sizes = {file: metadata.size or 0 for file, metadata in remote.items()}
            have = dict.fromkeys(missing, 0)
            for file in missing:

                def on_bytes(count: int, file: str = file) -> None:
                    have[file] = count
                    on_progress(sum(have.values()), sum(sizes.values()))

                _fetch(urls[file], remote[file], folder / file, on_bytes)
    except Exception as error:  # the HTTP client, the hub and the disk share no base class
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        message = f"cannot download {model.name} from {endpoint}: {cause}"
        raise DownloadError(without_password(message)) from error
    return folder


def _timeout(read_seconds: int) -> tuple[int, int, int, int]:
    return _CONNECT_SECONDS, read_seconds, read_seconds, read_seconds


def _describe(url: str) -> HfFileMetadata:
    # The models are public, and a mirror must never see the user's token.
    metadata = get_hf_file_metadata(url, token=False, timeout=_timeout(constants.HF_HUB_ETAG_TIMEOUT))  # type: ignore[arg-type]
    if not metadata.commit_hash or metadata.size is None:
        raise DownloadError("the server does not answer like a Hugging Face mirror")
    return metadata


def _fetch(url: str, remote: HfFileMetadata, target: Path, on_bytes: Callable[[int], None]) -> None:
    unfinished = target.with_name(target.name + ".partial")
    unfinished.parent.mkdir(exist_ok=True)
    unfinished.touch()
    while (before := unfinished.stat().st_size) < (remote.size or 0):
        try:
            _append(url, unfinished, on_bytes)
        except Exception:
            if unfinished.stat().st_size <= before:  # a dropped connection is retried while it gets somewhere
                raise
        if unfinished.stat().st_size <= before:
            raise DownloadError(f"the server stopped sending {target.name}")
    if not _is_intact(unfinished, remote):
        unfinished.unlink()
        raise DownloadError(f"{target.name} arrived damaged; try again")
    unfinished.replace(target)


def _append(url: str, unfinished: Path, on_bytes: Callable[[int], None]) -> None:
    headers = {"Range": f"bytes={unfinished.stat().st_size}-", "Accept-Encoding": "identity"}
    timeout = _timeout(constants.HF_HUB_DOWNLOAD_TIMEOUT)
    with get_session().stream(
        "GET", url, headers=headers, timeout=timeout, follow_redirects=True
    ) as response:
        response.raise_for_status()
        # 200 means that the server ignored the range and is sending the whole file.
        with unfinished.open("ab" if response.status_code == 206 else "wb") as file:
            for block in response.iter_bytes():
                file.write(block)
                on_bytes(file.tell())


def _is_intact(path: Path, remote: HfFileMetadata) -> bool:
    if path.stat().st_size != remote.size:
        return False
    if not re.fullmatch("[0-9a-f]{64}", remote.etag or ""):  # only large files have their SHA-256 as the ETag
        return True
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == remote.etag
