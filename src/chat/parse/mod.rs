//! What people type, read as codes, answers, commands and options.
//!
//! Every reader is generous about form (separators, scripts, letter case, Russian or English) and
//! strict about meaning: a text that could mean two things is a problem to ask about.

mod answer;
mod code;
mod command;
mod options;
mod shape;
mod text;
mod words;

pub use self::{
    answer::{AnswerProblem, answer},
    code::{CodeProblem, code},
    command::command,
    options::{Opponent, OptionProblem, TopOptions, duel_options, length_option, top_options},
    shape::{Shape, shape},
};

#[cfg(test)]
mod properties;
