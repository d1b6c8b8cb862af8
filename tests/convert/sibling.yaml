# A package whose example uses a module of the package in schemas/, and calls `std`.
name: tls
version: 1.0.0
resources:
  tls:index:PrivateKey:
    description: |
      ```yaml
      resources:
        die:
          type: random:games:Die
          properties:
            sides: 6
        key:
          type: tls:PrivateKey
          properties:
            seed:
              fn::invoke:
                function: std:base64encode
                arguments:
                  input: ${die.id}
                return: result
      ```
    inputProperties:
      seed: { type: string }
