//! The binary, run to its end.

use std::{
    fs,
    io::{self, Write},
    process::{Command, ExitStatus},
};

use tempfile::NamedTempFile;

use crate::rig::{Process, TOKEN};

/// The password in every URL that a test makes up.
pub const PASSWORD: &str = "hunter2";

#[derive(Debug)]
#[must_use]
pub struct Run {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

#[track_caller]
pub fn run(command: &mut Command) -> Run {
    run_with_input(command, "")
}

#[track_caller]
pub fn run_with_input(command: &mut Command, input: &str) -> Run {
    let (stdin, mut pipe) = io::pipe().unwrap();
    pipe.write_all(input.as_bytes()).unwrap();
    drop(pipe);
    let file = NamedTempFile::new().unwrap();
    let mut process = Process::spawn_with(command, stdin.into(), file.reopen().unwrap().into());
    let status = process.wait();
    let (stdout, stderr) = (fs::read_to_string(file).unwrap(), process.log());
    assert_discreet(&stdout);
    assert_discreet(&stderr);
    Run { status, stdout, stderr }
}

#[track_caller]
pub fn assert_discreet(output: &str) {
    let (_, key) = TOKEN.split_once(':').unwrap();
    assert!(!output.contains(key) && !output.contains(PASSWORD), "a secret got out: {output}");
}

impl Run {
    /// Returns what it printed.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert!(self.status.success() && self.stderr.is_empty(), "{self:#?}");
        self.stdout
    }

    /// Exit code 1, and nothing but one line on stderr, which has all of these in it.
    #[track_caller]
    pub fn fails_with(self, parts: &[&str]) {
        let is_one_line = self.stdout.is_empty() && self.stderr.lines().count() == 1;
        assert!(self.status.code() == Some(1) && is_one_line, "{self:#?}");
        for part in parts {
            assert!(self.stderr.contains(part), "expected {part:?} in {}", self.stderr);
        }
    }
}
