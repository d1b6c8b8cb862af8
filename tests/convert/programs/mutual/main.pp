// Each takes an output of the other, and no output waits for itself.
component "left" "./peer" {
  own   = "l"
  other = right.name
}

component "right" "./peer" {
  own   = "r"
  other = left.name
}

output "greetings" {
  value = [left.greeting, right.greeting]
}
