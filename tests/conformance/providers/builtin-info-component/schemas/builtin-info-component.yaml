name: builtin-info-component
version: 37.0.0
resources:
  builtin-info-component:index:BuiltinInfo:
    isComponent: true
    properties:
      organization: { type: string }
      project: { type: string }
      stack: { type: string }
