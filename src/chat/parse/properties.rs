//! What holds for any text, and for everything that the bot prints.

use proptest::{
    prelude::*,
    sample::{select, subsequence},
    test_runner::RngSeed,
};

use super::*;
use crate::game::{Answer, Code, Length};

/// Noise, or the readers' own vocabulary in no order, which reaches much deeper.
fn any_text() -> impl Strategy<Value = String> {
    let fragment = "[0-9]{1,3}|[ ,.:/@+-]|[abckfpvбвкс]|pica|fijas|бик|бык|коров|cow|нет|ни|один|мимо|🐂|🐄|min|bot|oops";
    let fragments = prop::collection::vec(fragment, 0..7);
    prop_oneof!["(?s).{0,40}", (fragments, " ?").prop_map(|(parts, gap)| parts.join(&gap))]
}

fn any_code() -> impl Strategy<Value = Code> {
    let digits = subsequence(Vec::from_iter(0..10), 3..=6).prop_shuffle();
    digits.prop_map(|digits| Code::new(&digits).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_panics_and_a_move_is_never_taken_for_talk(
        text in any_text(),
        length in select(Length::all().collect::<Vec<_>>()),
    ) {
        let _ = (command(&format!("/{text}")), command(&text));
        let _ = (length_option(&text), duel_options(&text), top_options(&text));
        let _ = (settings_options(&text), no_options(&text), count_option(&text), phrase(&text));
        let _ = (codes_among_words(&text, length), may_hold_answer(&text));
        let read = reading(&text, Question { length, guess: None, cows_may_lead: false });
        if code(&text, length).is_ok() {
            prop_assert_eq!(shape(&text), Shape::Code);
        }
        if let Ok(sure) = read.answer {
            prop_assert_eq!(read.likely, [sure]);
            prop_assert!(read.form != Form::Talk && may_hold_answer(&text));
        }
    }

    #[test]
    fn a_printed_code_reads_back_however_it_is_spaced(
        printed in any_code(),
        gap in "[ ,;/_—\u{a0}\u{200b}-]{0,2}",
        end in "[.!?)»]{0,2}",
    ) {
        let digits: Vec<_> = printed.to_string().chars().map(String::from).collect();
        let typed = digits.join(&gap) + &end;
        prop_assert_eq!(code(&typed, printed.length()), Ok(printed));

        let typed = command(&format!("/guess@a_1_bot {typed}")).unwrap();
        prop_assert_eq!(code(&typed.argument, printed.length()), Ok(printed));
    }
}

#[test]
fn every_printed_answer_reads_back() {
    for length in Length::all() {
        for printed in Answer::all(length) {
            let (bulls, cows) = (printed.bulls(), printed.cows());
            for form in [
                printed.to_string(),
                format!("{bulls}🐂 {cows}🐄"),
                format!("{bulls} bulls, {cows} cows"),
                format!("{bulls} быка, {cows} коров"),
                format!("{bulls} бики, {cows} корів"),
                format!("{cows} picas y {bulls} fijas"),
                format!("{cows}P {bulls}F"),
                format!("{bulls}T {cows}V"),
                format!("{bulls} {cows}"),
                format!("-{cows} +{bulls}"),
                format!("{bulls}+ {cows}-"),
            ] {
                assert_eq!(answer(&form, length), Ok(printed), "{form:?}");
                let guess = Code::all(length).next().unwrap();
                for text in [format!("oops, {form}"), format!("{guess}: {form}")] {
                    let question = Question { length, guess: Some(guess), cows_may_lead: false };
                    assert_eq!(reading(&text, question).answer, Ok(printed), "{text:?}");
                }
            }
        }
    }
}
