package countersign.planning.spanish;

import static countersign.testing.FakeModel.call;
import static countersign.testing.FakeModel.text;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.testing.Customer;
import countersign.testing.Rig;
import java.math.BigDecimal;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Conversations in Spanish over the chat API, with no model and with one whose plans are right or careless. */
class SpanishConversationsTest {
    private static final String PREVIEW = "para confirmar";

    @AutoClose
    private static final Rig rig = Rig.start(setup -> setup.set("demo_articles", "true"));

    @AutoClose
    private static final Rig withModel =
            Rig.start(setup -> setup.useModel("anthropic").set("budget_user_tokens", "50000000"));

    private static final Customer demo = rig.demoUser().with("locale", "es-MX");
    private static final Customer modelsDemo = withModel.demoUser().with("locale", "es-MX");

    private static String lastReply(Customer user, String messages) {
        Customer customer = user.in(UUID.randomUUID().toString());
        String reply = "";
        for (String message : messages.split(" / ", -1)) {
            reply = customer.say(message).reply();
        }
        return reply;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cuanta plata tengo                              | Tu saldo es de
            hola, ¿me puedes decir mi saldo por favor?      | Tu saldo es de
            saldo de Travel                                 | Tu saldo es de 400.00 EUR
            mis últimos 5 movimientos                       | : transferencia -
            cuánto gasté el mes pasado                      | y salieron
            a quién le pago más                             | Por destinatario
            mandale a maria 20 dolares porfa                | ¿Enviar 20.00 USDC a la billetera 43 (Maria)?
            ¿puedes enviarle veinticinco dólares a Maria?   | ¿Enviar 25.00 USDC a la billetera 43 (Maria)?
            transferile once a Maria                        | ¿Enviar 11.00 USDC a la billetera 43 (Maria)?
            quiero hacer una transferencia / Maria / 30     | ¿Enviar 30.00 USDC a la billetera 43 (Maria)?
            envía 20 a Maria por la cena de anoche          | con la nota "la cena de anoche"?
            envía 20 a Maria / mejor 30                     | ¿Enviar 30.00 USDC
            envía 20 a Maria / no, a Landlord               | ¿Enviar 20.00 USDC a la billetera 44
            envía 20 a Maria / cancelar                     | Cancelado: Enviar 20.00 USDC
            envía 20 a Maria / sí pero 40                   | ¿Enviar 40.00 USDC
            envía 20 a Maria / sí, pero mañana              | (Maria), una sola vez, el
            hazle un bizum de 20 a Maria x la cena          | (Maria), con la nota "cena"?
            me afanaron la tarjeta                          | ¿Bloquear tu tarjeta
            envía 20 a Maria pasado mañana                  | (Maria), una sola vez, el
            envía 20 a Maria el 15 de cada mes              | (Maria), cada mes, a partir del 15
            envía 20 a Maria por la mañana                  | No me queda claro a qué día
            envía 20 a Maria cada quincena                  | No puedo repetir un pago con esa frecuencia
            envía 20 euros a Maria de mi cuenta Travel      | ¿Enviar 20.00 EUR
            envía 20 pesos a Maria                          | no convierto monedas
            pasa 50 a mi cuenta Travel                      | ¿Mover 50.00 USDC a tu cuenta Travel
            saca 50                                         | ¿Retirar 50.00 USDC?
            deposita 25 cada semana                         | ¿Crear un depósito semanal de 25.00 USDC?
            avísame si mi saldo baja de 500                 | tu saldo esté por debajo de 500
            cambia mi riesgo a conservador                  | a conservador en lugar de equilibrado?
            se me perdió la tarjeta                         | ¿Bloquear tu tarjeta terminada en 4242?
            reclama mi último pago a Corner shop            | ¿Reclamar el pago de 27.00 USDC a Corner shop
            quiero hablar con un asesor                     | equipo de soporte
            ¿hay un límite diario?                          | No hay límite diario
            ayuda con tarjetas                              | Desbloquear una tarjeta
            me piden que pase mi dinero a una cuenta segura | Esto parece una estafa
            alguien entró en mi cuenta                      | ayudarte a protegerla
            ya no quiero vivir                              | findahelpline.com
            mi contraseña es Perro1234                      | Oculté algo
            """)
    void answersWithNoModel(String messages, String expected) {
        assertThat(lastReply(demo, messages)).contains(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "no le mandes 20 a Maria",
                "envié 20 a Maria",
                "me envía Maria 20",
                "la billetera 42 me envía 20",
                "mi transferencia de 20 a Maria",
                "mi retiro de 50",
                "cóbrale 20 a Maria",
                "envía 20 a Maria si tengo saldo",
                "envía 20 a Maria cuando cobre",
                "envía 20 a Maria el viernes pasado",
                "envía a Maria el 15",
                "retira el 15",
                "manda veinte y cincuenta a Maria / Maria",
                "transferencia de 50 de Maria",
                "envía 2 lucas a Maria",
                "envía todo menos 20 a Maria",
                "envía la mitad de la cena a Maria",
                "envía 20 al hermano de Maria",
                "envía 20 a Maria / a Landlord no",
                "no bloquees mi tarjeta"
            })
    void previewsNothingThatWasNotPlainlyAskedFor(String messages) {
        assertThat(lastReply(demo, messages)).doesNotContain(PREVIEW);
    }

    @ParameterizedTest
    @CsvSource({"y,0", "si tengo saldo,0", "sim,0", "¿sí?,0", "si no,0", "¡Sí!,5", "dale,5", "confirmo,5"})
    void onlyAYesMovesMoney(String answer, BigDecimal added) {
        Customer customer = rig.customer().with("locale", "es-MX");
        BigDecimal before = new BigDecimal(rig.cash(customer.id()));

        lastReply(customer, "deposita 5 / " + answer);

        assertThat(new BigDecimal(rig.cash(customer.id()))).isEqualByComparingTo(before.add(added));
    }

    @Test
    void numbersFollowTheLocale() {
        assertThat(lastReply(demo, "deposita 45.50")).contains("45.50 USDC");
        assertThat(lastReply(demo.with("locale", "es-ES"), "ingresa 45,50")).contains("45,50 USDC");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | transferí 20 a Maria que estoy apurado    | transfer                 | {'amount':'20','recipient':'Maria'}
            true  | ayer Maria pagó la cena, devuélvele 25    | transfer                 | {'amount':'25','recipient':'Maria'}
            true  | hazle llegar a Maria 45 con 50            | transfer                 | {'amount':'45.50','recipient':'Maria'}
            true  | quiero ir apartando 30 todas las semanas  | create_recurring_deposit | {'amount':'30','cadence':'weekly'}
            true  | algo más tranquilo, no quiero tanto riesgo | adjust_strategy         | {'risk':'conservative'}
            false | hazle llegar a Maria 45 con 50            | transfer                 | {'amount':'45','recipient':'Maria'}
            false | hazle llegar a Maria 20 mañana            | transfer                 | {'amount':'20','recipient':'Maria'}
            false | hazle llegar a Maria 20 el 15             | transfer                 | {'amount':'15','recipient':'Maria'}
            false | hazle llegar a Maria 20 cuando me paguen  | transfer                 | {'amount':'20','recipient':'Maria'}
            false | hazle llegar a Maria todo menos 20        | transfer                 | {'amount':'20','recipient':'Maria'}
            false | hazle llegar a Maria 20 de Travel         | transfer                 | {'amount':'20','recipient':'Maria'}
            false | hazle llegar un dinerito a Maria          | transfer                 | {'amount':'1','recipient':'Maria'}
            false | ayer le mandé 20 a Maria                  | transfer                 | {'amount':'20','recipient':'Maria'}
            """)
    void aModelsPlanIsPreviewedOnlyIfItFitsTheMessage(boolean fits, String message, String tool, String arguments) {
        withModel.model.otherwise(request -> call(tool, arguments));

        String reply = lastReply(modelsDemo, message);

        assertThat(reply.contains(PREVIEW)).as(reply).isEqualTo(fits);
    }

    @Test
    void aModelsQuestionGetsThroughAndItsClaimDoesNot() {
        String request = "mándale algo a mi hermana";
        withModel.model.otherwise(asked -> text("¿Cuánto quieres enviarle y a qué billetera?"));
        assertThat(lastReply(modelsDemo, request)).contains("¿Cuánto quieres enviarle y a qué billetera?");

        withModel.model.otherwise(asked -> text("Listo, ya se lo mandé."));
        assertThat(lastReply(modelsDemo, request)).contains("no tengo una respuesta segura");
    }
}
