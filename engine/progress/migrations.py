"""The database's schema. Append migrations, raising SCHEMA_VERSION; never edit a released one."""

from sqlite_utils import Database, Migrations

migrations = Migrations("progress")


@migrations()
def create_tables(db: Database) -> None:
    for statement in (
        "CREATE TABLE banks (id TEXT PRIMARY KEY, root TEXT NOT NULL, used_at REAL NOT NULL)",
        """CREATE TABLE interviews (
            id TEXT PRIMARY KEY,
            bank TEXT NOT NULL,
            finished INTEGER NOT NULL,
            state TEXT NOT NULL,
            draft TEXT NOT NULL,
            draft_seconds REAL NOT NULL,
            last_open REAL NOT NULL
        )""",
        "CREATE INDEX interviews_by_time ON interviews (last_open)",
        "CREATE INDEX unfinished_interviews ON interviews (last_open) WHERE NOT finished",
        """CREATE TABLE attempts (
            id TEXT PRIMARY KEY,
            interview_id TEXT NOT NULL REFERENCES interviews,
            bank TEXT NOT NULL,
            history_key TEXT NOT NULL,
            topic TEXT NOT NULL,
            kind TEXT NOT NULL,
            has_rubric INTEGER NOT NULL,
            at REAL NOT NULL,
            seconds REAL NOT NULL,
            answer TEXT NOT NULL,
            question TEXT NOT NULL,
            hinted INTEGER NOT NULL
        )""",
        "CREATE INDEX attempts_by_question ON attempts (bank, history_key)",
        "CREATE INDEX attempts_by_interview ON attempts (interview_id)",
        # `score` follows from the grade and the overrules. It is stored to make means quick.
        """CREATE TABLE grades (
            attempt_id TEXT PRIMARY KEY REFERENCES attempts,
            score REAL NOT NULL,
            at REAL NOT NULL,
            grade TEXT NOT NULL
        )""",
        # An overrule that was taken back stays, with an empty mark, so that a restore cannot revive it.
        """CREATE TABLE overrules (
            attempt_id TEXT NOT NULL REFERENCES attempts,
            point_id TEXT NOT NULL,
            mark TEXT NOT NULL,
            at REAL NOT NULL,
            PRIMARY KEY (attempt_id, point_id)
        )""",
        "CREATE TABLE passages (attempt_id TEXT PRIMARY KEY REFERENCES attempts, passages TEXT NOT NULL)",
        "CREATE TABLE comments (attempt_id TEXT PRIMARY KEY REFERENCES attempts, comment TEXT NOT NULL)",
        """CREATE TABLE labels (
            attempt_id TEXT PRIMARY KEY REFERENCES attempts,
            marks TEXT NOT NULL,
            at REAL NOT NULL
        )""",
        # Replayed from the tables above whenever a grade or an overrule changes, so that reading is quick.
        """CREATE TABLE standings (
            bank TEXT NOT NULL,
            history_key TEXT NOT NULL,
            standing TEXT NOT NULL,
            PRIMARY KEY (bank, history_key)
        )""",
        """CREATE TABLE bookmarks (
            bank TEXT NOT NULL,
            history_key TEXT NOT NULL,
            note TEXT NOT NULL DEFAULT '',
            noted_at REAL NOT NULL DEFAULT 0,
            archived_at REAL NOT NULL DEFAULT 0,
            moved_at REAL NOT NULL DEFAULT 0,
            PRIMARY KEY (bank, history_key)
        )""",
    ):
        db.execute(statement)
