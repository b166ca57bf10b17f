//! `mancala-server`, the browser game and the API: its start, its shared state and its stop.

mod address;
mod error;
mod guard;
mod http;
mod kgp;
mod language;
mod limits;
mod live;
mod lost_key;
mod metrics;
mod options;
mod schools;
mod search;
mod stopping;
mod store;

use std::io::{IsTerminal, Write};
use std::process::ExitCode;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use mancala_ai::{Engine, EngineOptions};
use mancala_core::storage::DataFolder;
use mancala_service::secret::Random;
use mancala_words::say;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::{TcpListener, TcpSocket};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;

use self::address::Addresses;
use self::guard::Guard;
use self::live::{Events, Rooms};
use self::metrics::Metrics;
use self::options::Options;
use self::search::Searches;
use self::stopping::STOPPING_TIME;
use self::store::{Database, Store};

const RANDOM: Random = Random(|| getrandom::u64().expect("the system has randomness"));

/// What all connections share.
struct App {
    options: Options,
    rooms: Arc<Rooms>,
    events: Arc<Events>,
    guard: Guard,
    addresses: Addresses,
    metrics: Metrics,
    stopping: CancellationToken,
    /// The connections and sockets that a clean stop waits for.
    tasks: TaskTracker,
}

impl App {
    /// When a game that is created now is gone, if nobody joins it.
    fn expiry(&self) -> i64 {
        self.rooms.now().wall + i64::from(self.options.expire_after) * 1000
    }
}

/// Locks a mutex whose data is whole even if another thread panicked while holding it.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn main() -> ExitCode {
    if let Some(folder) = std::env::var_os("MANCALA_WRITE_MANUALS") {
        return ExitCode::from(u8::from(options::write_manuals(folder.as_ref()).is_err()));
    }
    let options = Options::read();
    start_logging(&options);
    // The usual limit of 1,024 open files would be a limit of that many players.
    let _ = rlimit::increase_nofile_limit(
        (limits::MOST_CONNECTIONS + limits::MOST_SOCKETS) as u64 + 256,
    );
    let result = tokio::runtime::Runtime::new().map_err(Into::into).and_then(|runtime| {
        let result = runtime.block_on(serve(options));
        runtime.shutdown_background();
        result
    });
    result.map_or_else(
        |error| {
            complain(&format!("error: {error:#}"));
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// What was typed may hold codes that would steer the terminal.
fn complain(text: &str) {
    text.lines().for_each(|line| eprintln!("{}", mancala_core::printable(line)));
}

fn start_logging(options: &Options) {
    let logs = tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_max_level(options.log)
        .with_target(false)
        // Complaining that the terminal has gone would panic, for the same reason.
        .log_internal_errors(false);
    // The driver would quote a bad line of `.pgpass`, password and all.
    let discreet = filter_fn(|event| {
        !(event.target().ends_with("::pgpass") && event.fields().field("line").is_some())
    });
    if options.log_json {
        logs.json().flatten_event(true).finish().with(discreet).init();
    } else {
        logs.finish().with(discreet).init();
    }
}

async fn serve(options: Options) -> Result<()> {
    let database = match &options.database {
        Some(database) => Database::parse(database)?,
        None => Database::Sqlite(DataFolder::locate()?.root().join("server.db")),
    };
    if let Some(name) = &options.lost_key {
        let addresses = Addresses::new(options.address(), options.public_url.clone());
        let print = lost_key::print(&database, name, addresses.base(None));
        return language::spoken(language::of_the_system(), print).await;
    }
    let told_to_stop = stopping::told_to_stop()?;
    let listener = bind(options.address(), "--listen")?;
    let kgp_listener =
        options.kgp.listen.map(|address| bind(address, "--kgp-listen")).transpose()?;
    let (address, folder, metrics) = (listener.local_addr()?, DataFolder::locate(), Metrics::new());
    let mut engine = EngineOptions::new().memory_mib(options.memory);
    if let Ok(folder) = &folder {
        engine = engine.table_folder(folder.tables());
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let searches = Searches::new(Engine::new(engine), options.threads.map_or(cores, usize::from));
    let rooms = Rooms::new(Store::open(&database, &metrics).await?, searches);
    let app = Arc::new(App {
        events: Events::new(rooms.clone()),
        rooms,
        guard: Guard::new(options.rate_limit, options.trusted_proxy.clone()),
        addresses: Addresses::new(address, options.public_url.clone()),
        options,
        metrics,
        stopping: CancellationToken::new(),
        tasks: TaskTracker::new(),
    });
    tracing::info!(?database, %address, "ready");
    // Nobody may be reading, and that is no reason to stop.
    let _ = writeln!(std::io::stdout(), "listening on http://{address}")
        .and_then(|()| language::of_the_system().speak(|| greet(&app)));
    if let Some(listener) = kgp_listener {
        let _ = writeln!(std::io::stdout(), "listening on kgp://{}", listener.local_addr()?);
        tokio::spawn(kgp::serve(app.clone(), listener));
    }
    let tidy = async {
        loop {
            tokio::time::sleep(Duration::from_mins(1)).await;
            app.guard.tidy();
        }
    };
    tokio::select! {
        _ = tokio::spawn(http::serve(app.clone(), listener)) => {}
        _ = tokio::spawn(live::keep_up(app.rooms.clone())) => {}
        () = tidy => {}
        () = told_to_stop => {}
    }
    tracing::info!("stopping");
    app.stopping.cancel();
    app.tasks.close();
    let _ = tokio::time::timeout(STOPPING_TIME, app.tasks.wait()).await;
    let _ = tokio::time::timeout(STOPPING_TIME, app.rooms.store.close()).await;
    Ok(())
}

fn bind(address: std::net::SocketAddr, flag: &str) -> Result<TcpListener> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let two servers have one port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        // After a restart every player comes back at once.
        socket.listen(4096)
    };
    listen().with_context(|| format!("cannot listen on {address}; {flag} chooses another address"))
}

fn draw_code(out: &mut (impl Write + IsTerminal), url: &str) -> std::io::Result<()> {
    let Ok(code) = QrCode::new(url) else { return Ok(()) };
    // Set colours, so that it scans on a dark terminal and a light one.
    let (on, off) = if out.is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    let picture = code.render::<Dense1x2>().build();
    picture.lines().try_for_each(|line| writeln!(out, "{on}{line}{off}"))
}

/// Tells the person at the terminal what to do next.
fn greet(app: &App) -> std::io::Result<()> {
    let mut out = std::io::stderr().lock();
    let Addresses { public, household, own } = &app.addresses;
    match public.as_ref().or(household.as_ref()) {
        Some(url) if app.options.lan || out.is_terminal() => {
            draw_code(&mut out, url)?;
            writeln!(out, "{}\n{}", say!("server-scan", url), say!("server-lost-key-hint"))
        }
        None if app.options.lan => writeln!(out, "{}", say!("server-no-network", url = own)),
        None if out.is_terminal() => writeln!(out, "{}", say!("server-open-here", url = own)),
        _ => Ok(()),
    }
}
