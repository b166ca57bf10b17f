//! A program in a real pseudo-terminal, with an emulator that keeps its screen. The screenshot and the
//! terminal game's tests both use it.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub emulator: vt100::Parser,
    /// Closing it would hang the program up.
    #[cfg_attr(not(test), expect(dead_code, reason = "only the tests resize it"))]
    #[cfg_attr(test, allow(dead_code, reason = "xtask's own tests do not"))]
    pub master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Terminal {
    pub fn start(mut command: CommandBuilder, cols: u16, rows: u16) -> Result<Terminal> {
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env_remove("NO_COLOR");
        let pair = portable_pty::native_pty_system().openpty(PtySize {
            rows,
            cols,
            ..PtySize::default()
        })?;
        let child = pair.slave.spawn_command(command)?;
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader()?, mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while reader
                .read(&mut bytes)
                .is_ok_and(|read| read > 0 && sender.send(bytes[..read].to_vec()).is_ok())
            {
            }
        });
        let keyboard = pair.master.take_writer()?;
        Ok(Terminal {
            child,
            emulator: vt100::Parser::new(rows.try_into()?, cols.try_into()?, 0),
            master: pair.master,
            keyboard,
            output,
        })
    }

    pub fn type_in(&mut self, keys: &str) -> Result<()> {
        Ok(self.keyboard.write_all(keys.as_bytes()).and_then(|()| self.keyboard.flush())?)
    }

    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> Result<()> {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.emulator.screen()) {
            let Ok(bytes) =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            else {
                bail!("never saw {what}; the screen is:\n{}", self.emulator.screen().contents());
            };
            self.emulator.process(&bytes);
        }
        Ok(())
    }

    pub fn wait_for(&mut self, words: &str) -> Result<()> {
        self.wait_until(words, |screen| screen.contents().contains(words))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}
