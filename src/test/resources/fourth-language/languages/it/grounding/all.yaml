common: il tuo saldo e di ho la non FIGURE
withheld:
  claim: [ho inviato]
