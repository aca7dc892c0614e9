//! The `polyseme` command.

fn main() -> std::process::ExitCode {
    polyseme::cli::run(std::env::args_os()).into()
}
