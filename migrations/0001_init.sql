-- One schema for SQLite and PostgreSQL: flags are BIGINT 0 or 1, ids come from the engine,
-- times are milliseconds since the epoch, and nested state is JSON in TEXT. On SQLite, INTEGER
-- PRIMARY KEY and WITHOUT ROWID spare a table a second tree, and so a commit a page. PostgreSQL
-- is given BIGINT for the one, and nothing for the other.

-- Whose database this is, the key behind the daily puzzles, and the game clock.
CREATE TABLE meta (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

-- Recent updates, so that a redelivery changes nothing.
CREATE TABLE handled (
    update_id INTEGER PRIMARY KEY,
    at BIGINT NOT NULL
);

CREATE TABLE chats (
    id INTEGER PRIMARY KEY,
    state TEXT NOT NULL
);

-- Live games. A deadline is in game time, which stands still while the bot is cut off.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    deadline BIGINT,
    state TEXT NOT NULL
);
CREATE INDEX games_by_chat ON games (chat_id);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;

-- Who plays a live game, and from where. Player 0 is anyone; chat 0 is the queue.
CREATE TABLE seats (
    player_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, chat_id, game_id)
) WITHOUT ROWID;
CREATE INDEX seats_by_game ON seats (game_id);

-- The game that a message belongs to, so that a reply to it finds that game.
CREATE TABLE messages (
    chat_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    asked_of BIGINT,
    note TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;
CREATE INDEX questions_by_player ON messages (asked_of) WHERE asked_of IS NOT NULL;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    letter TEXT NOT NULL,
    picture BYTEA
);

CREATE TABLE jobs (
    id INTEGER PRIMARY KEY,
    job TEXT NOT NULL
);

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    hidden BIGINT NOT NULL,
    record TEXT NOT NULL
);

-- Who has played in which group.
CREATE TABLE members (
    chat_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    PRIMARY KEY (chat_id, player_id)
) WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player_id);

-- One row for each player of each finished game.
CREATE TABLE results (
    game_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    serial BIGINT NOT NULL,
    kind TEXT NOT NULL,
    outcome TEXT NOT NULL,
    moves BIGINT NOT NULL,
    score BIGINT NOT NULL,
    ranked BIGINT NOT NULL,
    replayed BIGINT NOT NULL,
    detail TEXT NOT NULL,
    PRIMARY KEY (game_id, player_id)
);
CREATE INDEX results_by_player ON results (player_id, serial);

-- Scope is a group's id, or 0 for the global boards. Period 0 is all time. Low ranks come first.
-- A group's daily rows are copies of its members' global ones.
CREATE TABLE standings (
    player_id BIGINT NOT NULL,
    scope BIGINT NOT NULL,
    contest TEXT NOT NULL,
    period BIGINT NOT NULL,
    hidden BIGINT NOT NULL,
    rank BIGINT NOT NULL,
    games BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    score BIGINT NOT NULL,
    seconds BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player_id, contest, scope, period)
) WITHOUT ROWID;
CREATE INDEX standings_by_rank ON standings (period, scope, contest, hidden, rank, player_id);

-- What may be done only so often a day: a puzzle, or a pair's rated duels. The token is a keyed
-- hash, which names nobody and so outlives /forget.
CREATE TABLE quotas (
    day BIGINT NOT NULL,
    token BIGINT NOT NULL,
    used BIGINT NOT NULL,
    PRIMARY KEY (day, token)
) WITHOUT ROWID;
