//! The command in WebAssembly, where the page calls in and there is no command line.
//!
//! It is the program, not the library, that is compiled, so another crate's rules come along.
//! The other half is `web/page/js/worker.js`.

#![allow(unsafe_code)]

use std::process::ExitCode;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn read_request(into: *mut u8);
    fn write_response(from: *const u8, length: usize);
}

/// Does nothing, so that one `main` builds for the terminal and for the page.
pub fn main() -> ExitCode {
    ExitCode::SUCCESS
}

/// Answers a request of `length` bytes. The linker runs the constructors, which register the
/// rules, before every exported call; `inventory` allows for that.
#[unsafe(no_mangle)]
extern "C" fn houserules_answer(length: usize) {
    let mut request = vec![0; length];
    // SAFETY: the host writes the `length` bytes that it announced.
    unsafe { read_request(request.as_mut_ptr()) };
    let response = crate::answer(&String::from_utf8_lossy(&request));
    // SAFETY: the host copies the bytes before it returns.
    unsafe { write_response(response.as_ptr(), response.len()) };
}
