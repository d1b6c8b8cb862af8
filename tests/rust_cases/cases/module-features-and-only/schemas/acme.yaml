name: acme
version: "1.0.0"
types:
  acme:dns:Zone: {type: object, properties: {name: {type: string}}}
  acme:logs:Line: {type: object, properties: {text: {type: string}}}
  acme:mail:Box: {type: object, properties: {name: {type: string}}}
resources:
  acme:web:Site:
    inputProperties:
      zone: {oneOf: [{type: string}, {type: array, items: {$ref: "#/types/acme:dns:Zone"}}]}
      rule: {$ref: "/base/v1.0.0/schema.json#/types/base:store:Rule"}
    properties:
      zone: {oneOf: [{type: string}, {type: array, items: {$ref: "#/types/acme:dns:Zone"}}]}
      rule: {$ref: "/base/v1.0.0/schema.json#/types/base:store:Rule"}
    methods: {tail: acme:web:Site/tail}
  acme:web:Unused:
    inputProperties: {box: {$ref: "#/types/acme:mail:Box"}}
    properties: {box: {$ref: "#/types/acme:mail:Box"}}
  acme:db:Table: {}
functions:
  acme:web:Site/tail:
    inputs: {properties: {"__self__": {$ref: "#/resources/acme:web:Site"}}, required: ["__self__"]}
    outputs: {properties: {lines: {type: array, items: {$ref: "#/types/acme:logs:Line"}}}}
  acme:jobs:getJob: {outputs: {properties: {table: {$ref: "#/resources/acme:db:Table"}}}}
