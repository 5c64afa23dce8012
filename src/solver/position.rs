//! A point in a game of three or four digits, as the exact search sees it.

use super::{
    symmetry::Symmetry,
    word::{Split, Weights, Word, slot_of},
};
use crate::game::{Answer, Row, Variant};

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub variant: Variant,
    /// The secrets that fit, ascending; never none.
    pub secrets: Vec<Word>,
    /// The rows that ruled something out. The others would only hide symmetry and book moves.
    pub rows: Vec<Row>,
    pub symmetry: Symmetry,
}

impl Position {
    /// `None` if the codes are too long for the search, or no secret fits.
    pub fn new(variant: Variant, rows: &[Row]) -> Option<Self> {
        let length = variant.length;
        // An answer made for another length could share its slot with a true one.
        let belongs = |&Row { guess, answer }: &Row| {
            guess.length() == length && Answer::new(answer.bulls(), answer.cows(), length).is_ok()
        };
        if !Word::holds(length) || !rows.iter().all(belongs) {
            return None;
        }
        let mut secrets = Word::all(length).to_vec();
        secrets.retain(|secret| variant.leading_zero || secret.digits()[0] != 0);
        let mut symmetry = Symmetry::full(variant);
        let mut telling = Vec::new();
        for &row in rows {
            let before = secrets.len();
            let (guess, slot) = (Word::of(row.guess), slot_of(row.answer, length));
            let weights = Weights::of(guess);
            secrets.retain(|&secret| weights.slot(secret) == slot);
            if secrets.len() < before {
                symmetry = symmetry.after(guess);
                telling.push(row);
            }
        }
        (!secrets.is_empty()).then_some(Self { variant, secrets, rows: telling, symmetry })
    }

    /// The positions that `guess` can lead to, unless it hits.
    pub fn after(&self, guess: Word) -> Vec<Self> {
        let symmetry = self.symmetry.after(guess);
        let position = |part: &[Word]| {
            if part.len() == self.secrets.len() {
                return self.clone();
            }
            let row = Row::truthful(part[0].code(), guess.code());
            let rows = [&self.rows[..], &[row]].concat();
            Self { variant: self.variant, secrets: part.to_vec(), rows, symmetry: symmetry.clone() }
        };
        Split::new(&self.secrets, guess).parts().map(position).collect()
    }

    /// How many secrets fit, which is also what one move adds to a total.
    pub fn size(&self) -> u32 {
        self.secrets.len() as u32
    }
}
