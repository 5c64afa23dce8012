-- A member who is removed from a group is off its boards and out of its games until they are back.
-- An admin's exclusion lasts until an admin lifts it. A row is there while either holds.
ALTER TABLE exclusions ADD COLUMN by_admin BIGINT NOT NULL DEFAULT 1;
ALTER TABLE exclusions ADD COLUMN is_removed BIGINT NOT NULL DEFAULT 0;

-- Who has sent /forget lately, by a keyed hash, so that their inline invitations stop working.
CREATE TABLE forgotten (
    token INTEGER PRIMARY KEY,
    at BIGINT NOT NULL
);

-- Serials give the order of things, and these columns their dates.
ALTER TABLE results ADD COLUMN ended BIGINT NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE jobs ADD COLUMN at BIGINT NOT NULL DEFAULT 0;
UPDATE results SET ended = serial / 1000;
UPDATE outbox SET at = id / 1000;
UPDATE jobs SET at = id / 1000;

INSERT INTO meta
SELECT 'serial', CAST(MAX(serial) AS TEXT) FROM (
    SELECT serial FROM results UNION ALL SELECT serial FROM seasons
    UNION ALL SELECT id FROM outbox UNION ALL SELECT id FROM jobs
) used HAVING COUNT(*) > 0;

-- How a game ended, as JSON. Of earlier games nothing is known but their transcripts.
ALTER TABLE results ADD COLUMN ending TEXT NOT NULL DEFAULT '{}';

-- Where a live game is shown, and what its players have begun to enter.
ALTER TABLE games ADD COLUMN surfaces TEXT NOT NULL DEFAULT '';

-- Ids from -2^62 down are inline messages, which have a row only while they have a game.
DELETE FROM chats WHERE id <= -4611686018427387904 AND id NOT IN (SELECT chat_id FROM games);

-- So that the app can offer a player the boards of their groups.
ALTER TABLE members ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE members ADD COLUMN has_left BIGINT NOT NULL DEFAULT 0;

-- Ten minutes was the clock of every chat that had chosen none.
UPDATE chats SET state = REPLACE(state, '"clock":{"secs":600,"nanos":0}', '"clock":null');

-- The stored JSON is rewritten by store/upgrade.rs, which then takes this mark away.
INSERT INTO meta SELECT 'must_upgrade', 'true' FROM meta WHERE name = 'owner';

-- The file may still hold players who were forgotten before now.
INSERT INTO meta SELECT 'must_scrub', 'true' FROM meta WHERE name = 'owner';
