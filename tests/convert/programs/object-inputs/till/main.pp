config "peer" "object({ name = string })" {}

output "own" { value = "till" }
output "greeting" { value = "hello, ${peer.name}" }
