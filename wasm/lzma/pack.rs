//! `pack FROM TO`

mod format;

use std::error::Error;
use std::io::Write;
use std::{env, fs};

use lzma_rust2::{LzmaOptions, LzmaWriter};

use crate::format::{CONTEXT_BITS, POSITION_BITS, WINDOW};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, from, to] = &env::args_os().collect::<Vec<_>>()[..] else { return Err("usage: pack FROM TO".into()) };
    let bytes = fs::read(from)?;
    let options = LzmaOptions {
        lc: CONTEXT_BITS,
        lp: POSITION_BITS,
        pb: POSITION_BITS,
        dict_size: WINDOW,
        nice_len: LzmaOptions::NICE_LEN_MAX,
        ..LzmaOptions::with_preset(9)
    };
    let length = u32::try_from(bytes.len())?.to_le_bytes();
    let mut writer = LzmaWriter::new_no_header(length.to_vec(), &options, false)?;
    writer.write_all(&bytes)?;
    Ok(fs::write(to, writer.finish()?)?)
}
