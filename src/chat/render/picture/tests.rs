use tiny_skia::Pixmap;

use super::*;

fn picture(moves: [u32; 12], ratings: &[i32]) -> Picture {
    let mut record = Record::default();
    (record.moves, record.ratings) = (moves, ratings.to_vec());
    let render = Renderer::new(crate::i18n::Language::Russian, false, "");
    Picture { render, record, perfect: [0, 0, 0, 0, 500, 0, 0, 0, 0, 0, 0, 0], lost: vec![] }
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
    let [without, with] = [&[][..], &[1500, 1662]].map(|ratings| picture([1; 12], ratings));
    assert!(ink(&without, LABEL.colour) > ink(&with, LABEL.colour) + 500);
}

#[test]
fn any_history_of_ratings_is_drawn() {
    for ratings in [&[1500][..], &[1500, 1500], &[i32::MIN, i32::MAX]] {
        assert!(ink(&picture([u32::MAX / 12; 12], ratings), RATING_LINE) > 0, "{ratings:?}");
    }
}

#[test]
fn any_history_of_moves_lost_is_drawn() {
    assert_eq!(ink(&picture([0; 12], &[]), TREND), 0);
    // The legend alone has a dot of this colour, whose radius is 13.
    let legend_alone = 531;
    for lost in [vec![0.0], vec![0.2, 29.0, 0.1]] {
        let drawn = Picture { lost, ..picture([0; 12], &[]) };
        assert!(ink(&drawn, TREND) > legend_alone + 100);
    }
}

#[test]
fn a_puzzle_rating_gets_a_chart_of_its_own() {
    let without = picture([0; 12], &[]);
    let mut with = without.clone();
    with.record.puzzle_rating.history = vec![750, 880, 640];
    assert!(ink(&without, RATING_LINE) == 0 && ink(&with, RATING_LINE) > 1000);
}
