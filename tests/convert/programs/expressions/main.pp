config "suffix" "string" {
  default = "!"
}
config "limit" "int" {
  default = null
}
config "settings" {}

names = ["ann", "bo"]
ports = { http = 80, ssh = 22 }

resource "pet" "random:index:Pet" {
  prefix  = "rex"
  length  = limit
  keepers = { for name, port in ports : name => port if port < 50 }
}

resource "web" "showcase:compute:Server" {
  imageId  = settings.image
  size     = pet.prefix == "rex" ? "x1.s" : "x1.l"
  priority = settings.priority
  logins   = [for at, name in names : { userName = "${name}${at + 1}", shell = "${pet.id}${suffix}" }]
  disk     = limit == null ? { diskKind = "local", sizeGb = length(names) } : null
}

// A closure keeps its own copy of what it uses, so `suffix` is still here afterwards.
output "captured" {
  value = [[for login in web.logins : "${login.userName}${suffix}"], suffix]
}
output "splat" {
  value = join("+", web.logins[*].userName)
}
output "perItem" {
  value = [for name in web.logins[*].userName : invoke("showcase:index:join", name, pet.id)]
}
output "lazy" {
  value = pet.length == null ? "none" : "${pet.length} words"
}
output "guarded" {
  value = pet.length != null && pet.length > 2
}
output "arithmetic" {
  value = [(1 + 2) * 3, 7 / 2, -(ports.ssh % 5), max(1, 2.5, ports["ssh"]), length(names) < 2.5]
}
output "parsed" {
  value = [for text in split(",", "1,2") : text + 1 if text != ""]
}
output "fallbacks" {
  value = [try(settings.missing.deep, "no"), can(settings.image), lookup(pet.keepers, "http", "closed")]
}
output "entries" {
  value = [for entry in entries(ports) : "${entry.key}=${entry.value}"]
}
output "keyed" {
  value = { (pet.id) = singleOrNone(["only"]) }
}
output "disk" {
  value = web.disk.sizeGb
}
output "heredoc" {
  value = <<-EOT
    ${names[1]} {
      "$${x}"
    }
    EOT
}
