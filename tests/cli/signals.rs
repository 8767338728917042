//! Ending `stress` while its program runs.

use std::io::{Read, Write};
use std::os::unix::net::{UnixListener, UnixStream};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::SIGHUP;

use crate::stress::LEARNER;

/// Starts `stress` through `launcher`. Returns once the program and its child are running, with a connection to each.
fn start(launcher: &str) -> (Child, [UnixStream; 2]) {
    // The tests may themselves run under `nohup`. Children inherit an ignored signal but not a handled one, so
    // installing a handler gives them the default behavior.
    signal_hook::flag::register(SIGHUP, Arc::new(AtomicBool::new(false))).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("socket");
    let listener = UnixListener::bind(&socket).unwrap();
    let mut command = Command::new(launcher);
    command.args([env!("CARGO_BIN_EXE_peelback"), "stress", "bigbrush", "--runs", "1", "--time-limit", "3600"]);
    command.args(["--", &LEARNER, "bigbrush", "linger"]).arg(socket);
    let stress = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    (stress, [(); 2].map(|()| listener.accept().unwrap().0))
}

fn send(signal: &str, to: &Child) {
    assert!(Command::new("sh").args(["-c", &format!("kill -s {signal} {}", to.id())]).status().unwrap().success());
}

fn is_alive(mut connection: UnixStream) -> bool {
    connection.write_all(b"?").and_then(|()| connection.read_exact(&mut [0])).is_ok()
}

#[test]
fn the_program_and_its_children_end_with_stress() {
    for (signal, status) in [("INT", 130), ("TERM", 143), ("HUP", 129), ("QUIT", 131)] {
        let (mut stress, connections) = start("env");
        send(signal, &stress);
        let ending = stress.wait().unwrap();
        assert_eq!((connections.map(is_alive), ending.code()), ([false; 2], Some(status)), "SIG{signal}");
    }
}

#[test]
fn stress_survives_a_hangup_under_nohup() {
    let (mut stress, connections) = start("nohup");
    send("HUP", &stress);
    // Closing the connections lets the program go on to print its answer.
    drop(connections);
    assert_eq!(stress.wait().unwrap().code(), Some(0));
}
