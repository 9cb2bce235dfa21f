model:
  rejected: 'No puedo hacer eso, y no se hizo nada. {{help}}'
  withheld: Lo siento, no tengo una respuesta segura para eso. Puedes decirlo de otra forma o escribir "hablar con una persona".
  unsettled: Todavía se está verificando una operación de tu cuenta, y te diré el resultado. No hace falta repetirla.
  passed_over: 'No puedo hacer la parte de {{#parts}}"{{.}}"{{/parts}}, así que no hice nada. Para seguir sin ella, pídelo de nuevo sin esa parte.'
  not_narrowed: 'No pude consultar {{#parts}}{{^-first}} ni {{/-first}}"{{.}}"{{/parts}}. Lo que sigue es de la cuenta que estás usando, tal como está ahora.'
  prose: "{{text}}"
  changed_nothing: (Este mensaje no cambió nada en tu cuenta.)
  same_again: Todavía no se ha hecho nada. Para eso necesito un "sí" claro.
citation:
  filled: '{{#quoted}}"{{value}}"{{/quoted}}{{^quoted}}{{value}}{{/quoted}}{{#label}} ({{label}}){{/label}}'
  label: "{{#account}}cuenta {{account}}, {{/account}}{{title}}{{#item}}: {{item}}{{/item}}{{#scope}}, {{scope}}{{/scope}}"
  row: "{{item}}, {{date}}"
calculation:
  working:
    sum: "{{#values}}{{^-first}} + {{/-first}}{{.}}{{/values}}"
    difference: "{{#values}}{{^-first}} − {{/-first}}{{.}}{{/values}}"
    product: "{{first}} × {{second}}"
    quotient: "{{first}} ÷ {{second}}"
    share: "{{second}} de {{first}}"
    percentage: "{{first}} como parte de {{second}}"
    projection: "Ganancia de {{first}} a un {{second}} anual constante en {{days}} {{#days_one}}día{{/days_one}}{{^days_one}}días{{/days_one}}"
    duration: "{{first}} a razón de {{second}} {{#weekly}}por semana{{/weekly}}{{#monthly}}al mes{{/monthly}}{{^weekly}}{{^monthly}}cada {{days}} días{{/monthly}}{{/weekly}}"
  refused:
    untraced: Solo calculo con los números que me diste y con las cifras de tu cuenta. ¿A qué números te refieres?
    unknown_figure: No encuentro esa cifra en tu cuenta, así que no puedo calcularlo.
    mixed_units: Esas cifras están en unidades que no se pueden combinar, y no convierto monedas.
    out_of_range: No puedo calcularlo con esos números.
tools:
  search_help:
    result: '{{#passages}}{{#-first}}Estos artículos de ayuda pueden servirte: {{/-first}}{{^-first}}, {{/-first}}"{{title}}"{{#-last}}.{{/-last}}{{/passages}}{{^passages}}No lo sé: nuestros artículos de ayuda no tratan ese tema. Para preguntarle a alguien, escribe "hablar con una persona".{{/passages}}'
  calculate:
    result: "{{working}} {{#rounded}}≈{{/rounded}}{{^rounded}}={{/rounded}} {{#amount}}{{amount}}{{/amount}}{{#percent}}{{percent}}{{/percent}}{{#count}}{{count}}{{/count}}{{#date}} en total, hasta el {{date}}{{/date}}"
sources:
  list: |-
    {{#lines}}
    ↳ {{.}}
    {{/lines}}
  field: "{{#account}}cuenta {{account}}, {{/account}}{{#item}}{{item}}{{#last4}} terminada en {{last4}}{{/last4}}, {{/item}}{{title}}{{#scope}}, {{scope}}{{/scope}}: {{value}}"
  row: '{{#account}}cuenta {{account}}, {{/account}}{{date}}: {{#type}}{{type}} de {{/type}}{{amount}}{{#party}} {{#in}}de{{/in}}{{^in}}a{{/in}} {{party}}{{/party}}{{#memo}}, "{{memo}}"{{/memo}}{{#fee}}, comisión {{fee}}{{/fee}}{{#status}}, {{status}}{{/status}}'
  scope: "{{#from}}desde el {{from}}{{#to}} hasta el {{to}}{{/to}}{{/from}}{{^from}}{{#to}}hasta el {{to}}{{/to}}{{^to}}{{#month}}en {{month}}{{/month}}{{^month}}todo el historial{{/month}}{{/to}}{{/from}}{{#filters}} ({{filters}}){{/filters}}"
  filter: "{{name}}: {{value}}"
  calculation: "{{working}} {{#rounded}}≈{{/rounded}}{{^rounded}}={{/rounded}} {{value}}{{#years}} años{{/years}}"
  given: "{{value}} es la cifra que diste"
origin:
  calculation: Sale de {{working}}.
  figure: Esa cifra es de tu cuenta ({{source}}).
  leaving: Así te queda al menos {{value}}, descontada cualquier comisión.
  payment: Es lo mismo que enviaste a {{^named}}la billetera {{/named}}{{party}} el {{date}}.
  unsure: 'Esto es lo que tengo: {{#steps}}{{^-first}}, luego {{/-first}}{{.}}{{/steps}}.'
  use_it: ¿Uso esa cantidad? Responde "sí" para ver la vista previa, o dame otra.
  agreed: Es la cantidad que aceptaste.
  step: '{{#first}}Primero{{/first}}{{^first}}Luego{{/first}}, {{working}}.'
  paid_before: La billetera {{wallet}} es de {{party}}, a quien pagaste el {{date}}.
  mentioned: Es la cantidad que mencionaste.
  just_moved: Es la última cantidad que moviste.
  action: Repite tu última operación de esta conversación.
  party: '{{^named}}La billetera {{/named}}{{party}} es a quien {{#date}}pagaste el {{date}}{{/date}}{{^date}}mencionaste antes{{/date}}.'
  item: '{{item}} tiene el valor más {{#highest}}alto{{/highest}}{{^highest}}bajo{{/highest}} de {{title}}{{#others}} entre las que rinden{{/others}}: {{value}}.'
  several: 'Has enviado distintas cantidades a {{^named}}la billetera {{/named}}{{party}}: {{#payments}}{{^-first}}, {{/-first}}{{value}} el {{date}}{{/payments}}.'
article:
  named: '↳ Del artículo de ayuda "{{title}}"'
  quoted: |-
    {{passage}}
    ↳ Del artículo de ayuda "{{title}}"
