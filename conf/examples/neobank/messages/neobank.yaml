# Refusals that only this bank gives. Every other code in ../bindings has wording of the gateway's own.
refusals:
  country_not_served: We can't send money to that country.
  date_too_soon: The earliest that we can schedule a transfer for is tomorrow.
