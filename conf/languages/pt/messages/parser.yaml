# What the rule parser says, and the questions that it and the check on a model's plan ask.
parser:
  help: |-
    Veja o que posso fazer:
    {{#topics}}
    • {{topic}}: {{#examples}}{{^-first}}, {{/-first}}"{{example}}"{{/examples}}
    {{/topics}}
    {{#others}}
    • {{title}}: "{{example}}"
    {{/others}}
    Diga "mais" para ver a lista completa, ou um tema, como "ajuda com pagamentos". Nada muda na sua conta antes de você ver um resumo e dizer sim.
  help_in_full: |-
    Veja o que posso fazer:
    {{#tools}}
    • {{title}}: "{{example}}"
    {{/tools}}
    Nada muda na sua conta antes de você ver um resumo e dizer sim.
  not_understood: Não entendi. Diga "ajuda" para ver o que posso fazer, ou "falar com atendente".
  ask_again: "Não entendi. {{question}} Ou diga \"cancelar\" para desistir."
  greeting: Estou aqui para ajudar com a sua conta. Diga "ajuda" para ver o que posso fazer.
  no_request: Não entendi isso como um pedido, por isso não fiz nada. Diga "extrato" para ver o que aconteceu na sua conta, ou "ajuda" para ver o que posso fazer.
  not_asked: Não sei se você pediu para alterar alguma coisa, por isso não fiz nada. O que deseja? Diga "ajuda" para ver exemplos.
  not_now: Não consigo fazer isso mais tarde nem com essa frequência, por isso não fiz nada. Peça de novo quando for a hora.
  left_out: "Não consigo atender {{#parts}}{{^-first}}, {{/-first}}\"{{.}}\"{{/parts}}{{#more}} e outras partes{{/more}}."
  yes_not_taken: Um sim só vale sozinho, por isso esse não confirmou nada.
  go_on: ""
  so_far: "Até aqui tenho {{#amount}}{{.}}{{/amount}}{{^amount}}um pagamento{{/amount}}{{#recipient}} para {{.}}{{/recipient}}{{#day}}, em {{.}}{{/day}}{{#note}}, com a descrição \"{{.}}\"{{/note}}."
  note_end: 'Não sei onde termina a descrição. Escreva-a entre aspas, como em: descrição "até sexta".'
  once_or_repeat: Esse dia pode ser o de um pagamento único ou o do primeiro de vários.
  move_instead: >-
    Pode mover dinheiro para lá a partir de outra conta. Indique o valor que deve sair dessa outra, na moeda dela, como em
    "mover 200 para {{name}}". O resumo mostra quanto chega.
  only_scheduled: Numa transferência agendada, "feito" quer dizer só que ela foi agendada. Diga "extrato" para ver o que já foi pago, ou "minhas transferências agendadas" para ver o que ainda falta.
  ask_in_full: "Não fiz nada. Pode repetir o pedido completo, como em \"{{example}}\"?"
  hidden: Parte da mensagem parecia um dado secreto e foi ocultada, por isso não posso usá-la como valor nem como destinatário.
  fragment: Não sei se isso se soma ao valor ou o substitui. Indique o valor total.
  amount_or_wallet: Isso pode ser um novo valor ou outra carteira. Se for uma carteira, diga "para a carteira" e o número.
  amount_outdated: Esse valor foi calculado para outra conta ou outra moeda.
  unclear_share: Não sei de que total é essa parte. Indique o valor, ou diga "metade do meu saldo" ou "tudo".
  unclear_destination: >-
    Para onde deve ir? Indique o destino exato, como um IBAN. Ou diga "sim" para ver o resumo de uma retirada simples, que
    vai para onde a sua instituição costuma pagar.
  unclear_day: Não sei ao certo qual é o dia.
  which_day: "Deve ser em {{#days}}{{^-first}} ou {{/-first}}{{.}}{{/days}}? Escolha, ou indique outra data."
  day_or_note: Esse dia pode ser a data do pagamento ou parte da descrição.
  past_day: Esse dia já passou.
  no_exact_day: Preciso do dia exato, como "amanhã" ou "15 de março".
  was_refused: "O pedido foi recusado, por isso não alterou nada. {{why}}"
  no_hour: Posso escolher o dia de um pagamento, mas não a hora.
  unclear_schedule: Não entendi quando deve ser, nem com que frequência. Indique um só dia de início e diga se o pagamento se repete.
  no_such_cadence: Não consigo repetir um pagamento com essa frequência. Pode ser toda semana, a cada duas semanas ou todo mês.
  no_end: Não consigo marcar o fim de um pagamento recorrente. Ele continua até você cancelar. Se isso servir, peça sem a data final.
  shared_terms: Não sei a qual desses pagamentos se refere o dia ou a conta. Peça um de cada vez.
  alert_on_total: >-
    Posso acompanhar o seu saldo total ou a taxa de uma posição, mas não o saldo disponível nem o valor de uma posição. Diga
    "sim" para ver o resumo de um alerta sobre o saldo total.
  alert_on_rate: >-
    Posso acompanhar a taxa de uma posição, mas não o valor que há nela. Diga "sim" se quis dizer a taxa, em percentual.
  not_on_account: "Não posso fazer isso com a conta {{name}}, por isso não fiz nada."
  no_need_to_switch: "Não é preciso mudar para {{name}}. Basta indicar a conta no pedido, como em \"saldo de {{name}}\" ou \"enviar 20 de {{name}} para a carteira 42\"."
  note_not_attached: "Não posso incluir uma descrição, por isso \"{{note}}\" não vai junto."
  did_you_mean: "Entre os seus beneficiários há {{#parts}}{{^-first}}, {{/-first}}\"{{.}}\"{{/parts}}{{#more}} e outros{{/more}}."
  not_narrowed: "Não consigo mostrar isso para {{#parts}}{{^-first}}, {{/-first}}\"{{.}}\"{{/parts}}{{#more}} e outras partes{{/more}}. Isto é da conta inteira, tal como está agora."
  switch_first: "Só opero a conta em uso, por isso não fiz nada. Diga primeiro \"{{#name}}mudar para a conta {{name}}{{/name}}{{^name}}voltar para a minha conta{{/name}}\" e depois peça de novo."
  no_record: Isso não consta dos seus últimos pedidos aqui. Diga "extrato" para ver tudo o que aconteceu na sua conta.
  on_record: |-
    {{#several}}
    Há mais de um pedido assim. O mais recente vem primeiro:
    {{/several}}
    {{#actions}}
    {{#several}}• {{/several}}{{^done}}Pedido em {{date}}. {{/done}}{{report}}
    {{/actions}}
    {{#more}}Há outros mais antigos. Diga "extrato" para vê-los.{{/more}}
  not_filtered: "Não consegui filtrar por {{#parts}}{{^-first}}, {{/-first}}\"{{.}}\"{{/parts}}{{#more}} e outras partes{{/more}}."
  set_aside: Primeiro preciso verificar uma parte disso. Depois, peça o resto de novo.
  too_many: "Aceito no máximo {{most}} pedidos por mensagem, por isso não fiz nenhum."
  out_of_range: Não posso usar um desses valores, por isso não fiz nada. Diga "ajuda" para ver exemplos.
  unclear_amount: Esse valor pode ser lido de mais de uma forma. Escreva-o em algarismos e sem separador de milhar, como 1000 ou 1,50.
  several_amounts: Vejo mais de um valor aí.
  no_shares: Para isso preciso de um valor exato, e não de uma parte.
  no_such_name: "Não encontro \"{{name}}\"."
  no_more: Não há mais nada para mostrar.
  nothing_to_repeat: Não há nada para continuar. Diga o que deseja fazer.
  switched: "Agora você está na subconta {{name}}. Diga \"voltar para a minha conta\" para sair dela."
  switched_back: Agora você está na sua própria conta.
  no_such_account: "Não sei qual é a subconta \"{{name}}\"."
  account_fixed: A conta foi escolhida pelo aplicativo que você usa, por isso não posso trocá-la daqui.

refusals:
  receiving_currency: "Preciso do valor que deve sair da sua conta em {{asset}}, e não do que deve chegar. Qual é o valor em {{asset}}? O resumo mostra o câmbio e quanto chega."

help_topics:
  balances: Saldos
  payments: Pagamentos
  payees: Beneficiários
  cards: Cartões
  disputes: Contestações
  savings: Investimentos
  alerts: Alertas
  support: Suporte
  other: "{{name}}"

remarks:
  goodbye: Sempre às ordens. Estou aqui quando precisar.
  robot: Sou um assistente automático. Diga "ajuda" para ver o que posso fazer, ou "falar com atendente".
  how_to: Basta dizer o que deseja, e antes de tudo você vê um resumo. Diga "ajuda" para ver exemplos.
  fees: Peça o que deseja fazer. O resumo mostra qualquer tarifa que a sua instituição informe, e nada acontece antes de você dizer sim.
  undo: >-
    Não posso desfazer o que já foi feito, e não alterei nada. Se um resumo ainda aguarda resposta, "não" cancela o pedido. Um
    alerta ou um depósito recorrente pode ser cancelado daqui em diante. Para dinheiro que já saiu, diga "falar com atendente".
  went_through: Se eu enviei um comprovante, está feito. Diga "extrato" para ver o que aconteceu na sua conta.
  duration: Não sei quanto tempo a sua instituição demora. Envio o comprovante assim que ela informa que está feito.
  opt_out: >-
    Só escrevo primeiro para enviar alertas e novidades da sua conta. Para encerrar um alerta, diga "meus alertas" e depois
    qual cancelar, como "cancelar o alerta de saldo". Para parar as mensagens no Telegram ou no WhatsApp, envie PARAR ou
    "unlink" nessa conversa.
  safety: Nada acontece antes de você dizer sim a um resumo, e só acontece o que ele mostra. Confira antes, porque não posso desfazer.
  nothing_under_way: Não sei o que repetir ou alterar. Faça o pedido completo, com o valor, e antes de tudo você vê um resumo.
  change_scheduled: >-
    Não consigo alterar, pausar nem adiar uma transferência agendada, por isso não fiz nada. Diga "minhas transferências
    agendadas" para vê-las, cancele a que quiser e agende outra.
  convert: >-
    O dinheiro muda de moeda quando passa de uma conta sua para outra. Diga "minhas contas" para vê-las, e depois "mover 100
    para" e o nome da conta que deve receber.
  rename: Não consigo mudar nomes. Para dar outro nome a um beneficiário, remova-o e guarde-o de novo, como em "guardar a carteira 45 como Bia".
  trouble: Não consigo resolver isso, e não alterei nada. Diga "falar com atendente" para chegar ao suporte da sua instituição.

ask:
  amount: "{{#payee}}Quanto quer enviar para {{.}}{{/payee}}{{^payee}}Qual é o valor{{/payee}}?"
  date: Em que dia deve ser, ou começar? Diga "hoje", um dia da semana ou uma data.
  recipient: Quem deve receber? Indique o número de uma carteira ou um dos seus beneficiários.
  destination: Para onde deve ir? Indique o destino exato.
  other: "Falta indicar: {{argument}}.{{#choices}} Opções: {{choices}}.{{/choices}}"
  cadence: "Com que frequência? Opções: {{choices}}."
  risk: "Qual perfil de risco? Opções: {{choices}}."
  strategy: "Qual estratégia? {{#choices}}Opções: {{choices}}.{{/choices}}{{^choices}}Indique o nome; \"ver estratégias\" mostra todas.{{/choices}}"
  metric: Devo acompanhar o seu saldo ou uma taxa?
  comparator: Aviso quando estiver acima de um valor, ou abaixo?
  threshold: Qual é o valor limite?
  add_payee:
    name: Com que nome devo guardar?
    recipient: Qual é o número da carteira, ou quais são os dados da conta?
  remove_payee:
    payee: Qual beneficiário devo remover? Diga "meus beneficiários" para vê-los.
  calculate:
    operation: Pergunte de uma só vez, como "quanto é 20% do meu saldo" ou "quanto rendem 1000 a 5% em 90 dias".
  rebalance:
    amount: "Quanto quer mover?{{#choices}} Pode ser entre as suas posições ({{choices}}), ou para uma carteira ou um beneficiário.{{/choices}}"
    from: "De qual posição deve sair?{{#choices}} Você tem: {{choices}}.{{/choices}}"
    to: "Para qual posição deve ir?{{#choices}} Opções: {{choices}}.{{/choices}}"
