//! One board, or one for each line of standard input.

use anyhow::{Context, Result};
use mancala_ai::Stop;
use mancala_core::{Game, printable};
use mancala_terminal::describe;
use mancala_words::say;
use serde_json::json;

use crate::args::BoardArgs;
use crate::failure::{bad_input, is_bad_input};
use crate::input;
use crate::output::Output;
use crate::output::progress::Spinner;

#[derive(Debug, clap::Args)]
pub struct BatchArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    #[arg(long, help = say!("cli-help-common-keep-going"))]
    keep_going: bool,
}

impl BatchArgs {
    pub fn reads_input(&self) -> bool {
        self.board.position.as_deref() == Some("-")
    }

    /// `work` prints through [`Spinner::aside`].
    pub fn for_each_game(
        &self,
        stop: &Stop,
        out: &Output,
        mut work: impl FnMut(&Game, &Spinner) -> Result<()>,
    ) -> Result<()> {
        if !self.reads_input() {
            return work(&self.board.game()?, &Spinner::new(say!("cli-searching")));
        }
        let (spinner, mut count, mut bad) = (Spinner::new(say!("cli-searching")), 0_u64, 0_u64);
        for number in 1_u64.. {
            let Some(line) = spinner.aside(input::read_line)? else { break };
            let line = line.trim();
            if stop.is_stopped() {
                break;
            }
            if line.is_empty() {
                continue;
            }
            count += 1;
            spinner.begin(&say!("cli-position-number", number = count));
            let game = spinner.aside(|| self.board.game_from(Some(line)));
            match game.and_then(|game| work(&game, &spinner)) {
                Err(error) if self.keep_going && is_bad_input(&error) => {
                    bad += 1;
                    spinner.aside(|| report(number, line, &error, out))?;
                }
                done => done.with_context(|| say!("cli-line-number", number))?,
            }
        }
        if bad == 0 { Ok(()) } else { Err(bad_input(say!("cli-lines-failed", bad, count))) }
    }
}

fn report(number: u64, input: &str, error: &anyhow::Error, out: &Output) -> Result<()> {
    let cause = describe(error);
    if out.json {
        return out.object(&json!({"input": input, "error": cause}));
    }
    out.line(printable(&say!("cli-line-failed", number, cause)))
}
