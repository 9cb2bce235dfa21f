# Amounts and periods. The words for numbers come from ICU and those for months from the JDK.
words:
  minus: minus|negative|menos|moins
  point: point|punto|coma|virgula|ponto|virgule
  and: and|y|e|et
  before_cents: and|y|e|et|con|com|with|avec
  and_a_half: and a half, y medio|media, e meio|meia, et demi|demie
  percent: "%|percent|pct, per cent, por ciento|cento, pour cent"
  cents: cent|cents|¢|c|p|penny|paisa|kobo|fils|kopeks|centavo|centavos|centimo|centimos|centime|centimes|pence|pennies|paise
  # Before or after a number, these leave it with no sure value.
  vague_count: (a) few|couple|several (of), (a) third of a, cuarto|quarto|quart|tercio|terco|tiers de, hundreds|tens of
  fraction: >-
    half|halves|third|thirds|quarter|quarters|fourth|fourths|fifth|fifths|sixths|eighths|tenth|tenths|hundredths|ish,
    mil|mill|mm|mio, (and) a|one|two|three quarter|quarters|third|thirds|fourth|fourths|fifth|half, or so,
    medio|meio|demi|tercio|tercios|terco|tercos|tiers|cuarto|cuartos|quarto|quartos|quart|quarts|quinto|quintos
  # After a number, these show that it is not money.
  counted: >-
    second|seconds|minute|minutes|hour|hours|day|days|week|weeks|month|months|year|years|times|am|pm|oclock|people|accounts,
    transactions|payments|transfers|jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec,
    january|february|march|april|june|july|august|september|october|november|december
  not_amount: >-
    this|that|the|other|another|which|first|second|third|last|new|old|same|best|right|wrong|weekly|monthly|no|any|each one, at|thats|is|after|above all,
    this|last|next|past|first|second|third|fourth|other quarter|half, thats|is|for everything, first of all
  # "All", "half" and "one" are amounts only at the end of a clause or before one of these.
  after_amount: >-
    to|into|from|out|of|for|in|my|the|please|now|and|then|instead|every|each|back|thanks|tomorrow|weekly|monthly,
    on monday|tuesday|wednesday|thursday|friday|saturday|sunday
  # Ordinary words that are also currency codes, or look like one in capitals.
  not_currency: all|try|top|cup|gel|mad|bob|pen|rub|sos|mop|bam|ron|cop|asap|today|only|max|not|pls|apy|apr
  in_currency: in
  wallet: >-
    wallet|account|acct (number|no|nr|id) (is) (#|:), number|# (#)
  # The number after these is never written in groups, so in "wallet 42 15" the 15 is an amount.
  unspaced: wallet
  # The number after these names a thing, and is no amount.
  numbered: >-
    invoice|inv|ref|reference|order|booking|ticket|receipt|policy|contract|case|memo|tag|code|id|flat|apartment|apt|unit|room (number|no|nr|id) (.|:) (#),
    card|checking|iban|clabe|phone|mobile|routing (number|no|nr) (is) (#|:), ending|ends (in|with), last 4|four (digits)
  towards: to|into
  # Here "to" leads to an amount, not to a wallet.
  change_to: >-
    change|set|raise|lower|increase|reduce|bump|correct|update (it|that|this) (up|down) to, (change|set) (the) amount to
  # Whole messages that change the amount under way, as do those under factors.
  raise_by: (add) (another) <number> more|extra, add another <number>, add <number> to it|that, raise|increase|up it|that by <number>
  lower_by: <number> less|fewer, take|knock <number> off (it|that), take|knock off <number>, lower|reduce|cut it|that by <number>

  this: this|current|este|esta|neste|nesta|deste|desta|esse|essa|ce|cet|cette
  last: last|previous, el|la ultimo|ultima, ultimo|ultima|dernier|derniere|pasado|pasada|passado|passada|passe|passee|anterior
  # A span that ends today, where "last week" is the calendar week before this one.
  past: >-
    (the) past, the last|previous, (los|las|os|as|nos|nas|les) ultimos|ultimas|pasados|pasadas|passados|passadas|derniers|dernieres
  ago: ago|atras
  before_last: before last|yesterday
  to_date: to date
  today: today|todays|hoy|hoje|aujourdhui
  yesterday: yesterday|yesterdays|ayer|ontem|hier, last night
  all_time: (of|for) all time, ever, so far
  since: since|desde|depuis (the), since the beginning|start of
  before: before (the)
  until: until|till|through (the), up to
  range_start: from|between|entre|del|du|de (the)
  range_end: to|until|till|through|and|-|hasta|al|au|ate (the)
  in_period: >-
    in|on|for|during|over|within|of|en|em, in|on|for|during the, (in|for|during) (the) month|year of, the|o|a|el|le|la|no|na|los|las|les|os|as,
    (en|no) (el) mes|ano de, (au|le) mois de
  date_glue: of|de|del|do|du

meanings:
  currencies:
    # Several currencies share these names and signs. The executor picks the one that the customer holds.
    DOLLARSIGN: $
    DOLLAR: dollar|dollars|buck|bucks|dolar|dolares
    PESO: peso|pesos
    POUND: pound|pounds|libra|libras|livres
    FRANC: franc|francs
    KRONA: kr|krona|kronor|krone|kroner|koruna|crowns
    RUPEE: rupee|rupees|rs
    YENSIGN: ¥
    DINAR: dinar|dinars
    DIRHAM: dh|dhs|dirham|dirhams
    RIYAL: riyal|riyals|rial|rials
    SHILLING: shilling|shillings
    RUBLE: ruble|rubles|rouble|roubles
    # USD also stands for the assets that the operator counts as dollars.
    USD: us$|usd, us|american dollar|dollars, united states dollar|dollars
    EUR: €|euro|euros, de|d euros
    GBP: £|quid|sterling, british pound|pounds, pound|pounds sterling
    ILS: ₪|shekel|shekels|nis
    JPY: yen, japanese yen
    CNY: yuan|rmb
    INR: ₹, indian rupee|rupees
    KES: ksh|kshs, kenyan shilling|shillings
    ZAR: r|rand|rands
    IDR: rp|rupiah
    MYR: rm|ringgit
    BDT: tk|taka
    THB: baht
    PLN: zł|zloty|zlotys|złoty
    KRW: ₩
    UAH: ₴|hryvnia|hryvnias
    VND: ₫
    HUF: forint|forints
    PHP: ₱, philippine peso|pesos
    COP: col$, colombian peso|pesos
    ARS: argentine|argentinian peso|pesos
    CLP: chilean peso|pesos
    SEK: swedish krona|kronor
    NOK: norwegian krone|kroner
    DKK: danish krone|kroner
    GHS: ghc|cedi|cedis
    TRY: tl|liras
    # ISO 4217's code for no currency, here for units that no tool counts in. No account holds it.
    XXX: sats|satoshi|satoshis|gwei
    BRL: r$|reais
    MXN: mx$, mexican peso|pesos
    CHF: swiss franc|francs
    RUB: ₽
    NGN: ₦|naira
    CAD: c$|ca$, canadian dollar|dollars
    AUD: a$|au$, australian|aussie dollar|dollars
    NZD: nz$, new zealand dollar|dollars
    HKD: hk$, hong kong dollar|dollars
    SGD: s$, singapore dollar|dollars
    USDC: usdc
    USDT: usdt|tether
    EURC: eurc
    DAI: dai
    BTC: ₿|btc|bitcoin|bitcoins
    ETH: eth|ether|ethereum
    SOL: sol|solana
    XLM: xlm|lumens
    XRP: xrp
    DOGE: doge|dogecoin
  # Those of the cents above that belong to a currency. XXX gives way to one that is named beside it.
  minor_units:
    GBP: p|pence
    INR: paise|paisa
    NGN: kobo
    RUB: kopeks
    XXX: centavo|centavos|centimo|centimos|centime|centimes|fils
  multipliers:
    "12": dozen|dozens|docena|docenas|duzia|duzias|douzaine|douzaines
    "1000": k|grand|thousands
    "100000": lakh|lakhs|lac|lacs
    "1000000": m|mn|mln|millions
    "10000000": crore|crores|cr
    "1000000000": b|bn|billions
    "1000000000000": trillion
  # Sums that have a word of their own.
  sums:
    "5": (a) fiver
    "10": (a) tenner
  # Numbers only before the likes of "hundred" and "dollar".
  parts:
    "1": a|an
    "0.5": (a) half (a|an), half of a, medio|media|meio|meia
    "0.25": (a) quarter, (a) quarter of a
  shares:
    "100": >-
      all|everything, all of it, all (of) my|the money|funds|cash|balance, (my|the) whole|entire|full balance|amount,
      all|everything (that) i have, the max|maximum (amount)
    "75": three quarters
    "50": (a|one) half
    "25": a quarter
  factors:
    "0.5": halve (it|that), half (of) that (amount|much), half of it, half the amount, half as much, cut it|that in half
    "2": double (it|that), double the|that amount, twice that (amount|much), twice as much
    "3": triple|treble (it|that), triple the|that amount
  half_years:
    "1": h1, first half, primer|primeiro|premier semestre
    "2": h2, second half, segundo|deuxieme|second semestre
  units:
    day: day|days|dia|dias|jour|jours
    weekend: weekend|week-end, fin|fim de semana
    week: week|weeks|semana|semanas|semaine|semaines
    month: month|months|mes|meses|mois
    quarter: quarter|quarters|trimestre|trimestres
    year: year|years|yr|yrs|ano|anos|annee|annees|lannee|lan|ans
  quarters:
    "1": q1, first|1st quarter, primer|primeiro|premier trimestre
    "2": q2, second|2nd quarter, segundo|deuxieme trimestre
    "3": q3, third|3rd quarter, tercer|terceiro|troisieme trimestre
    "4": q4, fourth|4th quarter, cuarto|quarto|quatrieme trimestre
