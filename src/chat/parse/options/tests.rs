use super::*;

fn unknown(word: &str) -> OptionProblem {
    OptionProblem::Unknown(word.into())
}

fn conflict(first: &str, second: &str) -> OptionProblem {
    OptionProblem::Conflict(first.into(), second.into())
}

#[test]
fn the_length_of_a_new_game() {
    assert_eq!(length_option(""), Ok(None));
    for text in ["5", "пять", "Five digits", "5 цифр", "５", "[5]", "5 5"] {
        assert_eq!(length_option(text), Ok(Length::try_from(5).ok()), "{text:?}");
    }
    for text in ["2", "7", "1234", "99999999999999999999"] {
        assert_eq!(length_option(text), Err(OptionProblem::Length), "{text:?}");
    }
    assert_eq!(length_option("4 5"), Err(conflict("4", "5")));
    assert_eq!(length_option("Easy"), Err(unknown("Easy")));
}

#[test]
fn duel_options_come_in_any_order_and_either_language() {
    let expected = DuelOptions {
        opponent: Some(Opponent::Username("Al_1ce_".into())),
        manual: Some(true),
        clock: Some(Duration::from_mins(5)),
        length: Length::try_from(3).ok(),
    };
    for text in [
        "@Al_1ce_ manual 5m 3",
        "3 5 MIN Manual @Al_1ce_",
        "@Al_1ce_, вручную, пять минут, 3 цифры",
        "3 с @Al_1ce_ по 5мин ручные ответы",
    ] {
        assert_eq!(duel_options(text).as_ref(), Ok(&expected), "{text:?}");
    }
    assert_eq!(duel_options(" "), Ok(DuelOptions::default()));
    assert_eq!(duel_options("авто").unwrap().manual, Some(false));
}

#[test]
fn a_level_implies_the_bot() {
    for (text, level) in [
        ("bot", Level::Master),
        ("4 с ботом", Level::Master),
        ("мастер", Level::Master),
        ("easy", Level::Easy),
        ("с лёгким ботом", Level::Easy),
        ("vs bot normal", Level::Normal),
        ("Обычный", Level::Normal),
    ] {
        assert_eq!(duel_options(text).unwrap().opponent, Some(Opponent::Bot(level)), "{text:?}");
    }
}

#[test]
fn every_form_of_a_clock() {
    for (seconds, forms) in [
        (30, ["30s", "30с", "30 с", "30 секунд"]),
        (5400, ["1h30m", "1 ч 30 мин", "90 minutes", "1h 30m 90m"]),
        (86_400, ["1d", "1 день", "24H", "one day"]),
        (604_800, ["7d", "7 дней", "1w", "1 неделя"]),
    ] {
        let clock = Some(Duration::from_secs(seconds));
        for form in forms {
            let expected = DuelOptions { clock, ..DuelOptions::default() };
            assert_eq!(duel_options(form), Ok(expected), "{form:?}");
        }
    }
}

#[test]
fn a_refused_duel_names_the_words_at_fault() {
    for (text, problem) in [
        ("29s", OptionProblem::Clock),
        ("5с", OptionProblem::Clock),
        ("7d1s", OptionProblem::Clock),
        ("99999999999999999999w", OptionProblem::Clock),
        ("30", OptionProblem::Length),
        ("5 min 1h30m", conflict("5 min", "1h30m")),
        ("manual авто", conflict("manual", "авто")),
        ("@alice @bob", conflict("@alice", "@bob")),
        ("@alice easy", conflict("@alice", "easy")),
        ("bot easy master", conflict("easy", "master")),
        ("3.5h", unknown("3.5h")),
        ("5x", unknown("5x")),
        ("@", unknown("@")),
        ("global", unknown("global")),
        (&"Я".repeat(4096), unknown(&"Я".repeat(20))),
    ] {
        assert_eq!(duel_options(text), Err(problem), "{text:?}");
    }
}

#[test]
fn the_options_of_a_leaderboard() {
    for (text, contest, span, global) in [
        ("", None, None, false),
        ("duel week global", Some(Contest::Duel), Some(Span::Week), true),
        ("Общий за месяц дуэли", Some(Contest::Duel), Some(Span::Month), true),
        ("all-time solo", Some(Contest::Solo), Some(Span::All), false),
        ("соло за всё время", Some(Contest::Solo), Some(Span::All), false),
        ("daily today", Some(Contest::Daily), Some(Span::Day), false),
        ("задача дня за неделю", Some(Contest::Daily), Some(Span::Week), false),
    ] {
        assert_eq!(top_options(text), Ok(TopOptions { contest, span, global }), "{text:?}");
    }
    assert_eq!(top_options("week месяц"), Err(conflict("week", "месяц")));
    assert_eq!(top_options("solo 10"), Err(unknown("10")));
}
