config:
  acme:region: kent
  project:herd: goats
  project:owner:
    tags: [a, b]
  project:shelf:
    text: tea
  project:zone: b
