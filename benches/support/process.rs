//! A real program on a terminal of its own. Memory and CPU are read from Linux's /proc.

use std::{
    fs,
    io::{Read, Write},
    path::Path,
    process::{Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

pub struct Process {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    written: Arc<AtomicUsize>,
    _terminal: Box<dyn MasterPty + Send>,
}

impl Process {
    /// Also gives the time from starting it until `sign` is drawn.
    pub fn start(
        program: &Path,
        arguments: &[&Path],
        folder: &Path,
        sign: &str,
    ) -> anyhow::Result<(Self, Duration)> {
        let pair = portable_pty::native_pty_system().openpty(PtySize {
            rows: 40,
            cols: 140,
            ..PtySize::default()
        })?;
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.env("HARN_TRACKER_DIR", folder);
        let mut reader = pair.master.try_clone_reader()?;
        let mut seen = Vec::new();
        let mut buffer = vec![0; 1 << 16];

        // Starting returns once the program is in place, so the cost of forking this large process is left out.
        let child = pair.slave.spawn_command(command)?;
        let start = Instant::now();
        drop(pair.slave);
        while !seen
            .windows(sign.len())
            .any(|window| window == sign.as_bytes())
        {
            let read = reader.read(&mut buffer)?;
            ensure!(
                read > 0,
                "{} ended early: {}",
                program.display(),
                String::from_utf8_lossy(&seen)
            );
            seen.extend(&buffer[..read]);
        }
        let time = start.elapsed();

        let written = Arc::<AtomicUsize>::default();
        let counter = Arc::clone(&written);
        thread::spawn(move || {
            while let Ok(read @ 1..) = reader.read(&mut buffer) {
                counter.fetch_add(read, Ordering::Relaxed);
            }
        });
        Ok((
            Self {
                child,
                keys: pair.master.take_writer()?,
                written,
                _terminal: pair.master,
            },
            time,
        ))
    }

    pub fn id(&self) -> anyhow::Result<u32> {
        self.child.process_id().context("it has no id")
    }

    pub fn press(&mut self, keys: &str) -> anyhow::Result<()> {
        Ok(self.keys.write_all(keys.as_bytes())?)
    }

    /// The bytes that it has drawn since its first frame.
    pub fn written(&self) -> usize {
        self.written.load(Ordering::Relaxed)
    }

    /// The clock ticks of CPU that it has used.
    pub fn ticks(&self) -> anyhow::Result<u64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.id()?))?;
        stat.split(' ')
            .skip(13)
            .take(2)
            .map(|ticks| Ok(ticks.parse::<u64>()?))
            .sum()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.press("q");
        let _ = self.child.wait();
    }
}

pub fn peak_megabytes(id: u32) -> anyhow::Result<f64> {
    let status = fs::read_to_string(format!("/proc/{id}/status"))?;
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next())
        .context("no peak")?;
    Ok(kilobytes.parse::<f64>()? * 1_024.0 / 1e6)
}

fn silent(program: &Path, arguments: &[&str], folder: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .args(arguments)
        .env("HARN_TRACKER_DIR", folder)
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

/// The time that a command takes when it is run twice at once, each on one thread.
pub fn side_by_side(program: &Path, arguments: &[&str], folder: &Path) -> anyhow::Result<Duration> {
    let start = Instant::now();
    let spawn = || {
        silent(program, arguments, folder)
            .env("RAYON_NUM_THREADS", "1")
            .spawn()
    };
    for mut child in [spawn()?, spawn()?] {
        ensure!(child.wait()?.success(), "{arguments:?} failed");
    }
    Ok(start.elapsed())
}

/// The last peak that is seen before the command ends.
pub fn peak_of_run(program: &Path, arguments: &[&str], folder: &Path) -> anyhow::Result<f64> {
    let mut child = silent(program, arguments, folder).spawn()?;
    let mut peak = None;
    while child.try_wait()?.is_none() {
        peak = peak_megabytes(child.id()).ok().or(peak);
        thread::sleep(Duration::from_millis(10));
    }
    peak.context("it ended too soon to be measured")
}
