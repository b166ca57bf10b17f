//! The loop that feeds the app its messages and carries out its effects.

mod document;
mod network;
mod seats;
mod store;
mod studies;
mod terminal;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

use anyhow::Result;
use mancala_ai::{Engine, Limits, SEARCH_STACK_BYTES, Stop};
use mancala_terminal::{describe, system_language};
pub use store::Store;
use terminal::Screen;

use crate::app::App;
use crate::message::{Effect, Job, Message};
use crate::online::News;

pub fn run(mut app: App, mut store: Store) -> Result<()> {
    let (sender, receiver) = mpsc::channel();
    terminal::forward_signals(sender.clone())?;
    let mut screen = Screen::open()?;
    terminal::forward_input(sender.clone());
    let mut network = network::Network::start(sender.clone());
    let mut thinker = Thinker {
        engine: Arc::new(Engine::new(store.engine_options())),
        stop: Stop::new(),
        sender,
    };
    let began = Instant::now();
    let mut waiting = VecDeque::from([Message::Resize(screen.size()?)]);
    loop {
        while let Some(message) = waiting.pop_front() {
            for effect in app.update(message, began.elapsed()) {
                match effect {
                    // A search that is still running ends with the process.
                    Effect::Quit => return store.finish(),
                    Effect::Suspend => {
                        screen.suspend()?;
                        waiting.push_back(Message::Resize(screen.size()?));
                    }
                    Effect::Speak(language) => language.unwrap_or_else(system_language).choose(),
                    Effect::Think(ticket, job) => thinker.start(ticket, job)?,
                    Effect::Online(mut request) => match store.prepare(&mut request) {
                        Ok(()) => network.carry_out(*request),
                        Err(error) => waiting.push_back(News::Failed(describe(&error)).into()),
                    },
                    effect => waiting.extend(store.carry_out(effect)),
                }
            }
        }
        screen.draw(&app)?;
        waiting.push_back(match app.next_wake() {
            Some(due) => {
                receiver.recv_timeout(due.saturating_sub(began.elapsed())).unwrap_or(Message::Tick)
            }
            None => receiver.recv()?,
        });
        waiting.extend(receiver.try_iter());
    }
}

/// Runs one job at a time, each on a thread of its own.
struct Thinker {
    engine: Arc<Engine>,
    stop: Stop,
    sender: Sender<Message>,
}

impl Thinker {
    fn start(&mut self, ticket: u64, job: Option<Job>) -> Result<()> {
        std::mem::take(&mut self.stop).stop();
        let Some(job) = job else { return Ok(()) };
        let (engine, sender) = (self.engine.clone(), self.sender.clone());
        let limits = Limits::new().all_cores().stop(self.stop.clone());
        let search = move || {
            // Nobody is listening only once the program is ending.
            job(&engine, &limits, &mut |reply| drop(sender.send(Message::Thought(ticket, reply))));
            for fault in engine.take_table_faults() {
                let _ = sender.send(Message::Notice(mancala_words::cause(&fault)));
            }
        };
        Ok(thread::Builder::new().stack_size(SEARCH_STACK_BYTES).spawn(search).map(drop)?)
    }
}
