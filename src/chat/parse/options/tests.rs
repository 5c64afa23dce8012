use super::*;

fn unknown(word: &str) -> OptionProblem {
    OptionProblem::Unknown(word.into())
}

fn conflict(first: &str, second: &str) -> OptionProblem {
    OptionProblem::Conflict(first.into(), second.into())
}

/// Each of `forms`, which are parted by `|`, asks for this and nothing else.
#[track_caller]
fn check_duel(forms: &str, expected: Options) {
    for form in forms.split('|') {
        assert_eq!(duel_options(form).as_ref(), Ok(&expected), "{form:?}");
    }
}

fn clock(time: Duration) -> Options {
    Options { clock: Some(Some(time)), ..Options::default() }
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
    let expected = Options {
        opponent: Some(Opponent::Username("Al_1ce_".into())),
        manual: Some(true),
        clock: Some(Some(Duration::from_mins(5))),
        length: Length::try_from(3).ok(),
        ..Options::default()
    };
    for text in [
        "@Al_1ce_ manual 5m 3",
        "3 5 MIN Manual @Al_1ce_",
        "@Al_1ce_, вручную, пять минут, 3 цифры",
        "3 с @Al_1ce_ по 5мин ручные ответы",
    ] {
        assert_eq!(duel_options(text).as_ref(), Ok(&expected), "{text:?}");
    }
    assert_eq!(duel_options(" "), Ok(Options::default()));
    assert_eq!(duel_options("авто").unwrap().manual, Some(false));
}

#[test]
fn a_level_implies_the_bot() {
    let bot = |level| Options { opponent: Some(Opponent::Bot(level)), ..Options::default() };
    check_duel("bot|мастер", bot(Level::Master));
    check_duel("4 с ботом", Options { length: Some(Length::STANDARD), ..bot(Level::Master) });
    check_duel("easy|с лёгким ботом", bot(Level::Easy));
    check_duel("vs bot normal|Обычный", bot(Level::Normal));
}

#[test]
fn every_form_of_a_clock() {
    check_duel("30s|30с|30 с|30 секунд", clock(Duration::from_secs(30)));
    check_duel("1h30m|1 ч 30 мин|90 minutes|1h 30m 90m", clock(Duration::from_mins(90)));
    check_duel("1d|1 день|24H|one day", clock(Duration::from_hours(24)));
    check_duel("7d|7 дней|1w|1 неделя", clock(Duration::from_hours(7 * 24)));
}

#[test]
fn a_clock_as_people_say_it() {
    for (minutes, forms) in [
        (1, "по минуте на ход|a minute per move|60 seconds|шестьдесят секунд"),
        (20, "двадцать минут|twenty minutes|20 min a move"),
        (25, "двадцать пять минут|twenty-five minutes"),
        (30, "полчаса|пол часа|по полчаса|half an hour|a half-hour|0.5h|.5h|.5 hours"),
        (60, "на час|an hour|one hour please|по часу на ход"),
        (90, "1.5h|1,5 часа|полтора часа|an hour and a half|час 30 минут|1 hour and 30 minutes"),
        (210, "3.5h|three and a half hours|3 с половиной часа|три часа с половиной"),
        (24 * 60, "на сутки|a day a move|день|одни сутки"),
        (2 * 24 * 60, "2 дня|двое суток|a couple of days"),
        (7 * 24 * 60, "неделя|на неделю|a week"),
    ] {
        check_duel(forms, clock(Duration::from_mins(minutes)));
    }
    let both = Options { length: Length::try_from(5).ok(), ..clock(Duration::from_hours(1)) };
    check_duel("5 на час|an hour 5|5 digits an hour|час, пять цифр", both);
}

#[test]
fn how_and_where_a_duel_is_played() {
    for (together, private, forms) in [
        (Some(true), None, "together|simultaneous|одновременно|вместе"),
        (Some(false), None, "turns|in turns|по очереди"),
        (None, Some(true), "private|в личке|приватно"),
        (None, Some(false), "public|here|в группе"),
    ] {
        check_duel(forms, Options { together, private, ..Options::default() });
    }
}

#[test]
fn settings_in_words() {
    let none = Options::default();
    let several = Options {
        language: Some(Language::Russian),
        length: Length::try_from(5).ok(),
        manual: Some(true),
        clock: Some(Some(Duration::from_mins(2))),
        ..none.clone()
    };
    for (expected, forms) in [
        (none.clone(), "|please"),
        (several, "russian 5 manual 2m|язык русский, 5 цифр, вручную, две минуты"),
        (Options { language: Some(Language::English), ..none.clone() }, "English|по-английски"),
        (Options { leading_zero: Some(true), ..none.clone() }, "zero|с нулём|with leading zero"),
        (Options { leading_zero: Some(false), ..none.clone() }, "no zero|без нуля|zero off"),
        (Options { private: Some(true), ..none.clone() }, "private"),
        (Options { private: Some(false), ..none.clone() }, "public"),
        (Options { one_topic: Some(true), ..none.clone() }, "topic|тема|one topic"),
        (Options { one_topic: Some(false), ..none.clone() }, "anywhere|везде"),
    ] {
        for form in forms.split('|') {
            assert_eq!(settings_options(form).as_ref(), Ok(&expected), "{form:?}");
        }
    }
    for (text, problem) in [
        ("zero no zero", conflict("zero", "no zero")),
        ("manual off", unknown("off")),
        ("here", unknown("here")),
        ("9", OptionProblem::Length),
        ("10s", OptionProblem::Clock),
    ] {
        assert_eq!(settings_options(text), Err(problem), "{text:?}");
    }
}

#[test]
fn no_argument_is_silently_dropped() {
    for text in ["", "!", "please", "пожалуйста :)", "thank you 🙏"] {
        assert_eq!(no_options(text), Ok(()), "{text:?}");
    }
    for word in ["2", "now", "time", "@bob", "5m", "👍"] {
        assert_eq!(no_options(&format!("please {word}")), Err(unknown(word)));
    }
    let counts = ["", "2", "два", "12 please", "0", "1 2", "1.5"].map(count_option);
    let [none, two, twelve] = [None, Some(2), Some(12)].map(Ok);
    let refused = [unknown("0"), conflict("1", "2"), unknown("1.5")].map(Err);
    assert_eq!(counts[..], [[none, two.clone(), two, twelve].as_slice(), &refused].concat());

    let levels = ["easy", "обычная", "hard"].map(level_option);
    assert_eq!(levels, [Level::Easy, Level::Normal, Level::Master].map(|level| Ok(Some(level))));
    assert_eq!(["", "5"].map(level_option), [Ok(None), Err(unknown("5"))]);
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
        ("4,5m", unknown("4,5m")),
        ("3-5m", unknown("3-5m")),
        (",5h", unknown(",5h")),
        ("(.5h)", unknown("(.5h)")),
        ("1:30", unknown("1:30")),
        ("3.5", unknown("3.5")),
        ("минут 5", unknown("минут")),
        ("3 хода", unknown("хода")),
        ("на месяц", OptionProblem::Clock),
        ("together по очереди", conflict("together", "по очереди")),
        ("в личке here", conflict("в личке", "here")),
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
        ("races this week", Some(Contest::Race), Some(Span::Week), false),
        ("гонки за 2 сезон", Some(Contest::Race), Some(Span::Season(2)), false),
        ("season 12 solo", Some(Contest::Solo), Some(Span::Season(12)), false),
        ("this season", None, Some(Span::All), false),
        ("last season", None, Some(Span::LAST_SEASON), false),
        ("за прошлый сезон", None, Some(Span::LAST_SEASON), false),
        ("this group", None, None, false),
        ("эта группа", None, None, false),
        ("усі гравці", None, None, true),
        ("daily today", Some(Contest::Daily), Some(Span::Day), false),
        ("задача дня за неделю", Some(Contest::Daily), Some(Span::Week), false),
    ] {
        assert_eq!(top_options(text), Ok(TopOptions { contest, span, global }), "{text:?}");
    }
    assert_eq!(top_options("week месяц"), Err(conflict("week", "месяц")));
    assert_eq!(top_options("solo 10"), Err(unknown("10")));
    assert_eq!(top_options("season 0"), Err(unknown("0")));
    assert_eq!(top_options("week season 1"), Err(conflict("week", "1")));
}

#[test]
fn an_id_is_one_whole_positive_number() {
    for text in ["5550001001", " 5550001001. ", "\u{200e}5550001001 please"] {
        assert_eq!(id_option(text), Ok(Some(PlayerId(5_550_001_001))), "{text:?}");
    }
    assert_eq!(id_option(""), Ok(None));
    for text in ["555 000 1001", "-100123", "+79001234567", "0", "12x", "99999999999999999999"] {
        assert!(id_option(text).is_err(), "{text:?}");
    }
}
