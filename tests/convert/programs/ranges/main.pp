config "wanted" "bool" {
  default = true
}

resource "counted" "random:Pet" {
  options { range = 2 }
  length = range.value
}

resource "listed" "random:Pet" {
  options { range = ["x", "y"] }
  prefix  = range.value
  keepers = { twin = counted[range.key].id }
}

resource "mapped" "random:Pet" {
  options {
    range     = { a = { words = 1, prefix = "p" } }
    dependsOn = listed
  }
  length = range.value.words
  prefix = "${range.key}${range.value.prefix}"
}

resource "maybe" "random:Pet" {
  options { range = wanted }
}

resource "late" "random:Pet" {
  options { range = listed[1].keepers }
  prefix = range.value
}

output "ids" {
  value = [counted[*].id, mapped["a"].prefix, wanted ? maybe.id : "none"]
}
