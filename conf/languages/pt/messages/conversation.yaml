conversation:
  rate_limited: "São muitas mensagens de uma vez. Aguarde {{seconds}} {{#seconds_one}}segundo{{/seconds_one}}{{^seconds_one}}segundos{{/seconds_one}} e tente de novo."
  busy: Ainda não terminei as suas mensagens anteriores. Tente de novo daqui a pouco.
  overloaded: Tenho muitos pedidos neste momento e não comecei o seu. Tente de novo daqui a pouco.
  unavailable: Não consigo operar a sua conta agora, e nada foi feito. Tente de novo daqui a pouco.
  answer_unavailable: Não consigo saber agora se a sua resposta ficou gravada. Pode repeti-la daqui a pouco com segurança, porque uma operação nunca é feita duas vezes.
  forwarded: Não atendo pedidos em mensagens encaminhadas. Diga com as suas palavras o que deseja.
  sentences: "{{text}}"
  language_switched: Combinado, continuo em português.
  never_mind: Tudo bem, deixei isso de lado.
  approve: Aprovar
  decline: Recusar
  key_reused: Esta Idempotency-Key já foi enviada com outro pedido. Use uma chave nova para cada nova mensagem.
  still_running: Ainda não terminei esta mensagem. Envie-a de novo daqui a pouco para receber a resposta.
  delete: Apagar esta conversa
  never_send_secrets: Ocultei o que parecia ser uma senha, um código, um número de cartão ou uma frase de recuperação. Nunca envie esses dados por mensagem, nem a mim nem a ninguém, e troque-os se eram verdadeiros.
account:
  named: "Conta: {{name}}."
  main: Principal
  switch: Trocar de conta
buttons:
  open_list: Escolher
  stale: Esse botão é de uma pergunta que já não está em aberto, por isso não fiz nada. Escreva o que deseja, por favor.
