use super::*;

/// The codes and answers as one line, with `?` for an answer that is only asked about.
fn read(text: &str) -> String {
    let Remark { codes, answers } = remark(text, Length::STANDARD);
    let answers = answers.iter().map(|answer| match answer {
        Ok(answer) => answer.to_string(),
        Err(AnswerProblem::Unreadable) => "?".into(),
        Err(problem) => problem.to_string(),
    });
    codes.iter().map(Code::to_string).chain(answers).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check(expected: &str, texts: &[&str]) {
    let texts = texts.iter().flat_map(|line| line.split('|'));
    let wrong = texts.map(|text| (text, read(text))).filter(|(_, read)| read != expected);
    assert_eq!(wrong.collect::<Vec<_>>(), [], "expected {expected:?}");
}

#[test]
fn one_answer_among_harmless_words_is_sure() {
    check(
        "0b1c",
        &[
            "0 1|корова|oops, 0 1|oops 0 1|oops,0-1|sorry, 01|I meant 0:1|my bad, it's 0b 1c 😅",
            "ой, ошибся, 0б 1к|нет, ошиблась: 0 1|точнее одна корова|0 1, извини|мой ответ: 0 1",
            "oops, -1 +0|oops -1|no wait, 1 cow|oops no 0 1|0 1 - sorry|0 1, I said 0b1c",
            "nice try, 0 1|Хороший ход! 0 быков, 1 корова|not bad, one cow|1 cow for you",
        ],
    );
}

#[test]
fn ukrainian_and_spanish_remarks() {
    let sure = [
        "ой, помилився, 0б 1к|ні, 0 1|так, одна корова|тобто 0 1, вибач|перепрошую: 0 1",
        "perdón, 0 1|perdon 1P 0F|sí, una pica|si, 1 vaca|no, me equivoqué: 0T 1V|digo, 1 pica",
    ];
    check("0b1c", &sure);
    let unsure = [
        "не 1 бик|мабуть, 0 1|0 1, ні|1 бик чи ні|здається, 2 корови",
        "no es 1 0|no son 2 picas|no hay 2 fijas|si es 1 0|creo que 2P 1F|¿1 0, no?|quizás, 0 1",
        "picas y fijas: 2 1|2 1 picas y fijas|picas/fijas 2 1|un toro y un par de vacas",
    ];
    check("?", &unsure);
    check("", &["2 p.m.|2 a. m.|de nada amigo|a las 1230|1234 pesos|о 1230|1234 грн|за 2 хв"]);
    check("5634", &["¿será 5634?|pruebo cinco seis tres cuatro|може, п’ять шість три чотири"]);
}

#[test]
fn an_answer_may_repeat_its_guess() {
    check(
        "7208 0b1c",
        &[
            "7208: 0б 1к|7208 0B1C|7208 0 1|7208 01|7208 - 0 1|7208 — 0:1|7208=0b1c|7208 корова",
            "7208 -1 +0|7208 +0-1|7208 -1|7208: 1- 0+|0 1 for 7208|7 2 0 8: 0 1|7208\n0🐂 1🐄",
            "на 7208 одна корова|7208 → 0 1|7208-0-1",
        ],
    );
    check("7208 0b0c", &["7208 0|7208 мимо|7208: nothing"]);
}

#[test]
fn two_answers_are_both_given() {
    check("1b0c 0b1c", &["not 1 0 but 0 1|не 1 0, а 0 1|1 0, 0 1|1b0c or 0b1c|1 0, oops, 0 1"]);
}

#[test]
fn a_faulty_answer_keeps_its_cause() {
    check("no guess of 4 digits can earn 3b1c", &["oops, 3 1"]);
    check("7208 2 could be bulls or cows", &["7208 2"]);
    check("2B could be bulls or cows", &["oops, 2B"]);
}

#[test]
fn what_only_may_be_an_answer_is_asked_about() {
    check(
        "?",
        &[
            "not 1 0|не 1б 0к|oops, not 1 bull|1 0, no|is it 1b2c|oops, 0 1?|0 1, right?|1 0 ❌",
            "maybe, 0 1|last time, 1 0|0 1, or maybe 2|the score: 2 1|we won 2:1|good game, 2-1",
            "looks like 2 cows|2 cows buddy|I have 1 bull and 2 cows at home|great game! 🐂🐄",
            "sorry, 10|sorry, nothing|ну и корова|oops, no bulls|oops 1 2 3|oops, -1 -2|7228 0 1",
        ],
    );
    check("7208 ?", &["7208 - 2|7208-1+0|7208 - 1 + 0|7208 -1 0|7208 0 1 2"]);
    check("?", &[&format!("0 1. {}", "blah ".repeat(800))]);
}

#[test]
fn talk_holds_nothing() {
    check(
        "",
        &[
            "|wait 2 min|back in 10|I have 2 cows at home|holy cow|at 12:30|in 1-2 days|good luck!",
            "give me 1 sec|1 sec|ok, 5 минут|один вопрос|ну ты и бык|приду к 2|good luck 🐂|no|oops",
            "nothing to say|bulls and cows|I'm 100% sure|за 2-3 хода угадаю",
        ],
    );
}

#[test]
fn a_code_among_words_is_found() {
    check(
        "5634",
        &[
            "how about 5634?|how about 5 6 3 4|мой ход 5634|Знаю! 5634|5634 then|try 56 34|ход5634",
            "look at 5634|давай пять шесть три четыре|5634, yes, 5634|5634 is my 1 guess|5634 с тебя",
        ],
    );
    check("5634 1574", &["5634 or 1574|5634 1574|5634,1574"]);
    check("", &["how about 5635|how about 563|how about 56341|try 5 6 3 4 1"]);
}

#[test]
fn a_time_a_price_a_year_or_a_phone_is_no_code() {
    check(
        "",
        &[
            "see you at 1230|в 1230|до 12 30|1230pm|it is 12:30|$1234|1234 ₽|1234 руб|only 1234.50",
            "since 1987|2019 год|on 13.05.2019|call me 1234|555-1234|+7 912 345-67-89|#1234",
            "@bob1234|https://example.com/1234|1234%",
        ],
    );
}
