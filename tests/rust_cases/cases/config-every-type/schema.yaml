name: acme
version: "1.0.0"
config:
  variables:
    text: {type: string}
    count: {type: integer, default: 3}
    ratio: {type: number}
    flag: {type: boolean}
    names: {type: array, items: {type: string}}
    sizes: {type: object, additionalProperties: {type: integer}}
    retry: {$ref: "#/types/acme:net:Retry"}
    mode: {$ref: "#/types/acme:index:Mode"}
    loose: {oneOf: [{$ref: "#/types/acme:index:Mode"}, {type: string}]}
    either: {oneOf: [{type: integer}, {type: string}]}
    extra: {$ref: "pulumi.json#/Any"}
    file: {$ref: "pulumi.json#/Asset"}
    owner: {$ref: "#/resources/acme:index:Widget"}
    pins: {type: array, items: {type: integer}, secret: true}
    type: {type: string}
    ctx: {type: string}
    old: {type: string, deprecationMessage: "Gone."}
  defaults: [text]
types:
  acme:net:Retry: {type: object, properties: {maxTries: {type: integer}}}
  acme:index:Mode: {type: string, enum: [{value: "1"}, {value: fast}]}
resources:
  acme:index:Widget: {}
