//! A live tournament: an organiser, pupils who all join and play from one address, and watchers.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use super::client::Http;
use super::games::{Pair, Tally};

const WATCHERS: usize = 50;
const DESKS_REST: Duration = Duration::from_millis(700);
const LONGEST_ROUND: Duration = Duration::from_mins(20);

#[derive(Default)]
pub struct Report {
    /// From all pupils typing the code at once until the last had joined.
    pub joining: Duration,
    /// From the organiser's tap until the last pupil had their game, in the slowest round.
    pub opening: Duration,
    /// From a game's last move until both players had its result, for the slowest.
    pub result: Duration,
    pub moves: Tally,
}

fn text(value: &Value) -> Result<String> {
    value.as_str().map(str::to_owned).with_context(|| format!("{value} is not text"))
}

/// Gives the pupil's token.
async fn join(address: &str, code: &str, player: u32) -> Result<String> {
    let (mut http, lookup) = (Http::new(address).await?, json!({"code": code}).to_string());
    let id = text(&http.post::<Value>("live/codes", "", &lookup).await?["id"])?;
    http.post::<Value>(&format!("live/{id}/names"), "", &lookup).await?;
    let request = json!({"code": code, "player": player}).to_string();
    text(&http.post::<Value>(&format!("live/{id}/join"), "", &request).await?["token"])
}

/// Follows a pupil's place as the page does, until it is as wanted.
async fn place(
    address: &str,
    id: &str,
    token: &str,
    is_wanted: impl Fn(&Value) -> bool,
) -> Result<Value> {
    let (mut http, mut tag) = (Http::new(address).await?, String::new());
    loop {
        let place: Value = http.get(&format!("live/{id}/place?tag={tag}"), token).await?;
        if is_wanted(&place) {
            return Ok(place);
        }
        tag = text(&place["tag"])?;
    }
}

/// Follows the standings or the organiser's desk, and rests between replies as the page does.
async fn follow(address: String, route: String, token: String, rest: Duration) -> Result<()> {
    #[derive(serde::Deserialize)]
    struct News {
        seq: u64,
    }
    let mut seq = 0;
    loop {
        let route = format!("{route}?after={seq}");
        seq = Http::new(&address).await?.get::<News>(&route, &token).await?.seq;
        sleep(rest).await;
    }
}

/// Gives each move's delay, and the result's.
async fn play_board(
    address: &str,
    id: &str,
    (game, tokens): (String, [String; 2]),
    first_move: Instant,
    period: Duration,
) -> Result<(Vec<Duration>, Duration)> {
    let (mut pair, mut delays) = (Pair::seated(address, game, tokens.clone()).await?, Vec::new());
    let play = async {
        let first_move = first_move.max(Instant::now());
        let end = first_move + LONGEST_ROUND;
        pair.play(address, first_move, period, end, &mut delays).await?;
        anyhow::Ok(Instant::now())
    };
    let has_result = |place: &Value| place["board"]["points"].is_number();
    let results = try_join_all(tokens.iter().map(|token| place(address, id, token, has_result)));
    let (ended, _) = tokio::try_join!(play, results)?;
    Ok((delays, ended.elapsed()))
}

/// Each game has a move in each `period`.
pub async fn hold(address: &str, players: u32, rounds: u32, period: Duration) -> Result<Report> {
    let names: Vec<_> = (1..=players).map(|at| json!({"name": format!("Pupil {at}")})).collect();
    let steps = json!([{"do": "set", "rounds": rounds}, {"do": "add", "players": names}]);
    let file = json!({"format": "mancala-tournament", "version": 1, "steps": steps});
    let request = json!({"file": file, "terms": {"clock": {"seconds": 600, "increment": 5}}});
    let keys: Value = Http::new(address).await?.post("live", "", &request.to_string()).await?;
    let [id, code, token] = [text(&keys["id"])?, text(&keys["code"])?, text(&keys["token"])?];
    let desk = format!("live/{id}/desk");
    // The organiser's screen shows the code once it has loaded.
    Http::new(address).await?.get::<Value>(&desk, &token).await?;
    let mut followers = JoinSet::new();
    followers.spawn(follow(address.to_owned(), desk.clone(), token.clone(), DESKS_REST));

    let began = Instant::now();
    let pupils = try_join_all((1..=players).map(|player| join(address, &code, player))).await?;
    let mut report = Report { joining: began.elapsed(), ..Report::default() };
    let rest = Duration::from_millis(500 + 10 * u64::from(players));
    for _ in 0..WATCHERS {
        followers.spawn(follow(address.to_owned(), format!("live/{id}"), String::new(), rest));
    }
    for round in 1..=rounds {
        let (began, mut organiser) = (Instant::now(), Http::new(address).await?);
        let pair =
            organiser.post::<Value>(&desk, &token, r#"{"type":"step","step":{"do":"pair"}}"#);
        let is_seated = |it: &Value| {
            it["round"] == round && (it["board"]["playing"] == true || it["bye"] == true)
        };
        let places = try_join_all(pupils.iter().map(|token| place(address, &id, token, is_seated)));
        let (_, places) =
            timeout(LONGEST_ROUND, async { tokio::try_join!(pair, places) }).await??;
        report.opening = report.opening.max(began.elapsed());

        let mut boards = BTreeMap::<String, [String; 2]>::new();
        for (place, token) in places.iter().zip(&pupils).filter(|(place, _)| place["bye"] == false)
        {
            let tokens = boards.entry(text(&place["board"]["game"])?).or_default();
            tokens[usize::from(place["board"]["seat"] == "N")].clone_from(token);
        }
        let start = Instant::now() + Duration::from_secs(2);
        let games = (0..).zip(boards).map(|(number, board)| {
            play_board(address, &id, board, start + period * number / (players / 2), period)
        });
        for (delays, result) in timeout(LONGEST_ROUND, try_join_all(games)).await?? {
            report.moves.add(delays);
            report.result = report.result.max(result);
        }
    }
    if let Some(ended) = followers.try_join_next() {
        ended?.context("the organiser or a watcher was turned away")?;
    }
    let last: Value = Http::new(address).await?.get(&desk, &token).await?;
    let steps = last["file"]["steps"].as_array().context("the file has no steps")?;
    let results = steps.iter().filter(|step| step["do"] == "result").count() as u32;
    ensure!(results == players / 2 * rounds, "{results} results were entered");
    ensure!(last["view"]["finished"] == true, "the tournament did not finish");
    Ok(report)
}
