//! `src/files.rs` embeds the folder `page/`. The compiler notices an edited file there, but not a
//! new one.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
