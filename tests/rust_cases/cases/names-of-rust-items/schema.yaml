name: acme
version: "1.0.0"
types:
  acme:index:Option:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Option"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Option"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:String:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:String"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:String"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:Vec:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Vec"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Vec"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:Box:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Box"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Box"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:Result:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Result"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Result"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:Self:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Self"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Self"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:Some:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Some"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Some"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:None:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:None"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:None"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:Ok:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Ok"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Ok"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:AsRef:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:AsRef"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:AsRef"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:Default:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Default"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Default"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:Clone:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Clone"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Clone"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:Debug:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Debug"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Debug"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:Send:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Send"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Send"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:M:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:M"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:M"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:V:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:V"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:V"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:PACKAGE:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:PACKAGE"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:PACKAGE"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:Unrecognized:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Unrecognized"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Unrecognized"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:FIELDS:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:FIELDS"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:FIELDS"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:TYPE:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:TYPE"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:TYPE"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:MEMBERS:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:MEMBERS"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:MEMBERS"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:Str:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Str"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Str"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:Rt:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Rt"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Rt"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:Std:
    type: object
    properties:
      name: {type: string}
      next: {$ref: "#/types/acme:index:Std"}
      more: {type: object, additionalProperties: {type: array, items: {type: string}}}
      either:
        oneOf: [{$ref: "#/types/acme:index:Std"}, {$ref: "#/types/acme:index:HasName"}]
        discriminator: {propertyName: name}
    required: [name]
  acme:index:HasName: {type: object, properties: {name: {type: string}}, required: [name]}
  acme:index:Odd:
    type: object
    properties:
      provgenRuntime: {type: string}
      std: {type: string}
      missing: {type: string}
      default: {type: string}
      str: {type: string}
      new: {type: string}
      clone: {type: string}
      into: {type: string}
      tryFrom: {type: string}
      intoNode: {type: string}
      fmt: {type: string}
      eq: {type: string}
      value: {type: string}
      rt: {type: string}
      len: {type: string}
      isEmpty: {type: string}
      fields: {type: string}
      read: {type: string}
      write: {type: string}
      ty: {type: string}
      from: {type: string}
      toString: {type: string}
      asRef: {type: string}
      next: {type: string}
    required: [provgenRuntime, std, missing, default, str]
  acme:enums:Option: {type: string, enum: [{value: a}, {name: Option, value: b}]}
  acme:enums:String: {type: string, enum: [{value: a}, {name: String, value: b}]}
  acme:enums:Vec: {type: string, enum: [{value: a}, {name: Vec, value: b}]}
  acme:enums:Box: {type: string, enum: [{value: a}, {name: Box, value: b}]}
  acme:enums:Result: {type: string, enum: [{value: a}, {name: Result, value: b}]}
  acme:enums:Self: {type: string, enum: [{value: a}, {name: Self, value: b}]}
  acme:enums:Some: {type: string, enum: [{value: a}, {name: Some, value: b}]}
  acme:enums:None: {type: string, enum: [{value: a}, {name: None, value: b}]}
  acme:enums:Ok: {type: string, enum: [{value: a}, {name: Ok, value: b}]}
  acme:enums:AsRef: {type: string, enum: [{value: a}, {name: AsRef, value: b}]}
  acme:enums:Default: {type: string, enum: [{value: a}, {name: Default, value: b}]}
  acme:enums:Clone: {type: string, enum: [{value: a}, {name: Clone, value: b}]}
  acme:enums:Debug: {type: string, enum: [{value: a}, {name: Debug, value: b}]}
  acme:enums:Send: {type: string, enum: [{value: a}, {name: Send, value: b}]}
  acme:enums:M: {type: string, enum: [{value: a}, {name: M, value: b}]}
  acme:enums:V: {type: string, enum: [{value: a}, {name: V, value: b}]}
  acme:enums:PACKAGE: {type: string, enum: [{value: a}, {name: PACKAGE, value: b}]}
  acme:enums:Unrecognized: {type: string, enum: [{value: a}, {name: Unrecognized, value: b}]}
  acme:enums:FIELDS: {type: string, enum: [{value: a}, {name: FIELDS, value: b}]}
  acme:enums:TYPE: {type: string, enum: [{value: a}, {name: TYPE, value: b}]}
  acme:enums:MEMBERS: {type: string, enum: [{value: a}, {name: MEMBERS, value: b}]}
  acme:enums:Str: {type: string, enum: [{value: a}, {name: Str, value: b}]}
  acme:enums:Rt: {type: string, enum: [{value: a}, {name: Rt, value: b}]}
  acme:enums:Std: {type: string, enum: [{value: a}, {name: Std, value: b}]}
resources:
  acme:index:Option:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Option"}
      kind: {$ref: "#/types/acme:enums:Option"}
    properties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Option"}
      kind: {$ref: "#/types/acme:enums:Option"}
    requiredInputs: [name]
  acme:index:String:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:String"}
      kind: {$ref: "#/types/acme:enums:String"}
    properties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:String"}
      kind: {$ref: "#/types/acme:enums:String"}
    requiredInputs: [name]
  acme:index:Vec:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Vec"}
      kind: {$ref: "#/types/acme:enums:Vec"}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:Vec"}, kind: {$ref: "#/types/acme:enums:Vec"}}
    requiredInputs: [name]
  acme:index:Box:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Box"}
      kind: {$ref: "#/types/acme:enums:Box"}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:Box"}, kind: {$ref: "#/types/acme:enums:Box"}}
    requiredInputs: [name]
  acme:index:Result:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Result"}
      kind: {$ref: "#/types/acme:enums:Result"}
    properties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Result"}
      kind: {$ref: "#/types/acme:enums:Result"}
    requiredInputs: [name]
  acme:index:Self:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Self"}
      kind: {$ref: "#/types/acme:enums:Self"}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:Self"}, kind: {$ref: "#/types/acme:enums:Self"}}
    requiredInputs: [name]
  acme:index:Some:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Some"}
      kind: {$ref: "#/types/acme:enums:Some"}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:Some"}, kind: {$ref: "#/types/acme:enums:Some"}}
    requiredInputs: [name]
  acme:index:None:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:None"}
      kind: {$ref: "#/types/acme:enums:None"}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:None"}, kind: {$ref: "#/types/acme:enums:None"}}
    requiredInputs: [name]
  acme:index:Ok:
    inputProperties: {name: {type: string}, it: {$ref: "#/types/acme:index:Ok"}, kind: {$ref: "#/types/acme:enums:Ok"}}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:Ok"}, kind: {$ref: "#/types/acme:enums:Ok"}}
    requiredInputs: [name]
  acme:index:AsRef:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:AsRef"}
      kind: {$ref: "#/types/acme:enums:AsRef"}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:AsRef"}, kind: {$ref: "#/types/acme:enums:AsRef"}}
    requiredInputs: [name]
  acme:index:Default:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Default"}
      kind: {$ref: "#/types/acme:enums:Default"}
    properties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Default"}
      kind: {$ref: "#/types/acme:enums:Default"}
    requiredInputs: [name]
  acme:index:Clone:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Clone"}
      kind: {$ref: "#/types/acme:enums:Clone"}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:Clone"}, kind: {$ref: "#/types/acme:enums:Clone"}}
    requiredInputs: [name]
  acme:index:Debug:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Debug"}
      kind: {$ref: "#/types/acme:enums:Debug"}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:Debug"}, kind: {$ref: "#/types/acme:enums:Debug"}}
    requiredInputs: [name]
  acme:index:Send:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Send"}
      kind: {$ref: "#/types/acme:enums:Send"}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:Send"}, kind: {$ref: "#/types/acme:enums:Send"}}
    requiredInputs: [name]
  acme:index:M:
    inputProperties: {name: {type: string}, it: {$ref: "#/types/acme:index:M"}, kind: {$ref: "#/types/acme:enums:M"}}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:M"}, kind: {$ref: "#/types/acme:enums:M"}}
    requiredInputs: [name]
  acme:index:V:
    inputProperties: {name: {type: string}, it: {$ref: "#/types/acme:index:V"}, kind: {$ref: "#/types/acme:enums:V"}}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:V"}, kind: {$ref: "#/types/acme:enums:V"}}
    requiredInputs: [name]
  acme:index:PACKAGE:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:PACKAGE"}
      kind: {$ref: "#/types/acme:enums:PACKAGE"}
    properties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:PACKAGE"}
      kind: {$ref: "#/types/acme:enums:PACKAGE"}
    requiredInputs: [name]
  acme:index:Unrecognized:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Unrecognized"}
      kind: {$ref: "#/types/acme:enums:Unrecognized"}
    properties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Unrecognized"}
      kind: {$ref: "#/types/acme:enums:Unrecognized"}
    requiredInputs: [name]
  acme:index:FIELDS:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:FIELDS"}
      kind: {$ref: "#/types/acme:enums:FIELDS"}
    properties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:FIELDS"}
      kind: {$ref: "#/types/acme:enums:FIELDS"}
    requiredInputs: [name]
  acme:index:TYPE:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:TYPE"}
      kind: {$ref: "#/types/acme:enums:TYPE"}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:TYPE"}, kind: {$ref: "#/types/acme:enums:TYPE"}}
    requiredInputs: [name]
  acme:index:MEMBERS:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:MEMBERS"}
      kind: {$ref: "#/types/acme:enums:MEMBERS"}
    properties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:MEMBERS"}
      kind: {$ref: "#/types/acme:enums:MEMBERS"}
    requiredInputs: [name]
  acme:index:Str:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Str"}
      kind: {$ref: "#/types/acme:enums:Str"}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:Str"}, kind: {$ref: "#/types/acme:enums:Str"}}
    requiredInputs: [name]
  acme:index:Rt:
    inputProperties: {name: {type: string}, it: {$ref: "#/types/acme:index:Rt"}, kind: {$ref: "#/types/acme:enums:Rt"}}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:Rt"}, kind: {$ref: "#/types/acme:enums:Rt"}}
    requiredInputs: [name]
  acme:index:Std:
    inputProperties:
      name: {type: string}
      it: {$ref: "#/types/acme:index:Std"}
      kind: {$ref: "#/types/acme:enums:Std"}
    properties: {name: {type: string}, it: {$ref: "#/types/acme:index:Std"}, kind: {$ref: "#/types/acme:enums:Std"}}
    requiredInputs: [name]
  acme:index:Widget:
    inputProperties:
      odd: {$ref: "#/types/acme:index:Odd"}
      handle: {type: string}
      get: {type: string}
      new: {type: string}
      withOptions: {type: string}
      getWithOptions: {type: string}
      clone: {type: string}
      cloneFrom: {type: string}
      toOwned: {type: string}
      intoInput: {type: string}
      default: {type: string}
      fmt: {type: string}
      drop: {type: string}
      deref: {type: string}
    properties:
      odd: {$ref: "#/types/acme:index:Odd"}
      handle: {type: string}
      get: {type: string}
      new: {type: string}
      withOptions: {type: string}
      getWithOptions: {type: string}
      clone: {type: string}
      cloneFrom: {type: string}
      toOwned: {type: string}
      intoInput: {type: string}
      default: {type: string}
      fmt: {type: string}
      drop: {type: string}
      deref: {type: string}
functions:
  acme:index:new: {inputs: {properties: {a: {type: string}}}, outputs: {properties: {a: {type: string}}}}
  acme:index:drop: {inputs: {properties: {a: {type: string}}}, outputs: {properties: {a: {type: string}}}}
  acme:index:package: {inputs: {properties: {a: {type: string}}}, outputs: {properties: {a: {type: string}}}}
  acme:index:rt: {inputs: {properties: {a: {type: string}}}, outputs: {properties: {a: {type: string}}}}
  acme:index:main: {inputs: {properties: {a: {type: string}}}, outputs: {properties: {a: {type: string}}}}
  acme:index:std: {inputs: {properties: {a: {type: string}}}, outputs: {properties: {a: {type: string}}}}
