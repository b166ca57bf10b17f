//! What a program says to an engine. As UCI asks, words that mean nothing are passed over.

use std::time::Duration;

use mancala_core::{BySide, Side};

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Uci,
    IsReady,
    SetOption {
        name: String,
        value: String,
    },
    NewGame,
    /// Without a FEN, the even start.
    Position {
        fen: Option<String>,
        moves: String,
    },
    Go(Go),
    PonderHit,
    Stop,
    Quit,
}

/// The limits of one search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Go {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub ponder: bool,
    pub infinite: bool,
    move_time: Option<Duration>,
    clocks: BySide<Option<Duration>>,
    increments: BySide<Duration>,
    moves_left: Option<u32>,
}

impl Command {
    /// The first command on the line, if it has one.
    pub fn parse(line: &str) -> Option<Command> {
        let words: Vec<&str> = line.split_whitespace().collect();
        (0..words.len()).find_map(|at| Command::named(words[at], &words[at + 1..]))
    }

    fn named(name: &str, rest: &[&str]) -> Option<Command> {
        Some(match name {
            "uci" => Command::Uci,
            "isready" => Command::IsReady,
            "setoption" => {
                let (name, value) = split_at_word(rest, "value");
                let name = split_at_word(name, "name").1.join(" ");
                Command::SetOption { name, value: value.join(" ") }
            }
            "ucinewgame" => Command::NewGame,
            "position" => {
                let (start, moves) = split_at_word(rest, "moves");
                let fen = match start {
                    [] | ["startpos"] => None,
                    ["fen", fen @ ..] | fen => Some(fen.join(" ")),
                };
                Command::Position { fen, moves: moves.concat() }
            }
            "go" => Command::Go(Go::parse(rest)),
            "ponderhit" => Command::PonderHit,
            "stop" => Command::Stop,
            "quit" => Command::Quit,
            _ => return None,
        })
    }
}

/// The words before a keyword and those after it.
fn split_at_word<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    let found = words.iter().position(|&word| word == keyword);
    found.map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

impl Go {
    fn parse(words: &[&str]) -> Go {
        // A clock that has run out is sent as a negative time.
        let number = |keyword| {
            let number: i128 = split_at_word(words, keyword).1.first()?.parse().ok()?;
            Some(number.clamp(0, u64::MAX.into()) as u64)
        };
        let count = |keyword| number(keyword).map(|count| count.min(u32::MAX.into()) as u32);
        let time = |keyword| number(keyword).map(Duration::from_millis);
        Go {
            depth: count("depth"),
            nodes: number("nodes"),
            ponder: words.contains(&"ponder"),
            infinite: words.contains(&"infinite"),
            move_time: time("movetime"),
            clocks: BySide { south: time("wtime"), north: time("btime") },
            increments: BySide {
                south: time("winc").unwrap_or_default(),
                north: time("binc").unwrap_or_default(),
            },
            moves_left: count("movestogo"),
        }
    }

    /// Whether the answer has to wait until the engine is told to give it.
    pub const fn waits(&self) -> bool {
        self.ponder || self.infinite
    }

    /// The time that this side may take, if the command sets any.
    pub fn time(&self, mover: Side) -> Option<Duration> {
        const USUAL_MOVES_LEFT: u32 = 30;
        let moves = self.moves_left.unwrap_or(USUAL_MOVES_LEFT).max(1);
        let share = |clock: Duration| (clock / moves + self.increments[mover]).min(clock / 2);
        self.move_time.into_iter().chain(self.clocks[mover].map(share)).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_shared_out_and_never_used_up() {
        let millis = |line: &str, side| {
            let Some(Command::Go(go)) = Command::parse(line) else { panic!("{line}") };
            go.time(side).map(|time| time.as_millis())
        };
        let line = "go wtime 60000 btime 3000 winc 500";
        assert_eq!((millis(line, Side::South), millis(line, Side::North)), (Some(2500), Some(100)));
        assert_eq!(millis("go wtime 1000 winc 5000 movestogo 0", Side::South), Some(500));
        assert_eq!(millis("go wtime -20 movetime 70", Side::South), Some(0));
        assert_eq!(millis("go depth 4 movetime 70", Side::North), Some(70));
        assert_eq!(millis("go depth 4 movetime soon", Side::North), None);
    }
}
