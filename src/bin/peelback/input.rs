//! Reads puzzles from files, links and standard input.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Seek};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use peelback::{Link, Message, Puzzle, PuzzleSet, Rules, Size};

use crate::args::PuzzleArgs;
use crate::{AnyError, progress};

/// Piped input beyond this many bytes goes to a temporary file, and is loaded into memory only once it is known to be
/// within the limit.
const MAX_BUFFERED_BYTES: u64 = 100 << 20;

/// Opens a file or standard input, and returns it with its length. The length of standard input is given as 0.
fn open(path: Option<&OsStr>) -> io::Result<(Box<dyn Read>, u64)> {
    if let Some(path) = path.filter(|&path| path != "-") {
        let file = File::open(path)?;
        return file.metadata().map(|metadata| (Box::new(file) as _, metadata.len()));
    }
    // Show no progress bar while the user is typing the input.
    if io::stdin().is_terminal() {
        progress::end();
    }
    Ok((Box::new(io::stdin()), 0))
}

/// Reads a file or standard input. Fails as soon as the input is longer than `Puzzle::MAX_TEXT`.
fn bytes(path: Option<&OsStr>) -> Result<Vec<u8>, AnyError> {
    let limit = Puzzle::MAX_TEXT as u64;
    let too_long = || io::Error::other(format!("longer than the limit of {} MB", limit >> 20));
    let read = |(mut source, length): (Box<dyn Read>, u64)| {
        let mut bytes =
            Vec::with_capacity(Some(length).filter(|&length| length <= limit).ok_or_else(too_long)? as usize);
        let buffer_limit = MAX_BUFFERED_BYTES.max(length + 1);
        if source.by_ref().take(buffer_limit).read_to_end(&mut bytes)? as u64 == buffer_limit {
            let (mut rest, room) = (tempfile::tempfile()?, limit.saturating_sub(buffer_limit));
            let length = io::copy(&mut BufReader::with_capacity(1 << 20, source.take(room + 1)), &mut rest)?;
            bytes.reserve_exact(Some(length).filter(|&length| length <= room).ok_or_else(too_long)? as usize);
            rest.rewind().and_then(|()| rest.read_to_end(&mut bytes))?;
        }
        Ok(bytes)
    };
    open(path).and_then(read).map_err(|error| error_with_path(path, error))
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark, as PowerShell writes it.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Opens a file or standard input as a stream, decoded like [`text`].
pub fn stream(path: &OsStr) -> Result<impl BufRead, AnyError> {
    let (file, _) = open(Some(path)).map_err(|error| error_with_path(Some(path), error))?;
    Ok(BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file)))
}

fn error_with_path(path: Option<&OsStr>, error: impl std::fmt::Display) -> AnyError {
    path.map_or_else(|| error.to_string(), |path| format!("{}: {error}", path.display())).into()
}

/// What a file or a link holds.
pub enum Contents {
    /// The cases of an input, or the one puzzle of a link.
    Cases(Vec<Link>),
    Set(PuzzleSet),
}

impl Contents {
    fn of_link(text: &str) -> Result<Self, Message> {
        Ok(if PuzzleSet::is_in(text) { Self::Set(text.parse()?) } else { Self::Cases(vec![text.parse()?]) })
    }

    fn into_cases(self) -> Vec<Link> {
        match self {
            Self::Cases(cases) => cases,
            Self::Set(set) => set.into_puzzles().into_iter().map(Link::from).collect(),
        }
    }
}

/// Parses an argument that is a link, or names a file that holds one.
pub fn link(argument: &OsStr) -> Result<Contents, AnyError> {
    if argument == "-"
        || Path::new(argument).is_file()
        || Path::new(argument).extension().is_some_and(|extension| extension == "peelback")
    {
        return Contents::of_link(&text(&bytes(Some(argument))?))
            .map_err(|error| error_with_path(Some(argument), error));
    }
    Ok(Contents::of_link(&argument.to_string_lossy())?)
}

fn read(argument: Option<&OsStr>, rules: Rules, stamp: Option<Size>) -> Result<Contents, AnyError> {
    let is_link = |argument: &&OsStr| !Path::new(argument).exists() && Link::resembles(&argument.to_string_lossy());
    if let Some(argument) = argument.filter(is_link) {
        return link(argument);
    }
    let bytes = bytes(argument)?;
    let text = text(&bytes);
    let contents = if Link::resembles(&text) {
        Contents::of_link(&text)
    } else {
        Puzzle::parse(&text, rules, stamp).map(|cases| Contents::Cases(cases.into_iter().map(Link::from).collect()))
    };
    contents.map_err(|error| error_with_path(argument, error))
}

/// Refuses the `cases` of a link if one was made with other rules.
fn check_rules(cases: Vec<Link>, rules: Rules) -> Result<Vec<Link>, AnyError> {
    match cases.iter().map(|link| link.puzzle().rules()).find(|&made_with| made_with != rules) {
        None => Ok(cases),
        Some(other) => Err(format!("The link holds a {} puzzle, not a {} one.", other.name(), rules.name()).into()),
    }
}

/// Every case of a file or a link.
pub fn cases(argument: Option<&OsStr>, rules: Rules, stamp: Option<Size>) -> Result<Vec<Link>, AnyError> {
    check_rules(read(argument, rules, stamp)?.into_cases(), rules)
}

impl PuzzleArgs {
    /// Every case, or the one that `--case` picks.
    pub fn all(&self) -> Result<Vec<Link>, AnyError> {
        self.pick(read(self.puzzle.as_deref(), self.rules, self.stamp)?)
    }

    fn pick(&self, contents: Contents) -> Result<Vec<Link>, AnyError> {
        let mut cases = contents.into_cases();
        match self.case {
            None => check_rules(cases, self.rules),
            Some(case) if (1..=cases.len()).contains(&case) => {
                check_rules(vec![cases.swap_remove(case - 1)], self.rules)
            }
            Some(case) => Err(format!("There is no case {case}: --case goes from 1 to {}.", cases.len()).into()),
        }
    }

    /// The code of one case, or of a set of them all. A set in a link keeps its title and its prompts.
    pub fn code(&self) -> Result<String, AnyError> {
        Ok(match read(self.puzzle.as_deref(), self.rules, self.stamp)? {
            Contents::Set(set) if self.case.is_none() => set.to_string(),
            contents => match &self.pick(contents)?[..] {
                [only] => only.to_string(),
                cases => PuzzleSet::from_cases(cases.iter().map(|case| case.puzzle().clone()))?.to_string(),
            },
        })
    }

    pub fn one(&self) -> Result<Link, AnyError> {
        let only = <[Link; 1]>::try_from(self.all()?);
        let [link] = only.map_err(|cases| format!("The input has {} cases. Pick one with --case N.", cases.len()))?;
        Ok(link)
    }
}
