CREATE TABLE requests (
    day       DATE   NOT NULL,
    platform  TEXT   NOT NULL,
    surface   TEXT   NOT NULL,
    command   TEXT   NOT NULL,
    user_hash BYTEA  NOT NULL,
    outcome   TEXT   NOT NULL,
    count     BIGINT NOT NULL,
    PRIMARY KEY (day, platform, surface, command, user_hash, outcome)
);

CREATE TABLE shapes (
    day       DATE   NOT NULL,
    platform  TEXT   NOT NULL,
    surface   TEXT   NOT NULL,
    command   TEXT   NOT NULL,
    user_hash BYTEA  NOT NULL,
    shape     TEXT   NOT NULL,
    count     BIGINT NOT NULL,
    PRIMARY KEY (day, platform, surface, command, user_hash, shape)
);

-- A batch that is retried after a lost acknowledgement finds its id here, and is not added twice.
CREATE TABLE batches (
    id  BYTEA PRIMARY KEY,
    day DATE  NOT NULL
);

CREATE INDEX batches_by_day ON batches (day);
