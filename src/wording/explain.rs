//! Deduction in a player's words: claims, their reasons, and why a guess can't be the secret.

use std::collections::BTreeMap;

use super::{Renderer, join, lines, marks, when};
use crate::{
    game::{Length, Row},
    solver::{Claim, Clash, Conflict, Count, Digits, Notes, Reason, Step},
};

/// "1", "1 and 2", "1, 2 and 3".
fn list(items: impl IntoIterator<Item: ToString>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

fn digits(render: Renderer, digits: Digits) -> String {
    list(digits.iter(), &t!(render, "word-and"))
}

fn numbers(render: Renderer, indices: &[usize]) -> String {
    list(indices.iter().map(|index| index + 1), &t!(render, "word-and"))
}

/// " (rows 1 and 3)", or nothing for no rows.
fn sources(render: Renderer, rows: &[usize]) -> String {
    match rows.len() {
        0 => String::new(),
        count => format!(" ({})", t!(render, "why-rows", rows = numbers(render, rows), count)),
    }
}

/// " (from rows 1 and 3)".
pub fn proof(render: Renderer, rows: &[usize]) -> String {
    format!(" ({})", t!(render, "why-from", rows = numbers(render, rows), count = rows.len()))
}

/// What some claims with one reason say.
fn claims(render: Renderer, claims: &[Claim], reason: Option<&Reason>) -> String {
    let such = |test: fn(&Claim) -> bool| -> Digits {
        claims.iter().filter(|claim| test(claim)).map(|claim| claim.digit()).collect()
    };
    let present = such(|claim| matches!(claim, Claim::In(_)));
    let absent = such(|claim| matches!(claim, Claim::Out(_)));
    let barred = such(|claim| matches!(claim, Claim::NotAt(..)));
    let mut parts = Vec::new();
    if !present.is_empty() {
        parts.push(t!(render, "claim-in", digits = digits(render, present), count = present.len()));
    }
    if !absent.is_empty() {
        parts.push(t!(render, "claim-out", digits = digits(render, absent), count = absent.len()));
    }
    for claim in claims {
        if let &Claim::At(digit, place) = claim {
            parts.push(t!(render, "claim-at", digit, place = place + 1));
        }
    }
    let or = t!(render, "word-or");
    match reason {
        _ if barred.is_empty() => {}
        Some(&Reason::BullsFound { row, .. }) if barred.len() > 1 => {
            parts.push(t!(render, "claim-moves", digits = digits(render, barred), row = row + 1));
        }
        Some(&Reason::CowsFound { row, .. }) => {
            parts.push(t!(render, "claim-stays", digits = list(barred.iter(), &or), row = row + 1));
        }
        _ => {
            let mut by_places = BTreeMap::<Vec<_>, Digits>::new();
            for digit in barred.iter() {
                let places = (0..6).filter(|&place| claims.contains(&Claim::NotAt(digit, place)));
                let alike = by_places.entry(places.map(|place| place + 1).collect()).or_default();
                *alike = *alike | Digits::one(digit);
            }
            for (places, alike) in by_places {
                let places = places.into_iter().map(|place| t!(render, "claim-place", place));
                let (digits, places) = (digits(render, alike), list(places, &or));
                parts.push(t!(render, "claim-not-at", digits, count = alike.len(), places));
            }
        }
    }
    parts.join(if matches!(reason, Some(Reason::CowsFound { .. })) { "; " } else { ", " })
}

/// One sentence for some claims and their reason, with no full stop. A supposition is told in
/// brief: what follows from it, but not why.
pub fn sentence(render: Renderer, concluded: &[Claim], reason: &Reason) -> String {
    format!("<b>{}</b>: {}", claims(render, concluded, Some(reason)), because(render, reason))
}

fn because(render: Renderer, reason: &Reason) -> String {
    let named = |set| digits(render, set);
    match *reason {
        Reason::NoLeadingZero => t!(render, "why-no-zero"),
        Reason::RowFull { row, found } => {
            t!(render, "why-row-full", row = row + 1, found = named(found), count = found.len())
        }
        Reason::RowNeedsRest { row, out, right } if out.is_empty() => {
            t!(render, "why-row-all-right", row = row + 1, right)
        }
        Reason::RowNeedsRest { row, out, right } => {
            let out = t!(render, "claim-out", digits = named(out), count = out.len());
            t!(render, "why-row-needs", row = row + 1, right, out)
        }
        Reason::RowsHoldAll { ref rows, held, found } => {
            let (count, rows) = (rows.len(), numbers(render, rows));
            if count == 0 {
                t!(render, "why-all-found", found = named(found))
            } else if found.is_empty() {
                t!(render, "why-hold-all", rows, count, held)
            } else {
                let (rest, found) = (found.len(), named(found));
                t!(render, "why-hold-rest", rows, count, held, found, rest)
            }
        }
        Reason::RowsHoldFew { ref rows, held } if held > 0 && !rows.is_empty() => {
            t!(render, "why-hold-few", rows = numbers(render, rows), count = rows.len(), held)
        }
        Reason::RowsHoldFew { .. } => t!(render, "why-none-left"),
        Reason::Swap { more, fewer, gained, lost } => {
            let (count, gained, lost) = (gained.len(), named(gained), named(lost));
            t!(render, "why-swap", more = more + 1, fewer = fewer + 1, gained, lost, count)
        }
        Reason::SharedTooFew { row, other, shared, most } => {
            let shared = named(shared);
            t!(render, "why-shared-few", row = row + 1, other = other + 1, shared, most)
        }
        Reason::SharedEnough { row, other, shared, least } => {
            let shared = named(shared);
            t!(render, "why-shared-enough", row = row + 1, other = other + 1, shared, least)
        }
        Reason::BullsFound { row, found } => {
            t!(render, "why-bulls-found", row = row + 1, found = named(found), count = found.len())
        }
        Reason::BullsLeft { row, bulls } => {
            t!(render, "why-bulls-left", row = row + 1, count = bulls)
        }
        Reason::CowsFound { row, found } => {
            t!(render, "why-cows-found", row = row + 1, found = named(found), count = found.len())
        }
        Reason::OnlyPlace => t!(render, "why-only-place"),
        Reason::OnlyDigit => t!(render, "why-only-digit"),
        Reason::NoPlace => t!(render, "why-no-place"),
        Reason::Suppose { claim, ref steps, ref clash } => {
            let brief = |step: &Step| {
                claims(render, &step.claims, Some(&step.reason))
                    + &sources(render, &step.reason.rows())
            };
            let (claim, clash) = (claims(render, &[claim], None), self::clash(render, clash));
            match steps.iter().map(brief).collect::<Vec<_>>().join(&t!(render, "why-then")) {
                steps if steps.is_empty() => t!(render, "why-otherwise", claim, clash),
                steps => t!(render, "why-otherwise-steps", claim, steps, clash),
            }
        }
        Reason::Trial => t!(render, "why-trial"),
    }
}

/// A step of a worked solution, with every reason in it.
pub fn step(render: Renderer, step: &Step) -> String {
    let Reason::Suppose { claim, steps, clash } = &step.reason else {
        return format!("🔎 {}.", sentence(render, &step.claims, &step.reason));
    };
    let inner = steps.iter().map(|Step { claims: concluded, reason }| {
        format!("→ {}: {}.", claims(render, concluded, Some(reason)), because(render, reason))
    });
    let opening = t!(render, "why-suppose", claim = claims(render, &[*claim], None));
    let (clash, claim) = (self::clash(render, clash), claims(render, &step.claims, None));
    lines([format!("🔎 {opening}"), lines(inner), t!(render, "why-so", clash, claim)])
}

/// What these steps of a worked solution have shown: the secret, or else all that is known.
pub fn conclusion(render: Renderer, clues: &[Row], steps: &[Step]) -> String {
    let length = clues.first().map_or(Length::STANDARD, |clue| clue.guess.length());
    let known = Notes::new(length).with(steps.iter().flat_map(|step| step.claims.clone()));
    match known.code() {
        Some(secret) => t!(render, "solution-done", secret = marks::code(secret)),
        None => notes(render, &known),
    }
}

fn clash(render: Renderer, clash: &Clash) -> String {
    match *clash {
        Clash::Row { row, count, too_many } => {
            let what = match (count, too_many) {
                (Count::RightDigits, true) => "many-digits",
                (Count::RightDigits, false) => "few-digits",
                (Count::Bulls, true) => "many-bulls",
                (Count::Bulls, false) => "few-bulls",
                (Count::Cows, _) => "many-cows",
            };
            t!(render, "clash-row", row = row + 1, what)
        }
        Clash::Length { ref rows, too_many } => {
            let (count, rows) = (rows.len(), numbers(render, rows));
            either!(render, too_many, "clash-too-long", "clash-too-short", rows, count)
        }
        Clash::Shared { needs, allows, shared } => {
            let (count, shared) = (shared.len(), digits(render, shared));
            t!(render, "clash-shared", needs = needs + 1, allows = allows + 1, shared, count)
        }
        Clash::NoPlaceFor(digit) => t!(render, "clash-no-place", digit),
        Clash::NoDigitFor(place) => t!(render, "clash-no-digit", place = place + 1),
    }
}

/// Why a guess can't be the secret, as a clause. The first `given` rows are a puzzle's clues.
pub fn conflict(render: Renderer, conflict: Conflict, given: usize) -> String {
    let Conflict::Row { index, count, wanted, kept } = conflict else {
        return t!(render, "why-no-zero");
    };
    let row = match index.checked_sub(given) {
        Some(index) => t!(render, "conflict-row", row = index + 1),
        None => t!(render, "conflict-clue", row = index + 1),
    };
    let (keeps, kept) = (kept.len(), digits(render, kept));
    match (count, keeps > wanted) {
        (Count::RightDigits, true) => t!(render, "conflict-many-digits", row, wanted, kept, keeps),
        (Count::RightDigits, false) => t!(render, "conflict-few-digits", row, wanted, kept, keeps),
        (_, true) => t!(render, "conflict-many-bulls", row, wanted, kept, keeps),
        (_, false) => t!(render, "conflict-few-bulls", row, wanted, kept, keeps),
    }
}

/// All that is known, at a glance.
pub fn notes(render: Renderer, notes: &Notes) -> String {
    let spaced = |digits: Digits| join(digits.iter().map(|digit| digit.to_string()), " ");
    let cell = |digit: &Option<u8>| digit.map_or("_".into(), |digit| digit.to_string());
    let places = format!("<code>{}</code>", join(notes.placed().iter().map(cell), " "));
    let parts = [
        when(!notes.present.is_empty(), || t!(render, "notes-in", digits = spaced(notes.present))),
        when(!notes.absent.is_empty(), || t!(render, "notes-out", digits = spaced(notes.absent))),
        when(notes.placed().iter().any(Option::is_some), || t!(render, "notes-places", places)),
    ];
    join(parts, " · ")
}
