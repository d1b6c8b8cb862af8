config "names" "list(string)" {}
config "labels" "map(string)" { default = {} }

resource "shelf" "acme:index:Sink" {
  list = names
  map  = labels
}
