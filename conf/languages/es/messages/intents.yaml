# Said with no model, when a message is like the examples of a tool or two, but not enough to act on.
intents:
  suggest: >-
    No sé si te entendí. Puedes escribir {{#commands}}{{^-first}} o {{/-first}}"{{.}}"{{/commands}}.
    O escribe "ayuda" para ver qué puedo hacer, o "hablar con una persona".
