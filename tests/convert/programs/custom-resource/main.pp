resource "rota" "kubernetes:farm.example/v1:Rota" {
  apiVersion = "farm.example/v1"
  kind       = "Rota"
  metadata   = { name = "weekly" }
  spec       = { days = 7 }
}

resource "shift" "kubernetes:farm.example/v1:Shift" {
  spec = { rota = rota.metadata.name }
}

hook "resource" "announce" {
  command = ["echo", "${rota.id} ${args.name}"]
}

resource "sink" "acme:index:Sink" {
  options {
    hooks = { afterCreate = [announce] }
  }
}
