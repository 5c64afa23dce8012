//! Random actions, legal and not, against an independent model of the duel.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::*;
use crate::game::{
    Answer, Arrival, Game, Guess, Interruption, KeepersAnswer, Moment, Name, Player, PlayerId,
};

const SECRETS: [&str; 3] = ["1574", "5391", "4710"];
const MISSES: [&str; 5] = ["7208", "5634", "9345", "7148", "012"];

#[derive(Clone, Copy, Debug)]
enum Action {
    Secret(&'static str),
    Guess(&'static str),
    Claim(&'static str),
    Answer(u8, u8),
    GiveUp,
    /// The latest prompt arrives, or one before it does, or it is lost.
    Deliver,
    DeliverLate,
    Lose,
    /// The player's private chat refuses it.
    Refuse,
    /// The group is lost, this player is removed from it, or an admin calls the duel off.
    LoseChat,
    Remove,
    CallOff,
    /// A whole clock passes. If the position must decide, player 0 leads by so many hundredths.
    Wait(i32),
}

impl Action {
    /// Whether the player does it. The rest happens to them.
    fn is_players(self) -> bool {
        use Action::{Answer, Claim, GiveUp, Guess, Secret};
        matches!(self, Secret(_) | Guess(_) | Claim(_) | Answer(..) | GiveUp)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    Winner(usize),
    Draw,
    Cancelled,
    /// Void after the first move.
    Level,
}

/// The rules once more, on strings and counters. Player 0 guesses first; player 2 is a bystander.
#[derive(Default)]
struct Model {
    manual: bool,
    together: bool,
    corrections: u8,
    /// Whose latest prompt has arrived, and whose was lost.
    told: [bool; 2],
    lost: [bool; 2],
    /// Who was sent to their private chat, and hasn't been reached there.
    displaced: [bool; 2],
    secrets: [&'static str; 2],
    guesses: [Vec<&'static str>; 2],
    guesser: usize,
    waiting: bool,
    standing: Option<(u8, u8)>,
    ending: Option<Ending>,
}

impl Model {
    fn truth(&self) -> (u8, u8) {
        let Some(guess) = self.guesses[self.guesser].last() else { return (0, 0) };
        let secret = self.secrets[1 - self.guesser];
        let bulls = secret.chars().zip(guess.chars()).filter(|(a, b)| a == b).count() as u8;
        (bulls, guess.chars().filter(|&c| secret.contains(c)).count() as u8 - bulls)
    }

    fn keeper_lied(&self) -> bool {
        self.standing.is_some_and(|answer| answer != self.truth())
    }

    fn has_found(&self, who: usize) -> bool {
        self.guesses[who].last() == Some(&self.secrets[1 - who])
    }

    fn is_awaited(&self, who: usize) -> bool {
        match (self.secrets.contains(&""), self.together) {
            (true, _) => self.secrets[who].is_empty(),
            (_, true) => !self.has_found(who),
            (_, false) => (who == self.guesser) != self.waiting,
        }
    }

    fn prompt(&mut self, who: usize) {
        (self.told[who], self.lost[who]) = (false, false);
    }

    fn has_crossed(&self, who: usize) -> bool {
        who == self.guesser && self.standing.is_some() && !self.told[who]
    }

    fn forfeit(&mut self, loser: usize) {
        let winner = if self.keeper_lied() { self.guesser } else { 1 - loser };
        let has_begun = self.guesses.iter().any(|round| !round.is_empty());
        self.ending = Some(if has_begun { Ending::Winner(winner) } else { Ending::Cancelled });
    }

    /// Whether the action is legal.
    fn apply(&mut self, who: usize, action: Action) -> bool {
        let is_legal = self.take(who, action);
        if is_legal && (action.is_players() || matches!(action, Action::Deliver)) {
            self.displaced[who] = false;
        }
        is_legal
    }

    fn by_position(&self, lead: i32) -> Ending {
        match lead {
            _ if self.keeper_lied() => Ending::Winner(self.guesser),
            100.. => Ending::Winner(0),
            ..=-100 => Ending::Winner(1),
            _ => Ending::Level,
        }
    }

    fn take(&mut self, who: usize, action: Action) -> bool {
        let begun = self.guesses.iter().any(|round| !round.is_empty());
        if self.ending.is_some() || who == 2 {
            return false;
        }
        let is_due = self.is_awaited(who) && !self.told[who];
        match action {
            Action::Secret(secret) if !begun && secret.len() == 4 => {
                let was_unset = std::mem::replace(&mut self.secrets[who], secret).is_empty();
                if was_unset && !self.secrets.contains(&"") {
                    (0..2).for_each(|who| self.prompt(who));
                }
            }
            Action::Guess(code) if !self.guesses[who].contains(&code) => {
                return self.guess(who, code, false);
            }
            Action::Claim(code) => return self.guess(who, code, true),
            Action::Answer(bulls, cows) if who != self.guesser && bulls < 4 => {
                let corrects =
                    self.standing.is_some_and(|s| s != (bulls, cows)) && self.corrections < 3;
                if !self.waiting && !corrects {
                    return false;
                }
                self.corrections = if self.waiting { 0 } else { self.corrections + 1 };
                (self.waiting, self.standing) = (false, Some((bulls, cows)));
                self.prompt(1 - who);
            }
            Action::GiveUp if !self.has_crossed(who) => self.forfeit(who),
            Action::Deliver if is_due => (self.told[who], self.lost[who]) = (true, false),
            Action::Refuse if is_due && begun && !self.displaced[who] => {
                (self.told[who], self.lost[who]) = (true, false)
            }
            Action::Lose | Action::Refuse if is_due => self.lost[who] = true,
            Action::LoseChat | Action::Remove | Action::CallOff if begun => {
                self.displaced = [true; 2];
                (0..2).for_each(|who| self.prompt(who));
            }
            Action::LoseChat | Action::Remove | Action::CallOff => {
                self.ending = Some(Ending::Cancelled)
            }
            Action::Wait(lead) => {
                let mut awaited = (0..2).filter(|&who| self.is_awaited(who));
                // A retry is due before a reminder.
                if awaited.clone().any(|who| self.lost[who]) {
                    self.ending =
                        Some(if begun { self.by_position(lead) } else { Ending::Cancelled });
                } else {
                    let Some(late) = awaited.find(|&who| self.told[who]) else { return false };
                    self.forfeit(late);
                }
            }
            _ => return false,
        }
        true
    }

    fn guess(&mut self, who: usize, code: &'static str, claim: bool) -> bool {
        let is_early = self.secrets.contains(&"") || self.waiting;
        if is_early || !self.is_awaited(who) || code.len() != 4 || self.has_crossed(who) {
            return false;
        }
        if self.keeper_lied() {
            self.ending = Some(Ending::Winner(who));
            return true;
        }
        self.standing = None;
        self.guesses[who].push(code);
        let (own, other) = (self.guesses[who].len(), self.guesses[1 - who].len());
        match (self.has_found(who), self.has_found(1 - who)) {
            (true, true) if own == other => self.ending = Some(Ending::Draw),
            (true, _) if own <= other => self.ending = Some(Ending::Winner(who)),
            (true, _) if self.together => {}
            (true, _) => {
                self.guesser = 1;
                self.prompt(1);
            }
            (false, found) if claim || (found && own == other) => {
                self.ending = Some(Ending::Winner(1 - who))
            }
            (false, _) => {
                self.waiting = self.manual;
                self.prompt(if self.manual { 1 - who } else { who });
            }
        }
        true
    }
}

fn new_duel(manual: bool, together: bool) -> Duel {
    let human = |id| Duelist::Human(Player::new(PlayerId(id), Name::new("Ann")));
    let clock = Some(Duration::from_mins(10));
    let terms = Terms { manual, together, clock, ..Terms::default() };
    Duel::with_time_for_secrets([human(0), human(1)], terms, terms.allowance())
}

fn apply(duel: &mut Duel, who: usize, action: Action) -> Option<GameEvent> {
    let mut game = Game::Duel(Box::new(duel.clone()));
    let person = Player::new(PlayerId(who as i64), Name::new("Ann"));
    let guess = |code: &str, is_claim| {
        Move::Guess(Guess { code: code.parse().unwrap(), is_claim, dated: Time(0) })
    };
    let delivery = |prompt, arrival| Move::Delivery { to: vec![person.id], prompt, arrival };
    let (side, prompt) = (duel.board().side_of(person.id), duel.board().prompt());
    let mut now = Moment::default();
    let made = match action {
        Action::Secret(secret) => Move::SetSecret(secret.parse().unwrap()),
        Action::Guess(code) => guess(code, false),
        Action::Claim(code) => guess(code, true),
        Action::Answer(bulls, cows) => {
            let answer = Answer::new(bulls, cows, Length::STANDARD).unwrap();
            Move::Answer(KeepersAnswer { answer, step: None, dated: None })
        }
        Action::GiveUp => Move::Forfeit(Forfeit::GaveUp),
        // Nothing happens to a bystander.
        _ if side.is_none() => return None,
        Action::LoseChat => Move::Interrupt(Interruption::ChatLost),
        Action::Remove => Move::Interrupt(Interruption::Removed(person.id)),
        Action::CallOff => Move::Interrupt(Interruption::CalledOff),
        Action::Deliver => delivery(prompt, Arrival::At(now)),
        Action::DeliverLate => {
            delivery(duel.board().clocks[side?].prompt().checked_sub(1)?, Arrival::At(now))
        }
        Action::Lose => delivery(prompt, Arrival::Lost),
        Action::Refuse => delivery(prompt, Arrival::Refused),
        Action::Wait(_) => {
            now.game = now.game + Duration::from_mins(10);
            Move::CheckClock { may_be_deleted: false }
        }
    };
    let mut event = game.apply(action.is_players().then_some(&person), made, now).ok();
    if let (Some(GameEvent::Stalled), Action::Wait(lead)) = (event, action) {
        let expected = Pair([500, 500_u32.saturating_add_signed(lead)]);
        event = game.apply(None, Move::Adjudicate { step: game.step(), expected }, now).ok();
    }
    let Game::Duel(after) = game else { panic!("a duel stays one") };
    *duel = *after;
    event
}

fn wait(rng: &mut StdRng) -> Action {
    Action::Wait(*[-250, -100, -99, 0, 99, 100, 250].choose(rng).unwrap())
}

fn random_action(rng: &mut StdRng, model: &Model) -> Action {
    let secret = *SECRETS.choose(rng).unwrap();
    let code = if rng.random_bool(0.4) { secret } else { *MISSES.choose(rng).unwrap() };
    match rng.random_range(0..150) {
        0..20 => Action::Secret(if code.len() == 3 { code } else { secret }),
        20..60 => Action::Guess(code),
        60..63 => Action::Claim(code),
        63..92 => Action::Answer(model.truth().0, model.truth().1),
        92..98 => Action::Answer(rng.random_range(0..=4), 0),
        98 => Action::GiveUp,
        99 | 100 => wait(rng),
        101..105 => Action::Lose,
        105..112 => Action::DeliverLate,
        112..119 => Action::Refuse,
        119 => *[Action::LoseChat, Action::Remove, Action::CallOff].choose(rng).unwrap(),
        _ => Action::Deliver,
    }
}

#[test]
fn random_play_agrees_with_the_model() {
    let mut verdicts = Vec::new();
    for seed in 0..3000 {
        let mut rng = StdRng::seed_from_u64(seed);
        let (manual, together) = (seed % 3 == 0, seed % 3 == 1);
        let (mut duel, mut model) =
            (new_duel(manual, together), Model { manual, together, ..Model::default() });
        let mut endings = 0;
        let length: i32 = rng.random_range(0..200);
        for turn in 0..length + 3 {
            // At the end both players walk away, whatever becomes of their prompts.
            let fates = [Action::Deliver, Action::Lose, Action::Refuse];
            let (who, action) = match turn - length {
                ..0 => (rng.random_range(0..3), random_action(&mut rng, &model)),
                who @ (0 | 1) => (who as usize, *fates.choose(&mut rng).unwrap()),
                _ => (0, wait(&mut rng)),
            };
            let before = duel.clone();
            let event = apply(&mut duel, who, action);
            assert_eq!(event.is_some(), model.apply(who, action), "{seed}: {who} {action:?}");
            assert!(event.is_some() || duel == before, "{seed}: a refusal changed the duel");
            endings += usize::from(event == Some(GameEvent::Ended));

            let ending = duel.board().verdict.map(|verdict| match verdict {
                Verdict::Won { winner, .. } => Ending::Winner(winner as usize),
                Verdict::Drawn => Ending::Draw,
                Verdict::Void(Void::Level(_)) => Ending::Level,
                Verdict::Void(_) => {
                    assert!(!duel.board().has_begun(), "{seed}: void after the first move");
                    Ending::Cancelled
                }
            });
            assert_eq!(ending, model.ending, "{seed}: {who} {action:?}");

            let seen = format!("{:?}", duel.board());
            for secret in model.secrets.into_iter().filter(|secret| !secret.is_empty()) {
                let was_named = model.guesses.iter().flatten().any(|guess| *guess == secret);
                assert!(was_named || !seen.contains(secret), "{seed}: the board shows a secret");
            }
        }
        assert_eq!(endings, 1, "{seed}: the duel hangs, or has ended twice");
        verdicts.push(format!("{:?}", duel.board().verdict));
    }
    for ending in [
        "Drawn",
        "FewerMoves",
        "WrongClaim",
        "WrongAnswer",
        "OutOfTime",
        "Cancelled",
        "Unreachable",
        "Removed",
        "ByAdmin",
        "Behind",
        "Level",
    ] {
        assert!(verdicts.iter().any(|verdict| verdict.contains(ending)), "never saw {ending}");
    }
}
