resource "source" "acme:index:Source" {}

usual = { host = "usual", size = 1 }

component "written" "./shop" {
  server = {
    host  = source.host
    size  = source.size
    ratio = source.ratio
    names = source.names
    dns   = { zoneName = "shop.test" }
    extra = { id = source.id }
  }
  aisles = { for name in ["north", "south"] : name => { label = "${name} aisle" } }
  till   = { sign = "closed" }
  doors  = [{ width = 1 }, { width = source.size }]
}

component "sparse" "./shop" {
  server = { host = null, dns = null }
  aisles = null
}

component "hidden" "./shop" {
  server = { host = source.key, size = 2 }
  till   = source.size > 9 ? { sign = "busy" } : null
}

component "named" "./shop" {
  server = usual
}

# Each takes the other's output, so one object arrives through a `Deferred`.
component "left" "./till" {
  peer = { name = right.own }
}

component "right" "./till" {
  peer = { name = left.own }
}

output "written" { value = written.seen }
output "sparse" { value = sparse.seen }
output "hidden" { value = hidden.seen }
output "named" { value = named.seen }
output "tills" { value = [left.greeting, right.greeting] }
