-- A group's tournament under way, or its last one for a week. The deadline is in game time.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    deadline BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX tournaments_by_chat ON tournaments (chat_id);
CREATE INDEX tournaments_by_deadline ON tournaments (deadline);

-- Whose id each tournament holds.
CREATE TABLE entrants (
    player_id BIGINT NOT NULL,
    tournament_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, tournament_id)
) WITHOUT ROWID;
CREATE INDEX entrants_by_tournament ON entrants (tournament_id);

-- Whom an owner has banned. A token is a keyed hash, which names nobody and so outlives /forget.
CREATE TABLE bans (
    token INTEGER PRIMARY KEY
);

-- Who is kept off a group's boards, by the same token.
CREATE TABLE exclusions (
    token BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    PRIMARY KEY (token, chat_id)
) WITHOUT ROWID;

-- Who has been seen in which allowed group. It stays empty while the bot is open to all.
CREATE TABLE seen (
    player_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, chat_id)
) WITHOUT ROWID;

-- A group's closed seasons. Their boards are in standings, as period 4000000 + number.
CREATE TABLE seasons (
    chat_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    serial BIGINT NOT NULL,
    PRIMARY KEY (chat_id, number)
) WITHOUT ROWID;

-- The hour since the epoch in which each player, and each group, last finished a game.
CREATE TABLE activity (
    id INTEGER PRIMARY KEY,
    hour BIGINT NOT NULL
);
CREATE INDEX activity_by_hour ON activity (hour, id);

INSERT INTO activity SELECT player_id, MAX(serial) / 3600000000 FROM results GROUP BY player_id;

-- Ids from -2^62 down are inline messages.
INSERT INTO activity SELECT chat_id, MAX(serial) / 3600000000 FROM results
WHERE chat_id < 0 AND chat_id > -4611686018427387904 GROUP BY chat_id;

CREATE TABLE game_counts (
    kind TEXT PRIMARY KEY,
    games BIGINT NOT NULL
) WITHOUT ROWID;

INSERT INTO game_counts SELECT kind, COUNT(DISTINCT game_id) FROM results GROUP BY kind;

-- Earlier race wins count on their group's all-time board.
INSERT INTO standings
SELECT player_id, chat_id, 'race', 0, 0, -COUNT(*), COUNT(*), COUNT(*), 0, SUM(score), 0, 1500, 350, 0.06
FROM results
WHERE kind = 'race' AND outcome = 'won' AND detail LIKE '%"length":4%'
  AND chat_id < 0 AND chat_id > -4611686018427387904
GROUP BY player_id, chat_id;
