# What the chat page says by itself about payments, accounts, cards and disputes.
payments:
  scheduledBadge: Agendado
  expected: "Previsto até {0}. Não é preciso enviar de novo."
  overdue: "Estava previsto até {0}, e há um atraso. Não é preciso enviar de novo."
  underWay: O pedido foi recebido, mas o dinheiro ainda não chegou. Não é preciso enviar de novo.
  returned: O dinheiro foi enviado de volta para a sua conta.
  to:
    iban: Para o IBAN
    phone: Para o telefone
    email: Para o e-mail
    pix: Para a chave Pix
    address: Para o endereço
    other: Para
  toOwnAccount: Para a sua conta
  identifiers:
    wallet: Carteira
    iban: IBAN
    phone: Telefone
    email: E-mail
    pix: Chave Pix
    address: Endereço
    other: Dados
  fields:
    receives: Valor que chega
    nextDate: Próximo pagamento
    counterpartyName: Pago a
    counterparty: Pago a
  paidOn: Data do pagamento
  cadences:
    once: Uma vez
    weekly: Toda semana
    biweekly: A cada duas semanas
    monthly: Todo mês
  wallet: "carteira {0}"
  iban: "IBAN {0}"
  ownAccount: "a sua conta {0}"
  heldBy: "Em nome de {0}"
  available: "Disponível: {0}"
  expectedBy: "Previsto até {0}"
  balance: Saldo
  byAccount: Por conta
  accounts:
    title: Contas
    sub: Subconta
  cards:
    title: Cartões
    card: Cartão
    ending: "Final {0}"
    statuses:
      active: Ativo
      frozen: Bloqueado
      closed: Encerrado
  payees: Beneficiários
  scheduled:
    title: Transferências agendadas
    to: "Para {0}"
    on: "Em {0}"
    next: "Próxima em {0}"
    from: "Da sua conta {0}"
  disputes:
    title: Contestações
    paid: "Pago em {0}"
    opened: "Aberta em {0}"
    statuses:
      open: Aberta
      won: Ganha
      lost: Perdida
      withdrawn: Retirada
