# The names of tools, fields and values. The parser must read each example.
tools:
  add_payee: {title: Guardar um beneficiário, example: "adicionar a carteira 45 como Padaria"}
  adjust_strategy: {title: Mudar o perfil de risco, example: "mudar meu perfil para conservador"}
  analyze_finances: {title: Somar entradas e saídas, example: "gastos deste mês"}
  calculate: {title: Fazer contas e simular rendimentos, example: "quanto é 20% do meu saldo"}
  cancel_alert_rule: {title: Cancelar um alerta, example: "cancelar meu alerta"}
  cancel_dispute: {title: Retirar uma contestação, example: "cancelar minha contestação"}
  cancel_recurring_deposit: {title: Cancelar um depósito recorrente, example: "cancelar meu depósito recorrente"}
  cancel_scheduled_transfer: {title: Cancelar uma transferência agendada, example: "cancelar minha transferência agendada"}
  change_recurring_deposit: {title: Alterar um depósito recorrente, example: "alterar meu depósito recorrente para 75"}
  create_alert_rule: {title: Criar um alerta, example: "avisar quando meu saldo ficar abaixo de 500"}
  create_recurring_deposit: {title: Criar um depósito recorrente, example: "depositar 25 toda semana"}
  deposit: {title: Depositar, example: "depositar 50"}
  dispute_transaction: {title: Contestar uma transação, example: "contestar meu último pagamento"}
  follow_strategy: {title: Seguir uma estratégia, example: "seguir steady-income"}
  followed_strategy: {title: Ver a estratégia seguida, example: "minha estratégia"}
  freeze_card: {title: Bloquear um cartão, example: "bloquear meu cartão"}
  goal_status: {title: Ver a meta de poupança, example: "minha meta"}
  list_accounts: {title: Ver as contas, example: "minhas contas"}
  list_alert_rules: {title: Ver os alertas, example: "meus alertas"}
  list_cards: {title: Ver os cartões, example: "meus cartões"}
  list_disputes: {title: Ver as contestações, example: "minhas contestações"}
  list_payees: {title: Ver os beneficiários, example: "meus beneficiários"}
  list_recurring_deposits: {title: Ver os depósitos recorrentes, example: "meus depósitos recorrentes"}
  list_scheduled_transfers: {title: Ver as transferências agendadas, example: "minhas transferências agendadas"}
  list_strategies: {title: Ver as estratégias, example: "ver estratégias"}
  list_sub_accounts: {title: Ver as subcontas, example: "minhas subcontas"}
  payment_status: {title: Acompanhar um pagamento, example: "acompanhar um pagamento"}
  portfolio_value: {title: Ver o saldo, example: "saldo"}
  positions: {title: Ver onde está o dinheiro, example: "posições"}
  protocol_rates: {title: Ver as taxas de rendimento, example: "rendimentos"}
  rebalance: {title: Mover dinheiro entre posições, example: "mover 100 de Cash para Harbor"}
  remove_payee: {title: Remover um beneficiário, example: "remover o beneficiário Landlord"}
  schedule_transfer: {title: Agendar um envio de dinheiro, example: "enviar 20 para Maria todo mês a partir de amanhã"}
  search_help: {title: Pesquisar os artigos de ajuda, example: "quais são as tarifas?"}
  talk_to_human: {title: Falar com uma pessoa, example: "falar com atendente"}
  transactions: {title: Ver as transações, example: "extrato da semana passada"}
  transfer: {title: Enviar dinheiro, example: "enviar 20 para a carteira 42"}
  unfollow_strategy: {title: Deixar de seguir uma estratégia, example: "deixar de seguir"}
  unfreeze_card: {title: Desbloquear um cartão, example: "desbloquear meu cartão"}
  withdraw: {title: Retirar, example: "retirar 50"}
labels:
  APY: taxa anual
  account: conta
  account balance: saldo da conta
  account holder: titular
  account id: número da conta
  alert: alerta
  also held: outros ativos
  amount: valor
  amount until now: valor até agora
  article: artigo
  asset: moeda
  available balance: saldo disponível
  calculated: resultado
  card: cartão
  card ending: final do cartão
  card name: nome do cartão
  comparator: condição
  currency that arrives: moeda que chega
  date: data
  destination: destino
  direction: sentido
  dispute: contestação
  earlier payments left out: pagamentos anteriores omitidos
  earned: rendimento
  earned so far: rendimento até agora
  end date: data final
  expected by: previsão
  expected by the goal date: previsto na data da meta
  fee: tarifa
  fees paid: tarifas pagas
  first payment: primeiro pagamento
  followed since: seguida desde
  frequency: frequência
  frequency until now: frequência até agora
  from: de
  from account: conta de origem
  goal: meta
  goal date: data da meta
  goal progress: progresso da meta
  goal target: valor da meta
  grouped by: agrupado por
  groups: grupos
  invested: investido
  kind of account: tipo de conta
  kind of recipient: tipo de destinatário
  largest transaction: maior transação
  last fired: último aviso
  later than expected: em atraso
  main account: conta principal
  matching transactions: transações encontradas
  may not count the latest transaction: pode não incluir a última transação
  memo: descrição
  memo searched for: descrição pesquisada
  metric: indicador
  money in: entradas
  money out: saídas
  monthly saving needed: poupança mensal necessária
  months left: meses restantes
  more pages: mais páginas
  name: nome
  narrowed by a further search: limitado por outra pesquisa
  net change: variação líquida
  new amount: novo valor
  new frequency: nova frequência
  next deposit: próximo depósito
  next payment: próximo pagamento
  note: descrição
  number of transactions: número de transações
  on track: no bom caminho
  only payments asked for here: só os pagamentos pedidos aqui
  opened: data de abertura
  operation: operação
  other party: contraparte
  out of date, last read: sem atualização desde
  over time: ao longo do tempo
  page: página
  paused: em pausa
  payee: beneficiário
  payee id: código do beneficiário
  payee searched for: beneficiário pesquisado
  payments: pagamentos
  permission: permissão
  position: posição
  previous risk level: perfil de risco anterior
  protocol: protocolo
  quote: cotação
  quote valid until: cotação válida até
  rate: câmbio
  reason: motivo
  recurring deposit: depósito recorrente
  reference: referência
  replaced strategy: estratégia substituída
  replaced strategy id: código da estratégia substituída
  risk: risco
  risk level: perfil de risco
  rounded: arredondado
  saved towards the goal: guardado para a meta
  scheduled transfer: transferência agendada
  share of portfolio: parte do total
  smaller groups left out: grupos menores omitidos
  some rates are out of date: algumas taxas estão desatualizadas
  starting: início
  status: estado
  still needed: valor em falta
  strategy: estratégia
  strategy id: código da estratégia
  sub-account: subconta
  sub-account id: código da subconta
  support: suporte
  support notified: suporte avisado
  threshold: valor limite
  title: título
  to: para
  to an own account: para uma conta própria
  total balance: saldo total
  transaction: transação
  type: tipo
  value: valor
  wallet: carteira
  what arrives: valor que chega
  working: cálculo
  years: anos
  your risk level: o seu perfil de risco
values:
  cadence: {once: uma vez, weekly: semanal, biweekly: quinzenal, monthly: mensal}
  risk: {conservative: conservador, balanced: moderado, growth: arrojado}
  type: {deposit: depósito, withdrawal: retirada, transfer: transferência, rebalance: realocação, yield: rendimento}
  metric: {portfolio_value: saldo, protocol_apy: taxa}
  comparator: {above: acima, below: abaixo}
  permissions: {VIEW: consultar, DEPOSIT: depositar, WITHDRAW: retirar, MANAGE_STRATEGY: gerir a estratégia}
  kind: {own: própria, sub: subconta}
  direction: {in: entrada, out: saída, internal: interna}
  period: {month: mês, window: últimos dias, all: tudo}
  groupBy: {payee: beneficiário, type: tipo, month: mês, memo: descrição}
  operation: {sum: soma, difference: diferença, product: produto, quotient: divisão, share: parte, percentage: percentual, projection: projeção, duration: duração, runway: autonomia}
  previousCadence: {weekly: semanal, biweekly: quinzenal, monthly: mensal}
  previousRisk: {conservative: conservador, balanced: moderado, growth: arrojado}
  # Those of a card and a payment are masculine, and those of a dispute feminine.
  status:
    active: ativo
    frozen: bloqueado
    closed: encerrado
    completed: concluído
    pending: pendente
    failed: falhou
    returned: devolvido
    cancelled: cancelado
    expired: expirado
    unconfirmed: não confirmado
    unknown: desconhecido
    open: aberta
    won: ganha
    lost: perdida
    withdrawn: retirada
