//! What the coach says on a lesson's board.

use std::collections::BTreeSet;

use super::{
    Renderer, explain, marks,
    renderer::{lines, when},
};
use crate::{
    game::Code,
    solver::{Claim, Conflict, Finding, Findings, Reason},
};

/// The first few findings are in plain sight, and the rest in a quote that opens with a tap.
const SHOWN: usize = 3;

/// For the findings together, in characters. A message holds 4,096, the board's included.
const ROOM: usize = 2600;

/// A longer chain is harder to follow than checking the rows oneself.
const LONGEST_SUPPOSITION: usize = 2;

/// Why a guess can't be the secret, and the ways on.
pub fn warning(render: Renderer, guess: Code, conflict: Option<Conflict>) -> String {
    let why = conflict.map(|conflict| explain::conflict(render, conflict, 0)).unwrap_or_default();
    let warning = t!(render, "learn-warning", guess = marks::code(guess), why = why);
    lines([format!("🤔 {warning}"), t!(render, "learn-warning-choice")])
}

/// What the latest move has made certain, and all that is known.
pub fn findings(render: Renderer, Findings { new, notes, candidates }: Findings) -> String {
    let mut room = ROOM;
    let told = simplified(new).into_iter().map(|found| finding(render, &found));
    let told: Vec<_> = told
        .take_while(|line| {
            room.checked_sub(line.chars().count()).inspect(|&left| room = left).is_some()
        })
        .collect();
    let (shown, folded) = told.split_at(told.len().min(SHOWN));
    let news = lines([
        when(told.is_empty(), || t!(render, "learn-nothing-new")),
        lines(shown.to_vec()),
        when(!folded.is_empty(), || {
            format!("<blockquote expandable>{}</blockquote>", lines(folded.to_vec()))
        }),
    ]);
    let known =
        lines([explain::notes(render, &notes), t!(render, "learn-left", count = candidates)]);
    format!("{news}\n\n{known}")
}

/// Leaves out the arguments that aren't worth following, and joins what then reads the same.
fn simplified(mut found: Vec<Finding>) -> Vec<Finding> {
    for Finding { step, .. } in &mut found {
        let is_minor = matches!(step.claims[..], [Claim::NotAt(..)]);
        if let Reason::Suppose { steps, .. } = &step.reason
            && steps.len() + usize::from(is_minor) > LONGEST_SUPPOSITION
        {
            step.reason = Reason::Trial;
        }
    }
    found.dedup_by(|next, kept| {
        let is_alike =
            next.rows == kept.rows && [&next.step.reason, &kept.step.reason] == [&Reason::Trial; 2];
        if is_alike {
            kept.step.claims.append(&mut next.step.claims);
        }
        is_alike
    });
    found
}

fn finding(render: Renderer, Finding { step, rows }: &Finding) -> String {
    let named = step.reason.rows();
    let all = Vec::from_iter(BTreeSet::from_iter(named.iter().chain(rows).copied()));
    let proof = when(all != named, || explain::proof(render, &all));
    format!("🔎 {}{proof}.", explain::sentence(render, &step.claims, &step.reason))
}
