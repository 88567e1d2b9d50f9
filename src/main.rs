fn main() -> std::process::ExitCode {
    last_harvest::cli::run()
}
