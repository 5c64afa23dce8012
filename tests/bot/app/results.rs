//! A result reads the same whenever and wherever it is opened.

use super::{duel, players, token_on, world};
use crate::rig::{Page, Screen};

/// Opens the result again, and by way of the history.
#[track_caller]
fn assert_reads_the_same(page: &Page, result: &Screen) {
    assert_eq!(page.opens(result.token()).is(200).html, result.html);
    assert!(page.get("/api/history").shows(format!("game/{}", result.token())));
}

#[test]
fn a_keeper_who_comes_back_reads_her_wrong_answer_and_all_that_it_cost() {
    let world = world();
    let [alice, bob] = players(&world, ["Alice", "Bob"]);
    let (keeper, guesser) = (alice.page(), bob.page());
    let [board, opened] = duel(&keeper, &guesser, "manual");
    guesser.moves(&opened, "guess&code=7208");
    keeper.moves(&keeper.opens(board.token()), "answer&bulls=2&cows=2");
    let won = guesser.moves(&guesser.opens(board.token()), "guess&code=5634");
    world.settle().ignore();
    world.restart().ignore();

    assert_reads_the_same(&guesser, &won);
    let lost = keeper.opens(board.token()).is(200);
    let row = "bulls: 2, cows: 2";
    for words in [
        "You lose",
        row,
        "with 2🐂 2🐄, but the true answer is 0🐂 1🐄",
        "1500 → 1483",
        "Head to head",
    ] {
        assert!(lost.shows(words), "no {words}: {lost:?}");
    }
}

#[test]
fn a_solo_game_keeps_its_score_and_a_daily_its_time_and_streak() {
    let world = world();
    let [alice] = players(&world, ["Alice"]);
    let page = alice.page();
    for (kind, words) in [("solo", "Score: 1."), ("daily", "Streak: 1 day.")] {
        let board = page.starts(kind);
        let result = page.moves(&board, &format!("guess&code={}", world.secret(&alice)));
        assert!(result.shows(words), "{result:?}");
        assert_reads_the_same(&page, &result);
    }
}

#[test]
fn each_racer_reads_their_own_place_and_rows() {
    let world = world();
    let ([alice, bob, carol], group) = (players(&world, ["Alice", "Bob", "Carol"]), world.group());
    let race = alice.says(&group, "/race@bot 1m").message();
    crate::race::finds(&world, &alice, &race, 3);
    crate::race::finds(&world, &bob, &race, 1);
    carol.replies(&race, crate::race::miss(&world, &carol, 0)).message();
    let secret = world.race_secret(&carol);
    world.pass(crate::rig::minutes(1)).message();
    let [second, won, cut_off] =
        [&alice, &bob, &carol].map(|user| user.page().opens(&token_on(&race)).is(200));
    assert!(second.shows("Place 2") && second.shows("🏆 Bob") && !second.shows("🎉"), "{second:?}");
    assert_eq!(second.html.matches("row played").count(), 3);
    assert!(won.shows("You win"));
    assert!(cut_off.shows("Go on guessing") && !cut_off.shows(secret));
}
