"""One process at a time holds an interview. The system frees the lock however that process ends."""

from filelock import BaseFileLock, FileLock, Timeout

from engine.errors import UserError
from engine.home import Home

_GLANCE_SECONDS = 0.25  # another app takes the lock for a moment to see whether it is free


class HeldElsewhere(UserError):
    pass


def hold(home: Home, interview_id: str, patience: float = _GLANCE_SECONDS) -> BaseFileLock:
    lock = FileLock(home.locks / f"{interview_id}.lock", timeout=patience, thread_local=False)
    try:
        lock.acquire()
    except Timeout as error:
        raise HeldElsewhere("this interview is open in another window") from error
    except OSError as error:
        raise UserError(f"{home.locks}: cannot write there: {error.strerror}") from error
    return lock


def is_held(home: Home, interview_id: str) -> bool:
    try:
        hold(home, interview_id, patience=0).release()
    except UserError as error:
        return isinstance(error, HeldElsewhere)  # any other cause is given when the interview is opened
    return False
