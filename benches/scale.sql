-- Fills a database in which only the asker has played, and only today's puzzle. Everyone else is
-- then on every leaderboard of every period, which is the worst case, and all ahead of the asker.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -500000;
BEGIN;

CREATE TEMP TABLE periods AS SELECT period FROM standings;
CREATE TEMP TABLE sample AS SELECT detail, ended FROM results;
CREATE TEMP TABLE endings AS SELECT
    '{"rated":{"InGroup":[[1500,1518],[1500,1482]]},"score":{"draws":1,"losses":2,"wins":3},'
    || '"secrets":["1574","5391"],"verdict":{"Won":{"reason":"FewerMoves","winner":"First"}}}' AS duel_ending;
DELETE FROM standings;

-- One in twenty is in the asker's group, and the rest are in groups of twenty.
CREATE TEMP TABLE people AS
WITH RECURSIVE counter(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter WHERE n + 1 < {players})
SELECT n, {asker} + n * {stride} AS id,
       CASE WHEN n % 20 = 0 THEN {group} ELSE -1001000000000 - n / 20 END AS chat_id
FROM counter;

INSERT OR REPLACE INTO players
SELECT id, 'Player ' || n, 0,
       '{"moves":[0,0,1,4,12,19,14,6,2,1,0,1],"total_score":381,"best_score":3,"wins":4,'
       || '"draws":1,"losses":3,"ratings":[1500,1662,1534,1580,1511,1549,1602,1571,1588]}'
FROM people;

INSERT INTO members (chat_id, player_id) SELECT chat_id, id FROM people;

-- Ten games for each player. Three of them are duels, which leave a row for the opponent too.
INSERT INTO results
WITH games(game, kind) AS (VALUES
    (0, 'solo'), (1, 'solo'), (2, 'solo'), (3, 'solo'), (4, 'solo'), (5, 'daily'), (6, 'daily'),
    (7, 'duel'), (8, 'duel'), (9, 'duel'))
SELECT (n * 10 + game) * (900000000000000000 / {players}), id + side * {stride}, chat_id,
       n * 10 + game, kind, CASE side WHEN 0 THEN 'won' ELSE 'lost' END, 6, 6, 1, 0, detail, NULL, ended,
       CASE kind WHEN 'solo' THEN '{}' WHEN 'daily' THEN '{"streak":12}' ELSE duel_ending END
FROM people, games, sample, endings, (SELECT 0 AS side UNION ALL SELECT 1)
WHERE side = 0 OR kind = 'duel';

-- The asker has 10,000 games more: duels in the group, all with the next player, and solo games.
INSERT INTO results
WITH RECURSIVE counter(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter WHERE n + 1 < 10000)
SELECT n * 90000000000000 + 1, {asker} + side * {stride},
       CASE WHEN n % 10 = 0 THEN {asker} ELSE {group} END, 100000000 + n,
       CASE WHEN n % 10 = 0 THEN 'solo' ELSE 'duel' END,
       CASE (n + side) % 2 WHEN 0 THEN 'won' ELSE 'lost' END, 6, 6, 1, 0,
       CASE WHEN n % 10 = 0 THEN json_set(detail, '$.kind', 'Solo')
            ELSE json_set(detail, '$.kind', json('{"Duel":{"guessed_first":true,"bot":null,"terms":'
                 || '{"length":4,"manual":false,"clock":{"secs":600,"nanos":0}}}}')) END,
       NULL, ended, CASE WHEN n % 10 = 0 THEN '{}' ELSE duel_ending END
FROM counter, sample, endings, (SELECT 0 AS side UNION ALL SELECT 1)
WHERE side = 0 OR n % 10 <> 0;

INSERT INTO duels
SELECT own.player_id, other.player_id, own.serial, own.game_id, own.chat_id, own.outcome
FROM results own JOIN results other ON other.game_id = own.game_id AND other.player_id <> own.player_id;

INSERT INTO standings
WITH ladders AS MATERIALIZED (
    SELECT id, contest, CASE is_global WHEN 1 THEN 0 ELSE chat_id END AS scope, period,
           1 + abs(random() % 40) AS games, abs(random() % 1000) / 1000.0 AS skill
    FROM people, periods,
         (SELECT 'duel' AS contest UNION ALL SELECT 'solo' UNION ALL SELECT 'daily'),
         (SELECT 0 AS is_global UNION ALL SELECT 1)
    -- The puzzle alone is ranked by day.
    WHERE contest = 'daily' OR period / 1000000 <> 1
), totals AS (
    SELECT *, CAST(games * skill AS INTEGER) AS wins, 1000 + 1000 * skill AS rating,
           CAST(games * (9 - 4 * skill) AS INTEGER) AS score
    FROM ladders
)
SELECT id, scope, contest, period, 0,
       CASE WHEN id = {asker} THEN 1 << 60
            WHEN contest = 'solo' THEN CAST(9000 - 3787 * skill AS INTEGER) + ((games < 5) << 56)
            WHEN contest = 'daily' THEN (score << 28) + score * 30 - (games << 46)
            WHEN period = 0 THEN ((games < 5) << 56) - CAST(rating * 1000 AS INTEGER)
            ELSE ((games < 5) << 56) + games - (2 * wins << 32) END,
       games, wins, 0, score, score * 30, rating, 70, 0.06, 0, -1,
       CASE contest WHEN 'solo' THEN CAST(9000 - 3787 * skill AS INTEGER) END
FROM totals;

COMMIT;
