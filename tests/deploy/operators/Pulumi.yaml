name: operators
runtime: rust
