//! What the coach says on a lesson's board.

use std::collections::BTreeSet;

use super::{Renderer, explain, lines, marks, when};
use crate::{
    game::Code,
    solver::{Claim, Conflict, Finding, Findings, Reason},
};

/// For the findings together, in characters. A message holds 4,096, the board's included.
const ROOM: usize = 2600;

/// A longer chain is harder to follow than checking the rows oneself.
const LONGEST_SUPPOSITION: usize = 2;

/// Why a guess can't be the secret, and the ways on.
pub fn warning(render: Renderer, guess: Code, conflict: Option<Conflict>) -> String {
    let why = conflict.map(|conflict| explain::conflict(render, conflict, 0)).unwrap_or_default();
    let warning = t!(render, "learn-warning", guess = marks::code(guess), why);
    lines([format!("🤔 {warning}"), t!(render, "learn-warning-choice")])
}

/// All that is known, one plain thing that the latest move has made certain, and the rest behind a tap.
pub fn findings(render: Renderer, Findings { new, notes, candidates }: Findings) -> String {
    let (mut new, mut room) = (simplified(new), ROOM);
    let is_news = !new.is_empty();
    let plain = new.iter().position(|it| is_plain(&it.step.reason));
    let plain = plain.map(|index| finding(render, &new.remove(index)));
    let rest = lines(new.iter().map(|found| finding(render, found)).take_while(|line| {
        room.checked_sub(line.chars().count()).inspect(|&left| room = left).is_some()
    }));
    let more = lines([t!(render, "learn-right-digits"), rest.clone()]);
    lines([
        t!(render, "learn-left", count = candidates),
        explain::notes(render, &notes),
        when(!is_news, || t!(render, "learn-nothing-new")),
        plain.unwrap_or_default(),
        when(!rest.is_empty(), || render.folded(&t!(render, "learn-more"), &more)),
    ])
}

/// Whether a beginner can check it against the rows in one step.
fn is_plain(reason: &Reason) -> bool {
    use Reason::{CowsFound, SharedEnough, SharedTooFew, Suppose, Trial};
    let is_shared = matches!(reason, SharedTooFew { .. } | SharedEnough { .. });
    !is_shared && !matches!(reason, CowsFound { .. } | Suppose { .. } | Trial)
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
