//! The page's style sheet and scripts, built into the binary.

use std::sync::LazyLock;

use sha2::{Digest, Sha256};

macro_rules! script {
    ($name:literal) => {
        ($name, "text/javascript; charset=utf-8", include_str!($name))
    };
}

/// Each file's name, content type and text. Over HTTP/1.1 a browser loads six at a time, so the
/// first six are all that `launch.js` needs to ask for the first screen.
pub const ALL: &[(&str, &str, &str)] = &[
    ("app.css", "text/css; charset=utf-8", include_str!("app.css")),
    script!("launch.js"),
    script!("api.js"),
    script!("dom.js"),
    script!("telegram.js"),
    script!("theme.js"),
    script!("app.js"),
    script!("board.js"),
    script!("clock.js"),
    script!("draft.js"),
    script!("navigation.js"),
    script!("notebook.js"),
    script!("notes.js"),
    script!("taps.js"),
    script!("fallback.js"),
];

/// It changes whenever any file does, so a browser may keep them for ever.
pub fn path(name: &str) -> String {
    static HASH: LazyLock<String> = LazyLock::new(|| {
        let hash = ALL.iter().fold(Sha256::new(), |hash, (.., text)| hash.chain_update(text));
        hex::encode(&hash.finalize()[..4])
    });
    format!("assets/{}/{name}", *HASH)
}
