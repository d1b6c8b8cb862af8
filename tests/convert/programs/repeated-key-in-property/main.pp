resource "sink" "acme:index:Sink" {
  map = { for word in ["tea", "tea"] : word => "sold" }
}
