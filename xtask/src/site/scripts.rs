//! Joins the page's hundred modules into a few, since each request costs a slow phone time.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::layout::{Files, read};
use crate::node::{NPM, prepared};

/// The page's own, and those that the browser suite imports by name.
const ENTRIES: [&str; 7] = [
    "words.js",
    "main.js",
    "api.js",
    "memory.js",
    "memory/documents.js",
    "characters/faces.js",
    "device/workers.js",
];
/// What the entries share, and the pages that are fetched later. They lie in `device`, where the code looks for the
/// worker beside itself.
const CHUNKS: &str = "device/[name]-[hash]";
const WORKER: &str = "js/device/worker.js";

pub fn join(sh: &Shell, app: &mut Files) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (apart, joined) = (folder.path().join("js"), folder.path().join("joined"));
    for (path, bytes) in app.extract_if(.., |path, _| path.starts_with("js/") && path != WORKER) {
        sh.write_file(folder.path().join(path), bytes)?;
    }
    let entries = ENTRIES.map(|entry| apart.join(entry));
    let sh = prepared(sh, "xtask")?;
    cmd!(
        sh,
        "{NPM} exec --no -- esbuild {entries...} --outdir={joined} --chunk-names={CHUNKS}
        --bundle --splitting --format=esm --minify --target=es2022 --log-level=warning"
    )
    .quiet()
    .run()?;
    app.extend(read(&sh, joined)?.into_iter().map(|(path, bytes)| (format!("js/{path}"), bytes)));
    Ok(())
}

/// Whether the first page imports this file.
pub fn is_needed_at_once(app: &Files, path: &str) -> bool {
    let main = app.get("js/main.js").map(|code| String::from_utf8_lossy(code)).unwrap_or_default();
    let Some(name) = path.strip_prefix("js/") else { return false };
    ["from", "import"].iter().any(|word| main.contains(&format!("{word}\"./{name}\"")))
}
