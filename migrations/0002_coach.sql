-- A history is counted and paged in this index alone.
DROP INDEX results_by_player;
CREATE INDEX results_by_player ON results (player_id, serial, chat_id, moves, kind);

-- Thousandths of a move lost to weaker guesses, once a card has had the game reviewed.
ALTER TABLE results ADD COLUMN lost BIGINT;

-- Each duel's result again, by pair. Opponents -1, -2 and -3 are the bot's levels, easiest first.
CREATE TABLE duels (
    player_id BIGINT NOT NULL,
    opponent_id BIGINT NOT NULL,
    serial BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    outcome TEXT NOT NULL,
    PRIMARY KEY (player_id, opponent_id, serial, game_id)
) WITHOUT ROWID;

INSERT INTO duels
SELECT own.player_id, other.player_id, own.serial, own.game_id, own.chat_id, own.outcome
FROM results own JOIN results other ON other.game_id = own.game_id AND other.player_id <> own.player_id
WHERE own.kind = 'duel';

INSERT INTO duels
SELECT player_id,
       CASE WHEN detail LIKE '%"bot":"Easy"%' THEN -1 WHEN detail LIKE '%"bot":"Normal"%' THEN -2 ELSE -3 END,
       serial, game_id, chat_id, outcome
FROM results WHERE kind = 'duel' AND detail LIKE '%"bot":"%';

-- Who has asked to be reminded of the daily puzzle. Times are by the wall clock.
CREATE TABLE reminders (
    player_id INTEGER PRIMARY KEY,
    played BIGINT NOT NULL,
    due BIGINT NOT NULL,
    ignored BIGINT NOT NULL
);
CREATE INDEX reminders_by_due ON reminders (due);
