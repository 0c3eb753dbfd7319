//! The page's files, built into the program so that an installed command can serve them.

pub struct File {
    /// Its path in the site.
    pub path: &'static str,
    pub text: &'static str,
}

macro_rules! embed {
    ($($path:literal,)*) => {
        &[$(File { path: $path, text: include_str!(concat!("../page/", $path)) },)*]
    };
}

pub const FILES: &[File] = embed![
    "css/base.css",
    "css/bowling.css",
    "css/chess.css",
    "css/dice.css",
    "css/examples.css",
    "css/lists.css",
    "css/mancala.css",
    "css/panels.css",
    "css/record.css",
    "css/table.css",
    "css/write-rule.css",
    "icon.svg",
    "index.html",
    "js/advice.js",
    "js/ask.js",
    "js/at-hand.js",
    "js/boards/bowling-sheet.js",
    "js/boards/bowling.js",
    "js/boards/chess-pieces.js",
    "js/boards/chess-squares.js",
    "js/boards/chess.js",
    "js/boards/dice.js",
    "js/boards/die.js",
    "js/boards/drag.js",
    "js/boards/mancala.js",
    "js/boards/name.js",
    "js/boards/plain.js",
    "js/boards/score-card.js",
    "js/boards/stones.js",
    "js/boards/svg.js",
    "js/code-field.js",
    "js/dom.js",
    "js/engine.js",
    "js/examples.js",
    "js/figures.js",
    "js/forecast.js",
    "js/histogram.js",
    "js/house-rules.js",
    "js/input.js",
    "js/keyboard.js",
    "js/link.js",
    "js/main.js",
    "js/new-game.js",
    "js/notice.js",
    "js/picker.js",
    "js/players.js",
    "js/playtest.js",
    "js/record.js",
    "js/rules-panel.js",
    "js/scene.js",
    "js/set-up.js",
    "js/sharing.js",
    "js/shelf-panel.js",
    "js/shelf.js",
    "js/starting-board.js",
    "js/status.js",
    "js/storage.js",
    "js/strategy.js",
    "js/switches.js",
    "js/table.js",
    "js/take-away.js",
    "js/words.js",
    "js/worker.js",
    "js/write-rule.js",
];

/// The file that a request's path stands for. The path is only ever compared, never opened.
pub fn at(path: &str) -> Option<&'static File> {
    let path = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    FILES.iter().find(|file| file.path == path)
}

impl File {
    pub fn media_type(&self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("html") => "text/html",
            Some("css") => "text/css",
            Some("js") => "text/javascript",
            Some("svg") => "image/svg+xml",
            _ => "text/plain",
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use rstest::rstest;

    #[rstest]
    fn every_file_of_the_page_is_built_in() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("page");
        let (mut waiting, mut found) = (vec![root.clone()], Vec::new());
        while let Some(path) = waiting.pop() {
            match fs::read_dir(&path) {
                Ok(entries) => waiting.extend(entries.map(|entry| entry.unwrap().path())),
                Err(_) => found.push(path),
            }
        }
        found.retain(|path| path.extension().is_some_and(|extension| extension != "ts"));
        found.retain(|path| super::FILES.iter().all(|file| root.join(file.path) != *path));
        assert!(found.is_empty(), "add to web/src/files.rs: {found:?}");
    }
}
