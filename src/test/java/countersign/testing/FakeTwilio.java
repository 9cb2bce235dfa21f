package countersign.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import countersign.infra.json.Json;
import countersign.platform.Webhook;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import java.net.URLEncoder;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** Twilio's messaging API, with its media on a second origin. It signs for {@link #PUBLIC_URL}, as behind a proxy. */
public final class FakeTwilio extends FakeProvider {
    public static final String SID = "AC00000000000000000000000000000001";
    public static final String AUTH_TOKEN = "made-up-token";
    /** Only ever signed, never called. */
    public static final String PUBLIC_URL = "https://bot.example.com";

    public static final String NUMBER = "whatsapp:+15550100001";
    public static final String TEMPLATE = "HX01";
    private static final String ACCOUNT = "/2010-04-01/Accounts/" + SID;

    public final AtomicInteger mediaHostRequests = new AtomicInteger();
    private final Map<String, Instant> created = new ConcurrentHashMap<>();
    private final Map<String, Instant> lastHeard = new ConcurrentHashMap<>();
    private final int mediaPort;

    public FakeTwilio(Vertx vertx, Clock clock) {
        super(vertx, clock);
        mediaPort = vertx.createHttpServer()
                .requestHandler(request -> {
                    mediaHostRequests.incrementAndGet();
                    if (request.getHeader("authorization") != null) {
                        violation("credentials reached the media host");
                    }
                    serveMedia(request);
                })
                .listen(0, "127.0.0.1")
                .await()
                .actualPort();
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(
                "COUNTERSIGN_TWILIO_URL", url(),
                "COUNTERSIGN_PUBLIC_URL", PUBLIC_URL,
                "TWILIO_ACCOUNT_SID", SID,
                "TWILIO_AUTH_TOKEN", AUTH_TOKEN);
    }

    public String mediaHost() {
        return "http://127.0.0.1:" + mediaPort;
    }

    @Override
    protected String newPeer(long number) {
        return "whatsapp:+" + (15_550_200_000L + number);
    }

    @Override
    public Webhook compose(String peer, Kind kind, String content, Instant sentAt) {
        return hook(message(peer, kind, content, sentAt));
    }

    public Map<String, String> message(String peer, Kind kind, String content, Instant sentAt) {
        String sid = "SM" + nextId();
        created.put(sid, sentAt);
        lastHeard.put(peer, clock.instant());
        Map<String, String> form = new HashMap<>(Map.of(
                "MessageSid",
                sid,
                "AccountSid",
                SID,
                "From",
                peer,
                "To",
                NUMBER,
                "Body",
                content,
                "NumMedia",
                "0",
                "SmsStatus",
                "received",
                "aNewField",
                ""));
        form.putAll(
                switch (kind) {
                    case TEXT -> Map.of();
                    case BUTTON -> Map.of("ButtonPayload", "quick-reply");
                    case FORWARD -> Map.of("Forwarded", "true");
                    case VOICE, PICTURE ->
                        Map.of(
                                "Body",
                                "",
                                "NumMedia",
                                "1",
                                "MediaContentType0",
                                kind == Kind.VOICE ? "audio/ogg" : "image/jpeg",
                                "MediaUrl0",
                                url() + ACCOUNT + "/Messages/" + sid + "/Media/" + record(content));
                });
        return form;
    }

    public Webhook hook(Map<String, String> form) {
        StringBuilder signed = new StringBuilder(PUBLIC_URL + "/hooks/twilio");
        new TreeMap<>(form).forEach((name, value) -> signed.append(name).append(value));
        String signature = Base64.getEncoder().encodeToString(hmac("HmacSHA1", AUTH_TOKEN, signed.toString()));
        String body = form.entrySet().stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
        return new Webhook("/hooks/twilio", "application/x-www-form-urlencoded", "x-twilio-signature", signature, body);
    }

    public Delivery status(String peer, String sid, String status, int code) {
        return hook(Map.of(
                "MessageSid",
                sid,
                "AccountSid",
                SID,
                "From",
                NUMBER,
                "To",
                peer,
                "MessageStatus",
                status,
                "ErrorCode",
                Integer.toString(code)));
    }

    @Override
    protected void handle(HttpServerRequest request, Buffer body) {
        String login = Base64.getEncoder().encodeToString((SID + ":" + AUTH_TOKEN).getBytes(UTF_8));
        require(("Basic " + login).equals(request.getHeader("authorization")), "wrong credentials");
        require(request.path().startsWith(ACCOUNT + "/Messages"), "unknown path");
        String last = request.path().replaceAll(".*/|\\.json$", "");
        if (request.path().contains("/Media/")) {
            request.response()
                    .setStatusCode(307)
                    .putHeader("location", mediaHost() + "/" + last + "?Expires=1")
                    .end();
        } else if (request.method().equals(HttpMethod.GET)) {
            String date = DateTimeFormatter.ofPattern("EEE, dd MMM yyyy HH:mm:ss Z", Locale.ENGLISH)
                    .format(created.get(last).atOffset(ZoneOffset.UTC));
            answer(request, 200, Map.of("sid", last, "date_created", date));
        } else {
            require(request.getHeader("content-type").startsWith("application/x-www-form-urlencoded"), "not a form");
            Map<String, String> form = new HashMap<>();
            new QueryStringDecoder(body.toString(), false)
                    .parameters()
                    .forEach((name, values) -> form.put(name, values.get(0)));
            send(request, form);
        }
    }

    private void send(HttpServerRequest request, Map<String, String> form) {
        String peer = form.get("To");
        require(NUMBER.equals(form.get("From")) && lastHeard.containsKey(peer), "unknown From or To");
        boolean template = form.containsKey("ContentSid");
        require(!template || (TEMPLATE.equals(form.get("ContentSid")) && !form.containsKey("Body")), "bad template");
        require(
                template || lastHeard.get(peer).plus(Duration.ofHours(24)).isAfter(clock.instant()),
                "outside the window");
        String text =
                template ? Json.parse(form.get("ContentVariables")).get("1").asText() : form.get("Body");
        require(!text.isBlank() && text.length() <= 1600, "Body must be 1 to 1600 characters");
        accept(
                request,
                peer,
                () -> new Message("SM" + nextId(), text, Map.of(), template),
                sent -> Map.of("sid", sent.id(), "status", "queued"));
    }
}
