//! `mancala-server`: the browser game and the API.

fn main() -> std::process::ExitCode {
    mancala_server::main()
}
