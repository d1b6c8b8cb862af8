config "owner" "string" { default = null }
config "prefix" "string" { default = "" }
config "zones" "list(string)" { default = ["a", "b"] }
config "isLarge" "bool" { default = true }
config "ratio" "number" { default = 2 }
config "labels" "map(string)" { default = { team = "shop" } }

size   = isLarge ? "large" : "small"
aisle  = "north"
aisles = [aisle]
rows   = [1]

resource "source" "acme:index:Source" {}

resource "shelves" "acme:index:Sink" {
  options { range = source.names }
  text = "${prefix}${size}-${length(zones)}"
  map  = { for key, value in labels : key => value }
}

shelfIds = shelves[*].id

resource "tagged" "acme:index:Sink" {
  text  = length(zones) > 0 ? source.host : null
  zone  = length(aisles) == 0 || length(rows) == 0 ? source.host : null
  count = ratio
  list  = shelfIds
  tier  = isLarge ? "gold" : "tin"
  port  = singleOrNone([for entry in entries(owner != null ? [owner] : []) : { name = entry.value }])
  map   = { owner = owner, size = size, ratio = source.ratio }
}

resource "spare" "acme:index:Sink" {
  options { range = source.size > 1 }
  map = { for zone in zones : zone => owner if zone != null }
}

_9     = [for zone in [for any in zones : any if any != "a"] : "${zone}1"]
pinned = { for zone in [for any in zones : any if any != "b"] : zone => zone }

output "filtered" {
  value = [_9, pinned]
}

config "extra" { default = { ids = [1, 2] } }

output "compared" {
  value = [extra.ids == [1, 2], extra != { ids = [1, 2.0] }, extra.ids == []]
}

output "owner" {
  value = owner != null ? owner : "nobody"
}

output "greetings" {
  value = [owner == null ? "hello" : "hello ${owner}", aisle == "" ? "none" : aisle]
}

output "ratio" {
  value = source.ratio == null ? 1 : source.ratio
}

output "size" {
  value = source.size > length(zones) && length(zones) >= 2 ? source.size : 0
}

output "parts" {
  value = [split(".", source.host)[1], try(split("-", size)[1], "whole"), element(shelves[*].id, 3)]
}

output "looked" {
  value = join(",", [for name in source.names : "${name}@${source.host}"])
}

output "field" {
  value = "${source.blob.name}!"
}

output "letters" {
  value = [split("", "né"), split(prefix, aisle)[0], try(split(prefix, source.host)[3], "short")]
}
