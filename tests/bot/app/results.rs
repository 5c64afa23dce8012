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
        "1500 → 1338",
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
fn a_races_loser_reads_who_won() {
    let world = world();
    let ([alice, bob], group) = (players(&world, ["Alice", "Bob"]), world.group());
    let race = alice.says(&group, "/race@bot").message();
    bob.replies(&race, world.secret(&group)).message();
    let [lost, won] = [&alice, &bob].map(|user| user.page().opens(&token_on(&race)).is(200));
    assert!(lost.shows("You lose") && lost.shows("🏆 Bob") && !lost.shows("🎉"), "{lost:?}");
    assert!(won.shows("You win"));
}
