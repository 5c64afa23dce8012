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

-- When a rating last moved; whom its player has duelled, as game/leaderboard.rs spells it; and a solo
-- player's skill, in thousandths of a move.
ALTER TABLE standings ADD COLUMN rated_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN opponents BIGINT NOT NULL DEFAULT -1;
ALTER TABLE standings ADD COLUMN skill BIGINT;

-- Ratings began with a deviation of 350, and now with 80. Each is drawn towards 1500 as far as the
-- narrower start would have held it: 0.000148087 is 1/80^2 - 1/350^2. Closed seasons stay as they are.
UPDATE standings SET
    rating = 1500 + (rating - 1500) / (1 + deviation * deviation * 0.000148087),
    deviation = CASE WHEN deviation < 80 THEN deviation ELSE 80 END,
    rated_at = COALESCE((SELECT hour * 3600000 FROM activity WHERE id = player_id), 0),
    opponents = (
        SELECT CASE WHEN MIN(opponent_id) < MAX(opponent_id) THEN -1
                    ELSE COALESCE(MIN(opponent_id) % 65521 + 1, 0) END
        FROM duels WHERE duels.player_id = standings.player_id AND opponent_id > 0
            AND (standings.scope = 0 OR chat_id = standings.scope))
WHERE contest = 'duel' AND period < 4000000;

-- Provisional players rank 2^56 lower, and those whose skill isn't known 2^57.
UPDATE standings SET rank =
    CASE WHEN games < 5 OR opponents <> -1 THEN 72057594037927936 ELSE 0 END
    + CASE WHEN contest = 'solo' THEN 144115188075855872 + score * 1000 / games
           WHEN period = 0 THEN -CAST(rating * 1000 AS BIGINT)
           ELSE rank END
WHERE contest IN ('duel', 'solo') AND period < 4000000;

-- The solo standings whose skill is to be worked out again. The highest serial goes first.
CREATE TABLE unscored (
    player_id BIGINT NOT NULL,
    scope BIGINT NOT NULL,
    serial BIGINT NOT NULL,
    PRIMARY KEY (player_id, scope)
) WITHOUT ROWID;
CREATE INDEX unscored_by_serial ON unscored (serial);
INSERT INTO unscored SELECT player_id, scope, games FROM standings WHERE period = 0 AND contest = 'solo';

-- A card adds up the games that no board counts.
CREATE INDEX unranked_results ON results (player_id) WHERE ranked = 0;

-- SQLite's inner pages keep the rowids of deleted rows, so a player's id must not be a rowid.
CREATE TABLE new_players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    hidden BIGINT NOT NULL,
    record TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO new_players SELECT * FROM players;
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;

CREATE TABLE new_chats (
    id BIGINT PRIMARY KEY,
    state TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO new_chats SELECT * FROM chats;
DROP TABLE chats;
ALTER TABLE new_chats RENAME TO chats;

CREATE TABLE new_activity (
    id BIGINT PRIMARY KEY,
    hour BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO new_activity SELECT * FROM activity;
DROP TABLE activity;
ALTER TABLE new_activity RENAME TO activity;
CREATE INDEX activity_by_hour ON activity (hour, id);

CREATE TABLE new_reminders (
    player_id BIGINT PRIMARY KEY,
    played BIGINT NOT NULL,
    due BIGINT NOT NULL,
    ignored BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO new_reminders SELECT * FROM reminders;
DROP TABLE reminders;
ALTER TABLE new_reminders RENAME TO reminders;
CREATE INDEX reminders_by_due ON reminders (due);

-- The stored JSON is rewritten by store/upgrade.rs, which then takes this mark away.
INSERT INTO meta SELECT 'must_upgrade', 'true' FROM meta WHERE name = 'owner';

-- The file may still hold players who were forgotten before now.
INSERT INTO meta SELECT 'must_scrub', 'true' FROM meta WHERE name = 'owner';
