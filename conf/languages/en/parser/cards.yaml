# Cards and disputes. commands.yaml explains the fields, and how phrases are written.
tools:
  list_cards:
    say: my|list|show cards, which|what cards (do) (i) (have), card status
    with: bank|debit|credit
    frames: >-
      is|are my card|cards (still) frozen|blocked|locked|active|unfrozen|unblocked,
      show|list (me) my card,
      what|whats (is) the status of my card|cards
  freeze_card:
    say: freeze|block|lock (my|the) card
    frames: >-
      freeze|block|lock|pause|suspend|disable <cardId> card,
      freeze|block|lock|pause|suspend|disable (my|the) card|one ending|number (in|with) <cardId>,
      freeze|block|lock it,
      lost|misplaced my card,
      ive lost|misplaced my card
    guesses: >-
      .. lost|misplaced|mislaid|dropped my <cardId> card|cards|visa|mastercard ..,
      .. lost|misplaced|stole|stolen|took my wallet|purse|bag|handbag .. card|cards ..,
      .. wallet|purse|bag|handbag was|got|is|has (been) stolen|lost .. card|cards ..,
      .. cant|cannot|couldnt find my <cardId> card ..,
      .. left|forgot my <cardId> card at|in|on|somewhere|behind ..,
      .. card|cards|visa|mastercard (that|thats) (is|was|were|are|got|has|have|went) (been|gone) (just) lost|stolen|missing|nicked|taken|cloned|skimmed|compromised|swallowed ..,
      .. card ending|number (in|with) <cardId> (is|was|got|has) (been|gone) lost|stolen|missing ..,
      .. stole|nicked|took|cloned|skimmed|swallowed|ate my <cardId> card|cards ..,
      .. someone|somebody (else) (is) has|using|used my <cardId> card ..,
      .. report (a|my) lost|stolen <cardId> card ..,
      .. report my|a|the <cardId> card (as) lost|stolen|missing ..,
      .. dont know where my <cardId> card is ..,
      lost|stolen|missing (debit|credit|bank) card ..,
      .. freeze|block|lock <cardId> card|cards,
      .. freeze|block|lock it
    unless: found|unfreeze|unblock|unlock|sim|spare|library|pin|password, id|gift|loyalty|business|memory|key card, dont|not freeze|block|lock, turned up
    cues: block|lock|pause|suspend|disable|lost|lose|stolen|stole|missing|misplaced|cards
    nouns: freeze
    arguments:
      cardId: {described: true, after: "ending|ends (in|with), card (number)"}
  unfreeze_card:
    say: unfreeze|unblock|unlock (my|the) card
    frames: >-
      unfreeze|unblock|unlock|reactivate|re-enable|unpause|defrost <cardId> card (again),
      unfreeze|unblock|unlock|reactivate (my|the) card|one ending|number (in|with) <cardId>,
      unfreeze|unblock|unlock|reactivate it (again),
      unfreeze,
      turn|switch my <cardId> card back on
    guesses: >-
      .. unfreeze|unblock|unlock|reactivate <cardId> card (again),
      .. unfreeze|unblock|unlock|reactivate it (again),
      .. found my <cardId> card ..,
      .. card (has) turned up ..
    unless: dont|not unfreeze|unblock|unlock, keep|leave it|card frozen|blocked|locked, someone|somebody (else) found, sim|pin|password
    cues: unblock|unlock|reactivate|found|cards, back on
    arguments:
      cardId: {described: true, after: "ending|ends (in|with), card (number)"}
  dispute_transaction:
    frames: >-
      dispute|contest <transactionId>,
      dispute|contest <transactionId> because|since|reason (is) <reason>,
      open|raise|file|start|make a dispute|chargeback <transactionId>,
      open|raise|file|start|make a dispute|chargeback <transactionId> because|since|reason (is) <reason>
    guesses: >-
      dispute|contest <transactionId> .|;|-|: <reason>,
      .. dispute|contest <transactionId> payment|transaction|charge|purchase|transfer <transactionId>,
      .. dont|didnt recognise|recognize|authorise|authorize|make <transactionId> payment|transaction|charge|purchase <transactionId>,
      .. do|did not recognise|recognize|authorise|authorize|make <transactionId> payment|transaction|charge|purchase <transactionId>,
      .. charged|billed (me) twice by|at <transactionId>,
      .. want|like|need my money back for|from|on <transactionId>,
      .. charge back <transactionId> payment|transaction|purchase <transactionId>
    unless: dispute status|process|policy|resolution|form|time|window, my|the dispute
    cues: contest|chargeback|challenge|recognise|recognize|authorise|authorize|unauthorised|unauthorized|fraudulent|twice|refund|charged, money back
    nouns: dispute
    arguments:
      transactionId: {described: true}
  list_disputes:
    say: disputes
    with: open|status
    frames: >-
      what|whats|check (is) (the) status of|on my dispute,
      dispute status,
      where|wheres|how|hows (is) my dispute (going),
      any update|news on my dispute,
      show (me) my dispute
    guesses: what|whats|how|hows|where|wheres|when|any|is|has|was|did .. my dispute|chargeback ..
    unless: cancel|withdraw|drop|close|stop
  cancel_dispute:
    frames: cancel|withdraw|drop|close|stop|remove <disputeId> dispute <disputeId>
    cues: cancel|drop|close|stop|disputes
    arguments:
      disputeId: {described: true}
