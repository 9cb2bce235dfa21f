# More Spanish words around a secret. The English file explains each list.
password: contrasenas credenciales
pin: nips
password_phrases: clave_secreta
card_back: reverso dorso
use: usa uso
for: como
article: un una
and: "y"
answer_endings: ando iendo
begins_answer: nueva nuevo
no_initial: ""
before_number: billetera cuenta factura pedido tarjeta
joined_name: nip
signing_in: usuario
sign: iniciar inicio inicia
in: sesion
secret_code: confirmacion autenticacion activacion autorizacion recuperacion dinamica dinamico
public_code: postal descuento promocional cupon referido pais area pago cliente sucursal
card: tarjetas debito credito
is: son
ending: termina terminada acaba
digits: digitos numero numeros
digit_words: cero uno dos tres cuatro cinco seis siete ocho nueve
change: cambiala cambiarla puse pon poner
paying: enviale mandale pagale pasale transferile deposito saca ingresa
naming: terminada factura pedido referencia
currency: pesos soles mil
common: ahora antes ayuda cuenta dinero dia hacer hoy mes nada nunca pago saber saldo semana siempre todo
about_a_secret: >-
  bloqueada vencida caducada olvidada larga corta facil dificil diferente distinta secreta necesaria obligatoria valida
  erronea equivocada mia
