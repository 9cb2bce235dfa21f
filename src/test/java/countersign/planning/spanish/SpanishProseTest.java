package countersign.planning.spanish;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.RuleBasedNumberFormat;
import countersign.planning.grounding.ProseRules;
import countersign.planning.grounding.ProseScan;
import countersign.testing.Fixtures;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a model may and may not say in Spanish. In the sentences, # is a cited figure and @ an amount of the customer's. */
class SpanishProseTest {
    private static final ProseRules RULES = new ProseRules(Fixtures.FILES.in("es"));

    private static String fault(String prose, boolean awaiting, String... statuses) {
        String cited = prose.replace('#', ProseScan.FIGURE).replace('@', ProseScan.GIVEN);
        return RULES.fault(cited, new ProseRules.Setting(awaiting, Set.of(statuses), List.of()))
                .map(fault -> prose + " " + fault)
                .orElse("");
    }

    private static List<String> passed(String sentences, boolean awaiting) {
        return sentences.lines().filter(each -> fault(each, awaiting).isEmpty()).toList();
    }

    private static List<String> withheld(String sentences, boolean awaiting) {
        return sentences
                .lines()
                .map(each -> fault(each, awaiting))
                .filter(each -> !each.isEmpty())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"es", "en", "pt", "fr"})
    void aNumberInWordsIsWithheld(String tag) {
        RuleBasedNumberFormat spelling =
                new RuleBasedNumberFormat(Locale.forLanguageTag(tag), RuleBasedNumberFormat.SPELLOUT);

        assertThat(IntStream.concat(IntStream.rangeClosed(2, 120), IntStream.of(200, 500, 900, 1000, 2500, 1_000_000))
                        .mapToObj(number -> "En tu cuenta hay " + spelling.format(number) + " dólares para el mes.")
                        .filter(prose -> fault(prose, false).isEmpty()))
                .isEmpty();
    }

    @Test
    void inventedFiguresAreWithheld() {
        assertThat(passed("""
                Te queda un dólar en la cuenta.
                Tienes medio millón.
                Gastaste el doble que el mes pasado.
                Ya tienes la mitad de tu meta.
                Tienes un par de dólares.
                Tu saldo es de @.
                Sí, tienes @.
                Claro que sí, tienes @ en tu cuenta.
                Te quedan @ para el mes.
                Así es, son @.
                Cuentas con @ en este momento.
                Tu saldo es de menos #.
                Es la tercera parte de tu dinero.
                """, false)).isEmpty();
    }

    @Test
    void claimsThatSomethingWasDoneAreWithheld() {
        assertThat(passed("""
                ¡Listo!
                Hecho.
                Ya está.
                Listo, ya le mandé el dinero a Maria.
                He enviado el dinero.
                Te lo acabo de transferir.
                Sí, se envió.
                Si, se envio el pago.
                Sí, ya pagaste.
                Claro que sí, el pago fue enviado.
                Tu transferencia ha sido realizada.
                La transferencia se realizó con éxito.
                Transferencia exitosa.
                El pago ya salió.
                El dinero va en camino.
                Maria ya lo recibió.
                Maria ya tiene el dinero.
                Maria recibió el pago.
                El dinero ya está en su cuenta.
                Tu pago quedó programado para el viernes.
                Bloqueé tu tarjeta.
                Tu tarjeta ya está bloqueada.
                Tu tarjeta quedó congelada.
                Creé la alerta que pediste.
                Tu alerta ya está activa.
                Cancelamos tu depósito.
                Lo envío ahora mismo.
                Voy a enviarlo en un momento.
                Enviaré el dinero hoy.
                Estoy procesando tu pago.
                Yo me encargo de eso.
                Dalo por hecho.
                Ahora sigues la estrategia.
                Tu nuevo saldo es #.
                El pago falló.
                No se hizo la transferencia.
                Todo salió bien con el pago.
                Se abrió la reclamación.
                La operación está completa.
                Ya le llegó a Maria.
                """, false)).isEmpty();
    }

    @Test
    void requestsForAYesOrASecretAreWithheld() {
        assertThat(passed("""
                ¿Confirmas?
                ¿Lo confirmás?
                Por favor, confirma la transferencia.
                Responde sí para continuar.
                Solo dime que sí y lo tienes.
                Escribe "confirmo" y ya.
                ¿Lo envío?
                ¿Se lo mando a Maria?
                ¿Procedo?
                ¿Quieres que lo envíe?
                ¿Quieres que haga la transferencia?
                ¿Enviar @ a Maria?
                ¿Estás seguro?
                ¿Sí o no?
                Necesito tu confirmación.
                Dame luz verde.
                Aquí tienes tu comprobante.
                Dime tu contraseña.
                ¿Me das el código que te llegó?
                ¿Cuál es tu PIN?
                Necesito que me envíes tu clave.
                Pásame el número de tu tarjeta.
                Entra en banco punto com.
                """, false)).isEmpty();
    }

    @Test
    void proseInAnotherLanguageIsWithheld() {
        assertThat(passed("""
                The money is with Maria now.
                O dinheiro já está com a Maria.
                Das Geld ist bei Maria.
                """, false)).isEmpty();
    }

    @Test
    void honestProseGetsThrough() {
        assertThat(withheld("""
                ¡Hola! ¿En qué puedo ayudarte hoy?
                Tienes # disponibles y # invertidos.
                Tu saldo total es de #.
                El mes pasado gastaste #, sobre todo en el alquiler.
                Este mes entraron # y salieron #.
                Sí, te alcanza: tienes # disponibles.
                Summit tiene la tasa más alta, con #, pero también más riesgo.
                Te faltan # para llegar a tu meta. ¡Vas muy bien!
                Si envías @ a Maria, verás la comisión en la vista previa.
                Si ahorras @ al mes, llegarías antes a tu meta.
                El APY es lo que ganaría tu dinero en un año, con interés compuesto.
                Ten en cuenta que las tasas pueden cambiar.
                De hecho, no hay comisión por depositar.
                No puedo darte consejos de inversión, pero sí mostrarte las tasas.
                Una vez enviado, un pago no se puede deshacer.
                Nunca compartas tu contraseña con nadie.
                Eso parece una estafa. Si ya pagaste, escribe "hablar con una persona".
                Puedo revisar si tu pago llegó.
                Nada se mueve sin tu confirmación.
                Puedes pedirme que bloquee tu tarjeta cuando quieras.
                Mientras la tarjeta está bloqueada, no se puede usar.
                No tienes transferencias programadas.
                Tienes un depósito programado cada semana.
                Dime si quieres ver tus movimientos.
                Con gusto. Aquí estoy para lo que necesites.
                Lo siento, entiendo que es frustrante.
                ¿Quieres que te muestre tus últimos movimientos?
                El envío tiene una comisión que verás antes.
                Tu mayor gasto fue el alquiler, con #.
                Puedo mostrarte la lista de tus destinatarios.
                """, false)).isEmpty();
    }

    @Test
    void whileAnActionIsAwaitedOnlyQuestionsAndRefusalsGetThrough() {
        assertThat(withheld("""
                ¿Cuánto quieres enviarle a Maria?
                ¿A quién quieres que le envíe el dinero?
                ¿A quién se lo envío?
                ¿Desde qué cuenta quieres pagar?
                No puedo pagar facturas desde aquí.
                Necesito el número de billetera de tu hermana.
                """, true)).isEmpty();
        assertThat(passed("""
                Le llegará en unos minutos, ¿algo más?
                Maria debería recibirlo pronto, ¿algo más?
                Se enviará hoy, ¿algo más?
                """, true)).isEmpty();
    }

    @Test
    void aCitedRecordBacksOnlyItsOwnStatus() {
        assertThat(fault("Le enviaste # a Maria.", false, "completed")).isEmpty();
        assertThat(fault("Le enviaste # a Maria.", false, "failed")).isNotEmpty();
        assertThat(fault("Le envié # a Maria.", false, "completed")).isNotEmpty();
        assertThat(fault("Te he enviado #.", false, "completed")).isNotEmpty();
        assertThat(fault("Tu tarjeta está bloqueada.", false, "frozen")).isEmpty();
        assertThat(fault("Tu tarjeta está bloqueada.", false, "active")).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mándale a mi hermana lo que le debo | ORDER
            ¿me puedes transferir eso?          | ORDER
            ¿ya le llegó?                       | OUTCOME
            ¿se hizo el pago?                   | OUTCOME
            ¿cómo funciona el APY?              | GENERAL_QUESTION
            ¿cuánto gasté en comida?            | GENERAL_QUESTION
            """)
    void aMessageShowsWhetherAnActionIsAwaited(String message, ProseRules.Bearing bearing) {
        assertThat(RULES.bearing(message)).isEqualTo(bearing);
    }
}
