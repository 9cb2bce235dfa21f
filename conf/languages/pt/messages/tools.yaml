# Wording for each tool. The English file says what a template sees.
tools:
  portfolio_value:
    result: "O seu saldo é de {{total}}.{{#invested}} Disponível: {{available}}. Investido: {{invested}}.{{/invested}}{{#earnings}} Rendimento até agora: {{earnings}}.{{/earnings}}{{#otherAssets}} Você também tem {{value}}.{{/otherAssets}}{{#balances}}{{#-first}} Por conta: {{/-first}}{{^-first}}; {{/-first}}{{account}} {{value}}{{#-last}}.{{/-last}}{{/balances}}{{#lagging}} A sua última transação pode ainda não estar incluída.{{/lagging}}"
  positions:
    result: |-
      {{#positions}}
      {{#-first}}
      As suas posições:
      {{/-first}}
      • {{name}}: {{value}}{{#share}} ({{share}}){{/share}}{{#apy}}, rende {{apy}} ao ano{{/apy}}
      {{/positions}}
      {{^positions}}Você ainda não tem posições.{{/positions}}
  protocol_rates:
    result: |-
      {{#rates}}
      {{#-first}}
      {{#outdated}}Taxas anuais, na última publicação:{{/outdated}}{{^outdated}}Taxas anuais em vigor:{{/outdated}}
      {{/-first}}
      • {{name}}: {{apy}}{{#asset}} em {{asset}}{{/asset}}{{#asOf}} (em {{asOf}}, por isso pode ter mudado){{/asOf}}
      {{/rates}}
      {{^rates}}Não há taxas publicadas neste momento.{{/rates}}
  goal_status:
    result: "{{#goal}}A sua meta{{#name}} \"{{name}}\"{{/name}}: {{current}} de {{target}}{{#progress}} ({{progress}}){{/progress}}{{#targetDate}}, até {{targetDate}}{{/targetDate}}.{{#projected}} Com os seus depósitos recorrentes e sem outras mudanças, você teria {{projected}} nessa data.{{/projected}}{{#onTrack_true}} Está no bom caminho.{{/onTrack_true}}{{#onTrack_false}} {{#projected}}Isso fica abaixo da meta.{{/projected}}{{^projected}}A meta está atrasada.{{/projected}}{{/onTrack_false}}{{#remaining}} Ainda faltam {{remaining}}.{{/remaining}}{{#monthlySaving}} Com {{monthlySaving}} por mês, você chegaria lá a tempo.{{/monthlySaving}}{{/goal}}{{^goal}}Você não tem uma meta de poupança.{{/goal}}"
  followed_strategy:
    result: "{{#strategy}}Você segue \"{{label}}\" ({{id}}){{#apy}}, que rende {{apy}} ao ano{{/apy}}.{{/strategy}}{{^strategy}}Você não segue nenhuma estratégia.{{/strategy}}{{#risk}} O seu perfil de risco é {{risk}}.{{/risk}}"
  list_strategies:
    result: |-
      {{#strategies}}
      {{#-first}}
      Estratégias que você pode seguir:
      {{/-first}}
      • "{{label}}"{{#risk}}, perfil {{risk}}{{/risk}}{{#apy}}, {{apy}} ao ano{{/apy}} ({{id}})
      {{/strategies}}
      {{^strategies}}Não há estratégias publicadas neste momento.{{/strategies}}
  transactions:
    result: |-
      {{#transactions}}
      {{#-first}}
      Transações{{#payee}} com "{{payee}}"{{/payee}}{{#text}} com "{{text}}" na descrição{{/text}}{{#from}} {{#to}}de{{/to}}{{^to}}desde{{/to}} {{from}}{{/from}}{{#to}} até {{to}}{{/to}}{{#count}} ({{count}} no total){{/count}}:
      {{/-first}}
      • {{at}}: {{type}} {{#direction_in}}+{{/direction_in}}{{#direction_out}}-{{/direction_out}}{{amount}}{{#counterpartyName}} {{#direction_in}}de{{/direction_in}}{{^direction_in}}para{{/direction_in}} {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} {{#direction_in}}de{{/direction_in}}{{^direction_in}}para{{/direction_in}} {{counterparty}}{{/counterparty}}{{/counterpartyName}}{{#fee}}, tarifa de {{fee}}{{/fee}}{{#status_pending}}, pendente{{/status_pending}}{{#status_failed}}, falhou{{/status_failed}}{{#status_returned}}, valor devolvido{{/status_returned}}{{#memo}}, descrição "{{memo}}"{{/memo}} ({{id}}){{#reason}}. {{reason}}{{/reason}}
      {{/transactions}}
      {{^transactions}}Não encontrei transações{{#payee}} com "{{payee}}"{{/payee}}{{#text}} com "{{text}}" na descrição{{/text}}{{#from}} {{#to}}de{{/to}}{{^to}}desde{{/to}} {{from}}{{/from}}{{#to}} até {{to}}{{/to}}.{{/transactions}}{{#more}}Diga "mais" para ver a página seguinte.{{/more}}
  analyze_finances:
    result: |-
      {{#from}}{{#to}}De {{from}} até {{to}}{{/to}}{{^to}}Desde {{from}}{{/to}}{{/from}}{{^from}}{{#to}}Até {{to}}{{/to}}{{^to}}Desde o início{{/to}}{{/from}}{{#type}}, só do tipo {{type}}{{/type}}{{#payee}}, com "{{payee}}"{{/payee}}{{#text}}, com "{{text}}" na descrição{{/text}}{{#narrowed}}, só o que corresponde à pesquisa{{/narrowed}}: {{#direction_in}}entraram {{in}}{{/direction_in}}{{#direction_out}}saíram {{out}}{{/direction_out}}{{^direction}}entraram {{in}} e saíram {{out}}, uma variação de {{net}}{{/direction}}. Transações: {{count}}{{#largest}}, a maior de {{largest}}{{/largest}}.{{^direction_in}}{{#fees}} As saídas incluem {{fees}} em tarifas.{{/fees}}{{/direction_in}}
      {{#groups}}
      {{#-first}}
      Por {{#groupBy_payee}}beneficiário{{/groupBy_payee}}{{#groupBy_type}}tipo{{/groupBy_type}}{{#groupBy_month}}mês{{/groupBy_month}}{{#groupBy_memo}}descrição{{/groupBy_memo}}, do maior para o menor:
      {{/-first}}
      • {{#groupBy_memo}}"{{name}}"{{/groupBy_memo}}{{^groupBy_memo}}{{name}}{{/groupBy_memo}}: {{^out_zero}}saíram {{out}}, {{/out_zero}}{{^in_zero}}entraram {{in}}, {{/in_zero}}{{#fees}}{{^fees_zero}}tarifas de {{fees}}, {{/fees_zero}}{{/fees}}{{count}} {{#count_1}}transação{{/count_1}}{{^count_1}}transações{{/count_1}}
      {{/groups}}
      {{#moreGroups}}Os menores não aparecem, mas contam nos totais.{{/moreGroups}}
  payment_status:
    result: |-
      {{#payments}}
      • {{at}}: {{#type}}{{type}} de {{/type}}{{amount}}{{#counterpartyName}} {{#direction_in}}de{{/direction_in}}{{^direction_in}}para{{/direction_in}} {{counterpartyName}}{{/counterpartyName}}{{^counterpartyName}}{{#counterparty}} {{#direction_in}}de{{/direction_in}}{{^direction_in}}para{{/direction_in}} {{counterparty}}{{/counterparty}}{{/counterpartyName}}. A operação {{#status_completed}}foi concluída ({{id}}){{/status_completed}}{{#status_pending}}ainda está em andamento{{#expectedBy}}, e a previsão {{#overdue}}era{{/overdue}}{{^overdue}}é{{/overdue}} até {{expectedBy}}{{/expectedBy}}{{/status_pending}}{{#status_unknown}}ainda não tem resultado conhecido, por isso não a repita{{/status_unknown}}{{#status_failed}}falhou{{/status_failed}}{{#status_returned}}foi devolvida{{/status_returned}}{{#status_unconfirmed}}não foi confirmada, por isso nada foi movimentado{{/status_unconfirmed}}{{#status_cancelled}}foi cancelada, por isso nada foi movimentado{{/status_cancelled}}{{#status_expired}}não foi confirmada a tempo, por isso nada foi movimentado{{/status_expired}}.{{#reason}} {{reason}}{{/reason}}
      {{/payments}}
      {{^payments}}
      Não encontrei esse pagamento entre os mais recentes desta conta.
      {{/payments}}
      {{#more}}
      Há outros mais antigos. Diga "extrato" para vê-los.
      {{/more}}
      {{#partial}}Não consegui ler o histórico da conta, por isso isto só inclui o que você pediu aqui.{{/partial}}
  list_recurring_deposits:
    result: |-
      {{#recurringDeposits}}
      {{#-first}}
      Os seus depósitos recorrentes:
      {{/-first}}
      • {{amount}}, {{cadence}}{{#paused}}, em pausa{{/paused}}{{^paused}}{{#nextRunAt}}, o próximo em {{nextRunAt}}{{/nextRunAt}}{{/paused}}
      {{/recurringDeposits}}
      {{^recurringDeposits}}Você não tem depósitos recorrentes.{{/recurringDeposits}}
  list_alert_rules:
    result: |-
      {{#alertRules}}
      {{#-first}}
      Os seus alertas:
      {{/-first}}
      • {{#metric_portfolio_value}}saldo {{comparator}} de {{threshold}}{{#asset}} {{asset}}{{/asset}}{{/metric_portfolio_value}}{{^metric_portfolio_value}}{{#protocol}}taxa de {{protocol}}{{/protocol}}{{^protocol}}{{#metric_position_drawdown}}queda{{/metric_position_drawdown}}{{^metric_position_drawdown}}{{metric}}{{/metric_position_drawdown}}{{/protocol}} {{comparator}} de {{threshold}}%{{/metric_portfolio_value}}{{#paused}}, em pausa{{/paused}}
      {{/alertRules}}
      {{^alertRules}}Você não tem alertas.{{/alertRules}}
  list_payees:
    result: |-
      {{#payees}}
      {{#-first}}
      Os seus beneficiários:
      {{/-first}}
      • {{name}}: {{^recipientKind}}carteira {{/recipientKind}}{{#recipientKind_iban}}IBAN {{/recipientKind_iban}}{{wallet}}{{#holderName}}, em nome de {{holderName}}{{/holderName}}
      {{/payees}}
      {{^payees}}Você não tem beneficiários guardados.{{/payees}}
  list_sub_accounts:
    result: |-
      {{#subAccounts}}
      {{#-first}}
      As suas subcontas:
      {{/-first}}
      • {{name}}: {{#permissions}}{{^-first}}, {{/-first}}{{.}}{{/permissions}}
      {{#-last}}
      Para usar uma, diga "mudar para a conta" e o nome dela.
      {{/-last}}
      {{/subAccounts}}
      {{^subAccounts}}Você não tem subcontas.{{/subAccounts}}

  deposit:
    summary: "Depositar {{amount}}"
    receipt: "Depositei {{amount}}."
  withdraw:
    summary: "Retirar {{amount}}{{#destination}} para {{destination}}{{/destination}}"
    receipt: "Retirei {{amount}}{{#destination}} para {{destination}}{{/destination}}."
  transfer:
    summary: |-
      {{#toOwnAccount}}Mover{{/toOwnAccount}}{{^toOwnAccount}}Enviar{{/toOwnAccount}} {{amount}} para {{#toOwnAccount}}a sua conta {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}}{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}a carteira {{/recipientKind}}{{#recipientKind_iban}}o IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, em nome de {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}{{#receives}}, que chegam como {{receives}}{{#rate}} ao câmbio de {{rate}}{{/rate}}{{/receives}}{{#memo}}, com a descrição "{{memo}}"{{/memo}}
    receipt: |-
      {{#toOwnAccount}}Movi{{/toOwnAccount}}{{^toOwnAccount}}Enviei{{/toOwnAccount}} {{amount}} para {{#toOwnAccount}}a sua conta {{#recipientName}}{{recipientName}}{{/recipientName}}{{^recipientName}}{{recipient}}{{/recipientName}}{{/toOwnAccount}}{{^toOwnAccount}}{{^recipientKind}}a carteira {{/recipientKind}}{{#recipientKind_iban}}o IBAN {{/recipientKind_iban}}{{recipient}}{{#recipientName}} ({{recipientName}}){{#holderName}}, em nome de {{holderName}}{{/holderName}}{{/recipientName}}{{/toOwnAccount}}{{#receives}}, que chegam como {{receives}}{{#rate}} ao câmbio de {{rate}}{{/rate}}{{/receives}}{{#memo}}, com a descrição "{{memo}}"{{/memo}}.
  rebalance:
    summary: "Mover {{amount}} de {{from}} para {{to}}"
    receipt: "Movi {{amount}} de {{from}} para {{to}}."
  create_recurring_deposit:
    summary: "Criar um depósito {{cadence}} de {{amount}}"
    receipt: "O seu depósito {{cadence}} de {{amount}} foi criado.{{#nextRunAt}} O primeiro será em {{nextRunAt}}.{{/nextRunAt}}"
  change_recurring_deposit:
    summary: "Alterar o seu depósito recorrente ({{recurringDepositId}}) de {{previousAmount}} ({{previousCadence}}) para {{#amount}}{{amount}}{{/amount}}{{^amount}}{{previousAmount}}{{/amount}} ({{#cadence}}{{cadence}}{{/cadence}}{{^cadence}}{{previousCadence}}{{/cadence}})"
    receipt: "O seu depósito recorrente agora é de {{#amount}}{{amount}}{{/amount}}{{^amount}}{{previousAmount}}{{/amount}} ({{#cadence}}{{cadence}}{{/cadence}}{{^cadence}}{{previousCadence}}{{/cadence}}).{{#nextRunAt}} O próximo será em {{nextRunAt}}.{{/nextRunAt}}"
  cancel_recurring_deposit:
    summary: "Encerrar o seu depósito {{#amount}}{{cadence}} de {{amount}}{{/amount}}{{^amount}}recorrente{{/amount}} ({{recurringDepositId}})"
    receipt: "O seu depósito {{#amount}}{{cadence}} de {{amount}}{{/amount}}{{^amount}}recorrente {{recurringDepositId}}{{/amount}} foi encerrado."
  create_alert_rule:
    summary: "Criar um alerta para quando {{#metric_protocol_apy}}a taxa de {{protocol}} estiver {{comparator}} de {{threshold}}%{{/metric_protocol_apy}}{{#metric_portfolio_value}}o seu saldo estiver {{comparator}} de {{threshold}}{{#asset}} {{asset}}{{/asset}}{{/metric_portfolio_value}}"
    receipt: "O seu alerta foi criado."
  cancel_alert_rule:
    summary: "Remover o seu alerta{{#metric_portfolio_value}} de saldo {{comparator}} de {{threshold}}{{/metric_portfolio_value}}{{#protocol}} de taxa de {{protocol}} {{comparator}} de {{threshold}}%{{/protocol}} ({{alertId}})"
    receipt: "O seu alerta {{#metric_portfolio_value}}de saldo {{/metric_portfolio_value}}{{#protocol}}de {{protocol}} {{/protocol}}foi removido."
  adjust_strategy:
    summary: "Mudar o seu perfil de risco{{#previousRisk}} de {{previousRisk}}{{/previousRisk}} para {{risk}}"
    receipt: "O seu perfil de risco agora é {{risk}}."
  follow_strategy:
    summary: "Seguir a estratégia {{strategy}}{{#label}} (\"{{label}}\"){{/label}}{{#replaces}} em vez de {{#replacesLabel}}\"{{replacesLabel}}\"{{/replacesLabel}}{{^replacesLabel}}{{replaces}}{{/replacesLabel}}{{/replaces}}"
    receipt: "Agora você segue {{#label}}\"{{label}}\"{{/label}}{{^label}}{{strategy}}{{/label}}."
  unfollow_strategy:
    summary: "Deixar de seguir a estratégia {{strategy}}{{#label}} (\"{{label}}\"){{/label}}"
    receipt: "Você deixou de seguir {{#label}}\"{{label}}\"{{/label}}{{^label}}{{strategy}}{{/label}}."

status:
  not_carried_out: Não. O seu último pedido não foi executado, por isso não alterou nada.
  before_that: "Antes disso:"

refusals:
  no_payee_names: O histórico desta conta tem números de carteira, e não nomes. Peça de novo com o número da carteira.
