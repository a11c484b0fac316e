fn main() -> std::process::ExitCode {
    harn_tracker::main()
}
