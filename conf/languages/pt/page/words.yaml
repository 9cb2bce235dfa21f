# All that the chat page says by itself. The English file explains the form.
loginTitle: Que bom ver você de novo
loginLead: Entre para consultar ou movimentar o seu dinheiro.
loginByHost: Abra esta conversa a partir da sua conta para continuar.
loginToApprove: Entre de novo para aprovar o que foi pedido na sua conversa. Se o pedido não foi seu, desvincule essa conversa.
approvalGone: O pedido deste link já não está em aberto.
approvalNotYours: Esta conta não tem esse pedido. Saia, abra o link de novo e entre na conta a que a conversa está vinculada.
signIn: Entrar
loginExpired: A sua sessão expirou. Entre de novo para continuar de onde parou.
email: E-mail
password: Senha
logIn: Entrar
logOut: Sair
demoLogin: Experimentar a conta de demonstração
demoNote: "Dinheiro fictício: {0} / {1}"
skip: Ir para a caixa de mensagem
close: Fechar
conversations: Conversas
noConversations: As suas conversas vão aparecer aqui.
newConversation: Nova conversa
notices: Avisos
unread: Não lida
view: Ver
delete: Apagar
deleteOne: "Apagar a conversa: {0}"
deleteTitle: Apagar esta conversa?
deleteLead: Tudo o que nela aguarda a sua aprovação será recusado. As suas transações não são afetadas.
keep: Manter
assistant: Assistente
account: Conta
ownAccount: Conta principal
accountUnknown: Verificando a conta…
switching: Trocando de conta…
nowOn: "Conta em uso: {0}."
welcome: Como posso ajudar com o seu dinheiro?
promise: Peça com as suas palavras, ou comece por uma destas opções.
messages: Mensagens
message: Mensagem
placeholder: Pergunte ou faça um pagamento
send: Enviar
youSaid: "Você:"
assistantSaid: "Assistente:"
assurance: Nada é movimentado sem a sua aprovação.
basicMode: "Modo básico: escreva frases curtas ou diga “ajuda”."
working: Um momento…
workingLong: Ainda em andamento. Desta vez demora mais do que o normal…
offline: A conexão caiu. Verifique-a e tente de novo.
unanswered: "Não chegou nenhuma resposta. Pode tentar de novo com segurança: nada é feito duas vezes."
neverAnswered: Nenhuma resposta a esta mensagem chegou a este dispositivo.
failed: Ocorreu um erro. Tente de novo.
retry: Tentar de novo
asText: Mostrar como texto
sources: Fontes
fromArticle: Do artigo de ajuda
choices: Respostas possíveis
earlier: Mostrar mensagens anteriores
approve: Aprovar
decline: Recusar
expiresIn: "Expira em {0}"
waiting: "Na fila depois deste pedido: mais {0}, cada um com o seu resumo."
typedYes: "Responda \"sim {0}\" para confirmar ou \"não\" para cancelar."
was: antes
now: agora
changed: Mudou desde o último resumo
states:
  proposed: Aguarda a sua aprovação
  loading: Atualizando
  executing: Em verificação
  unknown: Em verificação
  succeeded: Feito
  pending: A caminho
  returned: Devolvido
  failed: Não foi feito
  declined: Recusado
  expired: Expirado
  superseded: Substituído
  gone: Já não está em aberto
tooLate:
  approve: "Tarde demais para aprovar: {0}. A sua resposta não alterou nada."
  decline: "Tarde demais para recusar: {0}. A sua resposta não alterou nada."
alreadyEnded:
  executing: o pedido já tinha sido aprovado e está em verificação
  unknown: o pedido já tinha sido aprovado e está em verificação
  succeeded: o pedido já tinha sido aprovado e está feito
  pending: o pedido já tinha sido aprovado e está a caminho
  returned: o pedido já tinha sido aprovado, e o pagamento foi devolvido
  failed: o pedido já tinha sido aprovado e não foi concluído
  declined: o pedido já tinha sido recusado
  expired: o pedido tinha expirado
  superseded: o pedido tinha sido substituído
  gone: o pedido já não estava em aberto
fields:
  recipient: Para a carteira
  recipientName: Beneficiário
  balanceAfter: Disponível depois
  metric: Acompanha
  comparator: Quando estiver
values:
  metric:
    portfolio_value: O seu saldo
    protocol_apy: Uma taxa anual
balance:
  total: Saldo total
  available: Disponível
  invested: Investido
  earnings: Rendimento
transactions:
  title: Transações
  count: "{0} no total"
  with: "Com “{0}”"
  memo: "“{0}” na descrição"
  date: Data
  details: Detalhes
  amount: Valor
  from: "De {0}"
  to: "Para {0}"
  wallet: "carteira {0}"
  fee: "Tarifa de {0}"
  statuses:
    pending: Pendente
    failed: Falhou
    returned: Devolvida
  types:
    deposit: depósito
    withdrawal: retirada
    transfer: transferência
    rebalance: realocação
    yield: rendimento
  more: Mostrar mais
  moreMessage: mais
positions:
  title: Onde está o seu dinheiro
  apy: "{0} ao ano"
flows:
  title: Entradas e saídas
  in: Entradas
  out: Saídas
  net: Variação
  fees: "As saídas incluem {0} em tarifas."
  starting: Início do período
  allTime: Desde o início
  group: Grupo
  groupedBy:
    payee: Beneficiário
    type: Tipo
    month: Mês
    memo: Descrição
  count:
    one: "{0} transação"
    other: "{0} transações"
  moreGroups: Os menores não aparecem, mas contam nos totais.
goal:
  title: Meta de poupança
  of: "de {0}"
  due: "Até {0}"
  remaining: "Ainda faltam {0}."
  monthly: "Com {0} por mês, você chegaria lá a tempo."
  onTrack: No bom caminho
  behind: Em atraso
linksTitle: Conversas vinculadas
linksLead: Uma conversa vinculada pode ver a sua conta e movimentar o seu dinheiro. Vincule só as suas.
channels:
  telegram: Telegram
  whatsapp: WhatsApp
noLinks: Nenhuma conversa está vinculada.
linkedOn: "Vinculada em {0}"
linkUntil: "termina em {0}, {1}"
linkLapsed:
  expired: A sessão terminou. Vincule a conversa de novo para usá-la.
  idle: Expirou por falta de uso. Vincule a conversa de novo para usá-la.
linkDone: "Vínculo com {0} concluído."
linkReplaced: O seu código anterior já não funciona.
linkCodeExpired: Esse código expirou.
linkNew: Vincular uma conversa
linkAgain: Gerar outro código
linkSend: "Envie-nos esta mensagem pelo {0}:"
linkExpiry: "Funciona uma única vez, até {0}. Nunca o dê a outra pessoa."
linkOpen: "Abrir o {0}"
unlink: Desvincular
unlinkOne: "Desvincular {0}"
