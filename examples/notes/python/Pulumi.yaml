name: notes-python
runtime: python
description: Uses the provider as an installed plugin, and so needs no Rust.
config:
  title: { type: string, default: shopping }
  text: { type: string, default: milk and tea }
