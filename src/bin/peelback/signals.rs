//! Catches the signals that end a command. The program under test has its own process group and does not receive them,
//! so the command must stay alive long enough to kill it.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::TERM_SIGNALS;

static CAUGHT: AtomicUsize = AtomicUsize::new(0);

/// Installs the handlers. Afterwards the caller must poll [`exit_status`], and stop once it returns a status.
pub fn catch() -> io::Result<()> {
    let catch = |signal| signal_hook::flag::register_usize(signal, &CAUGHT, signal as usize).map(drop);
    #[cfg(unix)]
    if !ignores_hangups() {
        catch(signal_hook::consts::SIGHUP)?;
    }
    TERM_SIGNALS.iter().copied().try_for_each(catch)
}

/// If a signal has been caught, returns the exit status that a shell reports for a command killed by that signal.
pub fn exit_status() -> Option<u8> {
    let signal = CAUGHT.load(Ordering::Relaxed);
    (signal != 0).then_some(128 + signal as u8)
}

/// Whether SIGHUP is ignored, as under `nohup`. Asking the system would take unsafe code. A child inherits the setting,
/// so this starts a shell that sends itself SIGHUP, and checks whether the shell survives.
#[cfg(unix)]
fn ignores_hangups() -> bool {
    std::process::Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).status().is_ok_and(|status| status.success())
}
