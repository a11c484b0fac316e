//! Being asked to stop by the system, so that the last save is made first.

/// Calls `stop` on another thread at a hang-up, an interrupt or a request to end.
#[cfg(unix)]
pub fn on_stop(stop: impl Fn() + Send + 'static) -> std::io::Result<()> {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGTERM},
        iterator::Signals,
    };
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    std::thread::spawn(move || signals.forever().for_each(|_| stop()));
    Ok(())
}

#[cfg(not(unix))]
pub fn on_stop(_stop: impl Fn() + Send + 'static) -> std::io::Result<()> {
    Ok(())
}

/// Stops as Ctrl-Z would outside raw mode, and returns once the shell has resumed us.
#[cfg(unix)]
pub fn suspend() -> std::io::Result<()> {
    signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)
}

#[cfg(not(unix))]
pub fn suspend() -> std::io::Result<()> {
    Ok(())
}
