# Amounts and periods. The words for numbers come from ICU and those for months from the JDK.
words:
  minus: menos
  point: punto|coma
  and: y|e
  before_cents: y|con
  and_a_half: y medio|media
  percent: "%|porciento, por ciento|cien"
  cents: centavo|centavos|céntimo|céntimos|ctvs|cts|¢|penique|peniques
  vague_count: un par de, unos|unas cuantos|cuantas|pocos|pocas, varios|varias, (un) cuarto|tercio de, cientos|miles|decenas de
  # A "luca" is a thousand in Chile and one sol in Peru, "5 m" may be thousands or millions, and "billón" is often miswritten.
  # "Veinte y cincuenta" may be one amount or two.
  fraction: >-
    medio|tercio|tercios|cuarto|cuartos|quinto|quintos|décimos|luca|lucas|palo|palos|gamba|gambas|melón|melones|m|mm|mill,
    billón|billones, y pico|algo|tantos|tantas|cuarto,
    y diez|quince|veinte|veinticinco|treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa, o así, más o menos
  counted: >-
    segundo|segundos|minuto|minutos|hora|horas|hs|día|días|semana|semanas|quincenas|mes|meses|año|años|vez|veces|am|pm,
    personas|cuentas|cuotas|movimientos|transacciones|pagos|transferencias,
    (de) enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|setiembre|octubre|noviembre|diciembre, de cada mes,
    de este mes, del mes|próximo
  not_amount: >-
    mil gracias|disculpas, un millón de gracias, cada uno|una, eso es todo, es todo, sobre|ante|por todo, de una, todo bien,
    a la una, uno por uno
  after_amount: a|al|para|pa|hacia|de|del|desde|en|mi|por|porfa|ahora|y|luego|cada|gracias|hoy|mañana|ya
  not_currency: all|top|cup|gel|mad|sos|ron|bam|mop|rub|try|hoy|por|para|ya|que|los|las|del|mas|cada|ahora|porfa|pls
  in_currency: en
  wallet: billetera|cuenta|cta|monedero|cartera|wallet (número|nro|num|no) (es) (#|:), número|nro|# (#)
  unspaced: billetera|monedero|cartera|wallet
  numbered: >-
    factura|recibo|ref|referencia|pedido|orden|reserva|folio|póliza|contrato|caso|memo|tag|código|id|piso|departamento|depto|apartamento|habitación (número|nro|no) (.|:) (#),
    tarjeta|iban|clabe|cbu|cvu|teléfono|celular|móvil (número|nro) (es) (#|:), terminada|terminado|termina|acabada|acaba en,
    terminación
  towards: a|al|hacia
  change_to: >-
    cámbialo|cámbiala|súbelo|subilo|bájalo|auméntalo|redúcelo|corrígelo|ajústalo a,
    cambia|cambiar|sube|baja (el|la) monto|importe|cantidad a
  raise_by: >-
    (agrega|agrégale|añade|añádele|suma|súmale|ponle) (otros) <number> más, súmale|agrégale|añádele|súbele|auméntale <number>
  lower_by: <number> menos, quítale|réstale|bájale|sácale <number>

  this: este|esta
  last: pasado|pasada|anterior, (el|la) pasado|pasada
  past: (el|la|los|las) último|última|últimos|últimas, (los|las) pasados|pasadas
  ago: hace|atrás
  before_last: antepasado|antepasada
  to_date: hasta la fecha, en curso, actual
  today: hoy
  yesterday: ayer|anoche
  all_time: de|desde siempre, de todo el historial, hasta ahora
  since: desde (el|la), desde principios|inicios de|del, a partir de|del
  before: antes de|del (la)
  until: hasta (el|la)
  range_start: entre|del|de (el|la)
  range_end: hasta|al|a|y|- (el|la)
  in_period: en|durante|de|para (el|la|los|las), del|el|la|los|las, en|durante el mes|año de, del mes|año de, en lo que va de|del
  date_glue: de|del

meanings:
  currencies:
    DOLLARSIGN: $
    DOLLAR: (de) dólar|dólares, dls|dlls|verdes
    PESO: (de) peso|pesos, pesitos|varos|mangos
    POUND: (de) libra|libras
    FRANC: (de) franco|francos
    KRONA: coronas
    RUPEE: rupia|rupias
    YENSIGN: ¥
    DIRHAM: dírham|dírhams
    RUBLE: rublo|rublos
    USD: us$|u$s|u$d|usd, dólar|dólares estadounidense|estadounidenses|americano|americanos
    EUR: €|pavos|eurillos, (de) euro|euros
    GBP: £, libra|libras esterlina|esterlinas
    MXN: mx$, peso|pesos mexicano|mexicanos
    COP: col$, peso|pesos colombiano|colombianos
    ARS: ar$, peso|pesos argentino|argentinos
    CLP: peso|pesos chileno|chilenos
    UYU: peso|pesos uruguayo|uruguayos
    DOP: rd$, peso|pesos dominicano|dominicanos
    CUP: peso|pesos cubano|cubanos
    PEN: (de) soles, s /, s / .
    GTQ: quetzal|quetzales
    BOB: bolivianos
    VES: bolívares
    PYG: ₲|gs|guaraníes
    CRC: ₡|colones
    HNL: lempira|lempiras
    NIO: córdobas
    PAB: balboas
    BRL: r$|reales
    CHF: franco|francos suizo|suizos
    CAD: ca$, dólar|dólares canadiense|canadienses
    AUD: au$, dólar|dólares australiano|australianos
    JPY: yen|yenes
    CNY: yuan|yuanes
    INR: ₹
    # No account holds these. "Bs" is Bolivia's and Venezuela's, and a "sol" is Peru's or Solana's.
    XXX: sats|satoshi|satoshis|gwei|bs|sol|pesetas|duros
    USDC: usdc
    USDT: usdt|tether
    EURC: eurc
    DAI: dai
    BTC: ₿|btc|bitcoin|bitcoins
    ETH: eth|ether|ethereum
    SOL: solana
    XLM: xlm|lumens
    XRP: xrp
    DOGE: doge|dogecoin
  minor_units:
    GBP: penique|peniques
  sums: {}
  multipliers:
    "12": docena|docenas
    "1000": k
  parts:
    "0.5": medio|media
  shares:
    "100": >-
      todo|todito, todo mi|el dinero|saldo, toda mi|la plata|lana|guita, todos mis|los fondos, todo lo que tengo|tenga|hay|queda,
      todo lo disponible, el máximo
    "75": (las) tres cuartas partes
    "50": (la) mitad
    "25": la|una cuarta parte
  factors:
    "0.5": la mitad de eso, la mitad de esa cantidad, redúcelo|bájalo a la mitad
    "2": el doble (de) (eso), duplícalo|dóblalo
    "3": el triple (de) (eso), triplícalo
  half_years:
    "1": primer semestre
    "2": segundo semestre
  units:
    day: día|días
    weekend: fin de semana, finde
    week: semana|semanas
    month: mes|meses
    quarter: trimestre|trimestres
    year: año|años
  quarters:
    "1": t1|q1, primer trimestre
    "2": t2|q2, segundo trimestre
    "3": t3|q3, tercer trimestre
    "4": t4|q4, cuarto trimestre
