-- Why requests were refused, and the hints that they got, by the keys of the bot's own messages.
CREATE TABLE reasons (
    day       TEXT    NOT NULL,
    platform  TEXT    NOT NULL,
    surface   TEXT    NOT NULL,
    command   TEXT    NOT NULL,
    user_hash BLOB    NOT NULL,
    reason    TEXT    NOT NULL,
    count     INTEGER NOT NULL,
    PRIMARY KEY (day, platform, surface, command, user_hash, reason)
) WITHOUT ROWID;

-- The sums of a finished day. They can always be made again from the other tables.
CREATE TABLE day_sums (
    day      TEXT    NOT NULL,
    platform TEXT    NOT NULL,
    topic    TEXT    NOT NULL,
    name     TEXT    NOT NULL,
    count    INTEGER NOT NULL,
    users    BLOB    NOT NULL,
    PRIMARY KEY (day, platform, topic, name)
);

-- Admin sessions that were signed out of, until the day after they would have expired.
CREATE TABLE ended_sessions (
    id  BLOB PRIMARY KEY,
    day TEXT NOT NULL
) WITHOUT ROWID;

-- Any change to a day drops its sums. Triggers do it, so that it holds for older replicas too.

CREATE TRIGGER requests_inserted AFTER INSERT ON requests BEGIN
    DELETE FROM day_sums WHERE day = NEW.day;
END;
CREATE TRIGGER requests_updated AFTER UPDATE ON requests BEGIN
    DELETE FROM day_sums WHERE day = NEW.day;
END;
CREATE TRIGGER requests_deleted AFTER DELETE ON requests BEGIN
    DELETE FROM day_sums WHERE day = OLD.day;
    DELETE FROM reasons WHERE (day, platform, surface, command, user_hash)
        = (OLD.day, OLD.platform, OLD.surface, OLD.command, OLD.user_hash);
END;

CREATE TRIGGER shapes_inserted AFTER INSERT ON shapes BEGIN
    DELETE FROM day_sums WHERE day = NEW.day;
END;
CREATE TRIGGER shapes_updated AFTER UPDATE ON shapes BEGIN
    DELETE FROM day_sums WHERE day = NEW.day;
END;
CREATE TRIGGER shapes_deleted AFTER DELETE ON shapes BEGIN
    DELETE FROM day_sums WHERE day = OLD.day;
END;
