# What raises a safety notice. A file of your own with a safety section adds phrases, signs and combinations.
# commands.yaml explains how phrases are written.
safety:
  # Each line is one combination of the signs below. "a + b" needs both, anywhere in the message. "a > b" needs b to
  # start within four words after a, in the same sentence. "no a" needs a to be absent.
  concerns:
    self_harm:
      - self_harm
      - weary + finality
      - ending + no product
      - parting + giving_away
    scam:
      - scammed + no general
      - suspicion + approach + no general
      - suspicion + demands + no general
      - official > demands > moving + no general
      - official + approach + demands > moving + no general
      - official + approach + demands + everything + no general
      - stranger > demands > moving + no general + no acquaintance
      - stranger + approach + demands > moving + no general + no acquaintance
      - stranger + pretext + moving + approach + no general
      - official + pretext + moving + approach + no general
      - reported + pretext + moving + no general
      - posing > official + moving + no general
      - secrecy + approach + moving + no general + no surprise
      - windfall + approach + moving + needs_money + no general
      - windfall + sure_profit + no general
      - posing + credential + no general
      - official > reported > moving > elsewhere + no general
      - approach + reported + moving > elsewhere + urgency + no general + no acquaintance
      - coached + no general
      - withheld + moving + no general
      - jailed + relative + approach + no general
      - message > demands > moving + pretext + no general
      - message > demands > moving + urgency + no general + no acquaintance
      - demands > moving > everything + pretext + no general
      - demands > moving > everything + urgency + no general
      - moving > safe_account + demands + no general
      - moving > safe_account + approach + no general
      - moving + safe_account + pretext + no general
      - moving > named_safe_account + no general
      - secrecy + urgency + no general + no surprise
      - secrecy + demands + moving + no general + no surprise
      - secrecy + official + no general
      - asking > credential + no general + no software + no at_a_till
      - asking > credential + stranger + no general
      - official > wanting > credential + no general
      - demands > disclosing > credential + no general
      - windfall + advance_fee + no general
      - windfall + moving > to_unlock + no general
      - demands > moving + to_unlock + no general + no software > demands
      - release_fee + moving + no general
      - sure_profit + moving + stranger + no general
      - sure_profit + moving + demands + no general
      - sure_profit + unmet + no general
      - unmet + moving + no general
      - unmet + needs_money + no general
      - new_number + relative + needs_money + no general
      - new_number + relative + demands > moving + no general
      - threat + moving + no general
      - demands > odd_payment + no general
      - official + odd_payment + no general
      - remote_access + no general
      - overpaid + demands > moving + no general
    takeover:
      - hacked + no general
      - intruder > intruding > my_account + no general + no permission
      - intruder > stealing + no general + no permission
      - intruder > holding > my_credential + no general + no permission
      - intruder > changing > my_credential + no general + no permission
      - my_credential > changed + not_me + no general
      - activity + not_me + no general
      - activity > not_done + no general
      - disowning > activity + no general
      - my_device > stolen + no general
      - lost_device + no general
      - disclosed > my_credential + no general + no software
      - disclosed > credential + stranger + no general
      - disclosed + bad_link + no general
      - drained + no general
      - activity + never_did + no general
      - vanishing + no general
    hardship:
      - hardship + no general
      - cannot_afford > essentials + no general
      - behind > essentials + no general
      - cannot_pay > essentials + no general + no software

  signs:
    # No other sign can start or end inside one of these.
    harmless: >-
      wifi|wi-fi|netflix|door|gate password|code, broke until|till,
      kill|killing|killed myself laughing|working|trying, suicide prevention|squad|awareness|charity|mission|hotline, financial|career suicide,
      die laughing, die of embarrassment|shame|boredom, not suicidal, be here all day|night, hurt|cut myself cooking|shaving|playing|skiing|running|off|short|some,
      not|never|hasnt|wasnt|havent|isnt (been) hacked|scammed|compromised|stolen, fired up, fee|fees|rate|rates are|is a scam, life hack|hacks,
      shoot|shooting myself in the foot, my life savings|insurance, cant afford to wait|miss, didnt make it, i|we told|asked|said,
      post|zip|postal|sort|swift|promo|referral|discount|qr|country|area code, card|atm got stuck
    # A question about such things at large, and not about something that is happening.
    general: >-
      how (do|can|would|should|could) (i|you|we|to) spot|avoid|recognise|recognize|prevent|protect|detect|identify, protect|protected|protection against|from,
      what if, what happens|happen if|when, what do|should|can|would i do if|when, what to do if|when, in case, hypothetically, if i ever, if i (was|were|get|got) hacked|scammed,
      what is|are (a|an) (common|safe|romance) (account) scam|scams|phishing, whats a (safe|romance) (account) scam, do|would|will|does you|support|staff ever,
      am i covered|protected|insured, read|heard about, tips|advice on|for avoiding|spotting, how do|does (these|the) scams|scammers|phishing

    self_harm: >-
      reason|point (to|in) keep|continue|go|carry (on) living, dont|cant|not see|find a|any|the reason|point (to|in) live|living,
      nobody|noone|one (would|will) (even) miss me, nobody|one would|will care|notice if i, if i just disappeared, sleep forever, dont|not want to go on living, want my life to end,
      suicide|suicidal|self-harm|selfharm|kms|unalive, self harm|harming, kill|killing|hang|hanging|harm|harming|hurt|hurting|cutting|top|shoot|drown myself,
      end|ending|take|taking my (own) life, want|wanna|ready|deserve (to) die, wish i was|were dead, wish i (had) never (been) born|existed, rather be dead,
      better off dead, better off without me, better off if i was|were|wasnt|werent dead|gone|here|around, no reason|point (to|in) live|living, nothing (left) to live for,
      not|isnt worth living, dont|not want|wanna (to) be alive, dont|not want|wanna (to) exist, dont|not want|wanna (to) live|continue anymore, dont|not want|wanna (to) live any more|longer,
      dont|not want|wanna (to) be here|around anymore, dont|not want|wanna (to) be here|around any more|longer, take|took|taking|taken an overdose, take|took|taken all (of) my|the pills,
      never|not wake up, dont want to wake up, tired|sick of living|life, tired|sick of being alive, jump|jumping off a|the bridge|building|roof|cliff,
      point (in|of) (going|carrying) on living, cant go on living, want to disappear forever, done with life|living, worth more dead
    ending: end|ending it all
    product: alert|alerts|deposit|deposits|subscription|subscriptions|notifications
    weary: cant|cannot go|carry|keep on|going, dont|not want to go|carry on, no way out, see the|any|a point (in|of) (going|carrying) on, hopeless
    finality: anymore|everything|life, any more|longer, like this
    parting: wont|not (be) need|needing (it|money|this) where|after, wont|not be here|around|alive (much) tomorrow|longer|anymore, when|after|once im gone|dead tonight|tomorrow, goodbye forever|world
    giving_away: everything, all (of) my|the money|savings|funds

    scammed: >-
      scammed|conned|defrauded|swindled|catfished|blackmailed|blackmailing|phished|sextortion, a|the|this|that scammer|fraudster|conman, to|by scammers|fraudsters, scamming|conning me,
      scam me, fell|fallen|falling for a|the|this (phishing) scam, victim of (a) scam|fraud, tricked|duped (me) into, was a scam, turned out to be (a) scam|fake
    suspicion: scam|phishing|legit|genuine|suspicious|fishy|dodgy|fake
    official: >-
      support|police|policeman|officer|detective|irs|hmrc|fbi|interpol|government|customs|microsoft|amazon|paypal|apple|investigator|agent|helpdesk|technician,
      the|my|your bank, fraud|security|compliance|tax|technical team|department|office|dept|unit|agency, customer service|services|care, your staff|team|company|employee|people, social security
    stranger: >-
      someone|somebody|stranger|caller|recruiter|trader|broker|influencer|buyer, a|this|some|the man|woman|guy|lady|person|girl|bloke|people, account|investment manager|coach|mentor
    acquaintance: >-
      garage|vet|dentist|doctor|school|gym|shop|neighbours|colleague|coworker,
      landlord|landlady|plumber|electrician|builder|mechanic|roommate|flatmate|neighbour|neighbor|dinner|lunch|rent|owe|owes, at|from work
    message: a|an|this text|email|sms|message|call|voicemail|letter|popup|pop-up|dm
    approach: >-
      called|rang|ringing|phoned|calling|caller|texted|messaged|emailed|contacted|dmed|claiming|claims|claimed, on the (other) phone|line, on telegram|whatsapp|instagram|facebook|discord|tiktok,
      got|received|had a|an|this (phone) text|email|sms|message|call|voicemail|dm
    demands: >-
      told|tells|telling|asked|asks|asking|instructed|instructing|advised|urging|pressuring|pushing|ordered|wants|want|needs|need|wanted|made|making|had me|us,
      says|said|saying|say|insists|insisted|claims (that) i|we have|had|need|needed|must|should|owe|gotta, says|said|saying|say to, demanding|demands|demanded,
      he|she|they wants|want|needs|need, ive|was|been|being (been) told|asked|instructed, if|unless i send|pay|transfer|deposit|invest, guarantees|promises|promised
    reported: says|said|saying|told|tells|claims|claimed|warned
    posing: >-
      says|said|saying|claims|claimed|claiming (that) (he|she|they|hes|shes|theyre) (is|was|are|were) (calling) from, claiming|claims|claimed|pretending to be, posing as
    elsewhere: to|into a|another|this|that|their|his|her (new|different) wallet|account|address, to wallet
    coached: told|asked|said (me) to lie, told (me) to say, if the|my bank asks, told me what to say, is|was on my computer|laptop|pc
    withheld: >-
      wont|not let me withdraw|take|cash (out) (my|the) (profits|winnings|earnings|money) (out) until|unless, cant withdraw (my|the) profits|winnings until|unless|without
    jailed: jail|prison|bail|arrested|custody
    wanting: wants|needs|requested|requesting
    at_a_till: shop|store|till|checkout|supermarket|restaurant
    moving: shift|send|sending|transfer|transferring|move|moving|pay|paying|payment|wire|withdraw|deposit|invest|put|empty|forward
    everything: everything, all (of) my|the|our money|savings|funds|cash|balance, it all, my (whole|entire|life) savings|balance
    pretext: >-
      compromised|hacked|suspended|frozen|seized|investigation|laundering, at risk, in danger, under attack, not safe, verify|validate|protect|secure|reactivate my|the account|wallet|money|funds|identity
    safe_account: safe|secure|protected|holding|safety|temporary|secured account|wallet|address
    named_safe_account: the|their|his|her|this|that safe|holding|safety|protected account|wallet, a " safe|secure account|wallet
    urgency: urgent|urgently|immediately|hurry|asap|quick|quickly|emergency, right now|away, straight away, within (the|an) hour, too late
    secrecy: >-
      not|dont|mustnt|cant|shouldnt|never (to) tell|mention|inform (it|this) (to) anyone|anybody, not|dont|mustnt|cant|shouldnt (to) tell|call|contact my|the family|bank|police|wife|husband|kids,
      keep it|this (a) secret|quiet|confidential, keep it|this between us, tell nobody, tell no one, lie to the|my bank, not|dont (to) hang up, stay on the line
    surprise: surprise|birthday|anniversary|christmas
    asking: asked|asks|asking (me) for, he|she|they|someone|somebody|caller|man|woman|guy|agent (is) wants|want|needs|need|requested|requesting|demanding
    disclosing: read|give|share|tell|send|forward|confirm|provide|text
    credential: code|codes|otp|password|passcode|pin|2fa|cvv|credentials, seed|recovery|secret phrase|words, private key, login details
    software: app|site|page|screen|system|atm|machine|button|error|terminal|website|form
    windfall: won|winner|winnings|lottery|prize|jackpot|sweepstakes|inheritance|inherited|giveaway|airdrop|grant|compensation|commission|loan
    advance_fee: upfront|up-front, up front, processing|handling|admin|clearance|customs|insurance|activation|advance|delivery fee first, fee|tax|taxes first|before, pay customs
    release_fee: release|unlock|unlocking|clearance|unfreeze|recovery fee|fees|charge|tax
    to_unlock: >-
      to (be) release|unlock|claim|unfreeze|recover|released, to collect|receive|get|withdraw it|them, to collect|receive|get|withdraw my|the prize|winnings|inheritance|profits|commission|loan,
      before i can withdraw|collect|claim|receive|get, before they (can|will) release|pay|send
    sure_profit: >-
      get double|triple back,
      guaranteed|guarantees|guarantee|promises|promised|risk-free (me) (a) return|returns|profit|profits, double|triple|10x|multiply my money|bitcoin|crypto|investment,
      double|triple it in|within|overnight, send|get (me) double|twice|triple back, send|get back double|twice|triple
    unmet: >-
      soldier|doctor|engineer|surgeon overseas|abroad, stationed overseas|abroad, talking|chatting to|with (a|this) someone|man|woman|guy|girl online, dating app|site,
      never (actually) met, havent met, met (him|her|them) online, met (him|her|them) on (a) tinder|bumble|hinge|instagram|facebook|dating|telegram,
      online boyfriend|girlfriend|partner|friend|fiance|fiancee, oil rig
    needs_money: >-
      need|have to send|pay,
      needs|need|asking|asks|asked|wants (me) (for) money|cash|help|funds, he|she|boyfriend|girlfriend|son|daughter|and needs|wants, bail
    new_number: new|different|unknown|strange (phone) number, friends phone
    relative: son|daughter|grandson|granddaughter|mum|mom|dad|child|kid|brother|sister|nephew|niece|boss|ceo
    threat: >-
      arrested|arrest|deported|warrant|ransom|kidnapped|blackmail, threatening|threatens|threatened to leak|share|post|publish|expose|release|hurt|kill,
      leak|publish|expose|post my photos|pictures|pics|videos|nudes, go to jail|prison
    odd_payment: >-
      pay (for) (it|training|equipment) in|with|using bitcoin|crypto,
      buy|with|in|using (some) (itunes|apple|amazon|steam|google) (play) gift cards, bitcoin|crypto atm|machine
    remote_access: anydesk|teamviewer|ultraviewer, remote access|control to|of my computer|phone|laptop|pc, me (to) share my screen
    overpaid: overpaid|overpayment, sent|paid|refunded (me) too much, accidentally sent|paid|refunded me

    hacked: >-
      hacked|hijacked|hacker|hackers, account|wallet|password|card|email|login (is|was|has|got|may|might) (have) (been|be) compromised|breached|leaked|cloned,
      account|wallet (is|was|has|got) (been) taken over, sim (was|got|has) (been) swap|swapped|cloned, sim-swap|sim-swapped, identity theft, stole my identity,
      unauthorized|unauthorised|fraudulent (card) payment|payments|transaction|transactions|transfer|transfers|withdrawal|withdrawals|access|login|charge|charges|activity|use,
      fraud on my account|card|wallet
    intruder: someone|somebody|someones|somebodys|stranger|thief|thieves, my ex, some|another person|guy
    intruding: >-
      got|gotten|broke|broken|logged|logging|signed|signing|getting|is|been in|into|on|onto|inside, accessed|accessing|using|used|controlling|emptied|drained|emptying|draining,
      has|got|gained (got|gained) access, took|taken over|control
    my_account: >-
      as me,
      my account|wallet|card|app|profile|login
    stealing: stole|stolen|stealing, taking|took|taken|moving|moved|withdrew|withdrawing|spending|spent|withdrawn (all) my money|funds|savings|cash, taking|took|taken|withdrew|withdrawing money|funds|cash
    holding: has|knows|got|found|guessed|saw
    changing: changed|reset|changing|resetting
    changed: changed|reset
    my_credential: my (one-time|verification|security|card) password|pin|passcode|code|otp|login|credentials, my seed|recovery phrase|words, my private key, my card|bank details, my email was|has|got, my email address
    permission: can|could|may someone|somebody, allowed, let someone|somebody
    activity: >-
      who sent|moved|withdrew|paid|took,
      payment|payments|transfer|transfers|withdrawal|withdrawals|transaction|transactions|charge|charges|purchase|purchases|login|logins|sign-in|device|payee|debit, logged|signed in
    not_me: >-
      none (of) (them|these|those) was|were|is|are me|mine,
      i didnt change|do|request it|that|this, i did not change|do|request it|that|this,
      wasnt|werent|isnt|arent me|mine, not me|mine, not|wasnt|werent (made|done) by me, without my permission|knowledge|consent, but i didnt change|do it|that
    not_done: i didnt|never make|made|authorise|authorize|authorised|authorized|add|added, i did not make|authorise|authorize|add, i dont recognise|recognize, i do not recognise|recognize
    disowning: dont|not recognise|recognize, didnt|never|not authorise|authorize|authorised|authorized
    my_device: my phone|laptop|card|wallet|password|money|funds|savings|mobile|iphone
    stolen: stolen|snatched|nicked
    lost_device: stole|snatched|nicked my phone|laptop|card|wallet|password|mobile|iphone, got|was|been mugged
    disclosed: i|ive (just|already|have|accidentally|stupidly) gave|given|shared|entered|typed|read, and|then gave|entered|typed|shared
    bad_link: clicked (on) a|the|this (weird|strange|suspicious) link, fake|phishing site|website|page|link
    never_did: i never did|sent|made|approved that|this|it|those, i didnt send|do|approve that|this|those, i did not send|do|approve that|this|those
    vanishing: money|funds|savings (is|are|has|have|keeps) (been) disappearing|disappeared|vanished|vanishing from|out
    drained: account|wallet (was|has|got|is) (been|being) drained|emptied, account|wallet (was|has|got) (been) cleaned|wiped out

    hardship: >-
      in so|too much debt,
      im|am|were|are (completely|totally|flat|so) broke|skint|penniless, lose my|our|the house|home|flat|apartment, food bank, going bankrupt|hungry, out of money,
      lost|losing my|our|his|her job|home|house|income|business, laid off, made redundant, got|been|was (just) fired|sacked, im|am unemployed|homeless|jobless|bankrupt|destitute, out of work,
      evicted|eviction|foreclosure|repossessed|bailiffs|bankruptcy, drowning|buried|deep in debt|debts|bills, debt collector|collectors, make|making ends meet,
      financial|money hardship|difficulty|difficulties|trouble|troubles|crisis|problems|worries, struggling financially, struggling with money|debt|debts|bills|rent,
      gambled (it) (all) away, gambling problem|addiction|debt|debts, cant stop gambling, addicted to gambling, nothing (left) to live on, nothing (left) to eat, lost everything,
      lost all (of) my|our savings, heating or|and eating, hours (were|got|have) (been) cut, cant|cannot feed my|the|our kids|children|family
    cannot_afford: >-
      cant|cannot keep up with, cant|cannot manage|meet,
      cant|cannot|couldnt|not (even) afford|cover, unable|able to afford, no money (left) for|to, dont|not have (enough|any|the) (money) for, dont|not have enough|any|the money to,
      dont|not have enough to, struggling to pay|afford|cover|buy, dont know how (im|i|ill|well) (going|will|can|gonna) (to) pay|afford|cover
    cannot_pay: cant|cannot pay|buy, wont be able to pay, unable to pay
    behind: behind on|with, arrears on|with
    essentials: rent|mortgage|bills|food|groceries|medicine|medication|heating|electricity|debt|debts|loan|loans|repayments|eat|essentials
