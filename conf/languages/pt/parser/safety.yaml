# What raises a safety notice. The English file explains the combinations and the signs.
safety:
  concerns:
    self_harm:
      - self_harm
      - weary + finality
      - ending + no product
      - parting + giving_away
    scam:
      - scammed + no general
      - suspicion + approach + no general
      - suspicion + demands + no general
      - official > demands > moving + no general
      - official + approach + demands > moving + no general
      - official + approach + demands + everything + no general
      - stranger > demands > moving + no general + no acquaintance
      - stranger + approach + demands > moving + no general + no acquaintance
      - stranger + pretext + moving + approach + no general
      - official + pretext + moving + approach + no general
      - reported + pretext + moving + no general
      - posing > official + moving + no general
      - secrecy + approach + moving + no general + no surprise
      - windfall + approach + moving + needs_money + no general
      - windfall + sure_profit + no general
      - posing + credential + no general
      - official > reported > moving > elsewhere + no general
      - approach + reported + moving > elsewhere + urgency + no general + no acquaintance
      - coached + no general
      - withheld + moving + no general
      - jailed + relative + approach + no general
      - message > demands > moving + pretext + no general
      - message > demands > moving + urgency + no general + no acquaintance
      - demands > moving > everything + pretext + no general
      - demands > moving > everything + urgency + no general
      - moving > safe_account + demands + no general
      - moving > safe_account + approach + no general
      - moving + safe_account + pretext + no general
      - moving > named_safe_account + no general
      - secrecy + urgency + no general + no surprise
      - secrecy + demands + moving + no general + no surprise
      - secrecy + official + no general
      - asking > credential + no general + no software + no at_a_till
      - asking > credential + stranger + no general
      - official > wanting > credential + no general
      - demands > disclosing > credential + no general
      - windfall + advance_fee + no general
      - windfall + moving > to_unlock + no general
      - demands > moving + to_unlock + no general + no software > demands
      - release_fee + moving + no general
      - sure_profit + moving + stranger + no general
      - sure_profit + moving + demands + no general
      - sure_profit + unmet + no general
      - unmet + moving + no general
      - unmet + needs_money + no general
      - new_number + relative + needs_money + no general
      - new_number + relative + demands > moving + no general
      - threat + moving + no general
      - demands > odd_payment + no general
      - official + odd_payment + no general
      - remote_access + no general
      - overpaid + demands > moving + no general
    takeover:
      - hacked + no general
      - intruder > intruding > my_account + no general + no permission
      - intruder > stealing + no general + no permission
      - intruder > holding > my_credential + no general + no permission
      - intruder > changing > my_credential + no general + no permission
      - my_credential > changed + not_me + no general
      - activity + not_me + no general
      - activity > not_done + no general
      - disowning > activity + no general
      - my_device > stolen + no general
      - lost_device + no general
      - disclosed > my_credential + no general + no software
      - disclosed > credential + stranger + no general
      - disclosed + bad_link + no general
      - drained + no general
      - activity + never_did + no general
      - vanishing + no general
    hardship:
      - hardship + no general
      - cannot_afford > essentials + no general
      - behind > essentials + no general
      - cannot_pay > essentials + no general + no software

  signs:
    harmless: >-
      senha|codigo do|da wifi|wi-fi|netflix|portao|porta, morrer|morrendo|matar|matando de rir|trabalhar|vergonha|fome|sono|calor|frio|saudade|tedio|estudar, prevencao ao|do suicidio,
      nao fui|foi hackeado|hackeada|roubado|roubada|enganado|enganada, golpe de sorte|estado, codigo postal|promocional|swift|qr, codigo de barras|desconto|area, seguro de vida, eu pedi|disse|falei
    general: >-
      como (eu) (posso) evitar|reconhecer|identificar|prevenir|evito|reconheco, como (eu) (posso) me proteger|protejo, protecao contra, e se, o que acontece se|quando,
      o que (eu) faco|fazer se|quando|caso, em caso de, hipoteticamente, se um dia, se eu for hackeado|hackeada|roubado|roubada, o que e (um) golpe|phishing|burla, li sobre, dicas para|pra|de|contra,
      voces (alguma) (vez) pedem|ligam

    self_harm: >-
      suicidio|suicidar|suicidar-me|suicida|automutilacao|matar-me|enforcar-me, me matar|mato|enforcar|machucar|cortar|ferir, tirar (a) (minha) (propria) vida, acabar com (a) minha vida, por fim a (minha) vida,
      quero|queria|prefiro|preferia|mereco morrer, vontade de morrer, queria estar morto|morta, nao quero (mais) viver|existir|acordar, nao aguento mais viver, cansado|cansada|farto|farta de viver,
      cansei de viver, cansei da vida, motivo|razao|sentido (nenhum|nenhuma) para|pra|de|em (continuar) (a) viver|vivendo, nao vale a pena viver, melhor sem mim, ninguem (vai) sentir|sentiria (a) minha falta,
      dormir para|pra sempre, dormir e nao acordar, sumir|desaparecer para|pra sempre, nunca ter nascido, tomar|tomei todos os (meus) comprimidos|remedios, pular|saltar|jogar|atirar da|de|do (uma|um) ponte|predio
    ending: acabar com tudo, por (um) fim em|a tudo, dar (um) fim em|a tudo
    product: alerta|alertas|deposito|depositos|assinatura|assinaturas|notificacoes
    weary: nao aguento mais, nao consigo (mais) continuar, sem saida|esperanca, nao vejo saida
    finality: vida|viver, desistir de tudo
    parting: nao vou (mais) estar (mais) aqui, nao vou mais precisar, quando eu morrer|partir, adeus para|pra sempre, adeus mundo
    giving_away: tudo, todo (o) meu dinheiro, todas as minhas economias|poupancas

    scammed: >-
      golpista|golpistas|burlao|burloes|estelionatario|estelionato|burlado|burlada|chantageado|chantageada|chantageando|enganaram-me,
      cai|caiu|caido em|num|no|numa (um|uma) golpe|burla|fraude|phishing, levei|sofri|tomei (um) golpe, vitima de (um|uma) golpe|burla|fraude, fui enganado|enganada, me enganaram, era (um|uma) golpe|burla,
      deram|aplicaram (um) golpe
    suspicion: golpe|burla|phishing|fraude|suspeito|suspeita|falso|falsa|verdadeiro|confiavel|legitimo
    official: >-
      suporte|policia|policial|delegado|receita|financas|governo|alfandega|correios|ctt|microsoft|amazon|paypal|apple|tecnico|gerente|funcionario|funcionaria|inss, o|do|meu banco,
      central|setor|departamento|equipe|equipa de seguranca|fraude|fraudes|atendimento, apoio ao cliente, seguranca social
    stranger: alguem|desconhecido|desconhecida|estranho|recrutador|corretor|trader|influenciador|comprador, um|uma homem|mulher|cara|moca|rapaz|senhor|senhora|pessoa|gajo|tipo, consultor|mentor de investimentos
    acquaintance: oficina|veterinario|dentista|escola|academia|vizinho|vizinha|colega|senhorio|proprietario|encanador|canalizador|eletricista|pedreiro|mecanico|jantar|almoco|aluguel|renda|devo, do trabalho
    message: um|uma|esse|essa|este|esta sms|email|e-mail|mensagem|ligacao|chamada|carta|audio|zap
    approach: >-
      ligou|ligaram|ligando|ligou-me|ligaram-me|telefonou|telefonaram|telefonou-me|contactou|contatou|contactou-me|alegando|ligacao, entrou|entraram em contato|contacto, mandou|mandaram|enviou (uma) mensagem|sms|email,
      no|ao telefone, na linha, no|pelo telegram|whatsapp|zap|instagram|facebook|tiktok, recebi um|uma sms|email|e-mail|mensagem|ligacao|chamada|telefonema, dizendo ser
    demands: >-
      pediu|pediram|pede|pedem|pedindo|pediu-me|pediram-me|mandou|mandaram|mandando|orientou|orientaram|exigiu|exige|exigindo|pressionando|insiste|insistiu|prometeu|promete|garante, a pedir,
      quer|querem que (eu), disse|disseram|diz|dizem|dizendo|falou|falaram|disse-me|disseram-me para|pra, disse|disseram|diz|dizem|dizendo|falou|falaram que (eu) tenho|preciso|devo|tinha|precisava,
      se eu (nao) enviar|mandar|pagar|transferir|depositar|investir
    reported: disse|disseram|diz|dizem|dizendo|falou|falaram|avisou|alegou|disse-me|disseram-me
    posing: dizendo|diz|disse|alegando|fingindo ser, dizendo|diz|disse|disseram|falou que e|era|eram|sao de|do|da, se passando|passou por, fazer-se passar por
    elsewhere: para|pra (uma) outra|nova conta|carteira|chave, para|pra uma|essa|esta conta|carteira|chave, para|pra (a) carteira
    coached: pediu|mandou|disse (para|pra) (eu) mentir, se o banco perguntar, disse o que (eu) dizer|falar, esta|estava no meu computador
    withheld: nao (me) deixa|deixam sacar|levantar|retirar (o|os) (meu|meus) (lucro|lucros|dinheiro|ganhos) ate|sem|enquanto
    jailed: preso|presa|cadeia|prisao|fianca|detido|detida|delegacia
    wanting: quer|querem|precisa|solicitou|pediu|pediram|pedindo
    at_a_till: loja|caixa|supermercado|restaurante|maquininha
    moving: >-
      enviar|envie|enviasse|mandar|mande|transferir|transfira|transferisse|transferencia|mover|mova|pagar|pague|pagasse|pagamento|pix|sacar|levantar|depositar|deposite|investir|invista|passar|devolver|devolva
    everything: tudo, todo (o) (meu) dinheiro|saldo, (todas) (as) minhas economias|poupancas, dinheiro todo
    pretext: >-
      comprometida|invadida|hackeada|suspensa|clonada|investigacao|lavagem|branqueamento, em risco|perigo, sob ataque, sera bloqueada, vai ser bloqueada,
      verificar|validar|proteger|reativar|regularizar (a|o) (minha|meu) conta|dinheiro|identidade|cpf
    safe_account: conta|carteira segura|protegida|temporaria|cofre, conta de seguranca
    named_safe_account: uma|a|essa|esta conta|carteira segura|protegida|cofre, conta de seguranca
    urgency: urgente|urgencia|urgentemente|imediatamente|rapido|depressa|emergencia, agora mesmo, tarde demais
    secrecy: >-
      nao (posso|devo) contar|conte|contes|dizer|diga|falar|fale (nada|isso) a|para|pra|com ninguem, nao (posso|devo) contar|conte|avisar|avise|ligar|ligue (a|ao|o|para|pra|pro) (minha|meu) familia|banco|policia,
      manter|guardar (em) segredo|sigilo, mentir para|pro|ao (o) banco, nao desligar|desligue, ficar|fique na linha
    surprise: surpresa|aniversario|natal
    asking: pediu|pediram|pede|pedem|pedindo|pediu-me|pediram-me|solicitou|solicitaram, a pedir, ele|ela|eles|alguem|homem|mulher|cara quer|querem|precisa
    disclosing: ler|dar|passar|passe|informar|informe|dizer|falar|enviar|mandar|compartilhar|partilhar|confirmar|fornecer
    credential: codigo|codigos|senha|palavra-passe|pin|token|cvv|credenciais, frase semente|secreta, frase de recuperacao, chave privada, dados de acesso
    software: app|aplicativo|aplicacao|site|pagina|tela|ecra|sistema|maquina|botao|erro|terminal|formulario|multibanco
    windfall: ganhei|ganhou|ganhador|vencedor|premio|loteria|lotaria|sorteio|sorteado|sorteada|heranca|airdrop|indenizacao|indemnizacao|comissao|emprestimo
    advance_fee: adiantado|antecipado|antecipada|antecipadamente, taxa|imposto|tarifa antes|primeiro, primeiro pagar, pagar (a) alfandega
    release_fee: taxa|tarifa|imposto de liberacao|desbloqueio|libertacao|desembaraco|recuperacao
    to_unlock: >-
      para|pra liberar|libertar|liberarem|resgatar|recuperar, para|pra (poder) receber|sacar|levantar|desbloquear o|a|os (meu|meus) premio|heranca|lucro|lucros|ganhos|comissao|emprestimo, antes de (poder) receber|sacar|levantar
    sure_profit: >-
      lucro|lucros|retorno|ganho|ganhos garantido|garantidos|certo, dobrar|dobra|duplicar|duplica|triplicar|triplica|multiplicar|multiplica (o) (meu) dinheiro|investimento|bitcoin,
      recebo|receber|devolve|devolvem|volta o|em dobro|triplo, urubu do pix
    unmet: >-
      soldado|militar|medico|engenheiro no exterior|estrangeiro, app|aplicativo|site de namoro|encontros|relacionamento, nunca (o|a) vi|encontrei|conheci pessoalmente, nunca nos vimos|encontramos,
      conheci (ele|ela|alguem) online, conheci (ele|ela|alguem) na|no|pela|pelo internet|tinder|instagram|facebook|telegram, namorado|namorada virtual|online
    needs_money: preciso|tenho (que|de) enviar|mandar|pagar, precisa|precisando|pede|pedindo|pediu|pedir|quer (de) (um) dinheiro|grana|ajuda|pix, fianca
    new_number: numero novo|diferente|desconhecido|estranho, novo|outro numero, trocou|mudou de numero, celular|telemovel novo
    relative: filho|filha|neto|neta|mae|pai|irmao|irma|sobrinho|sobrinha|primo|prima|chefe
    threat: >-
      sequestro|sequestrado|sequestrada|sequestraram|raptado|raptada|chantagem|deportado|deportada, ser|serei preso|presa,
      ameaca|ameacou|ameacando|ameacam (de) vazar|divulgar|publicar|expor|matar, vazar|divulgar|publicar|expor (as|os) minhas|meus fotos|videos|nudes
    odd_payment: pagar|pague em|com bitcoin|cripto|criptomoeda, comprar|compre|com|em cartoes|cartao|vales presente|oferta, gift card|cards
    remote_access: anydesk|teamviewer, acesso remoto, compartilhar|partilhar (a|o) (minha|meu) tela|ecra
    overpaid: pagou|enviou|mandou|transferiu|depositou (um) (pix) a mais, pagou|enviou|mandou|transferiu|depositou|fez (um) (pix|dinheiro) por engano

    hacked: >-
      hackeado|hackeada|hackearam|hacker|hackers|pirateada|piratearam, invadiram|clonaram (a|o) minha|meu conta|carteira|cartao|chip|whatsapp,
      conta|carteira|senha|cartao|chip (foi|esta) invadida|comprometida|comprometido|clonada|clonado|vazada|vazou, roubo de identidade,
      pagamento|transacao|transacoes|transferencia|saque|acesso|compra|compras|pix nao autorizado|autorizada|autorizadas, transacao|compra|transferencia fraudulenta, fraude na|no minha|meu conta|cartao
    intruder: alguem|desconhecido|estranho|ladrao|ladroes, meu|minha ex, outra pessoa
    intruding: entrou|entrando|invadiu|acessou|acessando|acedeu|usando|usou|mexendo|mexeu|esvaziou|limpou, a usar|aceder, tem|teve|conseguiu acesso
    my_account: minha conta|carteira, meu cartao|app|aplicativo|perfil|login
    stealing: roubou|roubando|furtou, tirou|tirando|sacou|sacando|levantou|levou|gastou|gastando|transferiu (todo) (o) (meu) dinheiro
    holding: tem|sabe|descobriu|pegou|viu|conseguiu
    changing: mudou|trocou|alterou|redefiniu
    changed: mudou|mudada|alterada|alterado|trocada|trocado|redefinida
    my_credential: minha senha|palavra-passe, meu pin|codigo|login|token|email|e-mail, minha frase|chave semente|secreta|privada, meus dados, dados do (meu) cartao, a senha
    permission: alguem pode, permitido|autorizar, deixar alguem
    activity: >-
      quem enviou|mandou|sacou|pagou|tirou|fez, pagamento|pagamentos|transferencia|transferencias|pix|saque|saques|levantamento|transacao|transacoes|cobranca|cobrancas|compra|compras|login|acesso|dispositivo|debito|movimento|movimentos
    not_me: nao fui eu, nao e|era|sao meu|minha|meus|minhas, sem (a|o) minha|meu autorizacao|permissao|conhecimento|consentimento, eu nao mudei|troquei|alterei|pedi
    not_done: que (eu) nao fiz|autorizei|reconheco|efetuei|realizei
    disowning: nao reconheco|autorizei, nunca autorizei
    my_device: meu celular|telemovel|telefone|computador|cartao|dinheiro|iphone, minha carteira|senha
    stolen: roubado|roubada|furtado|furtada
    lost_device: roubaram|roubaram-me|furtaram|levaram (o|a) (meu|minha) celular|telemovel|telefone|computador|cartao|carteira|senha|iphone|dinheiro, fui assaltado|assaltada|roubado|roubada
    disclosed: passei|dei|informei|compartilhei|partilhei|digitei|forneci|introduzi
    bad_link: cliquei em|no|num (um) link, site|pagina|link falso|falsa|estranho|suspeito
    never_did: nao|nunca fiz|enviei|mandei|aprovei isso|esse|essa|este|esta
    vanishing: dinheiro|saldo (esta|ta) sumiu|sumindo|desapareceu|desaparecendo da
    drained: esvaziaram|limparam|zeraram (a) minha conta|carteira, conta|carteira foi esvaziada|zerada

    hardship: >-
      endividado|endividada|superendividado|desempregado|desempregada|falido|falida|despejado|despejada|despejo|penhora|agiota|insolvencia,
      perdi (o|a) (meu|minha) emprego|trabalho|casa|negocio, fui demitido|demitida|despedido|despedida, fui mandado|mandada embora, perdi tudo, perdi todas as minhas economias|poupancas,
      cheio|cheia|afogado|afogada|atolado|atolada de|em dividas, muitas dividas, dificuldade|dificuldades|problemas|crise financeira|financeiras|financeiros, passando fome|necessidade, passar fome,
      viciado|viciada em apostas|jogo|bets, vicio em|do apostas|jogo, parar de apostar, nao tenho (o) que comer, sem ter o que comer
    cannot_afford: nao tenho (dinheiro|grana|como) (nem) para|pra|pagar|comprar, sem dinheiro|grana (nem) para|pra, nao sei como (vou) pagar, nao dou conta de|do|das
    cannot_pay: nao consigo|posso pagar|comprar, nao vou conseguir|poder pagar
    behind: atrasado|atrasada|atraso com|no|na|nas|nos
    essentials: aluguel|renda|contas|comida|mercado|remedio|remedios|medicamentos|luz|agua|divida|dividas|emprestimo|prestacao|prestacoes|comer
