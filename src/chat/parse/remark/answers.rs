//! The answers in a longer text. A wrong one loses a duel, so the less an answer's form says,
//! the less else may stand around it.

use std::ops::Range;

use super::{
    distinct,
    pieces::{self, Kind, Piece},
};
use crate::{
    chat::parse::{
        AnswerProblem,
        answer::Clarity,
        text::{Token, Tokenized},
        words::{REMARKS, Role},
    },
    game::{Answer, Length},
};

/// In tokens. It bounds the work; what is found in a longer text is never sure.
const LONGEST_REMARK: usize = 60;

/// How much else a text says around an answer, from least to most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Company {
    /// Codes and emoji at most.
    NoWords,
    /// Only words such as "oops".
    Asides,
    /// Unknown words, but in other clauses.
    OtherClauses,
    /// It opens or closes a clause with unknown words.
    EdgeOfClause,
    InsideClause,
}

/// The most company in which an answer is played, and the most in which it is asked about.
fn limits(clarity: Clarity) -> (Company, Company) {
    match clarity {
        Clarity::Full => (Company::OtherClauses, Company::InsideClause),
        Clarity::OneAnimal => (Company::OtherClauses, Company::EdgeOfClause),
        Clarity::Loose => (Company::Asides, Company::EdgeOfClause),
        Clarity::Vague => (Company::NoWords, Company::OtherClauses),
    }
}

/// The distinct answers. `codes` are the places of the text's codes.
pub fn find(
    text: &Tokenized,
    codes: &[Range<usize>],
    length: Length,
) -> Vec<Result<Answer, AnswerProblem>> {
    let pieces = pieces::cut(text, text.tokens.len().min(LONGEST_REMARK), codes, length);
    let (mut answers, mut is_sure) = (Vec::new(), text.tokens.len() <= LONGEST_REMARK);
    let mut stray_widths = Vec::new();
    for piece in &pieces {
        let company = company(piece, &pieces);
        match piece.kind {
            Kind::Answer(read, clarity) if company <= limits(clarity).1 => {
                is_sure &= company <= limits(clarity).0 && !is_questioned(text, piece, &pieces);
                answers.push(read);
            }
            Kind::Answer(..) | Kind::Stray => {
                is_sure = false;
                match &text.tokens[piece.places.start] {
                    Token::Digits(run) if company <= Company::OtherClauses => {
                        stray_widths.push(run.len());
                    }
                    _ => {}
                }
            }
            Kind::Neutral | Kind::Aside | Kind::Correction | Kind::Unknown => {}
        }
    }
    let answers = distinct(answers);
    match answers[..] {
        // Single digits with nothing to explain them, as in `oops 1 2 3`, and too few for a phone.
        [] if stray_widths.contains(&1) && stray_widths.iter().sum::<usize>() < 10 => {
            vec![Err(AnswerProblem::Unreadable)]
        }
        [_] if !is_sure || has_doubt(text, &pieces) => vec![Err(AnswerProblem::Unreadable)],
        _ => answers,
    }
}

fn company(piece: &Piece, pieces: &[Piece]) -> Company {
    let (first, last) = piece.clauses;
    let shares_clause = |other: &&Piece| other.clauses.0 <= last && other.clauses.1 >= first;
    let clause = || pieces.iter().filter(shares_clause);
    if clause().any(|other| other.kind == Kind::Unknown) {
        let mut worded = clause().filter(|other| other.kind != Kind::Neutral);
        let edges = [worded.next(), worded.next_back()];
        let is_edge = edges.iter().flatten().any(|edge| edge.places == piece.places);
        if is_edge { Company::EdgeOfClause } else { Company::InsideClause }
    } else if pieces.iter().any(|other| other.kind == Kind::Unknown) {
        Company::OtherClauses
    } else if pieces.iter().any(|other| matches!(other.kind, Kind::Aside | Kind::Correction)) {
        Company::Asides
    } else {
        Company::NoWords
    }
}

/// Whether a question mark or a "no" comes after it.
fn is_questioned(text: &Tokenized, piece: &Piece, pieces: &[Piece]) -> bool {
    let end = piece.places.end;
    text.plain[text.spans[end - 1].end..].contains('?')
        || pieces.iter().any(|other| other.kind == Kind::Correction && other.places.start >= end)
}

/// Whether there is a "not" or a "maybe" anywhere but in a phrase such as "not bad".
fn has_doubt(text: &Tokenized, pieces: &[Piece]) -> bool {
    let others = pieces.iter().filter(|piece| piece.kind != Kind::Aside);
    others
        .flat_map(|piece| piece.places.clone())
        .any(|place| matches!(REMARKS.find(&text.tokens[place..]), Some((Role::Doubt, _))))
}
