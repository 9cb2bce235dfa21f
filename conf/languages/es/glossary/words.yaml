# The English for the words with which a customer picks out an account, a card, a payment or an alert. Phrases are
# written as in the parser's files. The names of months and weekdays are known already.
the: el|la|los|las|un|una|ese|esa|este|esta
my: mi|mis|nuestra|nuestro
# Any of the small words that tell no two things apart.
about: a|al|en|con|para|por|que|cada|sobre
of: de|del
account: (de) (la) (mi) cuenta|subcuenta|billetera (de|del|en|para)
main: principal
last: ultimo|ultima|reciente, mas reciente
payment: pago|cargo|cobro|compra|movimiento|transaccion|transferencia|envio
deposit: deposito|ingreso|aporte|aportacion
recurring: recurrente|periodico|periodica|automatico|automatica|programado|programada
alert: alerta|aviso
strategy: estrategia
dispute: reclamacion|reclamo|disputa|aclaracion
payee: beneficiario|destinatario|contacto
card: tarjeta
ending: terminada|acabada|termina|acaba|terminacion
lost: perdida|robada
weekly: semanal, cada|por semana
biweekly: quincenal, cada dos semanas
monthly: mensual, cada|por|al mes
below: debajo|menos|menor|baja|bajo|inferior
above: encima|mayor|superior|sube, mas de
balance: saldo
rate: tasa|rendimiento|interes
dollars: dolar|dolares
today: hoy
yesterday: ayer
tomorrow: manana
