//! The Python package's wheel, and its checks.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const FOLDER: &str = "crates/mancala-py";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const SCRIPTS: &str = if cfg!(windows) { "Scripts" } else { "bin" };

/// The tools need a newer Python than the package does.
pub fn is_possible(sh: &Shell) -> bool {
    let check = "import ensurepip, sys, venv; assert sys.version_info >= (3, 11)";
    cmd!(sh, "{PYTHON} -c {check}").quiet().ignore_stderr().run().is_ok()
}

pub fn test(sh: &Shell) -> Result<()> {
    let (home, built) = (crate::target(sh).join("python"), crate::check::tests_folder(sh));
    let (venv, wheels) = (home.join("venv"), home.join("wheels"));
    let [python, maturin] = ["python", "maturin"].map(|name| venv.join(SCRIPTS).join(name));
    let _inside = sh.push_dir(FOLDER);
    let (wanted, stamp) = (sh.read_file("requirements-dev.txt")?, venv.join("installed.txt"));
    if sh.read_file(&stamp).ok().as_ref() != Some(&wanted) {
        cmd!(sh, "{PYTHON} -m venv --clear {venv}").run()?;
        let install = cmd!(sh, "{python} -m pip install --quiet -r requirements-dev.txt");
        install.run().context("this needs a network the first time")?;
        sh.write_file(&stamp, wanted)?;
    }
    cmd!(sh, "{python} -m ruff format --check --no-cache").run()?;
    cmd!(sh, "{python} -m ruff check --no-cache").run()?;
    let _cache = sh.push_env("MYPY_CACHE_DIR", home.join("mypy"));
    cmd!(sh, "{python} -m mypy").run()?;
    // With the tests' profile and folder, it compiles only what has other features there.
    sh.remove_path(&wheels)?;
    cmd!(sh, "{maturin} build --target-dir {built} --out {wheels}").run()?;
    let wheel = sh.read_dir(&wheels)?;
    cmd!(sh, "{python} -m pip install --quiet --force-reinstall --no-deps {wheel...}").run()?;
    cmd!(sh, "{python} -m pytest --quiet -p no:cacheprovider").run()?;
    let _away = sh.push_dir(&home);
    Ok(cmd!(sh, "{python} -m mypy.stubtest mancala._core").run()?)
}
