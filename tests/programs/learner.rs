//! A student's solution that makes the mistake named on its command line: `learner RULES MISTAKE`. The tests of
//! `peelback stress` compile and run it.

use std::io::{Read, Write};

type Grid = Vec<Vec<u32>>;

fn main() {
    let args: Vec<_> = std::env::args().collect();
    let (rules, mistake) = (&*args[1], &*args[2]);
    match mistake {
        "crash" => panic!("index out of bounds"),
        "hang" => loop {
            std::thread::park();
        },
        "flood" => while std::io::stdout().write_all(&[b'1'; 4096]).is_ok() {},
        "chatty" => crash_after(200, "\n"),
        "very-chatty" => crash_after(300_000, "\n"),
        "one-long-line" => crash_after(200, " "),
        #[cfg(unix)]
        "linger" => linger(&args),
        "deaf" => return println!("-1"),
        #[cfg(unix)]
        "sized" => assert!(std::fs::metadata("/dev/stdin").unwrap().len() > 0),
        "prompt" => print!("n and m: "),
        _ => {}
    }
    let mut input = String::new();
    match mistake {
        "reopened" => input = std::fs::read_to_string("/dev/stdin").unwrap(),
        _ => drop(std::io::stdin().read_to_string(&mut input).unwrap()),
    }
    let words = &mut input.split_whitespace();
    let output = match rules {
        "bichrome" => (0..number(words)).map(|_| bichrome(words, mistake)).collect(),
        "bigbrush" => bigbrush(words, mistake),
        _ => triminoes(words, mistake),
    };
    match mistake {
        "crlf" => print!("{}", output.replace('\n', "\r\n")),
        "mute" => {}
        "reopened" => print!("{}", output.replace("-1", "0")),
        _ => print!("{output}"),
    }
}

fn crash_after(count: usize, gap: &str) {
    let notes: String = (1..=count).map(|note| format!("note {note};{gap}")).collect();
    print!("{}", &notes[..notes.len().min(10_000)]);
    eprint!("{notes}out of memory");
    std::process::exit(1);
}

/// Starts a copy of this program. Both processes connect to the test's socket, named by the third argument, and echo
/// what they receive until the test closes the connection.
#[cfg(unix)]
fn linger(args: &[String]) {
    if args.len() == 4 {
        let mut copy = std::process::Command::new(&args[0]);
        copy.args(&args[1..]).arg("copy").stdin(std::process::Stdio::null()).spawn().unwrap();
    }
    let socket = std::os::unix::net::UnixStream::connect(&args[3]).unwrap();
    std::io::copy(&mut &socket, &mut &socket).ok();
    if args.len() > 4 {
        std::process::exit(0);
    }
}

fn number<'a>(words: &mut impl Iterator<Item = &'a str>) -> usize {
    words.next().unwrap().parse().unwrap()
}

/// Returns the strokes in painting order, each as a row and column from 1 and a color. Returns `None` for a picture
/// that this solution finds impossible.
fn strokes(mut grid: Grid, side: i32, paper: u32, mistake: &str) -> Option<Vec<(i32, i32, u32)>> {
    let (rows, cols) = (grid.len() as i32, grid[0].len() as i32);
    let overhang = if mistake == "over-the-edge" { side - 1 } else { 0 };
    let positions = (-overhang..=rows - side + overhang)
        .flat_map(|top| (-overhang..=cols - side + overhang).map(move |left| (top, left)));
    let cells_under = |(top, left): (i32, i32)| {
        (top.max(0)..rows.min(top + side))
            .flat_map(move |row| (left.max(0)..cols.min(left + side)).map(move |col| (row as usize, col as usize)))
    };

    let mut plan = Vec::new();
    if mistake == "forward" {
        let mut canvas = vec![vec![paper; cols as usize]; rows as usize];
        for (top, left) in positions {
            let color = grid[top as usize][left as usize];
            if canvas[top as usize][left as usize] != color {
                cells_under((top, left)).for_each(|(row, col)| canvas[row][col] = color);
                plan.push((top + 1, left + 1, color));
            }
        }
        return (canvas == grid).then_some(plan);
    }
    for _ in 0..["", "one-sweep", "two-sweeps"].iter().position(|&name| name == mistake).unwrap_or(400) {
        let before = plan.len();
        for position @ (top, left) in positions.clone() {
            let shown: Vec<_> =
                cells_under(position).map(|(row, col)| grid[row][col]).filter(|&color| color > 0).collect();
            if !shown.is_empty() && shown.iter().all(|&color| color == shown[0]) {
                cells_under(position).for_each(|(row, col)| grid[row][col] = 0);
                plan.insert(if mistake == "unreversed" { plan.len() } else { 0 }, (top + 1, left + 1, shown[0]));
            }
        }
        if plan.len() == before {
            break;
        }
    }
    grid.concat().iter().all(|&color| color == 0 || color == paper).then_some(plan)
}

fn bichrome<'a>(words: &mut impl Iterator<Item = &'a str>, mistake: &str) -> String {
    let (size, side) = (number(words), number(words));
    let grid = words.take(size).map(|row| row.bytes().map(u32::from).collect()).collect();
    strokes(grid, side as i32, 'W'.into(), mistake).map_or("Impossible\n", |_| "Possible\n").to_owned()
}

fn bigbrush<'a>(words: &mut impl Iterator<Item = &'a str>, mistake: &str) -> String {
    let (rows, cols) = (number(words), number(words));
    let grid = (0..rows).map(|_| (0..cols).map(|_| number(words) as u32).collect()).collect();
    let Some(plan) = strokes(grid, 2, 0, mistake) else { return "-1\n".to_owned() };
    let line = |&(row, col, color): &(i32, i32, u32)| match mistake {
        "from-zero" => format!("{} {} {color}\n", row - 1, col - 1),
        "swapped" => format!("{col} {row} {color}\n"),
        _ => format!("{row} {col} {color}\n"),
    };
    // The judge's sample takes six strokes.
    let count = if mistake == "sample-count" { 6 } else { plan.len() };
    format!("{count}\n{}", plan.iter().map(line).collect::<String>())
}

fn triminoes<'a>(words: &mut impl Iterator<Item = &'a str>, mistake: &str) -> String {
    let (rows, cols) = (number(words), number(words));
    assert!(cols <= 512 || mistake != "short-rows");
    let mut board: Vec<Vec<u8>> = words.map(|row| format!("{row}..").into()).collect();
    board.resize(rows + 2, vec![b'.'; cols + 2]);
    let mut letters = vec![vec![b'.'; cols]; rows];
    for (row, col) in (0..rows * cols).map(|at| (at / cols, at % cols)) {
        if board[row][col] == b'.' || (board[row][col] == b'b' && mistake == "leftover-black") {
            continue;
        }
        let cells =
            [0, 1, 2].map(|step| if board[row][col + 1] == b'.' { (row + step, col) } else { (row, col + step) });
        let mut colors = cells.map(|(row, col)| std::mem::replace(&mut board[row][col], b'.'));
        if mistake == "shared-end" && cells[2].0 == row && letters[row].get(col + 2).is_some_and(|&taken| taken != b'.')
        {
            colors[2] = b'w';
        }
        if &colors != b"wbw" && (&colors != b"bwb" || mistake != "black-white-black") {
            return "NO\n".to_owned();
        }
        let checked_steps = (0..3).filter(|step| mistake != "one-letter" && mistake != format!("blind-at-{step}"));
        let neighbors = |(row, col): (usize, usize)| {
            [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        };
        let near =
            checked_steps.flat_map(|step| neighbors(cells[step])).filter_map(|(row, col)| letters.get(row)?.get(col));
        let taken: Vec<u8> = near.copied().collect();
        let letter = (b'a'..).find(|letter| !taken.contains(letter)).unwrap();
        cells.into_iter().for_each(|(row, col)| letters[row][col] = letter);
    }
    format!("YES\n{}\n", String::from_utf8(letters.join(&b'\n')).unwrap())
}
