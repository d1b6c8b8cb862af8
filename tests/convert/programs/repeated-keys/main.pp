config "twice" "list(string)" { default = ["1", "2", "1"] }

resource "sink" "acme:index:Sink" {
  map = { for index, word in twice : "n${index}" => word }
}

output "caught" {
  value = [
    can({ for word in twice : word => true }),
    can({ for word in twice : word => word + 1 }),
    can({ for word in twice : word => true if word > 0 }),
    can({ for word in twice : word => sink.id }),
    can({ for word in secret(twice) : word => true }),
  ]
}

output "kept" {
  value = [
    { for word in twice : word => true if word != "1" },
    { for word in twice : word => word + 1 if word > 1 },
    try({ for word in twice : word => true }, {}),
  ]
}
