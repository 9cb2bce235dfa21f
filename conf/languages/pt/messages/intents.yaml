# Said with no model, when a message is like the examples of a tool or two, but not enough to act on.
intents:
  suggest: >-
    Não sei se entendi. Você pode dizer {{#commands}}{{^-first}} ou {{/-first}}"{{.}}"{{/commands}}.
    Ou diga "ajuda" para ver o que posso fazer, ou "falar com uma pessoa".
