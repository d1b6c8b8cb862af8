name: conformance-component
version: 22.0.0
resources:
  conformance-component:index:Simple:
    isComponent: true
    inputProperties: { value: { type: boolean } }
    requiredInputs: [value]
    properties: { value: { type: boolean } }
    required: [value]
