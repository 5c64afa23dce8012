//! `--help`, `--version`, `solve` and `play`, none of which needs a token.

use std::fs;

use serde_json::{Value, json};

use super::{
    run::{PASSWORD, Run, run, run_with_input},
    stopped_world,
};
use crate::rig::TOKEN;

fn program(args: &str) -> Run {
    run(stopped_world().command().args(args.split(' ')))
}

#[test]
fn help_lists_subcommands_and_settings_but_no_secret_values() {
    let world = stopped_world();
    let mut command = world.command();
    command.env("TELOXIDE_TOKEN", TOKEN);
    for name in ["TELOXIDE_PROXY", "DATABASE_URL", "BULLS_WEBHOOK_URL", "BULLS_WEBHOOK_SECRET"] {
        command.env(name, PASSWORD);
    }
    let help = run(command.arg("--help")).succeeds();
    for word in ["play", "solve", "check", "backup", "copy", "--token", "TELOXIDE_TOKEN", ".env"] {
        assert!(help.contains(word), "no {word} in {help}");
    }
}

#[test]
fn version_is_the_crates() {
    let expected = format!("bulls-and-cows {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(program("--version").succeeds(), expected);
}

#[test]
fn a_slip_in_usage_gets_a_hint_and_exit_code_2() {
    let Run { status, stderr, .. } = program("--databse bot.db");
    assert_eq!(status.code(), Some(2));
    assert!(stderr.contains("--database"), "{stderr}");
}

#[test]
fn solve_prints_the_best_guess_and_nothing_else() {
    let lines = "Secrets left:   5040\nBest guess:     0123\n\
                 Expected moves: 5.2131 (26274 in total)\n";
    assert_eq!(program("solve").succeeds(), lines);
}

#[test]
fn solve_prints_one_json_object() {
    let output = program("solve 0123=0b0c 4567=2b2c --json").succeeds();
    let object: Value = serde_json::from_str(&output).unwrap();
    assert_eq!(object["candidates"], json!(6));
    assert_eq!(object["expected_moves"], json!(object["total"].as_f64().unwrap() / 6.0));
    assert_eq!(object["best"].as_str().map(str::len), Some(4));
}

#[test]
fn solve_names_the_rows_that_it_cannot_take() {
    program("solve 0123").fails_with(&["\"0123\"", "GUESS=ANSWER"]);
    program("solve 0113=0b1c --json").fails_with(&["0113=0b1c"]);
    program("solve 0123=0b0c 0124=2b0c").fails_with(&["no secret fits 0123=0b0c and 0124=2b0c"]);
}

#[test]
fn play_takes_a_whole_duel_from_a_pipe_and_leaves_the_bots_database_alone() {
    let world = stopped_world();
    let lines = "alice: /duel\nbob: [✅]\n\
                 alice: [In private]\nalice (private): 1234\n\
                 bob: [In private]\nbob (private): 5678\n\
                 bob: 1243\nbob: 1234\nalice: 5678\nalice: /top duel\n";
    let mut command = world.command();
    command.arg("play").env("DATABASE_URL", world.db.url());
    let screen = run_with_input(&mut command, lines).succeeds();

    let mut rest = screen.as_str();
    for part in ["> alice: /duel", "1243  2🐂 2🐄", "1234  4🐂", "🏆", "/top duel", "Alice", "Bob"]
    {
        (_, rest) = rest.split_once(part).unwrap_or_else(|| panic!("no {part} in {screen}"));
    }
    assert!(!screen.contains('⚠'), "{screen}");
    assert!(!world.db.file().exists());
    assert_eq!(fs::read_dir(command.get_current_dir().unwrap()).unwrap().count(), 0);
    assert!(world.telegram.with(|state| state.calls.is_empty()));
}

#[test]
fn play_names_nobody_who_has_been_forgotten() {
    let lines = "alice: /duel\nbob: /accept\nbob: /forget\nbob: [✅]\n";
    let world = stopped_world();
    let transcript = run_with_input(world.command().arg("play"), lines).succeeds();
    let (_, afterwards) = transcript.split_once("[✅]").unwrap();
    assert!(afterwards.contains("Player gave up") && !afterwards.contains("Bob"), "{afterwards}");
}

#[test]
fn play_goes_on_from_a_saved_file() {
    let world = stopped_world();
    let play = |lines| {
        run_with_input(world.command().args(["play", "--save", "games.db"]), lines).succeeds()
    };
    play("bob: /duel\n");
    assert!(play("alice: /accept\n").contains("set a secret"));
}

#[test]
fn time_skipped_in_one_run_refuses_no_answer_in_the_next() {
    let world = stopped_world();
    let play = |lines| {
        run_with_input(world.command().args(["play", "--save", "games.db"]), lines).succeeds()
    };
    play(
        ":wait 5m\nbob: /duel manual\nann: /accept\nbob (private): 1574\nann (private): 5391\nann: 7208\n",
    );
    let answered = play("bob: 0 1\n");
    assert!(answered.contains("1. 7208  0🐂 1🐄"), "{answered}");
}
