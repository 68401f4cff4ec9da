//! What `scripts/unpack/payload.js` calls. A module this small has no room for wasm-bindgen.

#![allow(unsafe_code)]

/// Decompresses the bytes at `start` into those just after them, and traps if they are damaged.
///
/// # Safety
///
/// All `packed_size + size` bytes must be in memory that the caller has added to the module's.
#[unsafe(no_mangle)]
unsafe extern "C" fn decompress(start: *mut u8, packed_size: usize, size: usize) {
    let memory = unsafe { core::slice::from_raw_parts_mut(start, packed_size + size) };
    let parts = memory.split_at_mut_checked(packed_size);
    if parts.and_then(|(packed, out)| crate::decompress(packed, out)).is_none() {
        core::arch::wasm32::unreachable()
    }
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
