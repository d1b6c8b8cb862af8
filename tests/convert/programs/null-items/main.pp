config "noText" "string" { default = null }
config "loose" {}

resource "source" "acme:index:Source" {}

optionals = { owner = noText, team = "shop" }

# A null is sent where it stands, and no default takes its place.
resource "written" "acme:index:Sink" {
  zone = null
  map  = { floor = 1, owner = null }
  rule = { weight = null, not = {} }
}

resource "computed" "acme:index:Sink" {
  zone = noText
  map  = optionals
  rule = { weight = source.ratio }
}

resource "untyped" "acme:index:Sink" {
  zone  = loose.zone
  map   = loose.tags
  list  = loose.names
  sizes = loose.sizes
  rule  = loose.rule
}

resource "late" "acme:index:Sink" {
  zone = loose.zones[0]
  map  = source.host == "h" ? loose.tags : loose.zone
}

resource "listed" "acme:index:Sink" {
  list  = ["tea", noText, null]
  sizes = [for size in [1] : source.ratio]
}

# What an untyped output leaves out takes its default, and what is null there does not.
resource "replied" "acme:index:Sink" {
  rule = source.blob
}

# It only sends its inputs, so they keep their types.
component "rack" "./rack" {
  names  = ["tea", noText]
  labels = loose.tags
}

component "store" "./store" {
  names  = ["tea", noText]
  labels = { owner = noText }
  prices = loose.tags
}

output "seen" { value = store.seen }
