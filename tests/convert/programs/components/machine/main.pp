config "name" "string" {
  description = "What the machine is called."
}
config "users" "list(string)" {}
config "words" "int" {
  default = 2
}

component "pair" "./key-pair" {
  options { range = users }
  prefix = "${name}:${range.value}:${words}"
}

output "keys" {
  value = pair[*].key
}
output "unread" {
  value = length(users)
}
