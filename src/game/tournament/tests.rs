use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{pairing::Candidate, *};
use crate::game::{
    Arrival, Code, Forfeit, Guess, Moment, Move, Name,
    duel::{Duel, DuelBoard, Duelist},
};

const NOW: Time = Time(0);

fn player(id: i64) -> Player {
    Player::new(PlayerId(id), Name::new(&id.to_string()))
}

fn begun(players: i64, rounds: Option<usize>, rng: &mut StdRng) -> Tournament {
    let mut tournament = Tournament::new(PlayerId(1), rounds, Tournament::USUAL_CLOCK, NOW);
    (1..=players).for_each(|id| tournament.join(player(id), id, true).unwrap());
    tournament.begin(NOW, rng).unwrap();
    tournament
}

/// A real duel, in which each side needs so many moves, or never comes.
fn duel(players: &[Player; 2], terms: Terms, needs: [Option<usize>; 2]) -> DuelBoard {
    let mut duel =
        Duel::with_time_for_secrets(players.clone().map(Duelist::Human), terms, terms.allowance());
    let codes: Vec<_> = Code::all(terms.length).take(9).collect();
    for side in (0..2).filter(|&side| needs[side].is_some()) {
        duel.apply(Some(&players[side]), Move::SetSecret(codes[0]), NOW).unwrap();
    }
    if let [Some(first), Some(second)] = needs {
        let mut sides = [(&players[0], first), (&players[1], second)];
        // The slower first, so that a loser has moves too.
        sides.sort_by_key(|&(_, moves)| std::cmp::Reverse(moves));
        for (player, moves) in sides {
            for &code in codes[..moves].iter().rev() {
                let guess = Guess { code, is_claim: false, dated: NOW };
                duel.apply(Some(player), Move::Guess(guess), NOW).unwrap();
            }
        }
    } else {
        let to = players.iter().map(|player| player.id).collect();
        let (arrival, late) = (Arrival::At(Moment::default()), NOW + terms.allowance());
        duel.apply(None, Move::Delivery { to, prompt: 0, arrival }, NOW).unwrap();
        duel.apply(None, Move::CheckClock { may_be_deleted: false }, late).unwrap();
    }
    duel.board().clone()
}

#[derive(Default)]
struct Recount {
    points: u32,
    byes: u32,
    /// The round of the bye, and their points before it.
    bye: Option<(u32, u32)>,
    opponents: BTreeSet<PlayerId>,
    finds: Vec<usize>,
}

#[test]
fn every_tournament_ends_without_a_repeat_and_its_table_equals_a_recount() {
    let (mut late, mut returned, mut absent, mut finished) = (0, 0, 0, 0);
    for seed in 0..186 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut entered = 3 + seed.cast_signed() % 62;
        let rounds = rng.random_bool(0.5).then(|| rng.random_range(Tournament::ROUNDS));
        let mut tournament = begun(entered, rounds, rng);
        let mut recount = BTreeMap::<_, Recount>::new();
        let mut present: BTreeSet<_> = (1..=entered).map(PlayerId).collect();
        while tournament.ending().is_none() {
            assert!(Some(tournament.round()) <= tournament.planned_rounds(), "{seed}");
            let (pairings, bye) = (Vec::from_iter(tournament.pairings()), tournament.bye());
            let mut paired: Vec<_> =
                pairings.iter().flat_map(|(_, pair)| pair).chain(&bye).map(|it| it.id).collect();
            paired.sort();
            assert_eq!(paired, Vec::from_iter(present.clone()), "{seed}");
            if let Some(bye) = bye {
                let own = recount.entry(bye.id).or_default();
                own.bye = Some((tournament.round() as u32, own.points));
                (own.points, own.byes) = (own.points + 2, own.byes + 1);
                assert_eq!(own.byes, 1, "{seed}");
            }
            for (game, pair) in pairings {
                let needs = [(); 2].map(|()| rng.random_bool(0.93).then(|| rng.random_range(3..7)));
                tournament.record(game, &duel(&pair, tournament.terms(), needs), NOW).unwrap();
                for (side, other) in [(0, 1), (1, 0)] {
                    let own = recount.entry(pair[side].id).or_default();
                    assert!(own.opponents.insert(pair[other].id), "{seed}: a repeated pairing");
                    own.points += match (needs[side], needs[other]) {
                        (None, _) => 0,
                        (Some(_), None) => 2,
                        (Some(own), Some(other)) => {
                            u32::from(own < other) + u32::from(own <= other)
                        }
                    };
                    own.finds.extend(needs[side].filter(|_| needs[other].is_some()));
                    absent += usize::from(needs[side].is_none() && present.remove(&pair[side].id));
                }
            }
            for id in (1..=entered).filter(|_| rng.random_bool(0.1)) {
                if present.remove(&PlayerId(id)) {
                    tournament.withdraw(PlayerId(id)).unwrap();
                } else if tournament.join(player(id), id, false).is_ok() {
                    returned += usize::from(present.insert(PlayerId(id)));
                }
            }
            let is_early = Some(2 * tournament.round()) < tournament.planned_rounds();
            for _ in 0..rng.random_range(0..3) {
                let has_joined = tournament.join(player(entered + 1), entered + 1, true).is_ok();
                assert_eq!(has_joined, is_early && entered < 64, "{seed}");
                entered += i64::from(has_joined);
                late += usize::from(has_joined && present.insert(PlayerId(entered)));
            }
            // It may wait once for those who were absent.
            assert!((0..2).any(|_| tournament.advance(&[], NOW, rng)));
        }
        finished += usize::from(tournament.ending() == Some(Ending::Finished));

        let key = |id| {
            let Some(own) = recount.get(&id) else { return (false, 0, 0, f64::NEG_INFINITY) };
            let mean = own.finds.iter().sum::<usize>() as f64 / own.finds.len() as f64;
            let rounds = tournament.round() as u32;
            let with_missed =
                |it: &Recount| it.points + rounds - it.byes - it.opponents.len() as u32;
            let opponents =
                own.opponents.iter().map(|other| with_missed(&recount[other])).sum::<u32>()
                    + own.bye.map_or(0, |(round, before)| before + rounds - round);
            let has_moved = !own.finds.is_empty();
            let by_moves = if has_moved { -mean } else { f64::NEG_INFINITY };
            (has_moved && tournament.has_podium(), own.points, opponents, by_moves)
        };
        let (table, keys) =
            (tournament.table(), Vec::from_iter((1..=entered).map(PlayerId).map(key)));
        assert!(table.len() == keys.len() && table.is_sorted_by_key(|line| line.place));
        for line in table {
            let own = key(line.player.id);
            let moves = -line.mean_moves.unwrap_or(f64::INFINITY);
            let expected = (own.1, own.2, own.3);
            assert_eq!((line.points, line.opponents_points, moves), expected, "{seed}");
            assert_eq!(line.place, 1 + keys.iter().filter(|&&other| other > own).count());
        }
    }
    assert!(late > 50 && returned > 50 && absent > 50 && finished > 170);
}

#[test]
fn a_field_that_stays_plays_every_planned_round() {
    for (players, asked, played) in [
        (3, None, 3),
        (4, None, 3),
        (8, None, 3),
        (9, None, 4),
        (64, None, 6),
        (4, Some(10), 3),
        (5, Some(10), 5),
        (6, Some(10), 5),
        (8, Some(7), 7),
    ] {
        for seed in 0..10 {
            let rng = &mut StdRng::seed_from_u64(seed);
            let mut tournament = begun(players, asked, rng);
            while tournament.ending().is_none() {
                for (game, pair) in Vec::from_iter(tournament.pairings()) {
                    let needs = [(); 2].map(|()| Some(rng.random_range(1..4)));
                    tournament.record(game, &duel(&pair, tournament.terms(), needs), NOW);
                }
                tournament.advance(&[], NOW, rng);
            }
            assert_eq!((tournament.round(), tournament.ending()), (played, Some(Ending::Finished)));
        }
    }
}

#[test]
fn like_scores_meet_and_the_bye_goes_to_the_last_who_has_had_none() {
    let field = |points: &[u32], met: &[[usize; 2]]| {
        let players = points.iter().map(|&points| Candidate { points, ..Candidate::default() });
        pairing::after(&Vec::from_iter(players), &met.to_vec())
    };
    // Taking the first free opponent would leave 2 and 3 to play down, far from the list's end.
    let points = [[4; 4], [2; 4], [2; 4], [0; 4], [0; 4]].concat();
    for [a, b] in pairing::pair(&field(&points, &[[2, 3]]), false).unwrap() {
        assert_eq!(points[a], points[b]);
    }
    let second_round = field(&[2, 2, 2, 0, 0], &[[0, 3], [1, 2]]);
    assert_eq!(pairing::bye(5, &pairing::pair(&second_round, false).unwrap()), Some(3));
    assert_eq!(pairing::pair(&field(&[2, 0], &[[0, 1]]), true), None);
}

#[test]
fn giving_up_before_a_move_loses_and_a_vanished_duel_is_a_draw() {
    let rng = &mut StdRng::seed_from_u64(1);
    let mut tournament = begun(4, Some(1), rng);
    let [(given_up, pair), (vanished, _)] = &Vec::from_iter(tournament.pairings())[..] else {
        panic!("four players make two pairs");
    };
    let mut duel = Duel::new(pair.clone().map(Duelist::Human), tournament.terms());
    duel.apply(Some(&pair[0]), Move::Forfeit(Forfeit::GaveUp), NOW).unwrap();
    tournament.record(*given_up, duel.board(), NOW).unwrap();
    assert!(!tournament.advance(&[*vanished], NOW, rng));
    assert!(tournament.advance(&[], NOW, rng));
    let table = tournament.table();
    assert_eq!(Vec::from_iter(table.iter().map(|line| line.points)), [2, 1, 1, 0]);
    assert_eq!(table[0].player, pair[1]);
    assert_eq!((tournament.ending(), tournament.winners().count()), (Some(Ending::Unplayed), 0));
}

/// Plays these rounds, in which entrants 0, 1, … meet as given, and the first of each pair wins.
fn played(players: i64, rounds: &[(&[[usize; 2]], Option<usize>)]) -> Tournament {
    let mut tournament = Tournament::new(PlayerId(1), None, Tournament::USUAL_CLOCK, NOW);
    (0..players).for_each(|id| tournament.join(player(id + 1), id, true).unwrap());
    for &(pairs, bye) in rounds {
        let earned = |points| Earned { points, moves: 5, has_found: points > 0, was_absent: false };
        let pairings = pairs.iter().map(|&pair| Pairing {
            game: GameId(0),
            entrants: Pair(pair),
            earned: Some(Pair([2, 0].map(earned))),
            is_void: false,
        });
        tournament.rounds.push(Round { pairings: pairings.collect(), bye });
    }
    tournament.end(Ending::Finished, NOW);
    tournament
}

fn tie_break(tournament: &Tournament, entrant: usize) -> u32 {
    tournament.table().iter().find(|line| line.entrant == entrant).unwrap().opponents_points
}

#[test]
fn a_bye_counts_as_an_opponent_who_was_level_lost_and_drew_the_rest() {
    let tournament = played(3, &[(&[[1, 2]], Some(0)), (&[[0, 2]], Some(1)), (&[[0, 1]], Some(2))]);
    // They end on 6, 4 and 2 points.
    assert_eq!([0, 1, 2].map(|it| tie_break(&tournament, it)), [4 + 2 + 2, 6 + 2 + 3, 6 + 4]);
}

#[test]
fn an_opponents_withdrawal_does_not_cost_the_title() {
    // 0 beats the first round's winner 2, who then withdraws. 1 beats 5, who plays every round.
    let tournament = played(
        8,
        &[
            (&[[0, 6], [2, 3], [1, 7], [5, 4]], None),
            (&[[0, 2], [1, 5], [6, 3], [7, 4]], None),
            (&[[0, 3], [1, 4], [6, 5]], Some(7)),
        ],
    );
    // Their opponents have 4 + 2 + 0 points each, but 2 has had one round fewer to earn them in.
    assert_eq!([0, 1].map(|it| tie_break(&tournament, it)), [7, 6]);
    assert_eq!(Vec::from_iter(tournament.winners()), [player(1)]);
}
