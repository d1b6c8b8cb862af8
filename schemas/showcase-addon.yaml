name: showcase-addon
version: 0.2.0
description: An extension, whose resources the showcase provider serves.
extensionParameterization:
  baseProvider: { name: showcase, version: 1.4.0 }
  parameter: YWxhcm1z # "alarms"
resources:
  showcase-addon:index:Alarm:
    description: Rings when a figure passes a threshold.
    inputProperties:
      threshold: { type: number }
    requiredInputs: [threshold]
    properties:
      threshold: { type: number }
    required: [threshold]
