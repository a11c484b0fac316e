//! The screen in a pseudo-terminal. These wait for text, never for a time.

use std::{
    fs,
    io::{Read, Write},
    num::NonZeroU16,
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::home::{BINARY, Home};

/// Only a hung program waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    fn start(home: &Home, arguments: &[&str]) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .expect("a terminal");
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments);
        command.env("HARN_TRACKER_DIR", home.path("data"));
        let child = pty.slave.spawn_command(command).expect("the binary starts");
        let (mut screen, (sender, output)) =
            (pty.master.try_clone_reader().expect("its screen"), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let [rows, columns] = [24, 80].map(|size| NonZeroU16::new(size).expect("a size"));
        let keyboard = pty.master.take_writer().expect("its keyboard");
        Self { child, keyboard, output, parser: vt100::Parser::new(rows, columns, 0), _master: pty.master }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).expect("keys are taken");
        self
    }

    #[track_caller]
    fn until(&mut self, texts: &[&str]) -> &mut Self {
        while !texts.iter().all(|text| self.parser.screen().contents().contains(text)) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("never saw {texts:?} on:\n{}", self.parser.screen().contents()),
            }
        }
        self
    }

    fn signal(&mut self, signal: &str) -> &mut Self {
        let id = self.child.process_id().expect("a process");
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -s {signal} {id}")])
                .status()
                .expect("a shell")
                .success()
        );
        self
    }

    /// It must end well, and leave the terminal as it found it.
    #[track_caller]
    fn ends_cleanly(&mut self) {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(self.child.wait().expect("a status").success());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

const MID_BLOW: &str = "Sir Aldric rolls 3d6 for impact on Chieftain's thorax";

/// The ambush, with Sir Aldric's MS on an undefended thorax.
fn in_mid_blow(home: &Home) -> Terminal {
    let mut terminal = Terminal::start(home, &["open", "ambush", "--seed", "4"]);
    terminal.until(&["initiative tie"]).press("45\r:engage aldric chief\ra\ri31\r50\r").until(&[MID_BLOW]);
    terminal
}

#[test]
fn after_kill_9_the_same_question_comes_back_with_the_same_dice() {
    let (killed, spared) = (Home::new(), Home::new());
    in_mid_blow(&killed).until(&[MID_BLOW, " saved"]).signal("KILL").child.wait().unwrap();
    Terminal::start(&killed, &["open", "ambush"]).until(&[MID_BLOW]).press("\rq").ends_cleanly();
    in_mid_blow(&spared).press("\rq").ends_cleanly();
    assert_eq!(
        killed.ok(&["log", "ambush", "--format", "json"]),
        spared.ok(&["log", "ambush", "--format", "json"])
    );
}

#[test]
fn ctrl_c_a_hang_up_and_a_request_to_end_all_save_and_restore_the_terminal() {
    for signal in [None, Some("HUP"), Some("TERM")] {
        let home = Home::new();
        let mut terminal = in_mid_blow(&home);
        match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.press("\x03"),
        }
        .ends_cleanly();
        assert!(home.ok(&["status", "ambush"]).contains(MID_BLOW), "{signal:?}");
    }
}

#[test]
fn a_failed_save_is_loud_and_is_tried_again() {
    let home = Home::new();
    let mut terminal = in_mid_blow(&home);
    terminal.until(&[" saved"]);
    // A file where the folder should be stops even root.
    fs::rename(home.path("data/saves"), home.path("aside")).unwrap();
    home.write("data/saves", "");
    terminal.press(":note Still here\r").until(&["NOT SAVED", "Still here"]);
    fs::remove_file(home.path("data/saves")).unwrap();
    terminal.until(&[" saved"]);
    assert!(home.ok(&["log", "ambush"]).contains("Still here"));
}

#[test]
fn watch_follows_the_fight_live() {
    let home = Home::new();
    let mut gm = in_mid_blow(&home);
    let mut players = Terminal::start(&home, &["watch", "ambush"]);
    players.until(&["Chieftain", "unhurt"]);
    gm.press(":kill gar3\r");
    players.until(&["Gargun 3 is dead"]).press("q").ends_cleanly();
}

#[test]
fn the_home_screen_starts_an_example() {
    Terminal::start(&Home::new(), &[])
        .until(&["Examples"])
        .press("\r")
        .until(&["Round 1", "Berrin"])
        .press("q")
        .ends_cleanly();
}
