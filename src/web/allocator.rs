//! Talc in place of the standard allocator, for its size: it takes 2 KB off the gzipped page.

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
