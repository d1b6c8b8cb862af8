resource "beans" "kubernetes:garden.example.com/v1:Bed" {
  metadata = { name = "beans" }
  spec = {
    crop      = "beans"
    soil      = "clay"
    sprinkler = { "for" = 5, "x-drip-rate" = 0.5 }
    notes     = { author = "me" }
  }
}

resource "peas" "kubernetes:apiextensions.k8s.io:CustomResource" {
  apiVersion = "garden.example.com/v1"
  kind       = "Bed"
  spec = {
    crop  = "peas"
    rain  = {}
    notes = { author = "me", follows = beans.metadata.name }
  }
}
