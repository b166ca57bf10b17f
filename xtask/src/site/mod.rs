//! The offline game: the server's page with the service beside it as WebAssembly, as static files.

mod layout;
mod module;
mod scripts;

use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
pub use module::{TARGET, compile, has_target, lint};
use tower_http::services::ServeDir;
use xshell::Shell;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Then show it on this computer, at this port
    #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "8081")]
    serve: Option<u16>,
}

pub fn run(sh: &Shell, args: &Args) -> Result<()> {
    let site = build(sh)?;
    println!(
        "Wrote {}. Any static host can serve it, from any folder.",
        std::fs::canonicalize(&site)?.display()
    );
    args.serve.map_or(Ok(()), |port| serve(&site, port))
}

pub fn files(sh: &Shell) -> Result<layout::Files> {
    layout::site(sh, module::build(sh)?)
}

/// Returns its folder.
pub fn build(sh: &Shell) -> Result<PathBuf> {
    let (files, site) = (files(sh)?, crate::target(sh).join("site"));
    sh.remove_path(&site)?;
    for (path, bytes) in files {
        sh.write_file(site.join(path), bytes)?;
    }
    Ok(site)
}

#[tokio::main(flavor = "current_thread")]
async fn serve(site: &Path, port: u16) -> Result<()> {
    let listener = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    let listener = listener.with_context(|| format!("port {port} is not free; try --serve 0"))?;
    println!("listening on http://{}", listener.local_addr()?);
    Ok(axum::serve(listener, axum::Router::new().fallback_service(ServeDir::new(site))).await?)
}
