# Answers to a preview. A message is one only if these phrases cover all of it; the longest phrase wins.
# Left out on purpose: "no" (in the), "é" (without its accent, and), "para" (to), "tudo bem" (a greeting), and a lone
# "quero" or "manda", with which a new request may begin. The wide comma stands for a comma.
words:
  "yes": >-
    sim|simm|siim|simmm|confirmo|confirmar|confirma|confirme|confirmado|aprovo|aprovar|aprovado|autorizo|autorizado|afirmativo|yes,
    claro que sim, manda|envia|faz sim, sim|confirmo (，) (muito) obrigado|obrigada|obg
  casual_yes: >-
    s|ss|ok|okay|okey|ta|certo|correto|correcto|claro|isso|exato|exatamente|perfeito|otimo|beleza|blz|fechado|fechou|combinado|positivo|concordo|aceito,
    aham|uhum|bora|pode|podes|prossiga|prosseguir|prossegue|avance|avanca|avancar|👍|👌|✅|✔,
    ta|esta bom|bem|certo|otimo|correto, tudo certo, com certeza, de acordo, sem duvida, (e) isso mesmo|ai,
    pode|podes ser|mandar|enviar|fazer|seguir|ir|pagar|transferir|continuar,
    manda ver|bala|brasa, vai|va|siga|segue em frente, vamos la|nessa, faz|faca isso
  "no": >-
    nao|n|nn|naum|nop|nope|negativo|nunca|jamais|cancelar|cancela|cancele|cancelo|anular|anula|anule|parar|pare|stop|cancel|recusar|recuso|rejeito,
    desisto|desisti|desistir|esquece|esqueca|abortar|aborta|errado|incorreto|👎|❌,
    deixa|deixe (isso) (pra|para) la, deixa quieto|estar, deixa, deixa|fica pra|para depois, mudei de ideia, nem pensar, de jeito nenhum, de forma alguma|nenhuma,
    ta|esta bem|bom (，) deixa|esquece (estar), (claro|acho) que nao, melhor|agora|hoje|assim|isso nao, nada disso, ta|esta errado, isso ta|esta errado,
    pode|podes|ok|ta cancelar|cancela|parar|esquecer|esquece|deixar|deixa|anular,
    nao|n pode|podes|confirmo|confirma|confirme|aprovo|autorizo|concordo|aceito, nao|n pode|podes mandar|enviar|fazer|pagar|ser,
    nao|n e|era|foi isso, nao|n ta|esta certo|correto|bom|bem, nao|n (quero) faz|faca|fazer isso, nao|n quero isso, cancela|cancele|cancelar|esquece|esqueca|anula isso
  unsure: >-
    talvez|espera|espere|pera|perai|calma|hmm|hum|hm|depende, pera|espera ai, nao|n sei, sei la, ainda nao, acho que sim, nao tenho (a) certeza,
    pois nao|sim, por que nao, porque|pq nao, (so) um momento|minuto|segundo|instante, pode ser que sim|nao, deixa eu|me ver|pensar, deixa-me ver|pensar,
    nao|n (quero|precisa) cancela|cancele|cancelar|pare|parar, nao|n entendi|percebi, ta|esta bom assim, tanto faz,
    pois|no|si, ta (，) ta, ta bom|bem (，) ta bom|bem, ja ta|esta, pode|podes bloquear|desbloquear|agendar, sim (，) bloqueia|bloqueie|bloquear|desbloqueia|desbloqueie|desbloquear
  # Thanks are here because "tá bom, obrigado" often declines.
  question: >-
    (muito) obrigado|obrigada|obg|valeu|vlw,
    sera (que), tem|tens (a) certeza, certeza, ne, isso|isto ta|esta certo|correto, ta|esta certo|correto isso|isto, pode isso, isso pode, posso
  around_answer: >-
    por favor, (se) faz favor, pf|pfv|pfvr|sff|senhor|senhora|eu|quero|entao|agora|🙏|🙂|😊
  around_no: >-
    ah|ai|opa|ops|ih|mais|nada|isto|precisa|preciso|vou|desculpa|desculpe|mano|cara|pa|tudo|ja|mesmo|afinal|melhor|prefiro|acho|que|assim|esse|essa|este|esta|o|a,
    manda|mande|mandar|envia|envie|enviar|paga|pague|pagar|faz|faca|fazer|transferir|transfira|pedido|operacao|transferencia|pagamento|pix|saque|envio|transacao,
    na verdade, pensando bem|melhor, foi engano, por engano, por enquanto, muito caro, e preciso
  not_answer: >-
    ultimo|ultima pagamento|transferencia|pix|saque|transacao, posso cancelar|parar|desfazer, cancela|cancelar|cancele o|a ultimo|ultima|anterior
