words:
  "yes": si|conferma
  "no": no|annulla
  towards: a|al
  wallet: portafoglio
  around_read: il|mio|vorrei|vedere
  courtesy: ciao|grazie, per favore
tools:
  portfolio_value: {say: "saldo, quanto ho"}
  transfer: {say: invia}
