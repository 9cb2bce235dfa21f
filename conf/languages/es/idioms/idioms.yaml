# Points of grammar that code asks about. The English file explains each.
to: a|al|para|hacia
of: de|del
for: por|para
from: de|del|desde
in: en
at: las
every: cada
not: "no"
the: el
my: mi|mis
article: el|la|mi
pointing: el|la|mi|ese|esa
owner: el|la|mi|su|nuestro|nuestra
adverb: ".*mente|semanal|mensual"
plural_ending: s|es
ordinal_ending: ro|ero|er|do|to|o
past_tense: ".{2,}(?:aste|iste|aron|ieron)|pague|compre|compro|presto|invito|fuimos|fue|hice|hizo"
day_name: lunes|martes|miercoles|jueves|viernes|sabado|domingo|cumpleanos|cumple|manana|hoy
one: un|uno|una
more: mas
which: el|la|cualquier
wallet: billetera|monedero|cartera|wallet
deposit: deposito|ingreso|aporte
balance: saldo
savings: ahorros?
within: en|de|del|para
share_of: de|del|en
adding: mas|suma|sumale|agrega|agregale|anade|anadele|otros
except: menos|excepto|salvo
scheduling: recurrente|regularmente|programa|programar|programad[oa]
opening_filler: ok|vale|bueno|y|pues|entonces|oye
opens_question: puedo|podria|deberia|debo|conviene|acaso|cuanto|cual|como|si
asks_ability: puedo|podria|podre|alcanza
asks_fact: tengo|es|hay|son
switched_on: activado|activada|encendido
switched_off: desactivado|desactivada|apagado
no_subject: dinero|entre|donde|esta|actuales

date_glue: de|del
before_year: en|de|del|durante|para
after_year: fiscal
before_id: billetera|monedero|terminada en|termina en|terminaci[oó]n|tarjeta
percent: por ciento
dollars: d[oó]lar(?:es)?
euros: euros?
pounds: libras?
not_counted: d[oó]lares|euros|libras|pesos|soles|centavos|c[eé]ntimos|para|por|los|las|y|m[aá]s|menos|disponibles
before_count: esos|esas|estos|estas|[uú]ltimos|[uú]ltimas
periods: "(?:d[ií]as|semanas|meses|a[nñ]os|veces|pagos|dep[oó]sitos)"
command: env[ií]a|manda|mueve|deposita|retira|transfiere|paga
joins_clauses: y|pero|mientras|frente|contra
you: ""
you_before: te
cannot: "(?:lo siento,? (?:pero )?)?no puedo"
introduces: "aqu[ií] (?:tienes|est[aá]n?) |est[oa]s son |a continuaci[oó]n"
