//! The `solve` subcommand: perfect play from a position given on the command line.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, anyhow};

use crate::{
    chat::parse,
    game::{Length, Row, Variant},
    solver::{self, Book, Solution},
};

/// The position to solve, and how.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The moves so far, such as 0123=0b1c for no bulls and one cow
    #[arg(value_name = "GUESS=ANSWER")]
    rows: Vec<String>,
    /// Digits in a code, 3 or 4 [default: as many as in the first guess, or 4]
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// The secret may not start with 0, though a guess may
    #[arg(long)]
    no_leading_zero: bool,
    /// Search from nothing, without the opening book
    #[arg(long)]
    no_book: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// Solves the position and prints the result.
pub fn run(args: Args) -> anyhow::Result<()> {
    let report = report(&args)?;
    match writeln!(io::stdout(), "{report}") {
        // The reader has gone, as `head` does; that is no failure of ours.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the result"),
    }
}

fn report(args: &Args) -> anyhow::Result<String> {
    let length = length(args)?;
    let parse = |text: &String| row(text, length).map_err(|cause| anyhow!("{text:?}: {cause}"));
    let rows = args.rows.iter().map(parse).collect::<anyhow::Result<Vec<_>>>()?;
    let variant = Variant { length, leading_zero: !args.no_leading_zero };
    let book = if args.no_book { Book::Ignore } else { Book::Use };

    // The cursor goes back, so that whatever comes next is written over it.
    let show = |progress: &str| {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "{progress:14}\r");
        }
    };
    let solution = solver::solve_variant(variant, &rows, book, |done| {
        show(&format!("Searching {:.0}%", 100.0 * done))
    });
    show("");

    Ok(if args.json { json(&solution?) } else { text(&solution?) })
}

fn length(args: &Args) -> anyhow::Result<Length> {
    if let Some(digits) = args.length {
        return Length::try_from(digits).map_err(|_| anyhow!("--length is 3 or 4, not {digits}"));
    }
    let first = args.rows.first().and_then(|row| row.split('=').next()).unwrap_or_default();
    let fitting = Length::all().find(|&length| parse::code(first, length).is_ok());
    // A guess that is no code still shows what was meant, and so gets the right complaint.
    let counted = || Length::try_from(first.chars().filter(char::is_ascii_digit).count()).ok();
    Ok(fitting.or_else(counted).unwrap_or(Length::STANDARD))
}

fn row(text: &str, length: Length) -> anyhow::Result<Row> {
    let (guess, answer) = text.split_once('=').context("expected GUESS=ANSWER, as in 0123=0b1c")?;
    Ok(Row { guess: parse::code(guess, length)?, answer: parse::answer(answer, length)? })
}

fn json(solution: &Solution) -> String {
    let object = serde_json::json!({
        "candidates": solution.candidates,
        "best": solution.best,
        "total": solution.total,
        "expected_moves": solution.expected_moves(),
    });
    object.to_string()
}

fn text(solution: &Solution) -> String {
    let Solution { best, candidates, total } = solution;
    if *total == 0 {
        return format!("Already found: the secret is {best}.");
    }
    format!(
        "Secrets left:   {candidates}\n\
         Best guess:     {best}\n\
         Expected moves: {:.4} ({total} in total)",
        solution.expected_moves()
    )
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use serde_json::Value;

    use super::*;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        args: Args,
    }

    fn solve(line: &str) -> Result<String, String> {
        let command = Command::parse_from(["solve"].into_iter().chain(line.split_whitespace()));
        report(&command.args).map_err(|error| error.to_string())
    }

    #[test]
    fn json_gives_the_secrets_left_and_their_total() {
        for (line, candidates, total) in [
            ("", 5040, 26_274),
            ("--length 3", 720, 3575),
            ("0123=0b1c", 1440, 6495),
            ("9876=2b1c --no-book", 72, 240),
            ("--no-leading-zero", 4536, 23_283),
            ("--no-leading-zero --length 3", 648, 3151),
            ("--no-leading-zero 9876=3b0c --no-book", 23, 69),
            ("012=0b3c", 2, 3),
            ("0123=0b1c 4561=4b0c", 1, 0),
        ] {
            let output = solve(&format!("{line} --json")).unwrap();
            let object: Value = serde_json::from_str(&output).unwrap();
            assert_eq!(object["candidates"], candidates, "{line}");
            assert_eq!(object["total"], total, "{line}");
            assert!(object["best"].is_string());
        }
    }

    #[test]
    fn text_gives_the_same_for_people() {
        let lines = "Secrets left:   5040\nBest guess:     0123\n\
                     Expected moves: 5.2131 (26274 in total)";
        assert_eq!(solve("").unwrap(), lines);
        assert_eq!(solve("0123=4b0c").unwrap(), "Already found: the secret is 0123.");
    }

    #[test]
    fn a_contradiction_names_only_the_answers_that_conflict() {
        let error = solve("0123=0b0c 4567=1b1c 0124=2b0c").unwrap_err();
        assert_eq!(error, "no secret fits 0123=0b0c and 0124=2b0c");
    }

    #[test]
    fn a_refusal_names_its_cause() {
        for (line, cause) in [
            ("0123", "GUESS=ANSWER"),
            ("0113=0b1c", "0113=0b1c"),
            ("0123=3b1c", "0123=3b1c"),
            ("0123=0b1c 456=0b1c", "456=0b1c"),
            ("--length 3 0123=0b1c", "0123=0b1c"),
            ("01234=0b1c", "3 or 4 digits"),
            ("--length 6", "3 or 4 digits"),
            ("--no-leading-zero 0123=4b0c", "no secret fits 0123=4b0c"),
            ("--length 9", "--length"),
        ] {
            let error = solve(line).unwrap_err();
            assert!(error.contains(cause), "{line}: {error}");
        }
    }
}
