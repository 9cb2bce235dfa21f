# Wording for previews, outcomes and refusals. A summary is in the infinitive, so that it fits a question and a report alike.
action:
  preview: |-
    {{#lead}}{{lead}}
    {{/lead}}{{summary}}?{{#fee}} Tarifa: {{fee}}.{{/fee}}{{#balanceAfter}} Saldo disponível depois: {{balanceAfter}}.{{/balanceAfter}}
    {{#warnings}}
    {{.}}
    {{/warnings}}
    {{#waiting}}
    Na fila depois deste pedido: mais {{waiting}}, cada um com o seu resumo.
    {{#queued}}
    • {{title}}{{#amount}}: {{amount}}{{/amount}}{{#recipient}} para {{#wallet}}a carteira {{/wallet}}{{recipient}}{{/recipient}}{{#details}} ({{details}}){{/details}}
    {{/queued}}
    {{/waiting}}
    {{#stepUp}}Por segurança, aprove este pedido no site, onde ele aguarda entre as suas conversas: {{stepUp}}
    Responda "não" para cancelar.{{/stepUp}}{{^stepUp}}Responda "sim{{#code}} {{code}}{{/code}}" para confirmar ou "não" para cancelar.{{/stepUp}}
  shown_again: Ainda não foi feito nada. Este pedido continua à espera da sua resposta.
  not_seen: Esse sim não era para o resumo que está aberto agora, por isso nada foi feito. O que aguarda resposta é este.
  explicit_yes: Este pedido precisa de um "sim" claro. Ainda não foi feito nada.
  needs_code: Ainda não foi feito nada. Para aprovar este pedido, inclua o código dele.
  step_up: Este pedido não pode ser aprovado nesta conversa. Ainda não foi feito nada.
  typed_only: Só aceito uma confirmação que você escreva ou toque pessoalmente. Ainda não foi feito nada.
  changed: "Algo mudou desde o resumo, por isso não avancei: {{changes}}."
  change: "{{label}} era {{before}} e agora é {{after}}"
  change_warning: há um novo aviso
  repeat: "Você fez o mesmo há pouco, por isso esta seria a segunda vez. {{receipt}}"
  repeat_pending: "O mesmo pagamento já está a caminho{{#reference}} ({{reference}}){{/reference}}, por isso seria enviado uma segunda vez."
  replaces: "Isto substitui o pedido anterior{{#summary}} ({{summary}}){{/summary}}, que não foi executado."
  next: Próximo da fila.
  not_next: "Não consegui passar ao pedido seguinte. {{reason}}"
  receipt: "{{receipt}}{{#fee}} Tarifa: {{fee}}.{{/fee}}{{#balanceAfter}} Saldo disponível{{#late}} logo depois{{/late}}: {{balanceAfter}}.{{/balanceAfter}}{{#reference}} Referência: {{reference}}.{{/reference}}"
  matched: "Apareceu na sua conta uma transação que corresponde ao seu pedido. {{receipt}}"
  pending: "Recebido e a caminho: {{summary}}.{{#expectedBy}} {{#overdue}}A previsão era até {{expectedBy}}, e há um atraso{{/overdue}}{{^overdue}}A previsão é até {{expectedBy}}{{/overdue}}.{{/expectedBy}}{{#fee}} Tarifa: {{fee}}.{{/fee}}{{#balanceAfter}} Saldo disponível: {{balanceAfter}}.{{/balanceAfter}}{{#reference}} Referência: {{reference}}.{{/reference}} Aviso quando estiver concluído, por isso não é preciso repetir."
  arrived: O que estava a caminho já foi concluído.
  returned: "Este pagamento foi devolvido: {{summary}}. {{reason}} O dinheiro foi enviado de volta para a sua conta.{{#reference}} Referência: {{reference}}.{{/reference}}"
  failed: "Não foi feito: {{summary}}. {{reason}}"
  unknown: "Ainda não sei se isto foi concluído: {{summary}}. Está em verificação, e vou informar o resultado. Não vou enviar de novo, e não é preciso repetir."
  other_terms: "A sua instituição aceitou este pedido, mas informa condições diferentes das que você aprovou: {{summary}}. O caso foi marcado para o nosso pessoal analisar. Não vou enviar de novo, e peço que não o repita."
  unsettled_too: "Um pedido anterior pode ter usado uma parte. {{report}}"
  declined: "Cancelado: {{summary}}. Nada foi feito."
  withdrawn: "Encerrei o pedido anterior ({{summary}}). Ele não foi executado."
  too_late_to_decline: É tarde demais para cancelar, porque o pedido já tinha sido aprovado.
  tampered: Não posso garantir que este resumo ainda é o que você viu, por isso ele foi encerrado e a sua resposta não alterou nada. Diga "extrato" para ver o que aconteceu na sua conta.
  past: "Feito em {{date}}: {{#receipt}}{{receipt}}{{/receipt}}{{^receipt}}{{summary}}.{{/receipt}}"
  still_open: "Ainda não. Este pedido continua à espera da sua resposta: {{summary}}."
  ask_again: Peça de novo, se ainda quiser.
  looked_for: "Procurei por \"{{name}}\"."
  expired: "Esse pedido expirou: {{summary}}. Nada foi feito. Peça de novo, se ainda quiser."
  superseded: "Esse pedido já não está em aberto: {{summary}}. Nada foi feito com ele."
  busy: Há outra operação em andamento nesta conta. Nada foi feito; confirme de novo daqui a pouco.
  dropped: "Também descartei o que estava na fila (mais {{count}})."
  none_open: Não há nada à espera da sua confirmação, por isso não alterei nada.
  not_found: Não encontro essa confirmação nesta conversa.

warnings:
  new_destination: Você nunca enviou dinheiro para este destino.
  large_amount: "Isto é mais de {{percent}}% do seu saldo total."
  sub_account: "Esta operação é na subconta {{subAccount}}, e não na sua própria conta."
  repeat: Isto repete uma operação dos últimos minutos.
  other: "A sua instituição sinalizou esta operação ({{code}})."

refusals:
  insufficient_funds: "Não há saldo suficiente para isso{{#available}}: o disponível é {{available}}{{/available}}{{#fee}}, e a tarifa é de {{fee}}{{/fee}}."
  invalid_amount: O valor precisa ser maior que zero.
  amount_too_large: "Esse valor é alto demais.{{#maxAmount}} O máximo permitido é {{maxAmount}}.{{/maxAmount}}"
  too_many_decimals: "Esse valor tem casas decimais a mais{{#decimals}}: {{asset}} tem {{decimals}}{{/decimals}}. Não arredondo valores, por isso indique o valor exato."
  unsupported_asset: "Esta conta é em {{#asset}}{{asset}}{{/asset}}{{^asset}}outra moeda{{/asset}}, e eu não converto moedas. Qual é o valor{{#asset}} em {{asset}}{{/asset}}?"
  invalid_share: A parte precisa ser maior que 0% e no máximo 100%.
  nothing_to_share: Não há nada aí para movimentar.
  unknown_recipient: Não encontro essa carteira nem esse beneficiário. Quem deve receber?
  same_account: Essa é a sua própria carteira, por isso não há nada a enviar.
  unknown_position: Não encontro essa posição. Diga "posições" ou "rendimentos" para ver os nomes.
  same_position: É a mesma posição, por isso não há nada a mover.
  unknown_protocol: Não encontro esse protocolo. Diga "rendimentos" para ver os nomes.
  unknown_strategy: Não encontro essa estratégia. Diga "ver estratégias" para conhecê-las.
  not_following: Você não segue essa estratégia.
  no_change: Já está assim.
  not_found: Não encontro isso nesta conta.
  which_one: Há mais de uma opção. Qual delas? Descreva-a, por exemplo pelo valor, pelo nome ou pela frequência.
  limit_exceeded: "Isso passa de um limite da sua conta.{{#maxAmount}} O máximo permitido é {{maxAmount}}.{{/maxAmount}}"
  fee_changed: A tarifa subiu no último momento. Peça de novo para ver a nova tarifa.
  account_frozen: Esta conta está bloqueada. Fale com o suporte.
  not_permitted: Você não tem permissão para fazer isso nesta conta.
  not_offered: Não posso fazer isso por aqui.
  signed_out: A sua sessão expirou. Entre de novo.
  invalid_period: Esse período termina antes de começar.
  altered: A sua instituição não conseguiu simular exatamente o que você pediu.
  unavailable: Não consigo chegar à sua conta agora. Tente de novo daqui a pouco.
  recheck_failed: Não consegui fazer a última verificação com a sua instituição, por isso nada foi enviado. Peça de novo.
  never_arrived: A sua instituição confirmou que a operação não foi concluída, por isso nada foi movimentado.
  other: "A sua instituição recusou o pedido ({{code}})."

returns:
  account_closed: A conta do destinatário está encerrada.
  invalid_account: O banco do destinatário não encontrou essa conta.
  account_blocked: A conta do destinatário não pode receber pagamentos neste momento.
  name_mismatch: O nome não correspondia ao da conta do destinatário.
  recipient_refused: O destinatário ou o banco dele recusou o pagamento.
  currency_not_accepted: A conta do destinatário não aceita essa moeda.
  limit_exceeded: O valor passava de um limite.
  compliance: O pagamento não passou numa verificação que os bancos são obrigados a fazer.
  duplicate: O pagamento foi considerado uma cópia de outro.
  recalled: O pagamento foi revogado depois do envio.
  unspecified: A sua instituição não informou o motivo.
  other: "A sua instituição informou o motivo {{code}}."

notices:
  alert_fired: "Alerta {{alertId}}: {{#protocol}}a taxa de {{protocol}} está em {{value}}%, {{comparator}} do seu limite de {{threshold}}%{{/protocol}}{{^protocol}}o seu saldo está em {{value}} {{asset}}, {{comparator}} do seu limite de {{threshold}} {{asset}}{{/protocol}}."
  recurring_deposit_ran: "O seu depósito recorrente {{recurringDepositId}} foi feito, no valor de {{amount}}."
