//! `mancala engine`, talked to as Aualé does, and as no program should.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::{Home, Ran, assert_has, finish};

/// Only a hung engine takes this long.
const PATIENCE: Duration = Duration::from_mins(1);

struct Talk {
    child: Child,
    lines: Receiver<String>,
    _home: Home,
}

impl Talk {
    fn start(options: &str) -> Talk {
        let home = Home::new();
        let mut child = home.start(&format!("engine {options}"));
        let (output, (heard, lines)) = (child.stdout.take().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|line| heard.send(line.unwrap()))
        });
        Talk { child, lines, _home: home }
    }

    fn send(&mut self, lines: impl AsRef<[u8]>) {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(&[lines.as_ref(), b"\n"].concat()).unwrap();
    }

    /// Sends lines, and returns the answers up to the first that begins with `last`.
    fn ask(&mut self, lines: &str, last: &str) -> Vec<String> {
        self.send(lines);
        let mut answers: Vec<String> = Vec::new();
        while answers.last().is_none_or(|line| !line.starts_with(last)) {
            let line = self.lines.recv_timeout(PATIENCE).expect("the engine is still talking");
            assert!(!line.trim().is_empty(), "Aualé hangs up on an empty line");
            answers.push(line);
        }
        answers
    }

    /// The last `info` line and the `bestmove` line.
    fn search(&mut self, lines: &str) -> (String, String) {
        let mut answers = self.ask(lines, "bestmove");
        let best = answers.pop().unwrap();
        (answers.pop().unwrap_or_default(), best)
    }

    fn quit(mut self) -> Ran {
        self.send("quit");
        let ran = finish(self.child);
        assert_eq!(ran.status, Some(0), "{}", ran.err);
        ran
    }
}

fn word_after<'a>(line: &'a str, keyword: &str) -> &'a str {
    let found = line.split(' ').skip_while(|&word| word != keyword).nth(1);
    found.unwrap_or_else(|| panic!("no {keyword} in {line:?}"))
}

#[test]
fn auales_session_is_answered_in_its_dialect() {
    let mut talk = Talk::start("");
    let opening = [
        talk.ask("uci", "uciok"),
        talk.ask("setoption name OwnBook value false\nucinewgame\nisready", "readyok"),
        talk.ask("setoption name OwnBook value true\nposition startpos\nisready", "readyok"),
    ];
    assert_has(
        &opening[0].join("\n"),
        &["id name Mancala", "Rules type string default oware", "OwnBook type check", "uciok"],
    );
    assert_eq!(opening[1..], [["readyok"]; 2]);
    assert!(!opening[0].iter().any(|line| line.starts_with("info")), "none before the first go");

    let (info, best) = talk.search("position startpos moves FfBe\ngo depth 6 movetime 600000");
    let line = word_after(&info, "pv");
    assert_eq!(word_after(&info, "depth"), "6");
    assert!(line.len() > 2 && info.ends_with(line), "the line is one word: {info}");
    assert_eq!(best, format!("bestmove {} ponder {}", &line[..1], &line[1..2]));
    let (_, reply) =
        talk.search(&format!("position startpos moves FfBe{}\ngo movetime 20", &line[..1]));
    assert!(("a"..="f").contains(&word_after(&reply, "bestmove")), "{reply}");
    assert_eq!(talk.quit().err, "");
}

#[test]
fn the_score_is_the_movers_in_hundredths_of_a_stone() {
    let mut talk = Talk::start("");
    let (info, best) = talk.search("position fen 0-0-0-0-0-1-0-1-0-0-0-0-23-23-S\ngo depth 9");
    assert_eq!((word_after(&info, "cp"), word_after(&best, "bestmove")), ("-200", "F"));
    let (info, best) = talk.search("position fen 1-0-0-0-0-4-1-0-0-0-0-1-18-23-N\ngo depth 9");
    assert_eq!((word_after(&info, "cp"), best.as_str()), ("700", "bestmove f"));
    talk.quit();
}

#[test]
fn pondering_answers_only_when_told_to() {
    // The first search would never end, and the others are over at once.
    for position in ["startpos", "fen 0-0-0-0-0-1-0-1-0-0-0-0-23-23-S", "fen nonsense"] {
        let mut talk = Talk::start("");
        for (go, release) in
            [("ponder", "stop"), ("infinite", "stop"), ("ponder movetime 5", "ponderhit")]
        {
            let first = if position.ends_with("nonsense") { "readyok" } else { "info" };
            let mut early = talk.ask(&format!("position {position}\ngo {go}\nisready"), first);
            early.extend(talk.ask("uci", "uciok"));
            assert!(!early.iter().any(|line| line.starts_with("bestmove")), "{early:?}");
            talk.search(release);
        }
        assert_eq!(talk.ask("stop\nisready", "readyok"), ["readyok"], "one bestmove for each go");
        talk.send("go ponder");
        talk.quit();
    }
}

#[test]
fn a_finished_game_or_a_bad_position_has_no_move() {
    let chase = "fen 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S moves FfAaBbCcDdE";
    let mut talk = Talk::start("");
    assert_eq!(talk.search(&format!("position {chase}\ngo depth 3")).1, "bestmove e");
    for position in [
        &format!("{chase}e"),
        "fen 1-1-1-1-1-1-1-1-1-1-1-1-25-11-N",
        "startpos moves FF",
        "startpos moves FfF",
        "fen 4-4-4",
    ] {
        let answers = talk.ask(&format!("position {position}\ngo depth 3"), "bestmove");
        assert_eq!(answers, ["bestmove 0000"], "{position}");
    }
    assert_has(&talk.quit().err, &["ply 1, the move 'F', is illegal", "position: "]);
}

#[test]
fn the_rules_option_plays_the_other_games() {
    let mut talk = Talk::start("--threads 1");
    let (info, best) =
        talk.search("setoption name Rules value kalah\nposition startpos\ngo nodes 500000");
    assert_eq!((word_after(&info, "cp"), best.as_str()), ("800", "bestmove C"));
    assert!(word_after(&info, "pv").starts_with("CF"), "an extra move is South's again: {info}");
    let spaced =
        "setoption name rules value Kalah, pie = on\nposition startpos moves C F\ngo depth 8";
    assert_eq!(word_after(&talk.search(spaced).1, "bestmove"), "s");
    let (_, best) = talk.search("position startpos moves CFs\ngo depth 2");
    assert!(("A"..="F").contains(&word_after(&best, "bestmove")), "{best}");
    talk.send("setoption name Rules value chess\nsetoption name Hash value 1");
    assert_has(&talk.ask("uci", "uciok").join("\n"), &["default kalah,pie=on", "default 480"]);
    assert_has(&talk.quit().err, &["\"Rules\"", "chess", "\"Hash\"", "from 16"]);
}

#[test]
fn the_end_of_the_input_lets_a_limited_search_finish_and_stops_any_other() {
    let home = Home::new();
    assert_has(
        &home.ok("engine", "\u{feff}uci\r\n\r\ngo depth 12"),
        &["uciok", "depth 12", "bestmove"],
    );
    assert_has(&home.ok("engine", "go infinite\n"), &["bestmove"]);
}

#[test]
fn garbage_never_ends_the_engine() {
    const WORDS: &str = "uci setoption name value Rules Hash Threads OwnBook kalah mangala,pie=on \
        avalanche,pits=12 oware,stones=24 kalah,pits=1 ucinewgame position startpos fen moves FfBe s Zé \
        0-0-0-0-0-0-0-0-0-0-0-0-0-0-S 255-0-0-0-0-1-0-0-0-0-0-700-0-0-N <1,0,0,1,1> go go depth nodes \
        movetime wtime winc movestogo ponder infinite ponderhit stop 0 -1 16 4294967296 \
        18446744073709551615 1e9 \0 \u{1b}[2J \r";
    let words: Vec<&str> = WORDS.split(' ').collect();
    let mut talk = Talk::start("");
    let mut errors = talk.child.stderr.take().unwrap();
    std::thread::spawn(move || std::io::copy(&mut errors, &mut std::io::sink()));
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    for _ in 0..1500 {
        let lead = ["", "go", "position fen", "setoption name Rules value"][below(4)];
        let rest: Vec<&str> = (0..below(5)).map(|_| words[below(words.len())]).collect();
        talk.send(format!("{lead} {}", rest.join(" ")));
    }
    talk.send(b"position \xff\xfe moves \xc3");
    talk.send(["x".repeat(3 << 20).as_str(), " quit"].concat());
    talk.ask("stop\nsetoption name Rules value oware\nwell isready", "readyok");
    let (_, best) = talk.search("position fen 0-0-0-0-0-1-0-1-0-0-0-0-23-23-S\ngo depth 1");
    assert_eq!(word_after(&best, "bestmove"), "F");
    talk.quit();
}

#[test]
fn many_threads_on_a_huge_board_still_give_their_answer() {
    let mut talk = Talk::start("--rules kalah,pits=12,stones=24,pie=on --threads 256");
    let fen = "0-0-0-0-1-1-0-0-0-1-0-0-0-1-0-0-0-1-1-900-0-0-0-0-0-0-N";
    let (_, best) = talk.search(&format!("position fen {fen}\ngo movetime 300"));
    assert!(["b", "f", "g", "h"].contains(&word_after(&best, "bestmove")), "{best}");
    talk.quit();
}
