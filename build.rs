//! Builds in the files under `rules/`.

fn main() {
    houserules_build::find_rules();
    // `rstest` lists the case files as it compiles, so a new one must cause a build.
    println!("cargo::rerun-if-changed=tests/cases");
}
