name: project
runtime: yaml
variables:
  loop: ${loop}
  parts:
    fn::splt: [",", "a,b"]
resources:
  untyped:
    properties:
      text: no type
  sink:
    type: acme:Sink
    properties:
      text: ${unclosed
      list: ${parts}
      any: ${untyped.text}
      count: 9007199254740993
outputs:
  text: ${sink.text}
  absent: ${sink.nothing}
