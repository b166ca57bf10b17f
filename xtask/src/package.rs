//! Proves what a user who installs from source relies on. It checks the last commit.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use portable_pty::CommandBuilder;
use serde_json::{Value, json};
use xshell::{Shell, cmd};

use crate::pty::Terminal;
use crate::served::Served;
use crate::{PROGRAMS, VERSION};

const LIBRARIES: [&str; 5] =
    ["mancala-core", "mancala-ai", "mancala-words", "mancala-service", "mancala-terminal"];

pub fn run(sh: &Shell) -> Result<()> {
    let (checkout, outside) = (sh.current_dir(), tempfile::tempdir()?);
    // A fresh folder, or cargo would find the packages of an earlier run.
    let packed = outside.path().join("packed");
    cmd!(
        sh,
        "cargo package --locked --workspace --exclude xtask --exclude mancala-fuzz --exclude mancala-py --no-verify --target-dir {packed}"
    )
    .run()?;

    // Shared, so that the dependencies are built once. `dist` proves the optimised build.
    let _built = sh.push_env("CARGO_TARGET_DIR", crate::target(sh).join("package-check"));
    let _away = sh.push_dir(outside.path());
    for file in sh.read_dir(packed.join("package"))?.iter().filter(|file| file.is_file()) {
        cmd!(sh, "tar -xzf {file}").run()?;
    }
    let unpacked = |name: &str| outside.path().join(format!("{name}-{VERSION}"));
    let patches = LIBRARIES
        .map(|name| format!("--config=patch.crates-io.{name}.path='{}'", unpacked(name).display()));
    let (url, roots) = (
        format!("file://{}", checkout.canonicalize()?.display()),
        ["from-git", "from-packages"].map(|name| outside.path().join(name)),
    );
    let [from_git, from_packages] = &roots;
    for (name, _) in PROGRAMS {
        let (path, patches) =
            (unpacked(name), patches.iter().filter(|patch| !patch.contains(&format!(".{name}."))));
        cmd!(sh, "cargo install --quiet --debug --locked --root {from_git} --git {url} {name}")
            .run()?;
        cmd!(sh, "cargo install --quiet --debug --root {from_packages} --path {path} {patches...}")
            .run()?;
    }
    for root in &roots {
        let installed = Installed { root, home: tempfile::tempdir()? };
        installed.command_line_plays()?;
        installed.terminal_game_plays()?;
        installed.server_plays()?;
    }
    core_stands_alone(sh, &unpacked("mancala-core"))?;
    println!("All three programs install both ways and play, and mancala-core builds alone.");
    Ok(())
}

struct Installed<'a> {
    root: &'a Path,
    home: tempfile::TempDir,
}

impl Installed<'_> {
    fn binary(&self, name: &str) -> PathBuf {
        self.root.join("bin").join(name)
    }

    fn command(&self, name: &str) -> Command {
        let mut command = Command::new(self.binary(name));
        command.env_clear().env("HOME", self.home.path()).current_dir(self.home.path());
        command
    }

    fn command_line_plays(&self) -> Result<()> {
        let output = self
            .command("mancala")
            .args(["play", "--south", "computer:1", "--north", "computer:2"])
            .output()?;
        let said = String::from_utf8(output.stdout)?;
        ensure!(
            output.status.success() && said.contains("the game is over"),
            "mancala said:\n{said}"
        );
        Ok(())
    }

    fn terminal_game_plays(&self) -> Result<()> {
        let mut command = CommandBuilder::new(self.binary("mancala-tui"));
        command.args([
            "--south",
            "computer:1",
            "--north",
            "computer:2",
            "--rules",
            "stones=2",
            "--speed",
            "off",
        ]);
        command.env_clear();
        command.env("HOME", self.home.path());
        command.cwd(self.home.path());
        Terminal::start(command, 80, 24)?.wait_for("the game is over")
    }

    fn server_plays(&self) -> Result<()> {
        let server =
            Served::start(self.command("mancala-server").args(["--listen", "127.0.0.1:0"]))?;
        let agent: ureq::Agent = ureq::config::Config::builder().proxy(None).build().into();
        let url = |path: &str| format!("http://{}/{path}", server.address);
        ensure!(
            agent.get(url("js/main.js")).call()?.body_mut().read_to_string()?.contains("import")
        );
        let seat: Value = agent
            .post(url("api/v1/games"))
            .send_json(json!({"opponent": "local"}))?
            .body_mut()
            .read_json()?;
        let text = |key: &str| seat[key].as_str().context("the seat is incomplete");
        let mut game = json!({"ply": 0, "legal": [1]});
        while game["result"].is_null() {
            let request = agent
                .post(url(&format!("api/v1/games/{}/moves", text("id")?)))
                .header("authorization", format!("Bearer {}", text("token")?));
            game = request
                .send_json(json!({"ply": game["ply"], "pit": game["legal"][0]}))?
                .body_mut()
                .read_json()?;
        }
        Ok(())
    }
}

fn core_stands_alone(sh: &Shell, core: &Path) -> Result<()> {
    cmd!(sh, "cargo new --quiet --vcs none newcomer").run()?;
    let _inside = sh.push_dir("newcomer");
    cmd!(sh, "cargo add --quiet --path {core}").run()?;
    sh.copy_file(core.join("examples/bot.rs"), "src/main.rs")?;
    cmd!(sh, "cargo run --quiet").ignore_stdout().run()?;
    let built = cmd!(sh, "cargo tree --edges normal,build --prefix none").read()?;
    ensure!(built.lines().count() == 2, "depending on mancala-core builds more:\n{built}");
    Ok(())
}
