model:
  rejected: "Não posso fazer isso, e nada foi feito. {{help}}"
  withheld: Desculpe, não tenho uma resposta segura para isso. Pode perguntar de outra forma ou dizer "falar com atendente".
  unsettled: Uma operação na sua conta ainda está em verificação, e vou informar o resultado. Não é preciso repeti-la.
  passed_over: "Não consigo atender a parte {{#parts}}\"{{.}}\"{{/parts}}, por isso não fiz nada. Para seguir sem ela, peça de novo sem essa parte."
  not_narrowed: "Não consegui consultar {{#parts}}{{^-first}} nem {{/-first}}\"{{.}}\"{{/parts}}. O que se segue é da conta em uso, tal como está agora."
  prose: "{{text}}"
  changed_nothing: (Esta mensagem não alterou nada na sua conta.)
  same_again: Ainda não foi feito nada. Para isso, preciso de um simples "sim".
citation:
  filled: '{{#quoted}}"{{value}}"{{/quoted}}{{^quoted}}{{value}}{{/quoted}}{{#label}} ({{label}}){{/label}}'
  label: "{{#account}}conta {{account}}, {{/account}}{{title}}{{#item}}: {{item}}{{/item}}{{#scope}}, {{scope}}{{/scope}}"
  row: "{{item}}, {{date}}"
calculation:
  working:
    sum: "{{#values}}{{^-first}} + {{/-first}}{{.}}{{/values}}"
    difference: "{{#values}}{{^-first}} − {{/-first}}{{.}}{{/values}}"
    product: "{{first}} × {{second}}"
    quotient: "{{first}} ÷ {{second}}"
    share: "{{second}} de {{first}}"
    percentage: "{{first}} em relação a {{second}}"
    projection: "Rendimento de {{first}} a uma taxa constante de {{second}} ao ano em {{days}} {{#days_one}}dia{{/days_one}}{{^days_one}}dias{{/days_one}}"
    duration: "{{first}} com {{second}} {{#weekly}}por semana{{/weekly}}{{#monthly}}por mês{{/monthly}}{{^weekly}}{{^monthly}}a cada {{days}} {{#days_one}}dia{{/days_one}}{{^days_one}}dias{{/days_one}}{{/monthly}}{{/weekly}}"
  refused:
    untraced: Só faço contas com números que você me deu e com valores da sua conta. Que números devo usar?
    unknown_figure: Não encontro esse valor na sua conta, por isso não consigo fazer o cálculo.
    mixed_units: Esses valores estão em unidades diferentes, e eu não converto moedas.
    out_of_range: Não consigo fazer esse cálculo com esses números.
tools:
  search_help:
    result: "{{#passages}}{{#-first}}Estes artigos de ajuda podem ter a resposta: {{/-first}}{{^-first}}, {{/-first}}\"{{title}}\"{{#-last}}.{{/-last}}{{/passages}}{{^passages}}Não sei: os nossos artigos de ajuda não tratam disso. Diga \"falar com atendente\" para perguntar a uma pessoa.{{/passages}}"
  calculate:
    result: "{{working}} {{#rounded}}≈{{/rounded}}{{^rounded}}={{/rounded}} {{#amount}}{{amount}}{{/amount}}{{#percent}}{{percent}}{{/percent}}{{#count}}{{count}}{{/count}}{{#date}} no total, até {{date}}{{/date}}"
sources:
  list: |-
    {{#lines}}
    ↳ {{.}}
    {{/lines}}
  field: "{{#account}}conta {{account}}, {{/account}}{{#item}}{{item}}{{#last4}} com final {{last4}}{{/last4}}, {{/item}}{{title}}{{#scope}}, {{scope}}{{/scope}}: {{value}}"
  row: '{{#account}}conta {{account}}, {{/account}}{{date}}: {{#type}}{{type}} de {{/type}}{{amount}}{{#party}} {{#in}}de{{/in}}{{^in}}para{{/in}} {{party}}{{/party}}{{#memo}}, "{{memo}}"{{/memo}}{{#fee}}, tarifa de {{fee}}{{/fee}}{{#status}}, estado: {{status}}{{/status}}'
  scope: "{{#from}}{{#to}}de {{from}} a {{to}}{{/to}}{{^to}}desde {{from}}{{/to}}{{/from}}{{^from}}{{#to}}até {{to}}{{/to}}{{^to}}{{#month}}em {{month}}{{/month}}{{^month}}desde o início{{/month}}{{/to}}{{/from}}{{#filters}} ({{filters}}){{/filters}}"
  filter: "{{name}}: {{value}}"
  calculation: "{{working}} {{#rounded}}≈{{/rounded}}{{^rounded}}={{/rounded}} {{value}}{{#years}} anos{{/years}}"
  given: "{{value}} é o valor que você indicou"
origin:
  calculation: "O cálculo é {{working}}."
  figure: "Esse valor vem da sua conta ({{source}})."
  leaving: "Você fica com pelo menos {{value}}, já descontada qualquer tarifa."
  payment: "É o mesmo valor que você enviou para {{^named}}a carteira {{/named}}{{party}} em {{date}}."
  unsure: "Cheguei a isto: {{#steps}}{{^-first}}, depois {{/-first}}{{.}}{{/steps}}."
  use_it: Uso esse valor? Diga "sim" para ver o resumo, ou indique outro.
  agreed: É o valor com que você concordou.
  step: "{{#first}}Primeiro{{/first}}{{^first}}Depois{{/first}}, {{working}}."
  paid_before: "A carteira {{wallet}} é de {{party}}, a quem você pagou em {{date}}."
  mentioned: É o valor que você mencionou.
  just_moved: É o último valor que você movimentou.
  action: Isto repete a sua última operação nesta conversa.
  party: "Você {{#date}}pagou em {{date}} a este destinatário{{/date}}{{^date}}mencionou antes este destinatário{{/date}}: {{^named}}carteira {{/named}}{{party}}."
  item: "{{item}} tem o {{#highest}}maior{{/highest}}{{^highest}}menor{{/highest}} valor de {{title}}{{#others}} entre as posições que rendem{{/others}}: {{value}}."
  several: "Você já enviou valores diferentes para {{^named}}a carteira {{/named}}{{party}}: {{#payments}}{{^-first}}, {{/-first}}{{value}} em {{date}}{{/payments}}."
article:
  named: "↳ Do artigo de ajuda \"{{title}}\""
  quoted: |-
    {{passage}}
    ↳ Do artigo de ajuda "{{title}}"
