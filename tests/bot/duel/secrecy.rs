//! Where a secret must never turn up.

use crate::{
    club::Club,
    rig::{Message, Outcome, Process, Setup},
};

/// Six digits, so that no port, time or size in the log is one of them by chance.
const SECRETS: [&str; 2] = ["975310", "864209"];

/// Whether a text has the code as a number of its own, or as a list of its digits.
fn shows(text: &str, code: &str) -> bool {
    let digits: Vec<_> = code.chars().map(String::from).collect();
    text.split(|c: char| !c.is_ascii_digit()).any(|number| number == code)
        || [",", ", "].iter().any(|comma| text.contains(&digits.join(comma)))
}

#[test]
fn no_group_message_and_no_log_line_holds_a_secret_before_the_result() {
    let world = Setup::new().child_process().stopped();
    // Started by hand, for the most talkative log of every library too.
    let mut bot = Process::spawn(world.command().args(world.flags()).env("RUST_LOG", "trace"));
    let Club { alice, bob, carol, group } = &Club::new(&world);
    let mut public: Vec<Message> = Vec::new();
    let mut after = |_: Outcome| {
        let outcome = world.settle();
        public.extend(outcome.ignore().all_to(group).into_iter().chain(outcome.edits.clone()));
        public.last().cloned().unwrap()
    };

    let challenge = after(alice.says(group, "/duel manual 6"));
    let keypad = after(bob.presses(&challenge, "✅"));
    for key in SECRETS[0].chars() {
        after(alice.presses(&keypad, &key.to_string()));
    }
    after(bob.presses(&keypad, "✉️"));
    let board = after(bob.tells(SECRETS[1]));
    let asked = after(bob.replies(&board, "012345"));
    after(alice.presses(&asked, "👁"));
    after(alice.presses(&asked, "0🐂 2🐄"));
    after(alice.replies(&asked, "1 3"));
    after(carol.replies(&asked, "/board"));
    after(alice.says(group, "/board"));
    after(bob.says(group, "/review"));
    let result = after(bob.says(group, "/giveup")).has("🏆");

    bot.kill();
    let log = bot.log();
    assert!(log.contains("TRACE"), "the log is not at its fullest");
    for secret in SECRETS {
        result.has(secret);
        for message in public.iter().filter(|message| message.id != result.id) {
            assert!(!shows(&format!("{} {:?}", message.html, message.keyboard), secret));
        }
        // A line opens with its time, which ends in six digits.
        let mut lines = log.lines().map(|line| line.split_once(' ').map_or(line, |(_, rest)| rest));
        assert_eq!(lines.find(|line| shows(line, secret)), None);
    }
}
