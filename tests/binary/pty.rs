//! The screen in a pseudo-terminal. It waits for text, never for a time, and sees only whole frames.

use std::{
    io::{Read, Write},
    mem,
    num::NonZeroU16,
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::home::{BINARY, Home};

/// Only a hung program waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

const FRAME_BEGINS: [u8; 8] = *b"\x1b[?2026h";
const FRAME_ENDS: [u8; 8] = *b"\x1b[?2026l";

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    /// A fight is opened at the full pace, so that each key answers one question.
    pub fn start(home: &Home, arguments: &[&str]) -> Self {
        let pace: &[&str] = if arguments.first() == Some(&"open") {
            &["--pace", "full"]
        } else {
            &[]
        };
        let arguments = &[arguments, pace].concat();
        Self::sized(home, (80, 24), arguments)
    }

    pub fn sized(home: &Home, size: (u16, u16), arguments: &[&str]) -> Self {
        Self::run(home, size, BINARY, arguments)
    }

    /// In the script, `$0` is the program.
    pub fn shell(home: &Home, script: &str) -> Self {
        Self::run(home, (80, 24), "sh", &["-c", script, BINARY])
    }

    fn run(home: &Home, (cols, rows): (u16, u16), program: &str, arguments: &[&str]) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .expect("a terminal");
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(home.0.path());
        command.env("HARN_TRACKER_DIR", home.path("data"));
        command.env("TMPDIR", home.0.path());
        command.env_remove("NO_COLOR");
        command.env_remove("COLORFGBG");
        let child = pty.slave.spawn_command(command).expect("the binary starts");
        let screen = pty.master.try_clone_reader().expect("its screen");
        let (sender, output) = mpsc::channel();
        thread::spawn(move || relay(screen, |bytes| drop(sender.send(bytes))));
        let [rows, columns] = [rows, cols].map(|size| NonZeroU16::new(size).expect("a size"));
        let keyboard = pty.master.take_writer().expect("its keyboard");
        Self {
            child,
            keyboard,
            output,
            parser: vt100::Parser::new(rows, columns, 0),
            master: pty.master,
        }
    }

    /// Closes the terminal at the first frame. It is not a controlling one, so no SIGHUP is sent.
    pub fn close_unannounced(home: &Home, arguments: &[&str]) -> ExitStatus {
        let pty = native_pty_system()
            .openpty(PtySize::default())
            .expect("a terminal");
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments);
        command.env("HARN_TRACKER_DIR", home.path("data"));
        command.set_controlling_tty(false);
        let mut child = pty.slave.spawn_command(command).expect("the binary starts");
        let mut screen = pty.master.try_clone_reader().expect("its screen");
        let mut seen = Vec::new();
        while !seen.ends_with(&FRAME_ENDS) {
            let mut byte = [0];
            screen.read_exact(&mut byte).expect("a frame");
            seen.extend(byte);
        }
        drop((screen, pty));
        let mut killer = child.clone_killer();
        let (ended, status) = mpsc::channel();
        thread::spawn(move || ended.send(child.wait()));
        let status = status
            .recv_timeout(PATIENCE)
            .inspect_err(|_| drop(killer.kill()));
        status.expect("it ends").expect("a status")
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard
            .write_all(keys.as_bytes())
            .expect("keys are taken");
        self
    }

    #[track_caller]
    pub fn until(&mut self, texts: &[&str]) -> &mut Self {
        while !texts
            .iter()
            .all(|text| self.screen().contents().contains(text))
        {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("never saw {texts:?} on:\n{}", self.screen().contents()),
            }
        }
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .expect("a new size");
        self
    }

    pub fn signal(&mut self, signal: &str) -> &mut Self {
        let kill = format!(
            "kill -s {signal} {}",
            self.child.process_id().expect("a process")
        );
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .expect("a shell")
                .success()
        );
        self
    }

    /// Takes in all that is still to come, and shows the screen to `look` as it changes.
    pub fn run_out(&mut self, mut look: impl FnMut(&str)) -> ExitStatus {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
            look(&self.screen().contents());
        }
        self.child.wait().expect("a status")
    }

    #[track_caller]
    pub fn is_as_it_was_found(&mut self) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        self
    }

    #[track_caller]
    pub fn ends_cleanly(&mut self) {
        assert!(
            self.run_out(|_| ()).success(),
            "{}",
            self.screen().contents()
        );
        self.is_as_it_was_found();
    }
}

/// Passes on a frame when it has ended, and whatever is outside a frame as it comes.
fn relay(mut screen: impl Read, mut show: impl FnMut(Vec<u8>)) {
    let mut bytes = [0; 4096];
    let mut held = Vec::new();
    let mut latest = [0; 8];
    let mut in_frame = false;
    while let Ok(count @ 1..) = screen.read(&mut bytes) {
        for &byte in &bytes[..count] {
            held.push(byte);
            latest.rotate_left(1);
            latest[7] = byte;
            in_frame |= latest == FRAME_BEGINS;
            if latest == FRAME_ENDS {
                in_frame = false;
                show(mem::take(&mut held));
            }
        }
        if !in_frame {
            show(mem::take(&mut held));
        }
    }
    show(held);
}

#[test]
fn half_a_frame_is_never_seen() {
    // A chain gives one piece to each read.
    let pieces = b"$ \x1b[?20"
        .chain(&b"26hHalf"[..])
        .chain(&b" and half\x1b[?2026l$ "[..]);
    let mut seen = Vec::new();
    relay(pieces, |bytes| seen.push(String::from_utf8(bytes).unwrap()));
    assert_eq!(
        seen,
        ["$ \x1b[?20", "26hHalf and half\x1b[?2026l", "$ ", ""]
    );
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

pub const MID_BLOW: &str = "Sir Aldric rolls 3d6 for impact on Chieftain's thorax";

impl Terminal {
    /// The ambush, with Sir Aldric's MS on an undefended thorax.
    pub fn in_mid_blow(home: &Home) -> Self {
        let mut terminal = Self::start(home, &["open", "ambush", "--seed", "4"]);
        terminal.reach_mid_blow();
        terminal
    }

    pub fn reach_mid_blow(&mut self) -> &mut Self {
        self.until(&["initiative tie"])
            .press("45\r:engage aldric chief\ra\ri31\r50\r")
            .until(&[MID_BLOW])
    }
}
