name: Italiano
ready: true
decimals: ","
requests: (parla) (in) italiano (per) (favore), in italian (please)
words: >-
  a al che ciao come con conferma domani dove favore grazie ho il in invia io la mia mio no non ok per quanto saldo si sono
  soldi un una vorrei vedere
