//! Shows on a terminal that a long job is under way, and how far its current stage has come.

use std::io::{self, IsTerminal, StdoutLock, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use peelback::Work;

/// The bar appears after this delay, so a quick job shows none.
const DELAY: Duration = Duration::from_millis(700);

static BAR: LazyLock<ProgressBar> = LazyLock::new(|| ProgressBar::hidden().with_prefix("1"));
/// The number of the current stage. A new stage begins whenever the reported percentage drops.
static STAGE: AtomicUsize = AtomicUsize::new(1);
/// Such as "case 2 of 5", if the input has several.
static CASE: Mutex<String> = Mutex::new(String::new());

pub fn watch<T>(job: impl FnOnce(&mut Work) -> T) -> T {
    if !io::stderr().is_terminal() {
        return job(&mut Work::new());
    }
    thread::spawn(|| {
        thread::sleep(DELAY);
        let style =
            ProgressStyle::with_template("{spinner} Working, stage {prefix} {bar:24} {pos:>3}% {elapsed:>3} {msg}");
        BAR.set_style(style.expect("the template is valid"));
        BAR.set_length(100);
        BAR.set_draw_target(ProgressDrawTarget::stderr());
        BAR.enable_steady_tick(Duration::from_millis(100));
    });
    let mut show_percent = |percent: u32| {
        if u64::from(percent) < BAR.position() {
            BAR.set_prefix((STAGE.fetch_add(1, Ordering::Relaxed) + 1).to_string());
        }
        BAR.set_position(percent.into());
    };
    let mut show_bounds = |lower, upper| {
        let case = CASE.lock().expect("nothing panics with the lock");
        BAR.set_message(format!("{upper} strokes, at least {lower}  {case}"));
    };
    let result = job(&mut Work::observed(&mut show_percent).with_bounds_observer(&mut show_bounds));
    end();
    result
}

pub fn begin_case(number: usize, count: usize) {
    if count > 1 {
        STAGE.store(1, Ordering::Relaxed);
        BAR.set_prefix("1");
        BAR.set_position(0);
        let mut case = CASE.lock().expect("nothing panics with the lock");
        *case = format!("case {number} of {count}");
        BAR.set_message(case.clone());
    }
}

/// Clears the bar permanently, so that other text can be printed.
pub fn end() {
    BAR.finish_and_clear();
}

/// Standard output, wrapped so that a write to the terminal clears the bar first.
pub struct Stdout(pub StdoutLock<'static>);

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.is_terminal() {
            end();
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
