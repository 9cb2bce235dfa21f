# Wording for Telegram and WhatsApp.
channel:
  greeting: Sou um assistente automático, não uma pessoa.
  confirm_button: Confirmar
  cancel_button: Cancelar
  help_command: ajuda
  balance_command: saldo
  only_text: Não consigo ler imagens, figurinhas nem documentos. Escreva o que deseja, por favor.
  too_long: "Essa mensagem é longa demais para mim. Use no máximo {{limit}} caracteres."
  too_late: Uma mensagem sua chegou tarde demais, por isso não vou atendê-la agora. Se ainda precisar, envie de novo.
  edited: Você editou uma mensagem deste pedido, por isso ele foi encerrado. Envie o que deseja numa nova mensagem.
  deleted: Você apagou uma mensagem deste pedido, por isso ele foi encerrado.
  overtaken: Essa mensagem foi editada ou apagada antes de eu a ler, por isso não vou atendê-la. Envie o que deseja numa nova mensagem.
  already_answered: "Isto já foi feito, uma única vez, e nada mais foi enviado. O comprovante:"
link:
  how: Para vincular esta conversa, entre na sua conta pelo site, peça um código de vinculação e envie-o aqui como "link CÓDIGO".
  sign_in: "Ou entre por aqui e envie-me o código que aparecer: {{url}}"
  not_linked: Esta conversa não está vinculada a nenhuma conta.
  linked: Esta conversa está vinculada à conta {{account}}. Se não for a sua, envie "unlink". Diga "ajuda" para ver o que posso fazer.
  wrong_code: Esse código está errado, já foi usado ou expirou.
  throttled: "Foram muitas tentativas. Aguarde {{minutes}} min e tente de novo."
  taken: Esta conversa já está vinculada à conta {{account}}. Para vincular outra, envie primeiro "unlink" e depois o código de novo.
  unlinked: Esta conversa já não está vinculada à sua conta.
  lapsed: A sessão vinculada a esta conversa expirou.
  idle: O vínculo desta conversa expirou, porque ficou muito tempo sem uso.
  renewed: Já renovei a sessão desta conversa, por isso basta pedir de novo.
  unavailable: Não consigo verificar a sua sessão neste momento, por isso não fiz nada. Envie de novo daqui a pouco.
  staff_words: humano, atendente, uma pessoa, pessoa real, agente, operador, suporte, atendimento, apoio ao cliente, falar com alguém, falar com alguem
  outcome_done: "Feito: {{summary}}."
  outcome_pending: "Recebido e a caminho: {{summary}}."
  outcome_returned: "Este pagamento foi devolvido: {{summary}}."
  outcome_not_done: "Não foi feito: {{summary}}."
  outcome_unknown: "Ainda não se sabe se isto foi concluído: {{summary}}. Não repita o pedido."
  outcome_details: A sessão vinculada a esta conversa expirou. Entre pelo site para ver os detalhes.
opt_out:
  stopped: Os alertas e as novidades estão desativados nesta conversa. Continuo a responder e a informar o resultado dos seus pagamentos. Para voltar a recebê-los, envie REATIVAR.
  started: Os alertas e as novidades estão ativos de novo nesta conversa. Envie PARAR para desativá-los.
  hint: Para desativar também os alertas e as novidades, envie PARAR de novo.
  polite_words: por favor, pf, pfv, obrigado, obrigada, obg, agora
  stop_words: stop, parar, pare
  unsubscribe_words: >-
    parar tudo, pare tudo, descadastrar, me descadastrar, me descadastre, quero me descadastrar, cancelar inscrição,
    cancelar subscrição, sair da lista, me tire da lista, me tira da lista, parar mensagens, parar notificações,
    pare de me mandar mensagens, pare de me enviar mensagens, para de me mandar mensagem, para de me mandar mensagens,
    pare de mandar mensagens, pare de enviar mensagens, não quero mais mensagens, não quero receber mensagens,
    não quero mais receber mensagens, não quero receber mais mensagens, não me mande mais mensagens,
    não me envie mais mensagens, chega de mensagens, me deixa em paz, deixe-me em paz, silenciar, unsubscribe, stop all
  start_words: start, reativar, reativar alertas, reativar mensagens
voice:
  heard: 'Ouvi: "{{transcript}}"'
  not_offered: Não consigo ouvir áudios aqui. Escreva a sua mensagem, por favor.
  failed: Não consegui entender esse áudio, ou ele era longo demais. Escreva a sua mensagem, por favor.
