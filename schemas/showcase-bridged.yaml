name: showcase-bridged
version: 2.0.0
description: A package that a generic plugin becomes when it is given a parameter.
parameterization:
  baseProvider: { name: showcase-bridge, version: 0.3.0 }
  parameter: cXVldWVz # "queues"
resources:
  showcase-bridged:index:Queue:
    description: Holds messages until they are read.
    inputProperties:
      maxLength: { type: integer }
    properties:
      maxLength: { type: integer }
functions:
  showcase-bridged:index:countQueues:
    outputs: { type: integer }
