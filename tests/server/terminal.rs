//! The real `mancala-tui` against the real server.

use portable_pty::CommandBuilder;
use serde_json::json;

use crate::client::{Seat, eventually, text};
use crate::pty::Terminal;
use crate::site::Site;
use crate::support;

fn start(site: &Site, flags: &[&str]) -> Terminal {
    let mut command = CommandBuilder::new(support::binary("mancala-tui"));
    command.args(["--speed", "off"].iter().chain(flags));
    command.env("MANCALA_HOME", site.home.path());
    Terminal::start(command, 100, 30).unwrap()
}

fn answer(terminal: &mut Terminal, keys: &str, cue: &str) {
    terminal.type_in(keys).and_then(|()| terminal.wait_for(cue)).unwrap();
}

#[test]
fn a_terminal_joins_by_link_outlasts_a_server_restart_and_its_own() {
    let site = Site::new();
    let mut server = site.start(&[]);
    let created = server
        .post("/games", &json!({"name": "Ada", "position": "1,0,0,0,0,1/2,0,0,0,1,1 20-22"}))
        .ok();
    let (ada, link) = (Seat::of(&created), text(&created["invitation"]["link"]));
    let mut terminal = start(&site, &["--join", &link, "--name", "Bo"]);
    terminal.wait_for("Ada to move").unwrap();
    eventually(|| (server.game(&ada.id)["players"]["north"]["connected"] == true).then_some(()));
    server.play(&ada, 0, 6).ok();
    terminal.wait_for("Ada moves again").unwrap();

    server.process.kill();
    terminal.wait_for("Reconnecting").unwrap();
    let server = site.start(&["--listen", &server.address]);
    server.play(&ada, 1, 1).ok();
    terminal.wait_for("You win, 25 to 23").unwrap();
    answer(&mut terminal, "n", "You want another game");
    let rematch = Seat { id: text(&server.act(&ada, "rematch").ok()["id"]), ..ada };
    drop(terminal);

    let mut terminal = start(&site, &["--join", &link]);
    terminal.wait_for("Ada to move").unwrap();
    answer(&mut terminal, "xy", "You resign");
    assert_eq!(server.game(&rematch.id)["result"]["winner"], "S");
}

#[test]
fn one_terminal_hosts_one_joins_by_code_and_one_watches() {
    let (site, elsewhere, gallery) = (Site::new(), Site::on_sqlite(), Site::on_sqlite());
    let server = site.start(&[]);
    let url = format!("http://{}", server.address);
    let mut host = start(&site, &["--host", "--server", &url, "--name", "Ada"]);
    host.wait_for("works only on this computer").unwrap();
    let screen = host.emulator.screen().contents();
    let code = screen
        .split_whitespace()
        .find(|word| word.len() == 9 && word.as_bytes()[4] == b'-')
        .unwrap();

    let mut guest = start(&elsewhere, &["--server", &url]);
    guest.wait_for("Play online").unwrap();
    answer(&mut guest, "jj\r", "Join");
    answer(&mut guest, "j\r", "Type or paste");
    answer(&mut guest, &format!("{code}\r"), "Ada to move");
    let id = &site.sql("SELECT id FROM rooms")[0];
    let mut spectator = start(&gallery, &["--watch", &format!("{url}/#/game/{id}")]);
    spectator.wait_for("Ada to move").unwrap();
    host.wait_for("You to move").unwrap();
    answer(&mut host, "1", "North to move");
    guest.wait_for("You to move").unwrap();
    answer(&mut guest, "2", "You play pit 2");
    spectator.wait_for("North plays pit 2").unwrap();
}
