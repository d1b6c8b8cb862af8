component "web" "./machine" {
  name  = "front"
  users = ["ann", "bo"]
}

output "keys" {
  value = web.keys
}
