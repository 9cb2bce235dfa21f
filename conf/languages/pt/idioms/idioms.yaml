# Points of grammar that code asks about. The English file explains each.
to: para|pra|pro|ao|a
of: de|do|da
for: por|pelo|pela|pelos|pelas
from: de|do|da|desde
in: em|no|na
at: as
every: cada|todo|toda|todos|todas
not: nao
the: dia
my: meu|minha
article: o|a|meu|minha
pointing: o|a|meu|minha|esse|essa|aquele|aquela
# An adjective follows its noun, so no word before "mensal" shows that it sets no schedule.
owner: ""
adverb: ".*mente"
plural_ending: s
ordinal_ending: "º|°|o"
past_tense: "(?!estou|vou|sou|dou|sei)(?:.{2,}(?:ou|ei|aram)|foi|fez|fiz|deu)"
day_name: "(?:segunda|terca|quarta|quinta|sexta)(?:-feira)?|sabado|domingo|aniversario"
one: um|uma
more: mais|vez
which: qualquer|cada
wallet: carteira
deposit: deposito
balance: saldo
savings: poupanca
within: em|no|na|de|do|da
share_of: de|do|da|dos|das|em|no|na
adding: mais|outros|soma|acrescenta
except: menos|exceto|excepto|salvo|tirando
scheduling: recorrente|regularmente|agendar|agenda|agende|agendado|agendada|programar|programa|programe
opening_filler: ok|entao|e|bom|mas
opens_question: sera|posso|devo|consigo|tenho|se|qual|quanto|quando|como
asks_ability: posso|consigo|daria|da
asks_fact: sera|tenho|ja
switched_on: ligado|ativado|ativo
switched_off: desligado|desativado|inativo
no_subject: dinheiro|entre|onde|esta|fazer

date_glue: de
before_year: em|de|para|durante|desde
after_year: ""
before_id: carteira|final|terminado em|cartao
percent: por cento
dollars: dolar(?:es)?
euros: euros?
pounds: libras?
not_counted: reais|dolares|euros|libras|centavos|centimos|contos|para|pra|por|de|e|aos|as|os|nos|nas|dos|das|mais|menos|disponiveis|investidos
before_count: esses|essas|estes|estas|os|as|ultimos|ultimas
periods: "(?:dias|semanas|meses|anos|vezes|pagamentos|depositos)"
command: enviar|envia|envie|mandar|manda|mover|depositar|deposita|sacar|retirar|transferir|pagar
joins_clauses: e|mas|enquanto|contra|versus|comparado
you: voce|lhe|te
you_before: te|lhe
cannot: "(?:(?:desculpe|lamento|infelizmente),? (?:mas )?)?(?:eu )?n[aã]o (?:posso|consigo)"
introduces: "aqui (?:est[aá]|est[aã]o) |seguem? |(?:veja|listad[oa]s?) abaixo"
