# Each of these is used in a way that shows an undeclared key, or tells null from missing.
config "sent" "object({ name = string, size = int })" {}
config "encoded" "object({ name = string, size = int })" {}
config "exported" "object({ name = string, size = int })" {}
config "walked" "object({ name = string, size = int })" {}
config "tried" "object({ name = string, size = int })" {}
config "aliased" "object({ name = string, size = int })" {}
config "looked" "object({ name = string, size = int })" {}
config "stray" "object({ name = string, size = int })" {}
config "forwarded" "object({ name = string, size = int })" {}

resource "sink" "acme:index:Sink" {
  any  = sent
  text = toJSON(encoded)
}

component "shop" "./shop" {
  computed = forwarded
  wider    = { name = "tea", undeclared = 1 }
  gappy    = { tags = { owner = null } }
}

name = aliased.name

output "exported" { value = exported }
output "walked" { value = [for key, value in walked : key] }
output "tried" { value = [try(tried.name, "none"), try(tried.size, 0), can(tried.name), try(name, "none")] }
output "looked" { value = [lookup(looked, "name", "none"), lookup(looked, "size", 0)] }
output "stray" { value = stray.undeclared }
output "shop" { value = shop.seen }
