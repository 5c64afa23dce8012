//! What people type, read as codes, answers, commands and options.
//!
//! Every reader is generous about form (separators, scripts, letter case, any listed language)
//! and strict about meaning: a text that could mean two things is a problem to ask about.

mod answer;
mod code;
mod command;
mod glossary;
mod options;
mod phrase;
mod remark;
mod shape;
mod text;
mod words;

pub use self::{
    answer::{AnswerProblem, Form, Question, Reading, answer, may_hold_answer, reading},
    code::{CodeProblem, code, look_alike_code},
    command::command,
    options::{
        Opponent, OptionProblem, Options, SeasonOption, TopOptions, count_option, duel_options,
        id_option, inline_options, length_option, level_option, no_options, race_options,
        season_option, settings_options, top_options, tournament_options,
    },
    phrase::{Phrase, phrase},
    remark::codes_among_words,
    shape::{Shape, is_bare_zero, shape},
};

#[cfg(test)]
mod properties;
