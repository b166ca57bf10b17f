//! The service as a WebAssembly module, with the script that loads it.

use std::env::{join_paths, split_paths};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

pub const TARGET: &str = "wasm32-unknown-unknown";

pub struct Module {
    pub code: Vec<u8>,
    pub script: String,
}

/// `MANCALA_WASM_TOOLCHAIN` names the `bin` folder of another Rust, where the usual one lacks the target.
fn toolchain(sh: &Shell) -> Result<(Shell, PathBuf)> {
    let sh = sh.clone();
    let Some(folder) = sh.var_os("MANCALA_WASM_TOOLCHAIN").map(PathBuf::from) else {
        return Ok((sh, PathBuf::new()));
    };
    let path = sh.var_os("PATH").unwrap_or_default();
    sh.set_var("PATH", join_paths([folder.clone()].into_iter().chain(split_paths(&path)))?);
    // Two compilers in one folder would each undo the other's work.
    sh.set_var("CARGO_TARGET_DIR", crate::target(&sh).join("wasm"));
    Ok((sh, folder))
}

pub fn has_target(sh: &Shell) -> bool {
    toolchain(sh).is_ok_and(|(sh, folder)| {
        let rustc = folder.join("rustc");
        let libraries = cmd!(sh, "{rustc} --print target-libdir --target {TARGET}").read();
        libraries.is_ok_and(|folder| Path::new(&folder).is_dir())
    })
}

pub fn lint(sh: &Shell) -> Result<()> {
    let (sh, folder) = toolchain(sh)?;
    let cargo = folder.join("cargo");
    Ok(cmd!(sh, "{cargo} clippy --locked --target {TARGET} -p mancala-service -- -D warnings")
        .run()?)
}

/// Returns the compiler's file.
pub fn compile(sh: &Shell) -> Result<PathBuf> {
    ensure!(has_target(sh), "Rust cannot build WebAssembly yet. Run: rustup target add {TARGET}");
    let (sh, folder) = toolchain(sh)?;
    let cargo = folder.join("cargo");
    // Asked for here and not in the manifest, so that native builds link no such library.
    cmd!(sh, "{cargo} rustc --locked --profile wasm --target {TARGET} -p mancala-service --crate-type cdylib").run()?;
    Ok(crate::target(&sh).join(TARGET).join("wasm/mancala_service.wasm"))
}

pub fn build(sh: &Shell) -> Result<Module> {
    let mut output = Bindgen::new()
        .input_path(compile(sh)?)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    Ok(Module { code: output.wasm_mut().emit_wasm(), script: output.js().to_owned() })
}
