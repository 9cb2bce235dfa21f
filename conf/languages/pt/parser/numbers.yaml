# Amounts and periods. The words for numbers come from ICU and those for months from the JDK.
words:
  minus: menos|negativo
  point: virgula|ponto
  and: e
  before_cents: e|com
  and_a_half: e meio|meia
  percent: "%|porcento|pct, por cento"
  cents: centavo|centavos|centimo|centimos|cent|cents|¢
  vague_count: alguns|algumas|poucos|varios, centenas|dezenas|milhares de, terco|quarto de
  fraction: meio|terco|tercos|quarto|quartos|quinto|quintos|decimo|decimos|avos, e pouco|poucos|tal|tantos|pico|alguma
  counted: >-
    segundo|segundos|minuto|minutos|hora|horas|h|hs|dia|dias|semana|semanas|mes|meses|ano|anos|vez|vezes|x|parcelas|prestacoes|pessoas|contas,
    transacoes|pagamentos|transferencias|movimentos, de janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro
  not_amount: >-
    um|uma pix|ted|doc|pouco|pouquinho, cada|qualquer|nenhum um|uma, mais um|uma vez, daqui a, e|era tudo por, tudo de bom, (antes|depois|acima) de tudo, por tudo,
    primeira|segunda|outra metade
  after_amount: >-
    para|pra|pro|p|a|ao|de|do|da|dos|das|disso|em|no|na|por|pelo|pela|pf|pfv|agora|e|entao|todo|toda|cada|obrigado|obrigada|amanha|hoje|semanalmente|mensalmente
  not_currency: pix|ted|doc|cpf|cnpj|nif|iban|mbway|ves|top|gel|bob|sos|ron|all|try|cup|mad|pen|hoje|agora|logo|favor|sim|nao|cdi
  in_currency: em
  wallet: carteira|conta (de) (numero|nº|n°|nr|num|id) (#|:), numero|nº|# (#)
  unspaced: carteira
  numbered: >-
    fatura|factura|ref|referencia|pedido|encomenda|reserva|recibo|boleto|contrato|apolice|memo|tag|codigo|id|apartamento|apto|ap|sala|agencia|parcela (numero|nº|nr) (.|:) (#),
    cartao|iban|nib|cpf|cnpj|telefone|celular|telemovel (numero|nº) (#|:), final, terminado|termina|acaba|acabado em|com
  towards: para|pra|pro|ao|a, p /
  change_to: >-
    muda|mude|mudar|altera|altere|alterar|troca|troque|aumenta|aumente|aumentar|baixa|baixe|diminui|diminua|reduz|reduza|corrige|corrija|sobe (isso) para|pra,
    (muda|mude|mudar|altera|altere|alterar|troca|troque) (o) valor para|pra
  raise_by: (coloca|poe|bota|acrescenta|adiciona|soma) mais <number>, <number> a mais, aumenta|aumente (em) <number>
  lower_by: <number> a menos, diminui|diminua|reduz|reduza (em) <number>, tira|tire <number> disso

  this: este|esta|neste|nesta|deste|desta|esse|essa|nesse|nessa|desse|dessa
  last: ultimo|ultima|passado|passada|anterior
  past: (os|as|nos|nas|dos|das) ultimos|ultimas
  ago: atras|ha
  before_last: retrasado|retrasada
  to_date: ate agora|hoje
  today: hoje|hj
  yesterday: ontem (a) (noite)
  all_time: desde sempre, desde o inicio|comeco, ate agora, de sempre
  since: desde (o|a) (dia), desde o inicio|comeco de|do|da, a partir de|do|da
  before: antes de|do|da
  until: ate (o|a|ao) (dia)
  range_start: de|do|da|entre (o) (dia)
  range_end: a|ao|ate|e|- (o|a) (dia)
  in_period: em|no|na|nos|nas|de|do|da|dos|das|o|a, durante (o|a), no|do|o mes|ano de, (no|do) dia
  date_glue: de|do

meanings:
  currencies:
    DOLLARSIGN: $
    DOLLAR: (de) dolar|dolares
    PESO: peso|pesos
    POUND: libra|libras
    FRANC: franco|francos
    KRONA: coroa|coroas
    RUPEE: rupia|rupias
    YENSIGN: ¥
    RUBLE: rublo|rublos
    USD: us$|u$|usd, dolar|dolares americano|americanos
    EUR: €|euro|euros|eur, de euros
    # A "conto" is a real in Brazil. An account in euros refuses it, and so asks.
    BRL: r$|real|reais|conto|contos|pila|pilas|mangos, de reais
    GBP: £, libra|libras esterlina|esterlinas
    JPY: iene|ienes
    CNY: yuan|yuans
    INR: ₹
    AOA: kz|kwanza|kwanzas
    MZN: metical|meticais
    CVE: escudo|escudos
    MXN: mx$, peso|pesos mexicano|mexicanos
    ARS: peso|pesos argentino|argentinos
    CLP: peso|pesos chileno|chilenos
    COP: peso|pesos colombiano|colombianos
    CHF: franco|francos suico|suicos
    CAD: c$|ca$, dolar|dolares canadense|canadenses|canadiano|canadianos
    AUD: au$, dolar|dolares australiano|australianos
    XXX: sats|satoshi|satoshis|gwei
    USDC: usdc
    USDT: usdt|tether
    EURC: eurc
    BTC: ₿|btc|bitcoin|bitcoins
    ETH: eth|ether|ethereum
    SOL: sol|solana
    XLM: xlm
    XRP: xrp
    DOGE: doge|dogecoin
  minor_units:
    GBP: pence
  multipliers:
    "12": duzia|duzias
    "1000": k
    "1000000": mi
    "1000000000": bi
  sums:
    "10": dezao
    "20": vintao
    "50": cinquentao
  parts:
    "0.5": meio|meia
  shares:
    "100": >-
      tudo, tudo (o) que (eu) tenho, todo (o) (meu) dinheiro|saldo, (o) (meu) dinheiro|saldo todo|inteiro, toda (a) (minha) grana, o (valor) maximo
    "50": (a) metade
  factors:
    "0.5": (a) metade disso, metade do|desse valor, corta pela metade
    "2": dobra|dobre|duplica (isso), dobra|dobre|duplica o valor, o dobro (disso)
    "3": triplica (isso), triplica o valor, o triplo (disso)
  half_years:
    "1": primeiro|1º semestre
    "2": segundo|2º semestre
  units:
    day: dia|dias
    weekend: fim-de-semana|fds, fim|final de semana
    week: semana|semanas
    month: mes|meses
    quarter: trimestre|trimestres
    year: ano|anos
  quarters:
    "1": primeiro|1º trimestre
    "2": segundo|2º trimestre
    "3": terceiro|3º trimestre
    "4": quarto|4º trimestre
