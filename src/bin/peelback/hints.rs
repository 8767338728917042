//! Hints for problems that may come from how a program is run, rather than from its algorithm.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::Path;

use peelback::stress::Ending;

/// A hint on why `program` failed to start.
pub fn on_start(program: &OsStr, error: &io::Error) -> Option<String> {
    let (path, name) = (Path::new(program), program.to_string_lossy());
    let (exists, is_bare) = (path.is_file(), path.components().count() == 1);
    Some(match (error.kind(), path.extension().and_then(OsStr::to_str)) {
        _ if !exists && name.contains(['<', '>', '|', '&', ';']) => {
            "No shell runs the command, so pipes and redirections do not work. Name the program alone.".to_owned()
        }
        _ if !exists && name.contains(' ') => {
            format!("All of this was taken as the program's name. Try it without the quotes: -- {name}")
        }
        (_, Some("py")) => format!("Name the interpreter too: -- python3 {name}"),
        (_, Some("c" | "cc" | "cpp" | "go" | "java" | "kt" | "rs")) => {
            "This is source code. Compile it, and name the program that comes out.".to_owned()
        }
        (ErrorKind::NotFound, _) if is_bare && exists => {
            format!("A program in this folder needs its path: -- ./{name}")
        }
        (ErrorKind::NotFound, _) if is_bare => "No program of that name is on PATH.".to_owned(),
        (ErrorKind::NotFound, _) if exists => "The file is there, but its interpreter (after #!) is not.".to_owned(),
        (ErrorKind::PermissionDenied, _) if exists && cfg!(unix) => format!("Make it executable: chmod +x {name}"),
        _ => return None,
    })
}

/// A hint for a failure that may come from a difference between this machine and the judge.
pub fn on_failure(ending: Ending, is_large: bool) -> Option<&'static str> {
    Some(match (ending, is_large) {
        (Ending::Timeout, false) => "If the program is only slow to start, raise --time-limit.",
        (Ending::Timeout, true) => {
            "If the judge runs it faster, as with -O2 or PyPy, do so here or raise --time-limit."
        }
        (Ending::Crashed, true) if cfg!(unix) => {
            "If it recurses deeply, give it the judge's stack first: ulimit -s 262144. Python also needs sys.setrecursionlimit."
        }
        _ => return None,
    })
}
