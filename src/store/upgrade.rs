//! The second half of migration 4: rewrites the JSON that releases 1.0 and 1.1 stored.
//!
//! It is one transaction, so a kill leaves all of it for the next start. A row that doesn't parse is
//! left as it is, and is set aside when it is next read. Once released, this is never edited.

use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Row};

use super::{Result, Store};

impl Store {
    pub(super) async fn upgrade(&mut self) -> Result<()> {
        if self.meta::<bool>("must_upgrade").await?.is_none() {
            return Ok(());
        }
        self.begin().await?;
        let timeline: Value = self.meta("timeline").await?.unwrap_or_default();
        let [wall, lost] =
            ["last_contact", "lost_millis"].map(|it| timeline[it].as_i64().unwrap_or(0));
        for (table, column) in
            [("outbox", "letter"), ("jobs", "job"), ("tournaments", "state"), ("games", "state")]
        {
            let all = format!("SELECT id, {column} AS json FROM {table}");
            for row in self.fetch(query!(AssertSqlSafe(all))).await? {
                let id: i64 = row.try_get("id")?;
                let parsed = serde_json::from_str(row.try_get("json").unwrap_or_default());
                let Ok(mut value @ Value::Object(_)) = parsed else { continue };
                match table {
                    "outbox" => self.upgrade_message(&mut value).await?,
                    "jobs" => self.upgrade_job(&mut value).await?,
                    "tournaments" => rename(&mut value, "/surface", SURFACE),
                    _ => {
                        let surfaces = upgrade_game(&mut value).to_string();
                        let sql = "UPDATE games SET surfaces = $2, deadline = COALESCE($3, deadline) WHERE id = $1";
                        let deadline = limit_delay(&mut value, wall - lost);
                        self.write(query!(sql, id, surfaces, deadline)).await?;
                    }
                }
                let update = format!("UPDATE {table} SET {column} = $2 WHERE id = $1");
                self.write(query!(AssertSqlSafe(update), id, value.to_string())).await?;
            }
        }
        if let Some(Value::Array(mut greetings)) = self.meta("greetings").await? {
            greetings.iter_mut().for_each(|greeting| rename(greeting, "/1", SURFACE));
            self.set_meta("greetings", &greetings).await?;
        }
        self.mark_group_only_games().await?;
        self.write(query!("DELETE FROM meta WHERE name = 'must_upgrade'")).await?;
        self.commit().await
    }

    /// Release 1.1 didn't mark a solo game that counted only in its group. A player's record has how
    /// many of each length counted globally, so the rest are marked: a group's games first.
    async fn mark_group_only_games(&mut self) -> Result<()> {
        let players = "SELECT player_id, record FROM results JOIN players ON id = player_id \
                       WHERE kind = 'solo' AND ranked = 1 GROUP BY player_id, record \
                       HAVING COUNT(*) > (SELECT COALESCE(MAX(games), 0) FROM standings own \
                           WHERE own.player_id = results.player_id \
                           AND contest = 'solo' AND scope = 0 AND period = 0)";
        let mark = "UPDATE results SET ending = '{\"is_group_only\":true}' \
                    WHERE player_id = $1 AND game_id IN (SELECT game_id FROM results \
                        WHERE player_id = $1 AND kind = 'solo' AND ranked = 1 \
                        AND CASE WHEN outcome = 'won' AND moves < 12 THEN moves ELSE 12 END = $2 \
                        ORDER BY chat_id < 0, serial DESC LIMIT 1000000000 OFFSET $3)";
        for (player, record) in self.all::<(i64, String)>(query!(players)).await? {
            let record: Value = serde_json::from_str(&record).unwrap_or_default();
            for (moves, counted) in (1_i64..).zip(list(record["moves"].clone())) {
                self.write(query!(mark, player, moves, counted.as_i64())).await?;
            }
        }
        Ok(())
    }

    async fn upgrade_message(&mut self, message: &mut Value) -> Result<()> {
        rename(message, "", "topic:thread manner:mode post:content weight:priority note:about");
        let (Some(html), true) =
            (message["content"]["html"].as_str(), message["content"]["names"].is_null())
        else {
            return Ok(());
        };
        // Release 1.0 didn't record where the names are. Each is in bold, and perhaps in a link.
        let game = message["about"]["game"].as_i64().unwrap_or_default();
        let mut names = Vec::new();
        for (at, _) in html.match_indices("<b>") {
            let Some((bold, after)) = html[at + 3..].split_once("</b>") else { continue };
            let (mut start, mut end) = (at, html.len() - after.len());
            let link = html[..at]
                .strip_suffix("\">")
                .and_then(|it| it.rsplit_once("<a href=\"tg://user?id="));
            let named = if let Some((before, id)) =
                link.and_then(|(before, id)| Some((before, id.parse::<i64>().ok()?)))
            {
                (start, end) = (before.len(), end + "</a>".len());
                Some(json!({ "Player": id }))
            } else if let Some(username) =
                bold.strip_prefix('@').filter(|it| !it.starts_with('\u{2060}'))
            {
                Some(json!({ "Username": username }))
            } else {
                self.player_called(bold, game).await?.map(|id| json!({ "Player": id }))
            };
            names.extend(named.map(|named| json!([named, { "start": start, "end": end }])));
        }
        message["content"]["names"] = names.into();
        Ok(())
    }

    /// A player of this game whose name this HTML is, or else any such player.
    async fn player_called(&mut self, html: &str, game: i64) -> Result<Option<i64>> {
        let name = html.replace(['\u{2060}', '\u{200e}', '\u{2068}', '\u{2069}'], "");
        let name = name.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
        let live = self.fetch(query!("SELECT state FROM games WHERE id = $1", game)).await?.pop();
        let state: &str =
            live.as_ref().and_then(|row| row.try_get("state").ok()).unwrap_or_default();
        let before =
            state.split_once(&format!(",\"name\":{}}}", json!(name))).map(|(before, _)| before);
        if let Some(id) = before.and_then(|before| before.rsplit(':').next()?.parse().ok()) {
            return Ok(Some(id));
        }
        let sql = "SELECT id FROM players WHERE name = $1 \
                   ORDER BY id IN (SELECT player_id FROM results WHERE game_id = $2) DESC LIMIT 1";
        Ok(self.ids(query!(sql, name, game), i64::from).await?.pop())
    }

    async fn upgrade_job(&mut self, job: &mut Value) -> Result<()> {
        rename(job, "/caller/origin", SURFACE);
        rename(job, "/task/CheckAdmin", "wish:action");
        rename(job, "/task/Calculate/Puzzle/surface", SURFACE);
        job["player"] = job["caller"]["player"]["id"].clone();
        // Release 1.0's review didn't name its game.
        let Some(transcript) = job.pointer("/task/Calculate/Review").cloned() else {
            return Ok(());
        };
        let sql = "SELECT game_id, detail FROM results WHERE player_id = $1 ORDER BY serial DESC";
        for (game, detail) in self.all::<(i64, String)>(query!(sql, job["player"].as_i64())).await?
        {
            if serde_json::from_str::<Value>(&detail).is_ok_and(|it| it == transcript) {
                let is_second = transcript["kind"]["Duel"]["guessed_first"] == false;
                let page = json!({ "game": game, "is_second": is_second, "number": 0 });
                job["task"]["Calculate"] = json!({ "ReviewPage": { "page": page, "is_turned": false, "transcript": transcript } });
                break;
            }
        }
        Ok(())
    }
}

const SURFACE: &str = "topic:thread upstaged:is_not_latest";

/// Renames fields of the object at `path`, if there is one. `names` is a list of `old:new`.
fn rename(value: &mut Value, path: &str, names: &str) {
    let Some(Value::Object(fields)) = value.pointer_mut(path) else { return };
    for (old, new) in names.split(' ').filter_map(|pair| pair.split_once(':')) {
        if let Some(field) = fields.remove(old) {
            fields.insert(new.into(), field);
        }
    }
}

/// Removes a field of the object at `path`. It is null if there is none.
fn take(value: &mut Value, path: &str, name: &str) -> Value {
    let object = value.pointer_mut(path).and_then(Value::as_object_mut);
    object.and_then(|object| object.remove(name)).unwrap_or_default()
}

fn list(value: Value) -> Vec<Value> {
    if let Value::Array(items) = value { items } else { Vec::new() }
}

/// Returns the state of its surfaces, which it no longer holds.
fn upgrade_game(game: &mut Value) -> Value {
    let mut surfaces = list(take(game, "", "places"));
    surfaces.iter_mut().for_each(|surface| rename(surface, "", SURFACE));
    let mut inputs = list(take(game, "", "app"));
    inputs.retain(Value::is_object);
    let mut set = |player: &Value, name: &str, value: Value| match inputs
        .iter_mut()
        .find(|it| it["player"] == *player)
    {
        Some(input) => input[name] = value,
        None => inputs.push(json!({ "player": player, name: value })),
    };
    list(take(game, "", "quitting")).iter().for_each(|it| set(it, "is_quitting", true.into()));
    list(take(game, "", "claiming")).iter().for_each(|it| set(it, "is_claiming", true.into()));
    list(take(game, "", "drafts")).iter().for_each(|it| set(&it[0], "guess", it[1].clone()));

    let mut state = take(game, "", "game");
    for (side, draft) in list(take(&mut state, "/Duel", "drafts")).into_iter().enumerate() {
        if let Some(player) = state.pointer(&format!("/Duel/board/duelists/{side}/Human/id")) {
            set(player, "secret", draft);
        }
    }
    // Release 1.0 had one clock for both sides.
    if let clock @ Value::Object(_) = take(&mut state, "/Duel/board", "clock") {
        state["Duel"]["board"]["clocks"] = json!([clock, clock]);
    }
    if state["Challenge"].is_object() {
        game["rematch_of"] = take(&mut state, "/Challenge", "rematch_of");
        state["Challenge"]["is_rematch"] = (!game["rematch_of"].is_null()).into();
    }
    game["version"] = game["version"].as_u64().unwrap_or_default().into();
    if state["Race"].is_object() {
        state["Race"] = as_own_boards(&state["Race"]);
        surfaces.iter_mut().for_each(|surface| surface["has_keypad"] = true.into());
    }
    game["state"] = as_solo(&state).unwrap_or(state);
    json!([surfaces, inputs])
}

/// A ranked solo game that has begun may stay open for three more days. Returns when they end.
fn limit_delay(game: &mut Value, now: i64) -> Option<i64> {
    let board = game.pointer_mut("/state/Solo/board")?;
    let has_begun = board["mode"]["Scored"]["hints"].as_i64()? > 0 || board["round"] != json!([]);
    let end = (has_begun && board["variant"]["length"] == 4).then_some(now + 72 * 3_600_000)?;
    board["delay"] = json!({ "AllowedUntil": end });
    Some(end)
}

/// The solo game, the daily puzzle and the practice games are now one kind.
fn as_solo(state: &Value) -> Option<Value> {
    let (kind, old) = state.as_object()?.iter().next()?;
    let (board, exercise) = (&old["board"], &old["board"]["exercise"]);
    let mode = match kind.as_str() {
        "Solo" => json!({ "Scored": { "hints": board["hints"], "rival": board["rival"] } }),
        "Daily" => {
            let game = board.get("started").filter(|it| !it.is_null()).unwrap_or(&board["dealt"]);
            let delivered =
                board["delivered"].as_i64().map(|wall| json!({ "game": game, "wall": wall }));
            json!({ "Daily": { "day": board["day"], "dealt": board["dealt"], "delivered": delivered, "took": board["took"] } })
        }
        "Practice" if exercise["Lesson"].is_object() => {
            json!({ "Lesson": { "warned": exercise["Lesson"]["warned"] } })
        }
        "Practice" if exercise["Puzzle"].is_object() => {
            json!({ "Puzzle": exercise["Puzzle"]["level"] })
        }
        "Practice" => exercise.clone(),
        _ => return None,
    };
    let board = json!({
        "player": board["player"],
        "variant": board.get("variant").unwrap_or(&json!({ "length": 4, "leading_zero": true })),
        "clues": board.get("clues").or(exercise["Puzzle"].get("clues")).unwrap_or(&json!([])),
        "round": board["round"],
        "hint": board.get("hint").unwrap_or(&exercise["Lesson"]["hint"]),
        "mode": mode,
    });
    Some(json!({ "Solo": { "secret": old["secret"], "board": board } }))
}

/// A race had one secret and one board. Each of its players now has both, and so will a latecomer.
fn as_own_boards(race: &Value) -> Value {
    let (secret, old) = (&race["secret"], &race["board"]);
    let mut players = list(old["guessers"].clone());
    players.retain(Value::is_object);
    players.sort_by_key(|player| player["id"].as_i64());
    players.dedup_by_key(|player| player["id"].as_i64());
    // It lapsed an hour after its latest guess.
    let moved = old["lapses"].as_i64().unwrap_or_default() - 3_600_000;
    let racer = |player| json!({ "player": player, "round": old["round"], "first_guess": moved, "seconds": 0, "has_quit": false });
    let board = json!({
        "starter": old["starter"], "variant": old["variant"],
        "racers": Vec::from_iter(players.iter().map(racer)),
        "clock": { "secs": 3600, "nanos": 0 }, "clock_runs_out": old["lapses"], "moved": moved,
        "posted": moved,
    });
    let undealt = vec![json!([secret, old["round"]]); 50usize.saturating_sub(players.len())];
    json!({ "board": board, "secrets": vec![secret; players.len()], "undealt": undealt })
}
