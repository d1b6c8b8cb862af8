config "server" "object({ host = string, size = int, ratio = number, names = list(string), dns = object({ zoneName = string }), extra = any })" {}
config "aisles" "map(object({ label = string }))" { nullable = true }
config "till" "object({ sign = string })" { default = { sign = "open" } }
config "doors" "list(object({ width = int }))" { default = [] }

resource "web" "acme:index:Sink" {
  text  = server.host
  count = server.size
  num   = server.ratio
  list  = server.names
  zone  = server.dns.zoneName
  any   = server.extra
}

resource "shelf" "acme:index:Sink" {
  options { range = aisles }
  text = range.value.label
}

output "seen" {
  value = [server.size != null ? server.size + 1 : 0, till.sign, [for door in doors : door.width]]
}
