# Refusals that come from the platform adapters and from bindings.
refusals:
  never_sent: It was interrupted before it was sent, so nothing was moved. Please ask again.
  rejected: Your provider did not accept the request, so nothing was done.
  not_processed: Your provider could not process it, so nothing was done.
  chain_failed: Your provider reports that the transaction failed.
  rate_limited: Your provider is limiting requests at the moment. Please try again in a few minutes.
  balance_catching_up: A recent transaction may not show in your balance yet, so I can't be sure that there is enough. Please ask again once it has settled.
  too_many_digits: That amount has more digits than your provider can take exactly.
  own_strategy: That is your own strategy, so you can't follow it.
  unsendable: That holds text that I can't pass on to your provider.
  payment_failed: Your provider reports that the payment failed.
  too_many_pages: That is more than I can read in one go. Please ask about less, such as a shorter period.
