package countersign.identity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import countersign.infra.config.ConfFiles;
import countersign.infra.config.Settings;
import countersign.infra.crypto.Digests;
import countersign.infra.json.Json;
import countersign.testing.Eventually;
import countersign.testing.FakeMeta;
import countersign.testing.Jwts;
import countersign.testing.Phone;
import countersign.testing.Rig;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Tokens that release 0.2.0 sealed into links, link codes and actions still work after the upgrade. */
class MovedTokensTest {
    private static final UUID ACTION = UUID.randomUUID();
    private static FakeMeta meta;
    private static Phone linked;

    @Test
    void aLinkACodeAndAnUnknownActionComeThrough() {
        try (Rig rig = Rig.start(MovedTokensTest::storeAsReleased)) {
            meta.deliverTo(rig.gateway().port());

            assertThat(linked.say("balance")).contains("1,000.00");
            assertThat(meta.phone().say("link BCDFGHJKMN")).contains("linked to account 1002");
            // The platform never saw its key, and says so only to that customer's token.
            Eventually.check(() -> assertThat(rig.value("SELECT state FROM countersign.actions WHERE id = ?", ACTION))
                    .isEqualTo("failed"));
            assertThat(rig.demoUser().get("/links").at("/links/0/state")).isEqualTo("expired");

            rig.clock.advance(Duration.ofHours(2));
            assertThat(linked.say("balance")).contains("expired");
        }
    }

    private static void storeAsReleased(Rig rig) {
        meta = new FakeMeta(rig.vertx, rig.clock);
        linked = meta.phone();
        rig.settings.putAll(meta.settings());
        rig.set("channel_poll_every", "50ms").migrateTo("7");
        Keys keys = Keys.read(new Settings(rig.settings));
        link(rig, linked.peer, "1001", sealed(keys, "link 1001", "1001"));
        link(rig, meta.phone().peer, "7", sealed(new Keys("a secret that is gone", List.of()), "link 7", "7"));
        rig.sql(
                "INSERT INTO countersign.link_codes (digest, user_id, credential, expires_at) VALUES (?, '1002', ?, now() + interval '5 minutes')",
                HexFormat.of().formatHex(Digests.hmac(keys.derive("link codes")).doFinal("BCDFGHJKMN".getBytes(UTF_8))),
                sealed(keys, "link 1002", "1002"));
        String proposal = Json.parse(ConfFiles.resource("released/0.1.0.json"))
                .at("/tables/actions/0/proposal")
                .asText();
        rig.sql("""
                INSERT INTO countersign.actions (id, user_id, account_id, conversation_id, channel, turn_id, zone, state, tool,
                    fingerprint, proposal, created_at, expires_at, last_asked, consent, claimed_at, lease_until, check_at, credential)
                VALUES (?, '1003', '1003', 'old', 'web', gen_random_uuid(), 'UTC', 'unknown', 'deposit',
                    'f', ?, now(), now(), false, '{}', now(), now(), now(), ?)
                """, ACTION, proposal, sealed(keys, ACTION.toString(), "1003"));
    }

    private static void link(Rig rig, String peer, String user, String credential) {
        rig.sql("""
                WITH chat AS (INSERT INTO countersign.chats (provider, peer, address) VALUES ('meta', ?, ?) RETURNING id)
                INSERT INTO countersign.links (id, chat_id, channel, user_id, conversation_id, label, credential, linked_at)
                SELECT gen_random_uuid(), id, 'whatsapp', ?, 'whatsapp-' || id, '', ?, now() FROM chat
                """, peer, peer, user, credential);
    }

    private static String sealed(Keys keys, String owner, String user) {
        String token = Jwts.sign(
                Rig.JWT_KEY,
                Map.of(
                        "sub",
                        user,
                        "iss",
                        "sandbox",
                        "aud",
                        "countersign",
                        "exp",
                        Instant.now().getEpochSecond() + 3600));
        return "\\x" + HexFormat.of().formatHex(new Vault(keys).seal(owner, token));
    }
}
