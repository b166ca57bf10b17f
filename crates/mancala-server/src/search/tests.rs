//! The clock stands still and each request is polled by hand, so nothing here depends on speed.

use std::pin::Pin;
use std::sync::mpsc;

use futures_util::FutureExt;
use mancala_ai::Scope;
use mancala_core::Game;

use super::*;

const FOR_EVER: Duration = Duration::from_hours(24);
const PATIENCE: Duration = Duration::from_mins(1);

type Request<'a> = Pin<Box<dyn Future<Output = Result<()>> + 'a>>;

fn ask(searches: &Searches, search: impl FnOnce(&Engine, Limits) + Send + 'static) -> Request<'_> {
    let request = searches.run(FOR_EVER, false, |engine, limits, _| search(engine, limits));
    Box::pin(tokio::task::unconstrained(request))
}

fn answer(request: &mut Request<'_>) -> Option<Result<(), Code>> {
    request.now_or_never().map(|answer| answer.map_err(|error| error.code))
}

fn unanswered(mut request: Request<'_>) -> Request<'_> {
    assert_eq!(answer(&mut request), None);
    request
}

/// A search that keeps its thread until the sender is dropped.
fn hold(searches: &Searches) -> (Request<'_>, mpsc::Sender<()>) {
    let (release, released) = mpsc::channel();
    (unanswered(ask(searches, move |_, _| released.iter().for_each(drop))), release)
}

#[tokio::test(start_paused = true)]
async fn the_queue_takes_64_and_a_place_is_free_again_when_its_client_leaves() {
    let searches = Searches::new(Engine::default(), 1);
    let _held = hold(&searches);
    let idle = || ask(&searches, |_, _| {});
    let mut queue: Vec<_> = (0..64).map(|_| unanswered(idle())).collect();
    assert_eq!(answer(&mut idle()), Some(Err(Code::Busy)));
    assert_eq!((searches.running(), searches.waiting()), (1, 64));
    assert_eq!(searches.run_quickly(|| "a move").await.unwrap(), "a move");
    queue.pop();
    queue.push(unanswered(idle()));
    drop(queue);
    assert_eq!((searches.running(), searches.waiting()), (1, 0));
}

#[tokio::test(start_paused = true)]
async fn a_search_that_gets_no_thread_in_time_is_refused() {
    let searches = Searches::new(Engine::default(), 1);
    let _held = hold(&searches);
    let began = tokio::time::Instant::now();
    assert_eq!(ask(&searches, |_, _| {}).await.unwrap_err().code, Code::Busy);
    assert_eq!((began.elapsed().as_secs(), searches.waiting()), (15, 0));
}

#[tokio::test(start_paused = true)]
async fn a_search_that_would_never_end_stops_when_nobody_waits() {
    let (searches, (end, ended)) = (Searches::new(Engine::default(), 1), mpsc::channel());
    let game = Game::new("stones=20".parse().unwrap());
    drop(unanswered(ask(&searches, move |engine, limits| {
        end.send(engine.analyze(&game, Scope::EveryMove, &limits).value.exact()).unwrap();
    })));
    assert_eq!(ended.recv_timeout(PATIENCE), Ok(None));
}

#[test]
fn the_shares_of_a_full_queue_add_up_to_less_than_the_longest_wait() {
    let lane = Lane::new(1, Some(CROWDED_TIME));
    assert_eq!(lane.share(FOR_EVER), FOR_EVER);
    let share_with = |waiting| {
        lane.waiting.store(waiting, Relaxed);
        lane.share(FOR_EVER)
    };
    assert!((1..=MOST_WAITING_SEARCHES).map(share_with).sum::<Duration>() < SEARCH_WAIT);
}
