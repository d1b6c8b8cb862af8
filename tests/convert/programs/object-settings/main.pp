config "network" "object({ cidrBlock = string, size = optional(int), ratio = number, open = bool, zones = list(string), tags = map(string), extra = any, dns = object({ name = string, ttl = int }) })" {}
config "sparse" "object({ name = string, size = int, zones = list(string), dns = object({ name = string }) })" {}
config "odd" "object({ type = string, self = string, new = string, fooBar = int, foo_bar = int, \"a b\" = bool })" {}
config "login" "object({ user = string, pin = int })" { secret = true }
config "unset" "object({ name = string })" { default = null }
config "string" "object({ size = int })" { default = {} }
config "rules" "list(object({ name = string, port = int, open = optional(bool) }))" {}

config "disk" "object({ size = int, kind = string, labels = map(string), mount = object({ path = string }), note = any })" {
  default = { size = 20, kind = null, labels = { tier = "gold" }, mount = { path = "/data" } }
}

config "aisles" "map(object({ label = string, shelves = list(object({ width = int })) }))" {
  default = { north = { label = "tea", shelves = [{ width = 2 }, {}] } }
}

resource "full" "acme:index:Sink" {
  text  = "${network.cidrBlock} in ${network.dns.name}"
  count = network.size
  num   = network.ratio * 2
  flag  = network.open
  list  = network.zones
  map   = network.tags
  any   = network.extra
}

# A null attribute and a missing one are both sent as nothing, with no default in their place.
resource "empty" "acme:index:Sink" {
  text  = sparse.dns.name
  count = sparse.size
  list  = sparse.zones
  zone  = sparse.name
}

resource "hidden" "acme:index:Sink" {
  text  = login.user
  count = login.pin
}

byName = { for rule in rules : rule.name => rule }

resource "gate" "acme:index:Sink" {
  options { range = byName }
  text  = range.key
  count = range.value.port
  flag  = range.value.open
}

resource "aisle" "acme:index:Sink" {
  options { range = aisles }
  text = range.value.label
  any  = range.value.shelves[*].width
}

output "odd" { value = [odd.type, odd.self, odd.new, odd.fooBar, odd.foo_bar, odd["a b"]] }
output "disk" { value = [disk.size, disk.kind, disk.labels, disk.mount.path, disk.note] }
output "unset" { value = [unset == null, unset.name, string.size] }
output "fallbacks" {
  value = [
    sparse.size != null ? sparse.size : 7,
    try(sparse.dns.name, null),
    lookup(network, "size", null),
    lookup(network.tags, "owner", "nobody"),
  ]
}
output "rules" {
  value = [length(rules), rules[1].port, element(rules, 2).name, [for rule in rules : rule.name if rule.open == true]]
}
output "labels" { value = [for entry in entries(aisles) : "${entry.key}: ${entry.value.label}"] }
