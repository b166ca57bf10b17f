//! The README's pictures: the real browser game, and the real terminal game as an SVG of its screen.

use std::fmt::Write;

use anyhow::Result;
use portable_pty::CommandBuilder;
use vt100::{Color, Screen};
use xshell::{Shell, cmd};

use crate::pty::Terminal;

const CELL: (u16, u16) = (9, 19);
const GAME: &str = "[NorthLevel \"5\"] S: 3 6 N: 2 1 S: 5 N: 5 S: 2 6 N: 1";

pub fn run(sh: &Shell) -> Result<()> {
    terminal(sh)?;
    crate::browser::run_script(sh, "icons.js")?;
    // A palette makes them a third of the size, and every first visit downloads them.
    let icons =
        ["192", "512", "full"].map(|name| format!("crates/mancala-server/site/icon-{name}.png"));
    xshell::cmd!(sh, "pngquant --strip --speed 1 --force --ext .png 64 {icons...}").run()?;
    let pictures = tempfile::tempdir()?;
    crate::browser::photograph(sh, pictures.path(), &["game"])?;
    Ok(sh.copy_file(pictures.path().join("game-desktop-light.png"), "docs/browser.png")?)
}

fn terminal(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo build --locked --release -p mancala-tui").run()?;
    let home = tempfile::tempdir()?;
    let game = home.path().join("game.mancala");
    sh.write_file(&game, GAME)?;
    let mut command = CommandBuilder::new(crate::release_binary(sh, "mancala-tui"));
    command.args(["--resume".as_ref(), game.as_os_str()]);
    command.env("MANCALA_HOME", home.path());
    let mut terminal = Terminal::start(command, 104, 27)?;
    terminal.wait_for("with best play")?;
    terminal.type_in("ll")?;
    terminal.wait_for("Pit 3 lands")?;
    // The footer is drawn last, so once it has changed and changed back the frame is whole.
    terminal.type_in("x")?;
    terminal.wait_for("play on")?;
    terminal.type_in("n")?;
    terminal.wait_for("f flip")?;
    Ok(sh.write_file("docs/terminal.svg", svg(terminal.emulator.screen())?)?)
}

fn colour(colour: Color, default: &str) -> String {
    match colour {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        Color::Idx(1) => "#f07178".to_owned(),
        Color::Idx(2) => "#8bd17c".to_owned(),
        _ => default.to_owned(),
    }
}

fn svg(screen: &Screen) -> Result<String> {
    let (rows, columns, (width, height)) = (screen.size().0.get(), screen.size().1.get(), CELL);
    let (mut backgrounds, mut text) = (String::new(), String::new());
    for row in 0..rows {
        let cells: Vec<_> = (0..columns)
            .filter_map(|column| Some((column * width, screen.cell(row, column)?)))
            .collect();
        let y = row * height;
        for run in cells
            .chunk_by(|a, b| a.1.bgcolor() == b.1.bgcolor())
            .filter(|run| run[0].1.bgcolor() != Color::Default)
        {
            let (x, length, fill) =
                (run[0].0, run.len() as u16 * width, colour(run[0].1.bgcolor(), "none"));
            writeln!(
                backgrounds,
                r#"<rect x="{x}" y="{y}" width="{length}" height="{height}" fill="{fill}"/>"#
            )?;
        }
        // Each glyph is placed by itself, so that the reader's font cannot shift the columns.
        for (x, cell) in cells.iter().filter(|(_, cell)| !cell.contents().trim().is_empty()) {
            let (fill, weight) = (
                colour(cell.fgcolor(), "#d8dee4"),
                if cell.bold() { r#" font-weight="bold""# } else { "" },
            );
            let glyph = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
            writeln!(text, r#"<text x="{x}" y="{}" fill="{fill}"{weight}>{glyph}</text>"#, y + 14)?;
        }
    }
    let (width, height) = (columns * width + 20, rows * height + 20);
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-10 -10 {width} {height}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15.5">
<rect x="-10" y="-10" width="{width}" height="{height}" rx="8" fill="#16181d"/>
<g shape-rendering="crispEdges">
{backgrounds}</g>
{text}</svg>
"##
    ))
}
