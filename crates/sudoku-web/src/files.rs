//! The files of the page, which are part of the program.

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = &embed![
    "index.html",
    "icon.svg",
    "page.css",
    "picture.css",
    "board.js",
    "dom.js",
    "engines.js",
    "export.js",
    "jobs.js",
    "learn.js",
    "main.js",
    "open.js",
    "pad.js",
    "play.js",
    "reel.js",
    "set.js",
    "store.js",
    "tools.js",
    "watch.js",
];

/// The media type and the text of the file at `path`.
pub(crate) fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let &(name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((kind, text))
}
