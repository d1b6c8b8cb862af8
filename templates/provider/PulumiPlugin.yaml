runtime: rust
template:
  description: A minimal provider in Rust
  quickstart: Run its test with `cargo test`. To use it, run `pulumi package add PATH` in a stack's folder.
