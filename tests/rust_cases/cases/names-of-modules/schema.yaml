name: acme
version: "1.0.0"
config:
  variables: {region: {type: string}, spec: {$ref: "#/types/acme:core:Spec"}}
types:
  acme:types:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:config:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:default:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:core:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:std:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:alloc:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:bin:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:mod:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:self:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:super:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:crate:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:lib:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:main:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:test:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:tests:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:build:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:rt:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:str:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:i64:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:clippy:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:rustdoc:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:diagnostic:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  "acme:provgen-runtime:Spec":
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:types/types:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:config/types:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:a/mod:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:a/self:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:a/types:Spec:
    type: object
    properties: {name: {type: string}, size: {oneOf: [{type: string}, {type: integer}]}}
    required: [name]
  acme:lib/lib:Spec: {type: object, properties: {name: {type: string}}}
  acme:aux/aux/aux:Spec: {type: object, properties: {name: {type: string}}}
  acme:index:Spec: {type: object, properties: {name: {type: string}}}
resources:
  acme:types:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:types:Spec"}}
    properties: {spec: {$ref: "#/types/acme:types:Spec"}}
  acme:config:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:config:Spec"}}
    properties: {spec: {$ref: "#/types/acme:config:Spec"}}
  acme:default:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:default:Spec"}}
    properties: {spec: {$ref: "#/types/acme:default:Spec"}}
  acme:core:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:core:Spec"}}
    properties: {spec: {$ref: "#/types/acme:core:Spec"}}
  acme:std:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:std:Spec"}}
    properties: {spec: {$ref: "#/types/acme:std:Spec"}}
  acme:alloc:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:alloc:Spec"}}
    properties: {spec: {$ref: "#/types/acme:alloc:Spec"}}
  acme:bin:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:bin:Spec"}}
    properties: {spec: {$ref: "#/types/acme:bin:Spec"}}
  acme:mod:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:mod:Spec"}}
    properties: {spec: {$ref: "#/types/acme:mod:Spec"}}
  acme:self:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:self:Spec"}}
    properties: {spec: {$ref: "#/types/acme:self:Spec"}}
  acme:super:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:super:Spec"}}
    properties: {spec: {$ref: "#/types/acme:super:Spec"}}
  acme:crate:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:crate:Spec"}}
    properties: {spec: {$ref: "#/types/acme:crate:Spec"}}
  acme:lib:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:lib:Spec"}}
    properties: {spec: {$ref: "#/types/acme:lib:Spec"}}
  acme:main:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:main:Spec"}}
    properties: {spec: {$ref: "#/types/acme:main:Spec"}}
  acme:test:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:test:Spec"}}
    properties: {spec: {$ref: "#/types/acme:test:Spec"}}
  acme:tests:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:tests:Spec"}}
    properties: {spec: {$ref: "#/types/acme:tests:Spec"}}
  acme:build:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:build:Spec"}}
    properties: {spec: {$ref: "#/types/acme:build:Spec"}}
  acme:rt:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:rt:Spec"}}
    properties: {spec: {$ref: "#/types/acme:rt:Spec"}}
  acme:str:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:str:Spec"}}
    properties: {spec: {$ref: "#/types/acme:str:Spec"}}
  acme:i64:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:i64:Spec"}}
    properties: {spec: {$ref: "#/types/acme:i64:Spec"}}
  acme:clippy:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:clippy:Spec"}}
    properties: {spec: {$ref: "#/types/acme:clippy:Spec"}}
  acme:rustdoc:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:rustdoc:Spec"}}
    properties: {spec: {$ref: "#/types/acme:rustdoc:Spec"}}
  acme:diagnostic:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:diagnostic:Spec"}}
    properties: {spec: {$ref: "#/types/acme:diagnostic:Spec"}}
  "acme:provgen-runtime:Widget":
    inputProperties: {spec: {$ref: "#/types/acme:provgen-runtime:Spec"}}
    properties: {spec: {$ref: "#/types/acme:provgen-runtime:Spec"}}
  acme:types/types:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:types/types:Spec"}}
    properties: {spec: {$ref: "#/types/acme:types/types:Spec"}}
  acme:config/types:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:config/types:Spec"}}
    properties: {spec: {$ref: "#/types/acme:config/types:Spec"}}
  acme:a/mod:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:a/mod:Spec"}}
    properties: {spec: {$ref: "#/types/acme:a/mod:Spec"}}
  acme:a/self:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:a/self:Spec"}}
    properties: {spec: {$ref: "#/types/acme:a/self:Spec"}}
  acme:a/types:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:a/types:Spec"}}
    properties: {spec: {$ref: "#/types/acme:a/types:Spec"}}
  acme:lib/lib:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:lib/lib:Spec"}}
  acme:aux/aux/aux:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:aux/aux/aux:Spec"}}
  acme:index:Widget:
    inputProperties: {spec: {$ref: "#/types/acme:index:Spec"}}
    properties: {spec: {$ref: "#/types/acme:index:Spec"}}
functions:
  acme:config:region: {outputs: {properties: {name: {type: string}}}}
