labels = try(notImplemented("setunion(var.a,var.b)"), [])

resource "sink" "acme:index:Sink" {
  port = notImplemented("var.port")
  list = [for label in labels : "#${label}"]
  options { dependsOn = [notImplemented("module.base")] }
}
