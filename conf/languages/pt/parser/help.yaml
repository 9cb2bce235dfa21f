# How "help" groups the tools.
tools:
  portfolio_value: {topic: balances}
  transactions: {topic: balances}
  list_accounts: {topic: balances}
  analyze_finances: {topic: balances}
  list_sub_accounts: {topic: balances}
  calculate: {topic: balances}
  transfer: {topic: payments}
  withdraw: {topic: payments}
  deposit: {topic: payments}
  payment_status: {topic: payments}
  schedule_transfer: {topic: payments}
  list_scheduled_transfers: {topic: payments}
  cancel_scheduled_transfer: {topic: payments}
  list_payees: {topic: payees}
  add_payee: {topic: payees}
  remove_payee: {topic: payees}
  freeze_card: {topic: cards}
  list_cards: {topic: cards}
  unfreeze_card: {topic: cards}
  dispute_transaction: {topic: disputes}
  list_disputes: {topic: disputes}
  cancel_dispute: {topic: disputes}
  positions: {topic: savings}
  create_recurring_deposit: {topic: savings}
  protocol_rates: {topic: savings}
  goal_status: {topic: savings}
  rebalance: {topic: savings}
  list_recurring_deposits: {topic: savings}
  change_recurring_deposit: {topic: savings}
  cancel_recurring_deposit: {topic: savings}
  followed_strategy: {topic: savings}
  list_strategies: {topic: savings}
  follow_strategy: {topic: savings}
  unfollow_strategy: {topic: savings}
  adjust_strategy: {topic: savings}
  create_alert_rule: {topic: alerts}
  list_alert_rules: {topic: alerts}
  cancel_alert_rule: {topic: alerts}
  talk_to_human: {topic: support}
  search_help: {topic: support}
words:
  help_with: (mais) ajuda (com|sobre|para|de) (o|a|os|as) (meus|minhas), mais sobre
meanings:
  help_topics:
    all: tudo
    balances: saldo|saldos|contas|extrato|transacoes
    payments: pagamentos|transferencias|pix
    payees: beneficiarios|contatos|contactos
    cards: cartao|cartoes
    disputes: contestacoes|disputas
    savings: investimentos|poupanca|estrategias
    alerts: alertas
    support: suporte|atendimento
