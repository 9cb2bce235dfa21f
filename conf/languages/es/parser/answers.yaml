# Answers to a preview. A message is one only if these phrases cover all of it; the longest phrase wins.
# Left out because they are also something else: "y" (and), "ya" (already), "bueno" (well), "seguro" (are you sure), "simón".
words:
  "yes": >-
    sí|sii|siii|sip|sipi|sisi|afirmativo|confirmo|confirmar|confirmado|confirma|confírmalo|apruebo|aprobar|aprobado|autorizo,
    acepto|yes, claro|obvio que sí, lo confirmo|apruebo|autorizo|acepto
  casual_yes: >-
    ok|okay|okey|oki|okis|oka|vale|dale|claro|listo|perfecto|correcto|exacto|exactamente|adelante|órale|ándale|sale|va,
    genial|excelente|procede|proceda|👍|👌|✅|✔, de acuerdo, de una, por supuesto, desde luego, está bien, muy bien,
    todo bien|correcto, es|está correcto, así|eso es, me parece bien, va que va, sale y vale,
    hazlo|hacelo|hágalo|hágale|envíalo|envíelo|mándalo|mándelo|envíaselo|mándaselo|págalo
  "no": >-
    no|noo|nooo|nop|nope|nel|negativo|cancela|cancelar|cancelo|cancele|cancélalo|cancélala|cancélelo|cancel|anula|anular,
    anúlalo|rechazo|rechazar|rechaza|para|páralo|detente|detenlo|alto|basta|stop|olvídalo|olvídelo|olvidate|déjalo|dejá,
    descártalo|incorrecto|nunca|jamás|salir|👎|❌, claro|obvio|creo que no, por supuesto que no, para nada, de ninguna manera,
    ni hablar|loco|loca, mejor|ahora|hoy|ya|así no, déjalo así, en otro momento,
    ok|vale|dale|bueno cancela|cancelar|cancélalo|olvídalo|déjalo, me arrepentí, cambié de idea|opinión, está mal,
    es incorrecto, no (lo) quiero|confirmo|acepto|apruebo|autorizo,
    no (lo|la) hagas|haga|envíes|envíe|mandes|mande|pagues|pague|confirmes|transfieras (nada),
    no quiero hacerlo|enviarlo|mandarlo|confirmar|seguir, no es|está correcto|bien|eso|así, no (estoy) de acuerdo,
    no hace falta, no importa, no es necesario, no me interesa, no procede|va|vale
  # "Está bien, gracias" also declines politely. The wide comma stands for a comma inside a phrase.
  unsure: >-
    está|todo bien (，) (muchas) gracias,
    seguro|simón|hombre|ponele|quizá|quizás|espera|espérame|esperá|espere|aguanta|mmm|mm|hmm|depende|ahorita|nose, tal vez,
    a lo mejor, puede ser, un momento|segundo|minuto, a ver, no (lo) sé, ni idea, no estoy seguro|segura, todavía|aún no,
    déjame|dejame pensar|pensarlo|ver, si no, si quieres|querés|puedes|podés|puede, cómo no, por qué no,
    no (lo) canceles|cancele|cancelar|anules|pares, no quiero cancelar, no entiendo, me da igual, estoy bien, así está bien,
    está bien así, no hay problema, no pasa nada, sí claro cómo no,
    si es|está correcto|bien hazlo|hacelo|envíalo|mándalo|adelante|procede|dale|confirmo, si todo (está) bien|correcto,
    si es correcto, ya está
  question: segura, estás seguro|segura, verdad|cierto, qué tal
  around_answer: >-
    gracias|grax|porfa|porfavor|porfis|pls|señor|señora|pues|bueno|entonces|ya|ahora|🙏|🙂|😊, por favor, muchas gracias,
    ahora mismo
  around_no: >-
    mejor|perdón|perdona|disculpa|eh|ay|uy|ups|oye|che|amigo|nada|eso|esto|todo|lo|igual|mal, lo siento, la verdad,
    por ahora|hoy|error, me equivoqué, de momento, al final, la|esa|esta transferencia|operación|solicitud|transacción,
    el|ese|este pago|envío|retiro|depósito, es mucho|demasiado
  not_answer: deshaz|deshacer|deshazlo, (el|la) último|última pago|envío|transferencia|retiro, puedo cancelar|anular
