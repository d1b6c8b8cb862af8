name: notes-rust
runtime: rust
description: Uses the provider in ../provider from its source.
packages:
  notes: ../provider
config:
  title: { type: string, default: shopping }
  text: { type: string, default: milk and tea }
