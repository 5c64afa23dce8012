//! The page's style sheet and scripts, built into the binary.

macro_rules! script {
    ($name:literal) => {
        ($name, "text/javascript; charset=utf-8", include_str!($name))
    };
}

/// Each file's name, content type and text.
pub const ALL: &[(&str, &str, &str)] = &[
    ("app.css", "text/css; charset=utf-8", include_str!("app.css")),
    script!("app.js"),
    script!("api.js"),
    script!("board.js"),
    script!("clock.js"),
    script!("dom.js"),
    script!("notes.js"),
    script!("telegram.js"),
    script!("theme.js"),
];
