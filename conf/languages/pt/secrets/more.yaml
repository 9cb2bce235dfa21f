# More words around a secret, as they are typed in Brazil and in Portugal.
password: senhas palavras-passe contrassenha
signing_in: usuario utilizador logar
secret_code: autenticacao confirmacao ativacao recuperacao secreto
public_code: postal agencia promocional desconto cupom rastreio rastreamento boleto referencia erro pais area
card: cartoes debito credito
id_phrases: de_identidade de_cidadao de_habilitacao de_conducao
answer_phrases: palavra_secreta
question_phrases: pergunta_secreta
card_back: verso tras
password_phrases: palavra_passe
ending: final terminado termina
my: meu minha
digits: digitos numeros numero
digit_words: um dois tres quatro cinco seis meia sete oito nove
filler: mesmo ainda
paying: mande transfere transfira pix saca saque retire levantar levanta deposite investir paguei enviei mandei gastei perdi roubaram cobraram devo
figure: tarifa taxa aluguel renda preco meta
naming: final fatura pedido transacao referencia alerta estrategia
currency: real contos centavos mil
labelling: pro beneficiario destinatario chamado descricao seguir cancelar pagamento transferencia
public_value: pra pro carteira endereco transacao
common: hoje amanha ontem agora depois antes sempre nunca ainda tambem muito conta saldo dinheiro pagamento favor ajuda
about_a_secret: >-
  bloqueada bloqueado expirada expirou esquecida perdida roubada antiga diferente curta longa dificil facil obrigatoria errado
  invalido incorreto esqueci funciona
sign: logar loguei
in: na
pin: pin
use: usa usar usei
for: como
article: uma
answer_endings: ada ida
before_number: carteira conta pedido fatura cartao pagina alerta
joined_name: senha
# Portuguese has none of these. Its "e" is left out of `and`, since without an accent it is also "is".
and: ""
maybe_password: ""
maybe_key: ""
also_a_word: ""
begins_answer: ""
no_initial: ""
