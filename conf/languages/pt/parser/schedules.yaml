# Later days and repeats.
words:
  # "Para" goes with each day below instead, since "para o Marco" is no month.
  on_day: no|na|em|a|dia, muda|mude|passa|passe|adia|adie para|pra (o)
  starting: a partir de|do|da, comecando|iniciando (em|no|na), a comecar (em|no|na), com inicio (em|no|na)
  around_day: antes|depois|perto de|do|da, apos, por volta de|do, la pelo|pela
  before_day_number: (pro|o) dia, para|pra (o) dia
  after_no_month: []
  next: proximo|proxima, que vem
  coming_day: este|esta|neste|nesta|esse|essa|nesse|nessa
  also_a_name: seg|qua|qui|sex|sab|domingos
  ordinal_ending: º|°|o
  in_time: em, daqui (a), dentro de
  one_unit: um|uma
  from_now: a partir de hoje|agora
  every: todo|toda, (a) cada, todos os, todas as
  some_cadence: recorrente|regularmente|periodicamente
  only_then: so|apenas|somente, so|apenas|somente um|uma (pagamento|transferencia)
  open_ended: ate eu cancelar, ate segunda ordem, por tempo indeterminado, para|pra sempre, indefinidamente
  ending_on: ate (o|a|ao), terminando (em|no|na)
  # "Por" alone is left out, since "por mês" is monthly. The list later has "por 3 meses".
  lasting: durante, por|durante|pelos|pelas|nos|nas (os|as) proximos|proximas, pelo resto do|da
  occasions: vezes|pagamentos|parcelas|prestacoes
  two_way_schedule: de hoje a oito|quinze|8|15 (dias)
  at_hour: as|pelas|@
  after_hour: h|hs|hrs|hora|horas
  time_of_day: de|pela manha|tarde|noite|madrugada, a tarde|noite|meia-noite, ao meio-dia, ao meio dia, (bem) cedo
  mistyped_times: amanha|semanal|quinzenal|mensal|mensalmente|semanalmente|semana|semanas|segunda|quarta|quinta|sexta|sabado|domingo
  per_item: cada|por|/
  deadline: ate
  needing: preciso|precisa|devo

meanings:
  coming:
    "0": hoje|hj, a partir de agora
    "1": (para|pra) amanha|amanh|amnh
    "2": (para|pra) depois de amanha
    this_week: esta|essa|nesta|nessa|desta|dessa semana
    next_week: (da) proxima semana, (da) semana que vem, para a semana
    this_month: este|esse|neste|nesse|deste|desse mes
    next_month: (do) proximo mes, (do) mes que vem
    month_end: fim|final do|deste|desse mes, ultimo dia do|deste|desse mes
    vague: >-
      mais tarde, logo mais, outro dia, dia do pagamento, (neste|nesse|proximo) fim|final de semana, fim-de-semana|fds, proximo ano, ano que vem,
      daqui (a) uns|alguns|umas|algumas dias|semanas|meses, fim|final|inicio|comeco|meio da|do semana|ano, inicio|comeco|meio do mes,
      fim|final|inicio|comeco|meio do mes que vem, fim|final|inicio|comeco|meio do proximo mes, quinto|primeiro|ultimo dia util
  cadences:
    once: (so|apenas) uma (unica|so) vez, unica|unico|pontual
    weekly: >-
      semanal|semanalmente, toda (a) semana, todas as semanas, (a) cada semana, (uma) (vez) por semana,
      toda|todo|cada segunda|terca|quarta|quinta|sexta|segunda-feira|terca-feira|quarta-feira|quinta-feira|sexta-feira|sabado|domingo,
      (todas) as segundas|tercas|quartas|quintas|sextas|segundas-feiras|tercas-feiras|quartas-feiras|quintas-feiras|sextas-feiras, todos os sabados|domingos, aos sabados|domingos
    biweekly: >-
      quinzenal|quinzenalmente, (a) cada duas|2 semanas, (a) cada quinze|15 dias, de duas|2 em duas|2 semanas, de quinze|15 em quinze|15 dias, toda|por quinzena
    monthly: mensal|mensalmente, (de) todo (o) mes, (de) todos os meses, (a|de) cada mes, (uma) (vez) por mes, ao mes
    other: >-
      diariamente|diario|anual|anualmente|bimestral|trimestral|semestral, todo (santo) dia|ano, todos os dias|anos, (a) cada dia|hora|ano|trimestre, por dia|ano|hora,
      duas|tres|2|3 vezes por|ao dia|semana|mes|ano, toda manha|noite, (nos) dias uteis
  weekdays:
    "1": (para|pra) segunda|segundas|segunda-feira|segundas-feiras|seg, segunda feira, 2ª|2a feira
    "2": (para|pra) terca|tercas|terca-feira|tercas-feiras, terca feira, 3ª|3a feira
    "3": (para|pra) quarta|quartas|quarta-feira|quartas-feiras|qua, quarta feira, 4ª|4a feira
    "4": (para|pra) quinta|quintas|quinta-feira|quintas-feiras|qui, quinta feira, 5ª|5a feira
    "5": (para|pra) sexta|sextas|sexta-feira|sextas-feiras|sex, sexta feira, 6ª|6a feira
    "6": (para|pra) sabado|sabados|sab
    "7": (para|pra) domingo|domingos
  ordinals:
    "1": primeiro|primeira
    "2": segundo|segunda
    "3": terceiro|terceira
    "4": quarto|quarta
    "5": quinto|quinta

tools:
  transfer:
    later: schedule_transfer
    beyond: meu|minha|aquele|aquela pagamento|transferencia|pix semanal|quinzenal|mensal|recorrente
  schedule_transfer:
    say: >-
      agendar|agenda|agende|programar|programe, criar|cria|crie|fazer|faz|faca (um|uma) transferencia|pagamento|pix agendada|agendado|programada|programado|recorrente|permanente
    with: pagamento|transferencia|pix|envio|de|para|pra
    nouns: pagamento|transferencia|pix agendado|agendada|recorrente|mensal|semanal, agendamento
    cues: enviar|envia|envie|mandar|manda|mande|pagar|paga|pague|transferir|transfere|transfira|pix|passa|programa|marca|marcar
    arguments:
      recipient: {after: "para|pra|pro|ao|a, p /", bare: true}
  list_scheduled_transfers:
    say: >-
      transferencias|pagamentos agendadas|agendados|programadas|programados|futuras|futuros|recorrentes|permanentes, pix agendados, agendamentos, proximos pagamentos, proximas transferencias
    frames: o que (eu) tenho|esta|ta|tem agendado|programado
    hints: transferencias|pagamentos|pix .. agendadas|agendados|programadas|programados, meus agendamentos
  cancel_scheduled_transfer:
    frames: >-
      cancelar|cancela|cancele|parar|pare|encerrar|encerra|excluir|exclui|apagar|apaga|remover|remove (o|a) (meu|minha) transferencia|pagamento|pix agendada|agendado|programada|programado|recorrente|permanente <scheduledTransferId>,
      cancelar|cancela|cancele|excluir|exclui|apagar|apaga|remover|remove (o) (meu) agendamento <scheduledTransferId>
    guesses: >-
      cancelar|cancela|cancele|parar|pare|encerrar|encerra (o|a) (meu|minha) transferencia|pagamento|pix <scheduledTransferId>,
      parar|pare|para de pagar|enviar|mandar <scheduledTransferId>
    unless: ultimo|ultima|anterior|acabei|fiz|enviei|mandei|ontem|pendente|cartao|debito|todos|todas|ambos|mensagem|mensagens|notificacoes|alertas|errado|errada
    cues: cancelar|cancela|cancele|parar|pare|encerrar|encerra|excluir|exclui|apagar|apaga|remover|remove|suspender|agendamento|desmarcar
    arguments:
      scheduledTransferId: {described: true}
