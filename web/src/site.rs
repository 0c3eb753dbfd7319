//! The static site: the page's files, and the program compiled to WebAssembly.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::files::FILES;
use kernel::Error;

const TARGET: &str = "wasm32-unknown-unknown";
const LIBRARY: &str = "houserules";
const MODULE: &str = "houserules.wasm";
/// The attribute of `index.html` that says whether the server or WebAssembly answers the page.
const SERVED: &str = r#"data-engine="server""#;
const EXPORTED: &str = r#"data-engine="wasm""#;
/// An exported page gets these links at the end of its head, so that it can be installed on a
/// phone.
const HEAD_END: &str = "</head>";
const INSTALLING: &str = r#"  <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icon-192.png" />
  </head>"#;
const FOR_INSTALLING: [(&str, &[u8]); 3] = [
    ("manifest.webmanifest", include_bytes!("../offline/manifest.webmanifest")),
    ("icon-192.png", include_bytes!("../offline/icon-192.png")),
    ("icon-512.png", include_bytes!("../offline/icon-512.png")),
];
const WORKER: &str = "service-worker.js";
/// The placeholder in the service worker for the site's version and files.
const NO_FILES: &str = r#"{ version: "", files: [""] }"#;

/// Writes the site into `folder`, with the rules of the crate that holds `sources`.
pub fn export(folder: &Path, sources: &Path) -> Result<(), Error> {
    check_free(folder)?;
    let program = Program::find(sources)?;
    program.check_target()?;
    let module = program.compile()?;
    write(folder, &fs::read(&module).map_err(|error| Error::from(error).at(module.display()))?)
}

/// Refuses to overwrite files, unless they are from an earlier export.
fn check_free(folder: &Path) -> Result<(), Error> {
    let names = contents(&[]).into_iter().map(|(name, _)| name);
    let taken = names.map(|name| folder.join(name)).find(|path| path.exists());
    match taken.filter(|_| !folder.join(MODULE).exists()) {
        Some(path) => Err(Error::Io(format!(
            "{} is not from an earlier export; choose another folder",
            path.display()
        ))),
        None => Ok(()),
    }
}

/// Each file's path and bytes, the module first.
fn contents(module: &[u8]) -> Vec<(&'static str, Vec<u8>)> {
    let mut files = vec![(MODULE, module.to_vec())];
    files.extend(FILES.iter().map(|file| {
        (file.path, file.text.replace(SERVED, EXPORTED).replace(HEAD_END, INSTALLING).into())
    }));
    files.extend(FOR_INSTALLING.map(|(name, bytes)| (name, bytes.to_vec())));
    let version = format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(&files));
    let names = Vec::from_iter(files.iter().map(|(name, _)| *name).chain(["."]));
    let site = json!({ "version": version, "files": names }).to_string();
    let worker = include_str!("../offline/service-worker.js").replace(NO_FILES, &site);
    files.push((WORKER, worker.into()));
    files
}

fn write(folder: &Path, module: &[u8]) -> Result<(), Error> {
    contents(module).into_iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|error| Error::from(error).at(path.display()))
    })
}

/// A binary target that links this library.
struct Program {
    /// The crate's folder, whose toolchain and settings apply.
    folder: PathBuf,
    name: String,
}

impl Program {
    fn find(sources: &Path) -> Result<Self, Error> {
        let mut cargo = Command::new("cargo");
        cargo.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(sources);
        let metadata = cargo.output().ok().and_then(|out| serde_json::from_slice(&out.stdout).ok());
        let running = std::env::current_exe().unwrap_or_default();
        let name = running.file_stem().unwrap_or_default().to_string_lossy();
        metadata.and_then(|metadata| Self::choose(&metadata, &name)).ok_or_else(|| {
            Error::Unsupported(format!(
                "the site is compiled from this command's sources, and cargo finds none in {}\n\
                 Run `export` in a checkout of {LIBRARY} or in your own crate of rules, or name \
                 that folder with --sources.\n`serve` needs no sources.",
                sources.display()
            ))
        })
    }

    /// The workspace's program that has the `running` one's name, or else its first.
    fn choose(metadata: &Value, running: &str) -> Option<Self> {
        fn list(value: &Value) -> impl Iterator<Item = &Value> {
            value.as_array().into_iter().flatten()
        }
        let is_library = |package: &Value| package["name"] == LIBRARY;
        let packages = list(&metadata["packages"]).filter(|package| {
            is_library(package) || list(&package["dependencies"]).any(is_library)
        });
        let programs = packages.flat_map(|package| {
            list(&package["targets"]).filter(|target| target["kind"][0] == "bin").filter_map(
                |bin| {
                    let folder = Path::new(package["manifest_path"].as_str()?).parent()?.into();
                    Some(Self { folder, name: bin["name"].as_str()?.into() })
                },
            )
        });
        programs.min_by_key(|program| program.name != running)
    }

    fn check_target(&self) -> Result<(), Error> {
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--print=target-libdir", "--target", TARGET]).current_dir(&self.folder);
        let printed = rustc.output().map_err(|error| Error::from(error).at("rustc"))?.stdout;
        if Path::new(String::from_utf8_lossy(&printed).trim()).is_dir() {
            return Ok(());
        }
        Err(Error::Unsupported(format!(
            "this Rust has no WebAssembly target; get it with `rustup target add {TARGET}`\n\
             Without rustup, conda-forge has `rust` and `rust-std-{TARGET}`."
        )))
    }

    /// Builds the module, showing cargo's progress, and returns its path.
    fn compile(&self) -> Result<PathBuf, Error> {
        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--release", "--target", TARGET, "--bin", &self.name]);
        // Without LTO the linker drops every rule, since nothing refers to one.
        cargo.args(["--config", "profile.release.lto=true"]);
        cargo.args(["--config", "profile.release.strip=true"]);
        cargo.args([
            "--config",
            &format!("target.{TARGET}.rustflags=['-Ctarget-feature=+simd128']"),
        ]);
        cargo.arg("--message-format=json-render-diagnostics");
        let output = cargo.current_dir(&self.folder).stderr(Stdio::inherit()).output()?;
        let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        let mut built = messages.flatten().filter_map(|m| m["executable"].as_str().map(Into::into));
        built.next().ok_or_else(|| Error::Io(format!("cargo could not build `{}`", self.name)))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn package(name: &str, needs: &str) -> Value {
        json!({
            "name": name,
            "manifest_path": format!("{name}/Cargo.toml"),
            "dependencies": [{ "name": needs }],
            "targets": [{ "kind": ["lib"], "name": "library" }, { "kind": ["bin"], "name": name }],
        })
    }

    #[rstest]
    #[case::the_running_program_is_preferred("cafe", "cafe")]
    #[case::otherwise_the_first_that_has_rules("renamed", "club")]
    #[case::never_one_without_the_library("tool", "club")]
    fn a_workspace_gives_one_program(#[case] running: &str, #[case] chosen: &str) {
        let all = [package("tool", "serde"), package("club", LIBRARY), package("cafe", LIBRARY)];
        assert_eq!(Program::choose(&json!({ "packages": all }), running).unwrap().name, chosen);
    }

    #[rstest]
    fn without_sources_the_error_says_what_to_do() {
        let folder = tempfile::tempdir().unwrap();
        let error = export(&folder.path().join("site"), folder.path()).unwrap_err();
        assert!(error.to_string().contains("--sources"), "{error}");
    }

    #[rstest]
    fn another_site_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("index.html"), "mine").unwrap();
        assert!(check_free(folder.path()).unwrap_err().to_string().contains("index.html"));
    }

    #[rstest]
    fn an_earlier_export_is_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), b"module").unwrap();
        assert!(fs::read_to_string(folder.path().join("index.html")).unwrap().contains(EXPORTED));
        assert_eq!(check_free(folder.path()), Ok(()));
    }
}
