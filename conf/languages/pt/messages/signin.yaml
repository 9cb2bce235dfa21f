# Signing in, and approvals that need it.
warnings:
  fresh_login: Esta conversa foi vinculada há algum tempo, por isso é preciso entrar de novo pelo site.
action:
  fresh_login: Para aprovar esta operação, abra o link na sua conversa e entre de novo. Ainda não foi feito nada.
  other_login: Esta sessão não tem permissão para responder a esse pedido, por isso ele fica como está.
sign_in:
  title: Vincular uma conversa
  apps:
    telegram: Telegram
    whatsapp: WhatsApp
  form_lead: Entre para vincular a conversa "{{label}}" do {{app}} à sua conta. Continue apenas se essa conversa for sua.
  email: E-mail
  password: Senha
  submit: Entrar
  code_lead: 'Para vincular a conversa "{{label}}" do {{app}} à sua conta, envie-nos esta mensagem a partir dessa conversa.'
  code_warning: Uma conversa vinculada pode ver a sua conta e movimentar o seu dinheiro. Se outra pessoa enviou esta página ou pediu este código, é um golpe. Feche a página e nunca dê o código a ninguém.
  code_expiry: Funciona uma única vez, só nessa conversa, durante {{minutes}} min.
  open_chat: Abrir a conversa
  failed_title: A sessão não foi iniciada
  failed: A entrada foi cancelada, demorou demais ou não pôde ser verificada. Comece de novo.
  expired: Este link expirou. Envie qualquer mensagem na conversa para receber outro.
  unavailable: Não é possível entrar neste momento. Tente de novo daqui a pouco.
  not_fresh: A sua instituição não confirmou que você acabou de entrar. Se isto se repetir, fale com o suporte.
  no_access: Esta sessão não tem acesso ao assistente. Fale com o suporte.
  open_page: Abrir o assistente
