"""Files that must be left alone, and upgrades."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest
from sqlite_utils import Migrations
from support import answer, ask

from engine.database import Database
from engine.errors import UserError
from engine.progress.database import SCHEMA, ProgressDatabase
from engine.progress.migrations import create_tables
from eval.store import Entry, RunStore

PAGE = 4096


def execute(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(sql).fetchall()


def files(path):
    """The -shm file is only an index of the log."""
    return {
        file.name: file.read_bytes() for file in path.parent.glob(f"{path.name}*") if file.suffix != ".db-shm"
    }


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def somebody_elses(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name)")


def killed(damage):
    """As a kill leaves it, with its latest change only in the log."""

    def apply(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("UPDATE _sqlite_migrations SET applied_at = ''")
            left = files(path)
        for name, data in left.items():
            path.with_name(name).write_bytes(data)
        damage(path)

    return apply


GARBAGE = rewrite(lambda data: data[: 4 * PAGE] + Random(0).randbytes(PAGE) + data[5 * PAGE :])
FAULTS = {
    "bad header": (rewrite(lambda data: b"x" * 16 + data[16:]), "is damaged.*move it"),
    "a page short": (rewrite(lambda data: data[:-PAGE]), "is damaged.*move it"),
    "a byte short": (rewrite(lambda data: data[:-1]), "is damaged.*move it"),
    "garbage": (GARBAGE, "is damaged.*move it"),
    "garbage beside a log": (killed(GARBAGE), "is damaged.*move it"),
    "empty beside a log": (killed(rewrite(lambda data: b"")), "is damaged.*move it"),
    "gone beside a log": (killed(lambda path: path.unlink()), "is damaged.*move it"),
    "somebody else's": (somebody_elses, "something else.*Move it"),
    "newer": (lambda path: execute(path, "PRAGMA user_version = 99"), "newer release; upgrade"),
}


@pytest.fixture
def progress(coach, home):
    answer(coach, ask(coach, "tea-2"), "my answer")
    coach.db.close()
    return home.database


@pytest.fixture
def evaluations(home):
    RunStore(home.evaluations).add(Entry(0, "print", "root", "title", 1, "bm25", 1, None), {})
    return home.evaluations


@pytest.mark.parametrize("fault", FAULTS)
def test_a_file_that_cannot_be_trusted_is_refused_untouched(progress, evaluations, fault):
    damage, message = FAULTS[fault]
    for path, use in ((progress, ProgressDatabase), (evaluations, lambda path: RunStore(path).history())):
        damage(path)
        before = files(path)
        with pytest.raises(UserError, match=f"{path.name} .*{message}"):
            use(path)
        assert files(path) == before


def test_one_database_does_not_pass_for_the_other(progress, evaluations):
    shutil.copy(evaluations, progress)
    with pytest.raises(UserError, match="something else"):
        ProgressDatabase(progress)


@pytest.mark.parametrize("garbage", [b"}}}}", b"\xff\xff\xff\xff"])
def test_damage_inside_a_record_is_a_message(tui, progress, garbage):
    progress.write_bytes(progress.read_bytes().replace(b'"id"', garbage))
    result = tui("export", "json")
    assert (result.exit_code, "progress.db is damaged" in result.stderr) == (2, True)


def next_release(step):
    migrations = Migrations(SCHEMA.name)
    migrations()(create_tables)
    migrations(name="appended")(step)
    return SCHEMA._replace(version=2, migrations=lambda: migrations)


def test_a_database_is_backed_up_before_a_migration(progress):
    schema = next_release(lambda db: db.execute("UPDATE attempts SET answer = upper(answer)"))
    for _ in range(2):
        with closing(Database(progress, schema)) as db:
            assert db.rows("SELECT answer FROM attempts") == [("MY ANSWER",)]
    with closing(ProgressDatabase(progress.with_name("progress.db.v1.bak"))) as backup:
        assert backup.rows("SELECT answer FROM attempts") == [("my answer",)]


def test_a_migration_that_fails_changes_nothing(progress):
    def fail(db):
        db.execute("UPDATE attempts SET answer = ''")
        db.execute("UPDATE no_such_table SET answer = ''")

    with pytest.raises(UserError, match="no_such_table"):
        Database(progress, next_release(fail))
    assert ProgressDatabase(progress).rows("SELECT answer FROM attempts") == [("my answer",)]


def test_there_is_no_migration_without_its_backup(progress):
    progress.with_name("progress.db.v1.bak").mkdir()
    db = Database(progress, next_release(lambda db: db.execute("UPDATE attempts SET answer = ''")))
    with pytest.raises(UserError, match="cannot save"), db.transaction():
        pass
    assert execute(progress, "SELECT answer FROM attempts") == [("my answer",)]


def test_opening_a_current_database_imports_nothing_heavy(progress):
    code = (
        "import sys, pathlib, engine.progress.database as d; d.ProgressDatabase(pathlib.Path(sys.argv[1])); "
    )
    code += "assert not {'sqlite_utils', 'numpy'} & sys.modules.keys()"
    subprocess.run([sys.executable, "-c", code, progress], check=True)
