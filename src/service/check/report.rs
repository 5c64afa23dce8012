//! A line of the report.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Ok,
    /// The bot works, but perhaps not as its operator means it to.
    Note,
    Fault,
}

#[derive(Debug)]
pub struct Finding {
    pub verdict: Verdict,
    subject: Subject,
    state: String,
    advice: String,
}

/// What a finding is about.
#[derive(Clone, Copy, Debug)]
pub struct Subject(pub &'static str);

impl Subject {
    pub fn ok(self, state: impl Into<String>) -> Finding {
        Finding { verdict: Verdict::Ok, subject: self, state: state.into(), advice: String::new() }
    }

    pub fn note(self, state: impl Into<String>, advice: impl Into<String>) -> Finding {
        Finding { verdict: Verdict::Note, advice: advice.into(), ..self.ok(state) }
    }

    pub fn fault(self, state: impl Into<String>, advice: impl Into<String>) -> Finding {
        Finding { verdict: Verdict::Fault, ..self.note(state, advice) }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::Ok => "ok",
            Verdict::Note => "note",
            Verdict::Fault => "FAULT",
        };
        // Another server's words mustn't break the line, or steer the terminal.
        let state = self.state.replace(char::is_control, " ");
        writeln!(f, "{verdict:<7}{:<14}{state}", self.subject.0)?;
        if !self.advice.is_empty() {
            writeln!(f, "{:<21}{}", "", self.advice)?;
        }
        Ok(())
    }
}
