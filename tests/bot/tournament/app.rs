//! A tournament in the Mini App.

use super::{Night, SECRET};
use crate::rig::Setup;

#[test]
fn its_table_is_shown_to_its_players_and_to_whoever_holds_its_link() {
    let world = Setup::new().app().start();
    let night = Night::begun(&world, 4, "");
    let url = night.table().button("📱").url.clone().unwrap();
    let token = url.rsplit_once("app_").unwrap().1;
    let (id, _seal) = token.split_once('_').unwrap();
    let (player, outsider) = (night.players[0].page(), world.user("Olga").page());

    assert!(player.get("/api/home").shows(format!("game/{id}")));
    let table = player.opens(id).is(200);
    assert!(["round 1 of 3", "Dave", "Go to your duel", "Ties"].iter().all(|it| table.shows(it)));
    assert!(!outsider.opens(token).is(200).shows("Go to your duel"));
    outsider.opens(id).is(403);
    outsider.opens(&format!("{id}_1")).is(403);
}

#[test]
fn a_duel_is_played_there_and_its_result_leads_to_the_table() {
    let world = Setup::new().app().start();
    let night = Night::begun(&world, 3, "1 round");
    let [winner, loser] = night.pairs()[0];
    let page = winner.page();
    let duel = page.opens(page.get("/api/home").attribute("data-go").trim_start_matches("game/"));
    page.moves(&duel, &format!("secret&code={SECRET}"));
    night.hears(world.settle());
    night.hears(loser.tells(SECRET));
    night.hears(loser.tells("9876"));
    let result = page.moves(&page.opens(duel.token()), &format!("guess&code={SECRET}"));
    night.hears(world.settle());
    assert!(result.shows("2 points") && !result.shows("Rematch"));

    let table = page.get(&format!("/api/{}", result.attribute("data-turn"))).is(200);
    assert!(table.shows("finished") && table.shows("🏆") && !table.shows("🥈"));
    assert!(page.get("/api/home").shows(result.attribute("data-turn")));
    assert!(page.get("/api/card").shows("Tournaments won: 1"));
}

#[test]
fn someone_who_has_only_used_the_app_joins_through_the_private_chat() {
    let world = Setup::new().app().start();
    let (night, olga) = (Night::signed_up(&world, world.group(), 1, ""), world.user("Olga"));
    olga.page().starts("solo");
    let link = olga.presses(&night.table(), "✅").toast().url.unwrap();
    olga.opens(&link).to(&olga).has("You are in");
}

#[test]
fn a_bye_and_a_withdrawal_are_explained_and_the_next_round_waits_above_a_result() {
    let world = Setup::new().app().start();
    let night = Night::begun(&world, 5, "");
    let url = night.table().button("📱").url.clone().unwrap();
    let token = url.rsplit_once("app_").unwrap().1;
    assert!(night.bye().page().opens(token).shows("bye"));

    let ([winner, _], [_, leaver]) = (night.pairs()[0], night.pairs()[1]);
    night.hears(leaver.presses(&night.table(), "🚪"));
    night.play_round();
    assert!(leaver.page().opens(token).shows("being paired any more"));
    assert!(winner.page().get("/api/waiting").shows("Your move"));
}
