-- Why requests were refused, and the hints that they got, by the keys of the bot's own messages.
CREATE TABLE reasons (
    day       DATE   NOT NULL,
    platform  TEXT   NOT NULL,
    surface   TEXT   NOT NULL,
    command   TEXT   NOT NULL,
    user_hash BYTEA  NOT NULL,
    reason    TEXT   NOT NULL,
    count     BIGINT NOT NULL,
    PRIMARY KEY (day, platform, surface, command, user_hash, reason)
);

-- The sums of a finished day. They can always be made again from the other tables.
CREATE TABLE day_sums (
    day      DATE   NOT NULL,
    platform TEXT   NOT NULL,
    topic    TEXT   NOT NULL,
    name     TEXT   NOT NULL,
    count    BIGINT NOT NULL,
    users    BYTEA  NOT NULL,
    PRIMARY KEY (day, platform, topic, name)
);

-- Hashes do not compress.
ALTER TABLE day_sums ALTER COLUMN users SET STORAGE EXTERNAL;

-- Admin sessions that were signed out of, until the day after they would have expired.
CREATE TABLE ended_sessions (
    id  BYTEA PRIMARY KEY,
    day DATE  NOT NULL
);

-- Any change to a day drops its sums. Triggers do it, so that it holds for older replicas too.
CREATE FUNCTION drop_day_sums() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- Whoever sums a day up holds this lock alone, so no change falls between their read and write.
    PERFORM pg_advisory_xact_lock_shared(hashtext('rollwright day sums'));
    DELETE FROM day_sums WHERE day = ANY (ARRAY(SELECT DISTINCT day FROM changed));
    IF TG_OP = 'DELETE' AND TG_TABLE_NAME = 'requests' THEN
        DELETE FROM reasons WHERE (day, platform, surface, command, user_hash)
            IN (SELECT day, platform, surface, command, user_hash FROM changed);
    END IF;
    RETURN NULL;
END
$$;

CREATE TRIGGER requests_inserted AFTER INSERT ON requests REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION drop_day_sums();
CREATE TRIGGER requests_updated AFTER UPDATE ON requests REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION drop_day_sums();
CREATE TRIGGER requests_deleted AFTER DELETE ON requests REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION drop_day_sums();

CREATE TRIGGER shapes_inserted AFTER INSERT ON shapes REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION drop_day_sums();
CREATE TRIGGER shapes_updated AFTER UPDATE ON shapes REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION drop_day_sums();
CREATE TRIGGER shapes_deleted AFTER DELETE ON shapes REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION drop_day_sums();
