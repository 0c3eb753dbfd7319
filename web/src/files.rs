//! The files under `web/page/`, built into the program so that an installed command can serve them.

use std::sync::LazyLock;

use include_dir::{Dir, DirEntry, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

/// Every file that a browser needs, sorted by path.
pub static FILES: LazyLock<Vec<File>> = LazyLock::new(|| {
    let mut files = Vec::new();
    collect(&PAGE, &mut files);
    files.sort_by_key(|file| file.path);
    files
});

pub struct File {
    /// Its path in the site.
    pub path: &'static str,
    pub media_type: &'static str,
    pub text: &'static str,
}

/// The file that a request's path stands for. The path is only ever compared, never opened.
pub fn at(path: &str) -> Option<&'static File> {
    let path = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    FILES.iter().find(|file| file.path == path)
}

fn collect(folder: &'static Dir, files: &mut Vec<File>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(folder) => collect(folder, files),
            DirEntry::File(file) => files.extend(File::new(file)),
        }
    }
}

impl File {
    /// `None` for a file that is not for the browser, such as `types.d.ts` or an editor's backup.
    fn new(file: &'static include_dir::File) -> Option<Self> {
        let media_type = match file.path().extension()?.to_str()? {
            "html" => "text/html",
            "css" => "text/css",
            "js" => "text/javascript",
            "svg" => "image/svg+xml",
            _ => return None,
        };
        Some(Self { path: file.path().to_str()?, media_type, text: file.contents_utf8()? })
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    fn no_file_of_the_page_is_left_out_for_want_of_a_media_type() {
        let mut folders = vec![&super::PAGE];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            for path in folder.files().map(|file| file.path()) {
                let is_for_the_browser = path.extension().is_some_and(|it| it != "ts");
                let is_served = super::at(&format!("/{}", path.display())).is_some();
                assert_eq!(is_served, is_for_the_browser, "{}", path.display());
            }
        }
    }

    #[rstest]
    #[case::the_front_page("/", Some("text/html"))]
    #[case::a_file_two_folders_down("/js/boards/dice.js", Some("text/javascript"))]
    #[case::declarations_of_types("/js/types.d.ts", None)]
    #[case::a_folder("/js", None)]
    fn only_what_a_browser_needs_is_served(#[case] path: &str, #[case] media_type: Option<&str>) {
        assert_eq!(super::at(path).map(|file| file.media_type), media_type);
    }
}
