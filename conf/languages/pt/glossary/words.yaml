# The English for the words with which a customer picks out an account, a card, a payment or an alert. Phrases are
# written as in the parser's files. The names of months and weekdays are known already.
the: o|os|as|um|uma|esse|essa|este|esta
my: meu|minha|meus|minhas|nossa|nosso
# Any of the small words that tell no two things apart.
about: a|ao|em|no|na|com|para|pra|pro|por|que|cada|sobre
of: de|do|da
account: (da|de) (minha) conta|subconta|carteira (de|do|da|em|para)
main: principal
last: ultimo|ultima|recente, mais recente
payment: pagamento|cobranca|compra|movimento|transacao|transferencia|envio|pix
deposit: deposito|aporte
recurring: recorrente|periodico|automatico|automatica|programado|programada|agendado|agendada
alert: alerta|aviso
strategy: estrategia
dispute: contestacao|reclamacao|disputa
payee: beneficiario|destinatario|contato|contacto|favorecido
card: cartao
ending: final|terminado|termina|acabado
lost: perdido|roubado
weekly: semanal, toda|cada|por semana
biweekly: quinzenal
monthly: mensal, todo|cada|por mes
below: abaixo|menos|menor|inferior
above: acima|maior|superior, mais de
balance: saldo
rate: taxa|rendimento|juros
dollars: dolar|dolares
today: hoje
yesterday: ontem
tomorrow: amanha
