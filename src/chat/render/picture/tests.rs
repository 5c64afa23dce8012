use tiny_skia::Pixmap;

use super::*;

fn picture(moves: [u32; 12], ratings: &[i32]) -> Picture {
    Picture {
        tiles: std::array::from_fn(|_| Tile {
            value: "—".into(), label: "Лучший счёт".into()
        }),
        moves,
        perfect: [0, 0, 0, 0, 500, 0, 0, 0, 0, 0, 0, 0],
        ratings: ratings.to_vec(),
        puzzle_ratings: vec![],
        puzzles_title: "Puzzles".into(),
        lost: vec![],
        trend: vec![],
        decimal_point: ",".into(),
        lost_title: "Moves lost".into(),
        game_legend: "One game".into(),
        trend_legend: "Trend".into(),
        no_progress: "No reviews yet".into(),
        moves_title: "Moves".into(),
        player_legend: "You".into(),
        perfect_legend: "Perfect play".into(),
        no_games: "No games yet".into(),
        rating_title: "Rating".into(),
        no_duels: "No duels yet".into(),
    }
}

/// How many pixels of the picture have this colour.
fn ink(picture: &Picture, colour: Colour) -> usize {
    let pixmap = Pixmap::decode_png(&picture.png()).unwrap();
    let [_, red, green, blue] = colour.to_be_bytes();
    pixmap.data().chunks(4).filter(|&pixel| pixel == [red, green, blue, u8::MAX]).count()
}

#[test]
fn bars_show_shares_rather_than_counts() {
    let one_game = picture([0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0], &[]);
    let (player, perfect) = (ink(&one_game, PLAYER), ink(&one_game, PERFECT));
    assert!(player > 5000 && player.abs_diff(perfect) < perfect / 10, "{player} and {perfect}");
}

#[test]
fn one_game_in_a_thousand_shows() {
    let with_lucky_games = |lucky| picture([lucky, 0, 0, 0, 0, 999, 0, 0, 0, 0, 0, 0], &[]);
    assert!(ink(&with_lucky_games(1), PLAYER) > ink(&with_lucky_games(0), PLAYER) + 50);
}

#[test]
fn a_notice_is_drawn_only_in_place_of_what_is_missing() {
    for (moves, ratings, is_missing) in [([0; 12], &[][..], true), ([1; 12], &[1500, 1662], false)]
    {
        let drawn = picture(moves, ratings);
        for silent in [
            Picture { no_games: String::new(), ..drawn.clone() },
            Picture { no_duels: String::new(), ..drawn.clone() },
        ] {
            assert_eq!(drawn.png() != silent.png(), is_missing);
        }
    }
}

#[test]
fn any_history_of_ratings_is_drawn() {
    for ratings in [&[1500][..], &[1500, 1500], &[i32::MIN, i32::MAX]] {
        assert!(ink(&picture([u32::MAX; 12], ratings), RATING_LINE) > 0, "{ratings:?}");
    }
}

#[test]
fn any_history_of_moves_lost_is_drawn() {
    assert_eq!(ink(&picture([0; 12], &[]), progress::TREND), 0);
    let legend_alone = Picture { lost: vec![0.0], ..picture([0; 12], &[]) };
    for lost in [vec![0.0], vec![0.2, 29.0, 0.1]] {
        let drawn = Picture { trend: lost.clone(), lost, ..picture([0; 12], &[]) };
        assert!(ink(&drawn, progress::TREND) > ink(&legend_alone, progress::TREND) + 100);
    }
}

#[test]
fn a_puzzle_rating_gets_a_chart_of_its_own() {
    let without = picture([0; 12], &[]);
    let with = Picture { puzzle_ratings: vec![750, 880, 640], ..without.clone() };
    assert!(ink(&without, RATING_LINE) == 0 && ink(&with, RATING_LINE) > 1000);
}
