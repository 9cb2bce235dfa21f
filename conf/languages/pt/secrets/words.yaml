# The Portuguese words around a secret. The English file explains each list.
password: senha palavra-passe
code: codigo codigos
secret_code: verificacao seguranca acesso
public_code: banco barras pix
key: chave
secret_key: privada secreta
phrase: semente frase palavras recuperacao
card: cartao
national_id: passaporte nif cpf
answer_phrases: resposta_secreta de_solteira
question_phrases: de_seguranca
answer: resposta
is: era sera e eh seja
was: foi
name: nome
as: como
to: a por para pra
change: mudar muda mude mudei alterar altera altere trocar troca troque nova
filler: agora
paying: envia enviar envie manda mandar paga pagar pague retira retirar deposita depositar transferir sacar
figure: saldo valor limite
naming: conta cartao carteira desde em
currency: reais dolares
labelling: para a de
public_value: a para
grammar: >-
  que por para como nao com uma meu minha meus minhas mas mais dos das nos nas pra pelo pela isso esse essa estou quero
  tenho posso quanto quando onde voce foi sao tem seu sua
about_a_secret: segura invalida errada incorreta correta fraca forte nova
of: de
endings: ada ado ida ido
