//! Chains of steps: following the rules as far as they go, supposing, and dropping what the
//! conclusion didn't need.

use super::{Claim, Clash, Notes, Reason, Step, reason::effort, rule::Rule};
use crate::{
    game::{Row, Variant},
    solver::trim,
};

/// A step as something to do, so that it can be tried again with other steps left out.
#[derive(Clone, Debug)]
pub(super) enum Inference {
    Apply(Rule),
    /// These actions end in a clash if the claim is true.
    Refute(Claim, Vec<Inference>),
    /// The claim is taken as found by trial.
    Accept(Claim),
}

/// Where some actions lead.
struct Argument {
    steps: Vec<Step>,
    notes: Notes,
    clash: Option<Clash>,
}

/// Reasons about some of a board's rows.
pub(super) struct Reasoner<'a> {
    rows: &'a [Row],
    rules: Vec<Rule>,
}

impl<'a> Reasoner<'a> {
    pub fn new(variant: Variant, rows: &'a [Row], chosen: &[usize]) -> Self {
        Self { rows, rules: Rule::all(variant, chosen) }
    }

    /// The steps from some notes towards `goal`, which is all that the board makes certain, until they
    /// are `enough`.
    pub fn argue(&self, start: Notes, goal: Notes, enough: impl Fn(Notes) -> bool) -> Vec<Step> {
        let (mut actions, mut notes) = (Vec::new(), start);
        while let (plain, Some(reached)) = self.follow(notes) {
            actions.extend(plain);
            let Some((claim, action)) = self.best_way_on(reached, goal) else { break };
            notes = reached.with([claim]);
            actions.push(action);
        }
        self.needed_steps(start, actions, enough)
    }

    /// Of the claims still to be shown, the one that tells the most for its effort. Trial comes last.
    fn best_way_on(&self, notes: Notes, goal: Notes) -> Option<(Claim, Inference)> {
        let doubt = |notes: Notes| {
            4 * notes.open().len()
                + notes.allowed().iter().map(|digits| digits.len()).sum::<usize>()
        };
        let open = Claim::all(notes.length).filter(|&claim| goal.has(claim) && !notes.has(claim));
        let rated = open.filter_map(|claim| {
            let action = self.show(notes, claim);
            let effort = effort(&self.replay(notes, std::slice::from_ref(&action)).steps);
            let gain = doubt(notes) - doubt(self.follow(notes.with([claim])).1?);
            let is_argued = matches!(action, Inference::Refute(..));
            Some(((is_argued, 1000 * gain / effort.max(1)), (claim, action)))
        });
        rated.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, way)| way)
    }

    /// Applies the easiest rule that tells something, until none does. The notes are `None` if it
    /// ended in a clash.
    pub fn follow(&self, mut notes: Notes) -> (Vec<Inference>, Option<Notes>) {
        let mut actions = Vec::new();
        'steps: loop {
            for rule in &self.rules {
                let Some(outcome) = rule.apply(self.rows, &notes).transpose() else { continue };
                actions.push(Inference::Apply(rule.clone()));
                let Ok(step) = outcome else { return (actions, None) };
                notes = notes.with(step.claims);
                continue 'steps;
            }
            return (actions, Some(notes));
        }
    }

    /// Shows `claim`, which the notes leave open: by a short way from its opposite to a clash if
    /// the rules find one, and else by trial.
    pub fn show(&self, notes: Notes, claim: Claim) -> Inference {
        let supposed = notes.with([claim.opposite()]);
        let (mut actions, None) = self.follow(supposed) else { return Inference::Accept(claim) };
        // Some clash may be in plain sight well before the easiest rules run into one.
        let sooner = (0..actions.len()).find_map(|taken| {
            let notes = self.replay(supposed, &actions[..taken]).notes;
            let rule = self.rules.iter().find(|rule| rule.apply(self.rows, &notes).is_err())?;
            Some((taken, rule.clone()))
        });
        if let Some((taken, rule)) = sooner {
            actions.splice(taken.., [Inference::Apply(rule)]);
        }
        let needed = trim(actions, |kept| self.replay(supposed, kept).clash.is_some());
        Inference::Refute(claim.opposite(), needed)
    }

    /// The steps of those actions that it takes to reach notes that are `enough`.
    pub fn needed_steps(
        &self,
        start: Notes,
        actions: Vec<Inference>,
        enough: impl Fn(Notes) -> bool,
    ) -> Vec<Step> {
        self.replay(start, &trim(actions, |kept| enough(self.replay(start, kept).notes))).steps
    }

    /// Takes the actions in turn, passing over any that tells nothing.
    fn replay(&self, notes: Notes, actions: &[Inference]) -> Argument {
        let mut argument = Argument { steps: Vec::new(), notes, clash: None };
        for action in actions {
            match self.take(argument.notes, action) {
                Ok(None) => {}
                Ok(Some(step)) => {
                    argument.notes = argument.notes.with(step.claims.iter().copied());
                    argument.steps.push(step);
                }
                Err(clash) => return Argument { clash: Some(clash), ..argument },
            }
        }
        argument
    }

    fn take(&self, notes: Notes, action: &Inference) -> Result<Option<Step>, Clash> {
        let is_open = |claim: Claim| !notes.has(claim) && !notes.has(claim.opposite());
        Ok(match *action {
            Inference::Apply(ref rule) => rule.apply(self.rows, &notes)?,
            Inference::Refute(claim, ref actions) if is_open(claim) => {
                let Argument { steps, clash, .. } = self.replay(notes.with([claim]), actions);
                let reason = clash.map(|clash| Reason::Suppose { claim, steps, clash });
                reason.map(|reason| Step { claims: vec![claim.opposite()], reason })
            }
            Inference::Accept(claim) if is_open(claim) => {
                Some(Step { claims: vec![claim], reason: Reason::Trial })
            }
            Inference::Refute(..) | Inference::Accept(..) => None,
        })
    }
}
