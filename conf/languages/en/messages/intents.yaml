# Said with no model, when a message is like the examples of a tool or two, but not enough to act on.
intents:
  suggest: >-
    I'm not sure that I understood. You could say {{#commands}}{{^-first}} or {{/-first}}"{{.}}"{{/commands}}.
    Or say "help" to see what I can do, or "talk to a human".
