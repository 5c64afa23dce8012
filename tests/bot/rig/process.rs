//! A program in a child process.

use std::{
    fs,
    io::{self, BufRead, BufReader},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

use super::wait::eventually;

pub const BINARY: &str = env!("CARGO_BIN_EXE_bulls-and-cows");

/// Between fork and exec, a child holds a copy of every socket and file lock in this process.
static SPAWNING: Mutex<()> = Mutex::new(());

/// `spawn` may return a moment before the child lets go of them, so this waits for a pipe of its own.
fn spawn_fully(command: &mut Command) -> io::Result<Child> {
    let (mut reader, writer) = io::pipe()?;
    let child = command.spawn()?;
    drop(writer);
    io::copy(&mut reader, &mut io::sink()).and(Ok(child))
}

/// Returns once no child can still hold what this process has just closed.
pub(super) fn let_spawns_finish() {
    drop(SPAWNING.lock());
}

/// A command that sees nothing of the developer's environment or `.env`.
pub fn isolated(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().current_dir(folder);
    command
}

/// A running child, with its stderr kept. It is killed when dropped.
pub struct Process {
    child: Child,
    log: Arc<Mutex<String>>,
    reader: Option<JoinHandle<()>>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self::spawn_with(command, Stdio::null(), Stdio::null())
    }

    pub fn spawn_with(command: &mut Command, stdin: Stdio, stdout: Stdio) -> Self {
        command.stdin(stdin).stdout(stdout).stderr(Stdio::piped());
        let mut child = SPAWNING.lock().map(|_held| spawn_fully(command)).unwrap().unwrap();
        let stderr = BufReader::new(child.stderr.take().unwrap());
        let log = Arc::new(Mutex::new(String::new()));
        let sink = log.clone();
        let reader = thread::spawn(move || {
            for line in stderr.split(b'\n').map_while(Result::ok) {
                sink.lock().unwrap().extend([&String::from_utf8_lossy(&line), "\n"]);
            }
        });
        Self { child, log, reader: Some(reader) }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Waits for it to exit, after which the log is whole.
    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        let status = eventually("the process exits", || self.child.try_wait().unwrap());
        if let Some(reader) = self.reader.take() {
            reader.join().unwrap();
        }
        status
    }

    /// Sends a signal by name, such as `TERM` or `INT`.
    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.id());
        assert!(Self::spawn(Command::new("/bin/sh").args(["-c", &script])).wait().success());
    }

    /// Ends it with SIGKILL.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.wait();
    }

    /// A figure of `/proc/PID/status`, such as `VmRSS`, in megabytes. Only Linux has them.
    pub fn megabytes(&self, field: &str) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id())).ok()?;
        let line = status.lines().find(|line| line.starts_with(field))?;
        Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
