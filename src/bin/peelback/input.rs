//! Reads puzzles from files, links and standard input.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use peelback::{Link, Puzzle, Rules, Size};

use crate::Failure;
use crate::args::Source;

/// The bytes of a file, or of standard input. It stops as soon as there are too many.
pub fn bytes(path: Option<&OsStr>) -> Result<Vec<u8>, Failure> {
    let read = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(Puzzle::MAX_TEXT as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let too_long = || io::Error::other(format!("longer than the limit of {} MB", Puzzle::MAX_TEXT >> 20));
    let bytes = match path.filter(|&path| path != "-") {
        None => read(&mut io::stdin().lock()),
        Some(path) => File::open(path).and_then(|mut file| {
            if file.metadata()?.len() > Puzzle::MAX_TEXT as u64 { Err(too_long()) } else { read(&mut file) }
        }),
    };
    let bytes = bytes.and_then(|bytes| if bytes.len() > Puzzle::MAX_TEXT { Err(too_long()) } else { Ok(bytes) });
    bytes.map_err(|error| at(path, error))
}

/// UTF-8, or UTF-16 with a byte-order mark, as PowerShell writes it.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The same text of a file or of standard input, to be read as it comes.
pub fn stream(path: &OsStr) -> Result<impl BufRead, Failure> {
    let file: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(|error| at(Some(path), error))?)
    };
    Ok(BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file)))
}

fn at(path: Option<&OsStr>, error: impl std::fmt::Display) -> Failure {
    path.map_or_else(|| error.to_string(), |path| format!("{}: {error}", path.display())).into()
}

/// A link, or a file that holds one.
pub fn link(argument: &OsStr) -> Result<Link, Failure> {
    if argument == "-"
        || Path::new(argument).is_file()
        || Path::new(argument).extension().is_some_and(|end| end == "peelback")
    {
        return text(&bytes(Some(argument))?).parse().map_err(|error| at(Some(argument), error));
    }
    Ok(argument.to_string_lossy().parse()?)
}

/// Every case of a file or a link.
pub fn cases(argument: Option<&OsStr>, rules: Rules, stamp: Option<Size>) -> Result<Vec<Link>, Failure> {
    let link = match argument {
        Some(argument) if !Path::new(argument).exists() && Link::resembles(&argument.to_string_lossy()) => {
            link(argument)?
        }
        _ => {
            let bytes = bytes(argument)?;
            let text = text(&bytes);
            if !Link::resembles(&text) {
                return Ok(Puzzle::parse(&text, rules, stamp)
                    .map_err(|error| at(argument, error))?
                    .into_iter()
                    .map(Link::from)
                    .collect());
            }
            text.parse().map_err(|error| at(argument, error))?
        }
    };
    match link.puzzle().rules() {
        made_with if made_with == rules => Ok(vec![link]),
        made_with => Err(format!("The link holds a {} puzzle, not a {} one.", made_with.name(), rules.name()).into()),
    }
}

impl Source {
    /// Every case, or the one that `--case` picks.
    pub fn all(&self) -> Result<Vec<Link>, Failure> {
        let mut cases = cases(self.puzzle.as_deref(), self.rules, self.stamp)?;
        match self.case {
            None => Ok(cases),
            Some(case) if (1..=cases.len()).contains(&case) => Ok(vec![cases.swap_remove(case - 1)]),
            Some(case) => Err(format!("There is no case {case}: --case goes from 1 to {}.", cases.len()).into()),
        }
    }

    pub fn one(&self) -> Result<Link, Failure> {
        let only = <[Link; 1]>::try_from(self.all()?);
        let [link] = only.map_err(|cases| format!("The input has {} cases. Pick one with --case N.", cases.len()))?;
        Ok(link)
    }
}
