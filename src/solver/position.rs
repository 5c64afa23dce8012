//! A point in a game of three or four digits, as the exact search sees it.

use super::{
    symmetry::Symmetry,
    word::{Split, Word},
};
use crate::game::{Code, Length, Row};

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub length: Length,
    /// The secrets that fit, ascending; never none.
    pub secrets: Vec<Word>,
    /// The rows that ruled something out. The others would only hide symmetry and book moves.
    pub rows: Vec<Row>,
    pub symmetry: Symmetry,
}

impl Position {
    /// `None` if the codes are too long for the search, or no secret fits.
    pub fn new(length: Length, rows: &[Row]) -> Option<Self> {
        if !Word::holds(length) || rows.iter().any(|row| row.guess.length() != length) {
            return None;
        }
        let mut secrets: Vec<_> = Code::all(length).collect();
        let mut symmetry = Symmetry::full(length);
        let mut telling = Vec::new();
        for &row in rows {
            let before = secrets.len();
            secrets.retain(|&secret| row.fits(secret));
            if secrets.len() < before {
                symmetry = symmetry.after(Word::of(row.guess));
                telling.push(row);
            }
        }
        let secrets: Vec<_> = secrets.into_iter().map(Word::of).collect();
        (!secrets.is_empty()).then_some(Self { length, secrets, rows: telling, symmetry })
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
            Self { length: self.length, secrets: part.to_vec(), rows, symmetry: symmetry.clone() }
        };
        Split::new(&self.secrets, guess).parts().map(position).collect()
    }

    /// How many secrets fit, which is also what one move adds to a total.
    pub fn size(&self) -> u32 {
        self.secrets.len() as u32
    }
}
