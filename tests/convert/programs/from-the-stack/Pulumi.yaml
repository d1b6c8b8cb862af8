name: project
runtime: yaml
config:
  shelf: {}
  stage: dev
variables:
  zone: a
  pair: ["${first}", spare]
resources:
  first:
    type: acme:Sink
    properties: ${shelf}
  second:
    type: acme:Sink
    properties:
      text: ${first}
      list: ${pair}
      map:
        owner: ${first}
        herd: ${herd}-${project:stage}
        county: ${acme:region}
      sizes: [1, null]
      zone: ${zone}
outputs:
  herd: ${herd}
  tag: ${owner.tags[0]}
  listed: "tags ${owner.tags}, port ${first.port}"
