//! `.env`, as people save it.

use std::{fs, process::Command};

use super::{
    run::{PASSWORD, run},
    stopped_world,
};
use crate::rig::{Process, TOKEN, World, eventually};

fn with_env_file(world: &World, contents: impl AsRef<[u8]>) -> Command {
    let command = world.command();
    fs::write(command.get_current_dir().unwrap().join(".env"), contents).unwrap();
    command
}

/// Returns the log up to there.
#[track_caller]
fn starts(command: &mut Command) -> String {
    let mut bot = Process::spawn(command);
    let is_running = |bot: &Process| bot.log().contains("the bot is running");
    eventually("the bot starts or ends", || (is_running(&bot) || bot.has_exited()).then_some(()));
    bot.kill();
    assert!(is_running(&bot), "{}", bot.log());
    bot.log()
}

#[test]
fn the_token_is_found_however_it_is_typed() {
    let world = stopped_world();
    for text in [
        "TELOXIDE_TOKEN=@",
        "\u{feff}TELOXIDE_TOKEN=@\r\n\r\n",
        "# Bob's bot\rTELOXIDE_TOKEN=@\r",
        "  TELOXIDE_TOKEN = @ \t\n",
        "export TELOXIDE_TOKEN='@' # it's from BotFather\n",
        "TELOXIDE_TOKEN=\" @ \"\n",
        "TELOXIDE_TOKEN=\u{a0}“@”\u{200b}\n",
        "TELOXIDE_TOKEN=\"\"\nTELOXIDE_TOKEN=@\nTELOXIDE_TOKEN= # paste it here\n",
        "TELOXIDE_TOKEN=1:revoked\nTELOXIDE_TOKEN=@\n",
    ] {
        starts(&mut with_env_file(&world, text.replace('@', TOKEN)));
    }
}

#[test]
fn windows_encodings_are_read() {
    let world = stopped_world();
    let line = format!("TELOXIDE_TOKEN={TOKEN}\r\n");
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{line}").encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    let cp1251 = [b"# \xf2\xee\xea\xe5\xed\r\n", line.as_bytes()].concat();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), cp1251] {
        starts(&mut with_env_file(&world, bytes));
    }
}

#[test]
fn dollars_and_backslashes_stand_for_themselves() {
    let world = stopped_world();
    for quote in ["", "'", "\""] {
        let text = format!(r"DATABASE_URL={quote}sqlite://pa$word\new.db{quote}");
        run(with_env_file(&world, text).args(["backup", "copy.db"]))
            .fails_with(&[r"no database at pa$word\new.db"]);
    }
}

#[test]
fn the_example_needs_only_a_token_and_it_and_the_manual_list_every_setting() {
    let (world, example) = (stopped_world(), include_str!("../../../.env.example"));
    let filled = example.replace("TELOXIDE_TOKEN=", &format!("TELOXIDE_TOKEN={TOKEN}"));
    starts(&mut with_env_file(&world, filled));

    let help = run(world.command().arg("--help")).succeeds();
    let manual = include_str!("../../../docs/operating.md");
    let names: Vec<_> =
        help.split("[env: ").skip(1).flat_map(|s| s.split(['=', ']']).next()).collect();
    assert!(names.contains(&"DATABASE_URL"));
    for name in names {
        assert!(example.contains(&format!("{name}=")), "{name} isn't in .env.example");
        assert!(manual.contains(&format!("| `{name}` |")), "{name} isn't in docs/operating.md");
    }
}

#[test]
fn a_flag_beats_the_environment_which_beats_the_file() {
    let world = stopped_world();
    let text = format!("TELOXIDE_TOKEN={TOKEN}\nDATABASE_URL=sqlite://file.db\n");
    let mut command = with_env_file(&world, text);
    assert!(starts(&mut command).contains("file.db"));
    assert!(
        starts(command.env("DATABASE_URL", "sqlite://environment.db")).contains("environment.db")
    );
    assert!(starts(command.args(["--database", "sqlite://flag.db"])).contains("flag.db"));
}

#[test]
fn a_broken_line_is_named_by_its_number_alone() {
    let world = stopped_world();
    for line in [TOKEN.into(), format!("TELOXIDE_TOKEN=\"{TOKEN}"), format!("A={PASSWORD}\0")] {
        run(&mut with_env_file(&world, format!("# My bot\r\n\r\n{line}\r\n")))
            .fails_with(&["line 3 of .env"]);
    }
}

#[test]
fn the_file_that_the_systemd_unit_hands_over_is_read_in_the_same_way() {
    let unit = include_str!("../../../deploy/bulls-and-cows.service");
    let credential = unit.lines().find_map(|line| line.strip_prefix("LoadCredential="));
    let (name, _source) = credential.unwrap().split_once(':').unwrap();
    let (world, folder) = (stopped_world(), tempfile::tempdir().unwrap());
    let text =
        format!("\u{feff}export TELOXIDE_TOKEN={TOKEN}\nDATABASE_URL=sqlite://my.db # games\n");
    fs::write(folder.path().join(name), text).unwrap();
    let log = starts(world.command().env("CREDENTIALS_DIRECTORY", folder.path()));
    assert!(log.contains("database=my.db\n"), "{log}");
}

#[test]
fn a_folder_of_that_name_is_passed_over() {
    let world = stopped_world();
    let mut command = world.command();
    fs::create_dir(command.get_current_dir().unwrap().join(".env")).unwrap();
    starts(command.env("TELOXIDE_TOKEN", TOKEN));
}
