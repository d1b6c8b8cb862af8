name: "${PROJECT}"
version: 0.1.0

resources:
  ${PROJECT}:index:Greeting:
    description: A greeting, which exists only in the stack's state.
    inputProperties:
      name: { type: string, description: Who is greeted., default: world }
    properties:
      text: { type: string, description: What is said. }
    required: [text]
