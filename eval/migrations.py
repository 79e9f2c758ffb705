"""The tables of the run store. Append to change them, and raise the version in eval/store.py."""

import sqlite_utils

migrations = sqlite_utils.Migrations("evaluations")


@migrations()
def _create_tables(db: sqlite_utils.Database) -> None:
    db.execute("CREATE TABLE results (fingerprint TEXT PRIMARY KEY, zipped_json BLOB NOT NULL)")
    db.execute(
        """CREATE TABLE runs (
            id INTEGER PRIMARY KEY,
            at REAL NOT NULL,
            fingerprint TEXT NOT NULL REFERENCES results,
            root TEXT NOT NULL,
            title TEXT NOT NULL,
            cases INTEGER NOT NULL,
            mode TEXT NOT NULL,
            score REAL NOT NULL,
            passed INTEGER
        )"""
    )
