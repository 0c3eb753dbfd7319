//! A server that is sent edit after edit of a script must not grow. This counts all that the program
//! allocates, so it is a program of its own.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

// The linker leaves out the rules of a crate that nothing names.
use houserules as _;
use rstest::rstest;
use serde_json::{Value, json};

static BYTES_IN_USE: AtomicIsize = AtomicIsize::new(0);

struct Counting;

#[allow(unsafe_code)]
// SAFETY: every call is passed on to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES_IN_USE.fetch_add(layout.size() as isize, Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES_IN_USE.fetch_sub(layout.size() as isize, Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn ask(request: Value) -> Value {
    serde_json::from_str::<Value>(&web::answer(&request.to_string())).unwrap()["ok"].take()
}

/// Its text, default, example and code all change, and its closure makes a reference cycle.
fn edit(number: usize) {
    let text = format!(
        r#"//! Edit {number}.
        fn about() {{
            #{{ game: "bowling", role: "goal", parameters: #{{ start: {number} }},
               assuming: "frames.count=1", examples: [["0", {number}]] }}
        }}
        fn head_start(player) {{ let ring = []; let f = || ring; ring = [f]; start + 0 * {number} }}"#
    );
    let variant = json!({ "set": "tenpin", "values": { "frames.count": "1" } });
    let draft =
        ask(json!({ "call": "draft", "variant": variant, "file": "mine.rhai", "text": text }));
    assert_eq!((&draft["fault"], &draft["examples"][0]["passed"]), (&Value::Null, &json!(true)));
    let (variant, players) = (&draft["book"]["variant"], json!([{ "name": "North" }]));
    let view = ask(json!({ "call": "start", "variant": variant, "players": players, "seed": "1" }));
    let view = ask(json!({ "call": "play", "save": view["save"], "move": "0" }));
    assert_eq!(view["scores"], json!([number]));
}

#[rstest]
fn edits_leave_nothing_behind() {
    (100..150).for_each(edit);
    let before = BYTES_IN_USE.load(Relaxed);
    (150..250).for_each(edit);
    let grown = BYTES_IN_USE.load(Relaxed) - before;
    assert!(grown < 100, "a hundred edits left {grown} bytes");
}
