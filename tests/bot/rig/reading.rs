//! Reading the bot's messages as a player does. The checks return their subject, so they chain.

use bulls_and_cows::game::{Answer, Code, Length, Row};

use super::{Message, Toast, telegram::Button};

impl Message {
    #[track_caller]
    pub fn has(&self, text: impl ToString) -> Self {
        let text = text.to_string();
        assert!(self.text.contains(&text), "expected {text:?} in {self}");
        self.clone()
    }

    #[track_caller]
    pub fn lacks(&self, text: impl ToString) -> Self {
        let text = text.to_string();
        assert!(!self.text.contains(&text), "expected no {text:?} in {self}");
        self.clone()
    }

    #[track_caller]
    pub fn has_button(&self, label: &str) -> Self {
        self.button(label);
        self.clone()
    }

    #[track_caller]
    pub fn lacks_button(&self, label: &str) -> Self {
        assert!(self.find_button(label).is_none(), "expected no button [{label}] under {self}");
        self.clone()
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> &Button {
        let Some(button) = self.find_button(label) else {
            panic!("expected a button [{label}] under {self}");
        };
        button
    }

    /// The button with this label, or else the first whose label has it as a part.
    pub fn find_button(&self, label: &str) -> Option<&Button> {
        let exact = self.buttons().find(|button| button.label == label);
        exact.or_else(|| self.buttons().find(|button| button.label.contains(label)))
    }

    /// Whether it has any Cyrillic, which no English text does.
    pub fn is_russian(&self) -> bool {
        self.text.contains(|c| ('а'..='я').contains(&c))
    }

    pub fn is_refusal(&self) -> bool {
        self.text.starts_with('⚠')
    }

    /// The rows of the board, top to bottom.
    pub fn rows(&self) -> Vec<Row> {
        self.numbered_rows().map(|(_, row)| row).collect()
    }

    /// The rows that read like `3. 5634  1🐂 1🐄`, each with its move number if it has one.
    pub fn numbered_rows(&self) -> impl Iterator<Item = (Option<usize>, Row)> {
        self.text.lines().filter_map(|line| {
            let (before, after) = line.split_once('🐂')?;
            let mut words = before.split_whitespace().rev();
            let bulls = words.next()?.parse().ok()?;
            let guess: Code = words.next()?.parse().ok()?;
            let number = words.next().and_then(|word| word.strip_suffix('.')?.parse().ok());
            let cows = after.split_once('🐄')?.0.trim().parse().ok()?;
            Some((number, Row { guess, answer: Answer::new(bulls, cows, guess.length()).ok()? }))
        })
    }
}

impl Toast {
    #[track_caller]
    pub fn has(&self, text: impl ToString) -> Self {
        let text = text.to_string();
        assert!(self.text.contains(&text), "expected {text:?} in the toast {:?}", self.text);
        self.clone()
    }

    /// The code that it shows, as after `🎲` or `👁`.
    #[track_caller]
    pub fn code(&self) -> Code {
        *codes_in(&self.text).first().expect("the toast shows no code")
    }
}

/// Every run of digits that is a valid code.
pub fn codes_in(text: &str) -> Vec<Code> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// The first code that could be the secret behind these rows.
#[track_caller]
pub fn fitting_code(rows: &[Row], length: Length) -> Code {
    let fitting = Code::all(length).find(|&code| rows.iter().all(|row| row.fits(code)));
    fitting.expect("no code fits the rows")
}
