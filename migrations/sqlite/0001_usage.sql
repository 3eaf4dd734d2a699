CREATE TABLE requests (
    day       TEXT   NOT NULL,
    platform  TEXT   NOT NULL,
    surface   TEXT   NOT NULL,
    command   TEXT   NOT NULL,
    user_hash BLOB   NOT NULL,
    outcome   TEXT   NOT NULL,
    count     INTEGER NOT NULL,
    PRIMARY KEY (day, platform, surface, command, user_hash, outcome)
) WITHOUT ROWID;

CREATE TABLE shapes (
    day       TEXT   NOT NULL,
    platform  TEXT   NOT NULL,
    surface   TEXT   NOT NULL,
    command   TEXT   NOT NULL,
    user_hash BLOB   NOT NULL,
    shape     TEXT   NOT NULL,
    count     INTEGER NOT NULL,
    PRIMARY KEY (day, platform, surface, command, user_hash, shape)
) WITHOUT ROWID;

-- A batch that is retried after a lost acknowledgement finds its id here, and is not added twice.
CREATE TABLE batches (
    id  BLOB  PRIMARY KEY,
    day TEXT  NOT NULL
) WITHOUT ROWID;

CREATE INDEX batches_by_day ON batches (day);
