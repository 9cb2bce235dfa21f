# The words around a secret, by which it is found and hidden. The lists of all languages are joined, since a customer may
# write in any. Write them in lower case, without accents or apostrophes. A _ stands for the space in a name of two words.
password: >-
  password passwords passwd passwrd pasword passward passowrd pssword pswd psw pwd pw p/w p.w p-w p/word pword passcode
  passphrase pass-word passwort credentials
# Signing in, which a password may go with though nothing names it.
signing_in: login logins logon signin log-in sign-in creds username
sign: log logs logged logging sign signs signed signing
in: in into on
# Names of a password that also mean other things.
maybe_password: pass login
pin: pin pins mpin pincode pin-code cvv cvv2 cvc cvc2 ccv csc otp totp 2fa mfa
code: code codes token
# Next to "code", these make it a secret.
secret_code: >-
  verification verify security one-time time sms text texted auth authentication authenticator authorization authorisation
  login access backup recovery reset secret confirmation activation factor two-factor digit 6-digit
# Next to "code" or "clave", these make it something to pay with or ask about.
public_code: >-
  sort bank branch swift bic ifsc routing zip post postal area country promo discount referral voucher coupon reference
  invoice payment biller customer merchant error status qr link wallet
key: key keys secret token bearer apikey api-key api_key privkey
secret_key: api private secret access signing
phrase: seed seedphrase mnemonic phrase words
card: card cards cc visa mastercard amex debit credit
# Numbers that a state gives a person. Those that also address a payment are no secret after "send to".
national_id: ssn ss itin tin nino sin passport aadhaar aadhar bsn pesel
# Those of them that also mean other things.
also_a_word: ss tin nino sin
# Their names of two words.
id_phrases: >-
  social_security social_insurance national_insurance ni_number national_id national_identity government_id identity_number
  identity_card id_card tax_id tax_number taxpayer_id drivers_license drivers_licence driver_license driving_licence
  driving_license my_social
# The names of an answer to a security question, by their last two words.
answer_phrases: >-
  security_answer security_answers secret_answer recovery_answer challenge_answer memorable_answer memorable_word
  memorable_information memorable_place memorable_date security_word secret_word maiden_name first_pet first_pets
  childhood_pet childhood_nickname
# These name an answer only in a message that also has the word "answer".
question_phrases: security_question security_questions secret_question
answer: answer answers answered
# "password is", "password's".
is: is are was be its thats passwords pins
was: were
ending: ends ending
name: name
my: my new
digits: digits numbers number
digit_words: zero oh one two three four five six seven eight nine
as: as
to: to into from
change: change changed changing set reset update updated make made switch new
# What may stand between "is" and the value.
filler: now still just actually currently simply literally probably maybe
# After these a number is an amount.
paying: >-
  send pay give take put add shoot wire transfer withdraw withdrew deposit deposited move invest paid spent lost took stole
  charged owe
figure: balance amount limit fee total rent price goal
# The next word names something of the customer's, or a date.
naming: >-
  wallet card account ending ends in on since of for invoice order transaction tx id ref reference iban clabe address alert
  strategy link start
currency: >-
  usd usdc usdt eur gbp brl mxn inr btc eth xlm dai dollar dollars bucks euro euros pounds pesos k m st nd rd th am pm x
  times
# Next to these, a word with a password's shape is a recipient, a label or a reference.
labelling: >-
  to from for at payee recipient beneficiary named called name note memo label handle tag user follow unfollow cancel about
  code coupon promo voucher ticket case flight booking number no txn hash payment transfer
# Before a long run of hexadecimal, these make it an address or a transaction.
public_value: to wallet address tx txid txn transaction hash id reference signature payment transfer deposit
# The commonest words of a sentence, which recovery phrases do without.
grammar: >-
  the and for are was with from not but your has had his her our its how why who which would could should been were did does
  get got them their these those than out some him she dont cant didnt doesnt isnt wont wasnt ive send sent pay money show
  thanks here anymore
# Common in a sentence, and now and then in a recovery phrase.
common: >-
  about after again all also always any because before between can have into just like more much must need now off once one
  only other over own same since such that then there they this too under until very want what when where will you please
  help today tomorrow last next week month account balance transfer deposit withdraw payment wallet know tell make check
  never still really
# What people say about a password without giving it.
about_a_secret: >-
  wrong incorrect invalid correct right fine okay good bad weak strong safe secure unsafe short long old new lost gone
  stolen broken forgotten unknown known secret private different difficult hard easy simple empty blank case due kind
  something nothing none no-good somewhere written longer almost already being reset change recovery manager policy rules
  requirements strength problem problems issue issues error link page field hint settings options online manually valid
  expired update expiry support protection security forgot login log sign work works fails keeps needs
# A password's name in two words.
password_phrases: pass_word
# "The digits on the back".
card_back: back
# Like `key`, these name a secret next to a word of `secret_key`.
maybe_key: ""
# Between a name and what qualifies it, as in "código de verificación".
of: ""
# "Use sunshine for my password", and not "sunshine is a password".
use: use
for: for
article: a
# A name before this does not reach what follows it.
and: and
# The endings of a word that describes a password, and so is not one. Then the same for the answer to a security question.
endings: ed ing ly ble
answer_endings: ed ing
# With a capital, these begin an answer, though they are ordinary words.
begins_answer: new
# A capital letter that is a word, and no part of an id number.
no_initial: i
# Joined to a number, these make no password: "wallet#42". Those below make a secret: "pin1234".
before_number: >-
  wallet account acct tx order invoice ref card page alert send pay deposit withdraw transfer jan january feb february mar
  march apr april may jun june jul july aug august sep september oct october nov november dec december iphone android windows
joined_name: pin cvv cvc otp pw pwd
