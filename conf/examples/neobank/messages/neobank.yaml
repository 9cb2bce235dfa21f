# A refusal that only this bank gives. Every other code in ../bindings has wording of the gateway's own.
refusals:
  country_not_served: We can't send money to that country.
