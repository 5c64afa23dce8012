//! How a group's limit is shared.

use super::*;

const MINUTE: i64 = 60_000;

/// A group whose minute has been used up by two members of no further interest.
fn spent() -> Fixture {
    let mut fixture = Fixture::new();
    [98, 99].into_iter().for_each(|member| fixture.add_many(10, &message(GROUP, member)));
    assert_eq!(fixture.send().len(), 20);
    Fixture { added: 0, ..fixture }
}

fn board(game: i64, member: i64) -> OutgoingMessage {
    OutgoingMessage { priority: Priority::Board, ..of_game(game, message(GROUP, member)) }
}

#[test]
fn a_member_gets_fifteen_a_minute_and_the_rest_is_there_for_others() {
    let mut fixture = Fixture::new();
    fixture.add_many(600, &of_game(1, message(GROUP, 1)));
    assert_eq!(fixture.send().len(), 15);
    let neighbours = fixture.add(message(GROUP, 2));
    assert_eq!(ids(&fixture.send()), [neighbours]);
    assert_eq!(fixture.scheduler.next_wake(), Some(Time(MINUTE)));
    assert_eq!(fixture.pass(MINUTE).send().len(), 15);
}

#[test]
fn members_take_turns() {
    let mut fixture = spent();
    for member in [1, 1, 1, 2, 2, 3] {
        fixture.add(message(GROUP, member));
    }
    assert_eq!(ids(&fixture.pass(MINUTE).send()), [1, 4, 6, 2, 5, 3]);
}

#[test]
fn a_newcomer_goes_before_more_flooders_than_a_minute_can_serve() {
    let mut fixture = spent();
    (1..=30).for_each(|member| fixture.add_many(5, &message(GROUP, member)));
    fixture.pass(MINUTE).send();
    fixture.pass(MINUTE).send();
    let newcomers = fixture.add(message(GROUP, 31));
    assert_eq!(fixture.pass(MINUTE).send()[0].id.0, newcomers);
}

#[test]
fn a_game_stays_in_order_whoever_causes_its_messages() {
    let mut fixture = Fixture::new();
    fixture.add_many(16, &of_game(1, message(GROUP, 1)));
    let [same_game, other_game] = [1, 2].map(|game| fixture.add(of_game(game, message(GROUP, 2))));
    let sent = ids(&fixture.send());
    assert!(sent.contains(&other_game) && !sent.contains(&same_game));
    assert_eq!(ids(&fixture.pass(MINUTE).send()), [16, same_game]);
}

#[test]
fn a_flooders_board_does_not_hold_up_the_one_that_it_replaces() {
    let mut fixture = Fixture::new();
    fixture.add_many(16, &message(GROUP, 1));
    fixture.send();
    let [neighbours, flooders] = [2, 1].map(|member| fixture.add(board(1, member)));
    assert_eq!((fixture.skipped(), ids(&fixture.send())), (vec![neighbours], vec![flooders]));
}

#[test]
fn an_edit_and_a_new_board_do_not_replace_each_other() {
    let mut fixture = spent();
    for message in [board(1, 1), edit_of(7, board(1, 1)), edit_of(8, board(1, 1)), board(1, 1)] {
        fixture.add(message);
    }
    assert_eq!(ids(&fixture.pass(MINUTE).send()), [1, 2, 3, 4]);
}

#[test]
fn a_refusal_is_skipped_as_soon_as_it_expires() {
    let mut fixture = spent();
    fixture.add(OutgoingMessage { priority: Priority::Refusal, ..message(GROUP, 1) });
    assert_eq!(fixture.scheduler.next_wake(), Some(Time(30_000)));
    assert!(fixture.pass(30_000).send().is_empty());
    assert_eq!(fixture.skipped(), [1]);
}
