//! The cast of most conversations: three people in a group, and the duel that two of them play.

use crate::rig::{Group, Message, User, World};

pub const ALICES_SECRET: &str = "1574";
pub const BOBS_SECRET: &str = "5391";

/// Alice challenges, Bob accepts and so guesses first, and Carol looks on.
#[derive(Clone)]
pub struct Club<'w> {
    pub alice: User<'w>,
    pub bob: User<'w>,
    pub carol: User<'w>,
    pub group: Group<'w>,
}

impl<'w> Club<'w> {
    pub fn new(world: &'w World) -> Self {
        Self::in_group(world, world.group())
    }

    pub fn in_group(world: &'w World, group: Group<'w>) -> Self {
        let [alice, bob, carol] = world.users(["Alice", "Bob", "Carol"]);
        Self { alice, bob, carol, group }
    }

    /// A duel that waits for its secrets. Returns the message with the keypad.
    #[track_caller]
    pub fn accepted(&self, options: &str) -> Message {
        let challenge = self.alice.says(&self.group, format!("/duel@bot {options}")).message();
        self.bob.presses(&challenge, "✅").message()
    }

    /// Returns the first board.
    #[track_caller]
    pub fn set_secrets(&self) -> Message {
        self.alice.tells(format!("/secret {ALICES_SECRET}")).to(&self.alice);
        let outcome = self.bob.tells(format!("/secret {BOBS_SECRET}"));
        outcome.to(&self.bob);
        outcome.to(&self.group)
    }

    /// A duel that waits for Bob's first move. Returns its board.
    #[track_caller]
    pub fn opened(&self, options: &str) -> Message {
        self.accepted(options);
        self.set_secrets()
    }

    /// A duel in which Bob has guessed 7208, which is `0🐂 1🐄`. Returns its board.
    #[track_caller]
    pub fn begun(&self, options: &str) -> Message {
        self.bob.replies(&self.opened(options), "7208").message()
    }

    /// Alice's wins, draws and losses on the group's leaderboard, if she is on it.
    #[track_caller]
    pub fn alices_record(&self) -> Option<[u32; 3]> {
        let top = self.carol.says(&self.group, "/top@bot duel").message();
        let line = top.text.lines().find(|line| line.contains("Alice"))?;
        let numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok());
        numbers.collect::<Vec<_>>().last_chunk().copied()
    }
}

/// Checks that a message ends a duel with no result.
#[track_caller]
pub fn assert_void(message: &Message) {
    message.has("Alice").has("Bob").lacks("🏆").lacks("🤝");
    assert!(message.keyboard.is_empty() && !message.is_refusal(), "not an ending: {message}");
}
