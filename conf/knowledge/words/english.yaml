# How questions are matched to help articles. Your own files in this folder add to this one.
# Case, accents, apostrophes and endings such as -s, -ed and -ing do not matter.
#
#   ignored   words that say nothing about a question's subject
#   synonyms  each line is one group of words and phrases that mean the same. The longest phrase that fits is taken.
#             To extend a group, start a line with one of its members.
#   requests  what customers ask about their own account. A message that is more like one of these than like any
#             article gets no article.
ignored:
  - a an the this that these those it its itself i im ive id ill me my mine myself we our us you your youre yours
  - he him his she her they them their there theres here is am are was were be been being do does did doing done
  - have has had having will would shall should can could may might must of in on at to for from by with as into
  - onto about over up out off and or but so if then than because also just really actually very too even ever still
  - yet already again any some such what whats which who whom whose where wheres when how hows
  - please pls plz thanks thank hi hello hey ok okay um hmm well oh sorry u ur want wanna need like know tell
  - wondering wonder curious question help get got give go going make made let able possible way thing something
  - anything keep kept kind guys exactly basically now today yesterday ago think thought see look seem try tried sure
  - explain mean meaning stand work happen use one ones lot bit few quick maybe supposed say said all much many goes else more another other
  - come normal right worried correct wish actual only while take took taken day year
  - money funds cash dollars bucks app time made everything urgent urgently recently morning problem issue
synonyms:
  - how much is in, how much have i, how much do i have, how much money do i have, how much money i have, how much i have, how much money is in, balance
  - how much did i, how much have i spent, how much have i paid
  - how do i, how can i, how to, how would i, how should i, how do you, how does, way to, what do i need to, where do i, where can i, method
  - fee, charge, cost, commission, pricing, price, surcharge, free, expensive, your cut, a cut
  - limit, maximum, max, cap, ceiling, largest amount, biggest amount, most i can, at most, how much can i, how much could i, how much am i allowed, unlimited
  - minimum, min, smallest, least, lowest amount
  - how long, how fast, how quickly, how soon, when will, when does, when should, timing, time frame, timeframe, instant, instantly, immediately, immediate, right away, straight away, business days, working days, take so long, taking so long, time does it take, wait
  - arrive, land, show up, showing up, turn up, come through, go through, go thru, gone through, went through, reach, appear, reflect, complete
  - transfer, bank transfer, send, sent, wire, pay, paid, payment, remit
  - withdraw, withdrawal, withdrew, withdrawn, withdrawl, cash out, cashout, take out, took out, money out, pull out, funds out, payout
  - deposit, top up, topup, topped up, add money, add funds, add cash, put money in, pay in, fund my, load money
  - receive, pay me, send me money, send money to me, transfer money to me, get paid, incoming
  - daily, per day, in a day, each day, every day
  - rebalance, rebalancing, reallocate
  - age, how old do, how old must, old enough, under 18, minor
  - undo, reverse, reversal, revert, recall, take back, take it back, get it back, money back, claw back, refund, chargeback, unsend
  - cancel, stop, turn off, switch off, disable, terminate
  - mistake, wrong, accident, accidentally, mistakenly, incorrect, typo
  - decline, trouble, reject, refuse, fail, failure, deny, denied, bounce, unsuccessful, didnt go through, wont go through, wouldnt go through, didnt work, did not work, not possible, isnt possible, error message, not go through, not going through, not allowed, wont let me
  - pending, stuck, in progress, on hold, delay, in limbo
  - not, no, never, dont, didnt, doesnt, hasnt, havent, isnt, wasnt, wont, cant, cannot, couldnt, unable, arent
  - scam, scammer, fraud, fraudulent, fraudster, phishing, conned, tricked, swindle, suspicious, fishy, dodgy, legit, fake, genuine
  - hacked, hacker, compromised, broke into, broken into, got into, breached, taken over, hijacked
  - unauthorized, unauthorised, unrecognized, unrecognised, dont recognize, dont recognise, do not recognize, do not recognise, didnt make, did not make, never made, didnt authorize, didnt authorise, wasnt me, not mine, unfamiliar, isnt mine, didnt do, did not do, strange, weird
  - stolen, stole, steal, theft, robbed, nicked
  - lose, lost, loss, losing, go down, misplaced
  - password, passcode, passphrase, pw, pwd, credentials
  - log in, login, sign in, signin, log on, logon, log into, sign into
  - log out, logout, sign out, signout
  - forgot, forget, forgotten, cant remember, dont remember
  - code, otp, one time code, verification code, security code, sms code
  - 2fa, mfa, two factor, 2 factor, two step, 2 step, authenticator
  - insured, insurance, fdic, fscs, sipc, guarantee, deposit protection, compensation scheme
  - bankrupt, bankruptcy, go bust, goes bust, went bust, go under, goes under, out of business, insolvent, collapse, go broke
  - safe, secure, security, safety, protect, trust
  - risk, risky, riskier, riskiest, danger, dangerous, volatile
  - apy, apr, annual percentage yield, interest rate, yield, interest
  - recurring, automatic, automatically, automate, auto, repeating, regular, standing order, every week, every month, each week, each month, weekly, monthly, biweekly, fortnightly, autosave
  - alert, notification, notify, ping, warn, heads up, let me know
  - payee, beneficiary, saved contact, contact list, address book, saved recipient
  - sub account, subaccount, child account, family account, kids account, shared account, joint account
  - child, children, kid, son, daughter, teenager, teen
  - partner, wife, husband, spouse, girlfriend, boyfriend
  - someone, somebody, person, people, anyone, anybody, friend, guy, man, woman, stranger
  - tax, irs, hmrc, 1099, w2, w 2, capital gains, accountant
  - download, export, pdf, csv, print, spreadsheet, excel
  - currency, fx, forex, foreign exchange, exchange rate, convert, conversion, exchange, euro, eur, pounds, gbp, pesos, yen
  - abroad, overseas, international, internationally, another country, other countries, foreign, swift
  - crypto, cryptocurrency, bitcoin, btc, ethereum, eth, solana, dogecoin
  - usdc, usd coin, stablecoin, stable coin
  - card, debit card, credit card, visa, mastercard, plastic
  - atm, atm machine, cash machine, cashpoint
  - apple pay, google pay, samsung pay, contactless
  - close, shut, shut down, close down, deactivate
  - delete, erase, wipe, remove, get rid of
  - change, update, edit, modify, amend, alter, switch, adjust
  - set up, setup, create, start, open
  - link, connect, pair, hook up
  - unlink, disconnect, unpair
  - chat app, telegram, whatsapp, whats app, messenger
  - privacy, private, gdpr, personal data, personal information, confidential
  - data, info, information, details
  - chat, conversation, message
  - store, retain, recorded, logged
  - loan, borrow, lend, overdraft, overdraw, overdrawn, mortgage, credit line, line of credit, cash advance, negative
  - cheque, checkbook, chequebook
  - support, customer service, customer care, helpdesk, help desk, helpline, staff
  - complaint, complain, ombudsman, unhappy
  - bot, robot, ai, chatbot, assistant, chatgpt, machine, computer
  - phone, mobile, cell, cellphone, telephone, iphone
  - email, e mail
  - identity, kyc, passport, id check, my id
  - verify, verification, prove, proof
  - confirm, confirmation, approve, approval, say yes, said yes
  - expire, time out, timed out, lapse
  - twice, double, duplicate, two times
  - freeze, frozen, froze, lock, block, suspend, restricted
  - goal, target
  # A name, kept whole so that it is not found by one of its words.
  - all weather, allweather
  - salary, paycheck, paycheque, wages, direct deposit, payroll, employer
requests:
  - balance, account balance, how much money do i have, how much is in my account, available balance, total, net worth
  - do i have enough money, money left in my account, savings account balance, checking account balance, bank balance
  - check my balance, portfolio value, can i afford it
  - show my transactions, recent transactions, last transaction, transaction history, recent activity, last payment
  - my last deposit, my last withdrawal, how much did i spend last month, spending this week, how much did i pay
  - send money to someone, transfer money from my checking account to savings, transfer between my accounts
  - transfer an amount, balance on my card, transactions on my card, send a message
  - make a payment, withdraw, withdraw money, deposit, deposit money, move money, send half, send everything
  - show my positions, list my alerts, list my payees, list my recurring deposits, show my sub accounts, list strategies
  - cancel it, thats wrong, how much is in a sub account, how much did i pay in fees, how much interest did i earn
  - current rates, best rate, am i on track for my goal, yes, no, cancel, confirm
