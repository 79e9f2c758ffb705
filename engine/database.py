"""A SQLite file that holds the user's own data: checked before use, with failures turned into messages."""

import errno
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec
from filelock import FileLock

from engine.errors import UserError

if TYPE_CHECKING:
    from sqlite_utils import Migrations

_SMALLEST_PAGE = 512
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_UNWRITABLE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR)
_UNDECODABLE = (msgspec.DecodeError, zlib.error, UnicodeDecodeError)


class Schema(NamedTuple):
    name: str  # that of its migrations
    contents: str  # as messages call them
    # The number of migrations. Knowing it spares most starts the import of sqlite-utils, which brings numpy.
    version: int
    migrations: Callable[[], "Migrations"]
    recovery: str = ""  # how to get the contents back, once a damaged file has been moved away


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    is_not_text = isinstance(error, sqlite3.OperationalError) and not _code(error)
    return is_not_text or _code(error) in _DAMAGED or isinstance(error, _UNDECODABLE)


def _is_unwritable(error: Exception) -> bool:
    return isinstance(error, OSError) or _code(error) in _UNWRITABLE


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


class Database:
    """Belongs to the thread that opened it. A file that is damaged, newer or not ours is left as it is."""

    def __init__(self, path: Path, schema: Schema, *, as_copy: bool = False) -> None:
        """`as_copy` checks and reads the file, but neither makes nor upgrades it until the first write."""
        self._path, self._schema = path, schema
        self._wal = path.with_name(f"{path.name}-wal")
        self._is_copy = as_copy
        with self._failing_to("open"):
            self._check_size()
            try:
                self._connection = self._copy_into_memory() if as_copy else self._open()
            except (sqlite3.Error, OSError) as error:
                if not _is_unwritable(error):
                    raise
                self._connection, self._is_copy = self._copy_into_memory(), True

    def rows(
        self, sql: str, parameters: Sequence[object] = (), make: Callable[..., object] | None = None
    ) -> list[Any]:
        """`make` takes a row's columns. Decode there, so that damage to a row is reported as such."""
        with self._failing_to("read"):
            rows = self._connection.execute(sql, parameters).fetchall()
            return [make(*row) for row in rows] if make else rows

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """The reads inside see one moment, whatever another process writes meanwhile."""
        with self._failing_to("read"), self._connection as connection:
            connection.execute("BEGIN")
            yield

    @contextmanager
    def transaction(self, *, flush: bool = False) -> Iterator[sqlite3.Connection]:
        """Every write survives a kill; one with `flush` waits for the disk, to survive a power cut too.
        Inside another transaction, this joins it."""
        if self._connection.in_transaction:
            yield self._connection
            return
        with self._failing_to("save"):
            if self._is_copy:
                copy, self._connection, self._is_copy = self._connection, self._open(), False
                copy.close()
            with self._connection as connection:
                connection.execute(f"PRAGMA synchronous = {'FULL' if flush else 'NORMAL'}")
                connection.execute("BEGIN IMMEDIATE")
                yield connection

    def close(self) -> None:
        self._connection.close()

    def _connect(self, options: str) -> sqlite3.Connection:
        return sqlite3.connect(f"{self._path.absolute().as_uri()}?{options}", uri=True, isolation_level=None)

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self._path.exists() and not os.access(self._path, os.W_OK):  # SQLite would open it for reading
            raise PermissionError(errno.EACCES, "the file is read-only")
        version = None
        if _size(self._wal):
            # Closing a connection that can write would fold the log into a file that is to be refused.
            with closing(self._connect("mode=ro")) as reader:
                version = self._checked_version(reader)
        with ExitStack() as on_failure:
            connection = on_failure.enter_context(closing(self._connect("mode=rwc")))
            if version != self._schema.version and self._checked_version(connection) < self._schema.version:
                self._upgrade(connection)
            connection.execute("PRAGMA user_version")  # the first read is what needs room on the disk
            on_failure.pop_all()
        return connection

    def _copy_into_memory(self) -> sqlite3.Connection:
        """Even to read a file that has a log, SQLite ordinarily writes beside it."""
        copy, version = sqlite3.connect(":memory:", isolation_level=None), 0
        if _size(self._path):
            options = "mode=ro&readonly_shm=1" if _size(self._wal) else "mode=ro&immutable=1"
            with closing(self._connect(options)) as reader:
                version = self._checked_version(reader)
                reader.backup(copy)
        if version < self._schema.version:
            self._migrate(copy)
        return copy

    def _check_size(self) -> None:
        """SQLite would delete the log of an empty file, and fill a page that is cut short with zeros."""
        has_log, size = _size(self._wal) > 0, _size(self._path)
        if has_log and size < _SMALLEST_PAGE:
            raise self._damaged(f"it is empty or gone, but {self._wal.name} is not")
        if not has_log and size % _SMALLEST_PAGE:
            raise self._damaged("it is cut short, or is not a database")

    def _checked_version(self, connection: sqlite3.Connection) -> int:
        with connection:
            connection.execute("BEGIN")
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise self._damaged(verdict.splitlines()[-1])
            ours = "SELECT 1 FROM _sqlite_migrations WHERE migration_set = ?"
            is_ours = (
                "_sqlite_migrations" in tables and connection.execute(ours, [self._schema.name]).fetchall()
            )
        if (tables or version) and not is_ours:
            raise UserError(
                f"{self._path} is a database of something else, and was left as it is."
                " Move it away, or set INTERVIEW_TUI_HOME to another folder."
            )
        if version > self._schema.version:
            raise UserError(f"{self._path} was written by a newer release; upgrade to open it")
        return int(version)

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        with FileLock(self._path.with_suffix(".lock")):
            version = self._checked_version(connection)  # another start may have got here first
            if version == self._schema.version:
                return
            if version:
                self._back_up(connection, self._path.with_name(f"{self._path.name}.v{version}.bak"))
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA journal_mode = WAL")
            self._migrate(connection)

    def _back_up(self, connection: sqlite3.Connection, target: Path) -> None:
        aside = target.with_suffix(".partial")
        aside.unlink(missing_ok=True)
        try:
            with closing(sqlite3.connect(aside)) as copy:
                aside.chmod(self._path.stat().st_mode)
                connection.backup(copy)
            aside.replace(target)
        finally:
            aside.unlink(missing_ok=True)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        """All the migrations and the new version, or none of it."""
        import sqlite_utils

        migrations = self._schema.migrations()
        db = sqlite_utils.Database(connection, execute_plugins=False)
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            migrations.apply(db)
            connection.execute(f"PRAGMA user_version = {len(migrations.applied(db))}")

    def _damaged(self, cause: str) -> UserError:
        return UserError(
            f"{self._path} is damaged ({cause}), and was left as it is. To start afresh, move it to another"
            f" folder, along with {self._wal.name} if that is there. {self._schema.recovery}".rstrip()
        )

    @contextmanager
    def _failing_to(self, action: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, *_UNDECODABLE) as error:
            if is_damage(error):
                raise self._damaged(str(error) if _code(error) else "a record cannot be read") from error
            cause = getattr(error, "strerror", None) or error
            advice = "; check that the disk has room and the folder is writable" * _is_unwritable(error)
            raise UserError(
                f"{self._path}: cannot {action} {self._schema.contents}: {cause}{advice}"
            ) from error
