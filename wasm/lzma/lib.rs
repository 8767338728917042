//! Unpacks what `pack.rs` wrote. This module ships too, so it does without `std`.

#![cfg(target_arch = "wasm32")]
#![no_std]

extern crate alloc;

mod format;

use alloc::{vec, vec::Vec};

use lzma_rust2::{LzmaReader, Read};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::format::{CONTEXT_BITS, POSITION_BITS, WINDOW};

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// Traps if the bytes are damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Vec<u8> {
    read(packed).expect("the build packed these bytes")
}

fn read(packed: &[u8]) -> Option<Vec<u8>> {
    let (&length, stream) = packed.split_first_chunk()?;
    let length = u32::from_le_bytes(length);
    let mut reader =
        LzmaReader::new(stream, length.into(), CONTEXT_BITS, POSITION_BITS, POSITION_BITS, WINDOW, None).ok()?;
    let mut bytes = vec![0; length as usize];
    reader.read_exact(&mut bytes).ok()?;
    Some(bytes)
}
