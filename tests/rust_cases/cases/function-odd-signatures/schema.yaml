name: acme
version: "1.0.0"
types:
  acme:index:Info: {type: object, properties: {text: {type: string}}}
resources:
  acme:index:Widget:
    isComponent: true
    properties: {label: {type: string}}
    methods:
      stop: acme:index:Widget/stop
      size: acme:index:Widget/size
      new: acme:index:Widget/new
      Label: acme:index:Widget/Label
      move: acme:index:Widget/move
functions:
  acme:index:Widget/stop:
    inputs: {properties: {"__self__": {$ref: "#/resources/acme:index:Widget"}}, required: ["__self__"]}
  acme:index:Widget/size:
    inputs: {properties: {"__self__": {$ref: "#/resources/acme:index:Widget"}}, required: ["__self__"]}
    outputs: {type: integer}
  acme:index:Widget/new:
    inputs:
      properties: {"__self__": {$ref: "#/resources/acme:index:Widget"}, to: {oneOf: [{type: string}, {type: integer}]}}
      required: ["__self__", to]
    outputs: {properties: {got: {oneOf: [{type: string}, {type: integer}]}}}
  acme:index:Widget/Label:
    inputs: {properties: {"__self__": {$ref: "#/resources/acme:index:Widget"}}, required: ["__self__"]}
    outputs: {$ref: "#/types/acme:index:Info"}
  acme:index:Widget/move:
    inputs:
      properties: {"__self__": {$ref: "#/resources/acme:index:Widget"}, x: {type: integer}, args: {type: string}}
      required: ["__self__", x]
    multiArgumentInputs: ["__self__", x, args]
    outputs: {properties: {ok: {type: boolean}}}
  acme:index:mix:
    inputs:
      properties:
        ctx: {type: string}
        options: {type: string}
        args: {type: string}
        self: {type: string}
        foo: {$ref: "pulumi.json#/Any"}
        rt: {oneOf: [{type: string}, {type: integer}]}
      required: [ctx]
    multiArgumentInputs: [ctx, options, args, self, foo, rt]
  acme:index:mixWithOptions: {}
