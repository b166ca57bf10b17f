//! Which file goes where. All that makes up a version lies in a folder named by its hash, so no cache
//! between the host and the page can mix two versions.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use super::module::Module;
use super::scripts;
use crate::messages;
use crate::node::{NPM, prepared};

/// By their paths, with `/` between the parts.
pub type Files = BTreeMap<String, Vec<u8>>;

const ONLY_WITH_A_SERVER: [&str; 4] = ["docs.html", "css/docs.css", "js/docs.js", "js/server/"];
const MODULE: &str = "js/device/service.wasm";

/// What the server says in headers, and what makes the page an app.
const HEAD: &str = r#"<meta http-equiv="content-security-policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'">
    <meta name="referrer" content="no-referrer">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icon-full.png">
    <title>"#;

pub fn site(sh: &Shell, module: Module) -> Result<Files> {
    let mut app = read(sh, "crates/mancala-server/web")?;
    let mut site = read(sh, "crates/mancala-server/site")?;
    app.retain(|path, _| {
        !path.ends_with(".d.ts") && !ONLY_WITH_A_SERVER.iter().any(|only| path.starts_with(only))
    });
    let transport = replaced(&take(&mut app, "js/transport.js")?, "./server/", "./device/")?;
    app.insert("js/transport.js".to_owned(), transport.into());
    join_style_sheets(sh, &mut app)?;
    scripts::join(sh, &mut app)?;
    app.insert("js/device/service.js".to_owned(), module.script.into());
    app.insert(MODULE.to_owned(), module.code);
    let mut languages = Vec::new();
    for catalogue in messages::catalogues(sh)? {
        let code = &catalogue.code;
        app.insert(format!("messages/{code}.json"), catalogue.for_the_page().into());
        // The module holds the English ones.
        if code != "en" {
            app.insert(format!("messages/{code}.ftl"), catalogue.fluent(&["game"]).into());
        }
        languages
            .extend((code != messages::PSEUDO).then(|| format!("{code}={}", catalogue.name())));
    }
    let template =
        replaced(&take(&mut app, "index.html")?, "en=English", &languages.join("&amp;"))?;

    let hash = app.values().chain(site.values()).fold(Sha256::new(), Sha256::chain_update);
    let version = hex::encode(&hash.chain_update(HEAD).chain_update(&template).finalize()[..6]);
    let page = page(&template, &version, &app)?;
    let worker = take(&mut site, "service-worker.js")?;
    site.extend(app.into_iter().map(|(path, bytes)| (format!("{version}/{path}"), bytes)));
    let worker = service_worker(&worker, &version, &site)?;
    site.insert("service-worker.js".to_owned(), worker.into());
    site.insert("index.html".to_owned(), page.into());
    Ok(site)
}

/// As the server does, less the comments and spaces.
fn join_style_sheets(sh: &Shell, app: &mut Files) -> Result<()> {
    let list = take(app, "css/game.css")?;
    let names =
        list.lines().filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix("\";"));
    let joined: String =
        names.map(|name| take(app, &format!("css/{name}"))).collect::<Result<_>>()?;
    let sh = prepared(sh, "xtask")?;
    let esbuild = cmd!(sh, "{NPM} exec --no -- esbuild --loader=css --minify-whitespace");
    app.insert("css/game.css".to_owned(), esbuild.stdin(joined).read()?.into());
    Ok(())
}

fn page(template: &str, version: &str, app: &Files) -> Result<String> {
    let page = replaced(template, "href=\"", &format!("href=\"{version}/"))?;
    let page = replaced(&page, "src=\"", &format!("src=\"{version}/"))?;
    // Otherwise each level of imports would wait for the one before, and the module for them all.
    let mut preloads = String::new();
    for path in app.keys() {
        let kind = match path.as_str() {
            MODULE => r#"rel="preload" as="fetch" crossorigin"#,
            path if scripts::is_needed_at_once(app, path) => r#"rel="modulepreload""#,
            _ => continue,
        };
        write!(preloads, "  <link {kind} href=\"{version}/{path}\">\n  ")?;
    }
    replaced(&replaced(&page, "<title>", HEAD)?, "</head>", &format!("{preloads}</head>"))
}

fn service_worker(template: &str, version: &str, files: &Files) -> Result<String> {
    let integrity = |bytes| format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)));
    let hashes: BTreeMap<_, _> =
        files.iter().map(|(path, bytes)| (path, integrity(bytes))).collect();
    let script = replaced(template, "VERSION = \"\"", &format!("VERSION = \"{version}\""))?;
    replaced(&script, "FILES = {}", &format!("FILES = {}", serde_json::to_string_pretty(&hashes)?))
}

fn replaced(text: &str, old: &str, new: &str) -> Result<String> {
    ensure!(
        text.contains(old),
        "a file of the page no longer has `{old}`, which the site fills in"
    );
    Ok(text.replace(old, new))
}

fn take(files: &mut Files, path: &str) -> Result<String> {
    Ok(String::from_utf8(files.remove(path).with_context(|| format!("{path} is missing"))?)?)
}

/// Hidden files are left out: some hosts would not serve them, and the site would never install.
pub fn read(sh: &Shell, folder: impl AsRef<Path>) -> Result<Files> {
    let mut files = Files::new();
    for path in sh.read_dir(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_dir() {
            let inner = read(sh, &path)?.into_iter();
            files.extend(inner.map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else if !name.starts_with('.') {
            files.insert(name, sh.read_binary_file(&path)?);
        }
    }
    Ok(files)
}
