//! The yardstick for commands that have no peer: a bare `serde_json::Value` parse of each file.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for path in std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with("--"))
    {
        let value: serde_json::Value = serde_json::from_slice(&std::fs::read(path)?)?;
        // Freeing it is no part of parsing.
        std::mem::forget(std::hint::black_box(value));
    }
    Ok(())
}
