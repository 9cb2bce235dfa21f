# ignored   words that say nothing about which tool is meant, so that a chatty message reads like a short one
# synonyms  each line is single words that count alike. Two such words in a message count together, however far apart
ignored:
  - please pls plz kindly thanks thank hi hello hey um uh er erm okay ok so well just actually basically really oh yeah alright a an the
synonyms:
  - not no never didnt dont doesnt havent hasnt isnt wasnt arent cant cannot couldnt wont
  - charge charges charged billed payment payments transaction transactions debit debited purchase purchases withdrawal withdrawals withdraw withdrawn
  - strange odd weird unusual unknown unfamiliar unexpected suspicious fraudulent fraud unauthorised unauthorized bogus wrongly incorrectly mystery
  - recognise recognize remember authorise authorize authorised authorized approve approved mine made
  - twice double duplicate duplicated
  - card cards visa mastercard amex
  - lost lose missing misplaced mislaid gone vanished disappeared stolen stole nicked robbed mugged snatched pinched thief theft
  - freeze block lock disable suspend deactivate
  - person human agent representative rep operator staff employee advisor adviser manager supervisor somebody someone people colleague
  - talk speak chat connect connected contact reach discuss talking speaking
  - bot bots robot chatbot machine automated
  - money cash funds dollars bucks
  - send transfer wire move
  - account accounts checking savings
  - spend spent spending expenses cost costing outgoings
  - recent recently latest last lately
  - show list see view display
  - interest rate rates yield apy
  - fee fees commission
  - pending failed declined rejected arrived update updated stuck
