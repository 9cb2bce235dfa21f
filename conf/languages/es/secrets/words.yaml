# The Spanish words around a secret. The English file explains each list.
password: contrasena contrasenia contrasenha
maybe_password: clave
pin: nip
code: codigo codigos cod
secret_code: verificacion seguridad acceso
public_code: banco barras interbancaria rastreo
key: llave
secret_key: privada secreta
phrase: semilla frase palabras recuperacion
card: tarjeta
national_id: pasaporte dni nie nif curp
also_a_word: nie
id_phrases: seguro_social seguridad_social
answer_phrases: respuesta_secreta de_soltera
question_phrases: de_seguridad
answer: respuesta
is: es era sea sera
was: fue
name: nombre
my: mi nueva
as: como
to: a por para
change: cambia cambiar cambie nueva
filler: ahora
paying: >-
  envia enviar envie manda mandar paga pagar pague retira retirar deposita depositar transfiere transferir sacar
figure: saldo monto valor limite
naming: cuenta tarjeta billetera desde en
currency: dolares
labelling: para a de
public_value: a para
grammar: >-
  que por para con los las una del mis sus pero como esta este esto estoy hay muy quiero tengo puedo cuanto cuando donde
  porque hola gracias
about_a_secret: incorrecta incorrecto correcta segura debil nueva invalida mala
maybe_key: clave
of: de
endings: ada ado ida ido
