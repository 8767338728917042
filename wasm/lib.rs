//! The bindings are in `src/web`.

use peelback as _;

/// Smaller than the standard allocator, which counts only in the embed.
#[cfg(all(target_arch = "wasm32", not(feature = "studio")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
