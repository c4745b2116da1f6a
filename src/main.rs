use std::process::ExitCode;

fn main() -> ExitCode {
    arrocco::run()
}
