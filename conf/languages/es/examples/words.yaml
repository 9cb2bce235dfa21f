# ignored   words that say nothing about which tool is meant, so that a chatty message reads like a short one
# synonyms  each line is single words that count alike. Two such words in a message count together, however far apart
ignored:
  - hola buenos buenas días tardes noches por favor porfa gracias eh em pues mire mira bueno vale oye resulta entonces así el la los las un una de del que y a ya es
synonyms:
  - no nunca ni
  - tarjeta tarjetas visa
  - perdido perdida perdí perder pérdida extraviado extraviada extravié robado robada robaron robo desaparecido
  - bloquear bloquearla bloqueen bloquee bloquea bloqueo congelar congelarla congelen congela cancelar cancelarla anular suspender desactivar detener parar paralizar
  - movimientos movimiento transacciones transacción operaciones pagos compras cargos
  - últimos últimas último última recientes
  - saldo balance
  - dinero plata fondos lana
  - ver consultar mostrar muéstrame enséñame saber conocer comprobar revisar mirar
  - quiero quería quisiera gustaría necesito
  - persona humano agente asesor operador alguien representante gestor
  - hablar contactar comunicar
  - aplicación app
  - enviar mandar transferir transferencia
