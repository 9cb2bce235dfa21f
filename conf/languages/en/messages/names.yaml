# What customers call the values whose codes are not words.
values:
  metric: {portfolio_value: balance, protocol_apy: rate}
