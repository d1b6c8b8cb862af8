name: acme
version: "1.0.0"
types:
  acme:index:Twice: {type: string, enum: [{value: a}, {value: a}, {name: Again, value: a}, {value: A}]}
  acme:index:Huge:
    type: number
    enum: [{value: 1e+300}, {value: -1e+300}, {value: 5e-324}, {value: 0.1}, {value: 3.141592653589793}, {value: 0.30000000000000004}]
  acme:index:Wide: {type: integer, enum: [{value: -2147483648}, {value: 2147483647}]}
  acme:index:Marks:
    type: string
    enum: [{value: "*"}, {value: "**"}, {value: "-"}, {value: "+"}, {value: " "}, {value: "\n"}, {value: "\""}, {value: "\\"}, {value: "{}"}, {value: "\u00e9"}, {value: "\u200b"}, {value: "\u202e"}, {value: Unrecognized}, {name: "", value: x}]
  acme:index:Nothing: {type: string, enum: []}
  acme:index:Yes: {type: boolean, enum: [{value: true}]}
resources:
  acme:index:Widget:
    inputProperties:
      twice: {$ref: "#/types/acme:index:Twice"}
      huge: {$ref: "#/types/acme:index:Huge"}
      wide: {$ref: "#/types/acme:index:Wide"}
      marks: {$ref: "#/types/acme:index:Marks"}
      nothing: {$ref: "#/types/acme:index:Nothing"}
      "yes": {$ref: "#/types/acme:index:Yes"}
    properties:
      twice: {$ref: "#/types/acme:index:Twice"}
      huge: {$ref: "#/types/acme:index:Huge"}
      wide: {$ref: "#/types/acme:index:Wide"}
      marks: {$ref: "#/types/acme:index:Marks"}
      nothing: {$ref: "#/types/acme:index:Nothing"}
      "yes": {$ref: "#/types/acme:index:Yes"}
