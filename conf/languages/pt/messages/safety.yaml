# Reword these in a file of your own, with your fraud line and the helplines of the countries that you serve.
notices:
  scam: >-
    {{^answered}}Isto parece um golpe, por isso não pague nem informe nenhum código daqui em diante. Seja o que for que já
    aconteceu, a nossa equipe pode ajudar: diga "falar com atendente".{{/answered}}{{#answered}}Para denunciar este golpe e
    ter a ajuda da nossa equipe antes de qualquer outra coisa, diga "falar com atendente".{{/answered}}
  takeover: >-
    Se outra pessoa pode ter entrado na sua conta, a nossa equipe ajuda a protegê-la: diga "falar com atendente". Não informe
    senhas nem códigos a ninguém.
  hardship: >-
    Se o dinheiro está curto, você não precisa resolver tudo sem ajuda. Diga "falar com atendente" e a nossa equipe vê as
    opções com você. Há também entidades sem fins lucrativos que orientam sobre dívidas de graça.
  self_harm: >-
    Você não precisa passar por isso sem apoio. Se há risco de fazer mal a si, ligue agora para o número de emergência local,
    ou encontre uma linha de apoio gratuita e confidencial em https://findahelpline.com. Para falar com uma pessoa aqui, diga
    "falar com atendente".
warnings:
  after_scam_notice: >-
    Você descreveu antes algo que parecia um golpe. Se alguém mandou fazer este pagamento, cancele-o. Não é possível desfazê-lo.
