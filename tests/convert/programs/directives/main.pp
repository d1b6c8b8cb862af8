config "open" "bool" { default = true }
ports = { http = 80, https = 443 }

resource "source" "acme:index:Source" {}

output "sign" {
  value = "We are %{if open}open%{else}shut%{endif}: %{for day in ["Mon", "Tue"]}${day} %{endfor}"
}

output "count" {
  value = "%{if open}${length(ports)}%{endif}"
}

output "hosts" {
  value = <<-END
    listen:
    %{for name, port in ports}
      ${name} ${source.host}:${port}%{if port != 80} tls%{endif}
    %{endfor}
  END
}

output "names" {
  value = <<END
%{for name in source.names~}
  - ${name}
%{endfor~}
END
}
